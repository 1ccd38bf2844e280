use vivarium::{Error, Orientation, Universe};

fn main() -> Result<(), Error> {
    let glider = Universe::built_in("glider").expect("it is in the library");
    let mut eater = Universe::built_in("eater").expect("it is in the library");
    eater.transform(Orientation::SwapXy)?;
    for (x, y) in (5..15).flat_map(|x| (6..11).map(move |y| (x, y))) {
        let mut trial = Universe::new("B3/S23")?;
        trial.place(&glider, 0, 0)?;
        trial.place(&eater, x, y)?;
        trial.advance(200)?;
        let survivor = trial.cut(x, y, 4, 4)?;
        if trial.population() == 0 && survivor.census()? == eater.census()? {
            println!("{x},{y}");
        }
    }
    Ok(())
}
