use vivarium::{Error, Orientation, Universe};

fn main() -> Result<(), Error> {
    let mut eater = Universe::read(&b"xs7_178c"[..])?;
    eater.transform(Orientation::Identity)?;
    let mut glider = Universe::built_in("glider").expect("it is in the library");
    glider.advance(1)?;
    for (x, y) in (10..20).flat_map(|x| (12..17).map(move |y| (x, y))) {
        let mut trial = Universe::new("B3/S23")?;
        trial.place(&glider, 0, 0)?;
        trial.place(&eater, x, y)?;
        trial.advance(200)?;
        let left = trial.cut(x, y, 4, 4)?;
        if trial.population() == 0 && left.census()? == eater.census()? {
            println!("{x},{y}");
        }
    }
    Ok(())
}
