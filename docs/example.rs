use vivarium::{Error, Universe};

fn main() -> Result<(), Error> {
    let mut universe = Universe::new("B3/S23")?;
    for (x, y) in [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)] {
        universe.set_state(x, y, 1)?;
    }
    if let Some(ending) = universe.ending() {
        println!("{ending}");
        universe.advance(ending.since() - universe.generation())?;
    }
    for (apgcode, count) in universe.census()? {
        println!("{count} × {apgcode}");
    }
    Ok(())
}
