//! The stable interface. A released test here never changes.

use std::io::ErrorKind;
use std::ops::ControlFlow;

use vivarium::Universe;

#[test]
fn it_runs_ends_counts_and_survives_a_file() {
    let mut universe = Universe::built_in("r-pentomino").unwrap();
    let ending = universe.ending().unwrap();
    assert_eq!((ending.since(), ending.period(), universe.generation()), (1103, 2, 0));
    universe.advance(1103).unwrap();
    assert_eq!((universe.population(), universe.census().unwrap()["xs4_33"]), (116, 8));

    let mut file = Vec::new();
    universe.write_rle(&mut file).unwrap();
    let again = Universe::read(&file[..]).unwrap();
    let mut cells = 0;
    let visit = |x, y, state| {
        cells += u128::from(again.state(x, y) == state);
        ControlFlow::<()>::Continue(())
    };
    assert!(universe.try_for_each_cell(visit).is_continue());
    assert_eq!((cells, again.generation(), again.rule()), (116, 1103, "B3/S23".to_owned()));
}

#[test]
fn it_refuses_what_it_cannot_do() {
    assert!(Universe::new("B9/S").is_err() && Universe::built_in("nothing").is_none());
    assert!(Universe::read(&b"x = 9, y = 1, rule = B3/S23:P4,4\n9o!"[..]).is_err());
    let mut universe = Universe::new("B3/S23:P4,4").unwrap();
    assert!(universe.set_state(2, 0, 1).is_err() && universe.set_state(0, 0, 2).is_err());
    assert!(universe.advance(u64::MAX).is_err());
    assert_eq!(
        (
            universe.state(i64::MIN, i64::MAX),
            Universe::new("Life").unwrap().state(i64::MAX, i64::MIN)
        ),
        (0, 0)
    );
}

#[test]
fn a_vast_one_is_not_written_and_need_not_be_walked_to_its_end() {
    let mut universe = Universe::built_in("gosper-gun").unwrap();
    universe.advance(10u64.pow(15)).unwrap();
    assert_eq!(universe.write_rle(Vec::new()).unwrap_err().kind(), ErrorKind::FileTooLarge);
    assert_eq!(
        universe.try_for_each_cell(|_, _, state| ControlFlow::Break(state)),
        ControlFlow::Break(1)
    );
}

#[test]
fn an_ending_that_lies_in_the_past_is_given_no_date() {
    let mut universe = Universe::built_in("r-pentomino").unwrap();
    assert!(universe.ending().unwrap().to_string().contains("1103"));
    universe.advance(2000).unwrap();
    let ending = universe.ending().unwrap();
    assert_eq!(ending.since(), 2000);
    assert!(!ending.to_string().contains("2000"), "{ending}");
}

#[test]
fn threads_can_share_it() {
    let universe = std::sync::Arc::new(Universe::built_in("glider").unwrap());
    let answers = std::thread::spawn(move || (universe.ending(), universe.census()));
    let (ending, census) = answers.join().unwrap();
    assert_eq!((ending.unwrap().period(), census.unwrap()["xq4_153"]), (4, 1u64));
}
