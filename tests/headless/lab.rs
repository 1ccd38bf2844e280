use std::time::Duration;

use vivarium::game::lab::{
    BreedingChange, EvolutionChange, ExperimentKind, LabCommand, RaceChange, SearchChange,
    Specimen, Stock, Tempo,
};
use vivarium::game::{Close, Edit, Game, Play, Prefer, Reply};
use vivarium::lab::{FitnessGoal, Race, Strategy, Torus};
use vivarium::pattern::Symmetry;
use vivarium::search::SoupSearch;
use vivarium::task::Budget;

use crate::disk::Disk;
use crate::storage::{launch, wait};
use crate::support::{accept_offer, live, new_game, notice_keys, step, tick};

fn in_the_lab(experiment: ExperimentKind) -> Game {
    let mut game = new_game();
    game.apply(LabCommand::Show(true));
    game.apply(LabCommand::Choose(experiment));
    game
}

fn run_until_it_pauses(game: &mut Game) {
    game.apply(LabCommand::StartOrPause);
    while game.lab.is_running() {
        tick(game, 1);
    }
}

fn race(game: &Game) -> &Race {
    game.lab.racing.race.as_ref().unwrap()
}

#[test]
fn the_race_pauses_when_the_weasels_are_home_with_the_same_result_at_any_speed() {
    let result = |tempo| {
        let mut game = in_the_lab(ExperimentKind::Race);
        game.apply(RaceChange::Phrase("abbabaababbbabaabbabaababbbaba".into()));
        game.apply(RaceChange::Keys(2));
        game.apply(LabCommand::SetTempo(tempo));
        run_until_it_pauses(&mut game);
        assert_eq!(game.next_frame_in(), None);
        let race = race(&game);
        assert!(race.have_weasels_finished() && !race.is_over());
        (race.round(), race.monkey.line.clone(), game.lab.racing.monkey_rate().unwrap().round())
    };
    let (slow, fast) = (result(Tempo::Slow), result(Tempo::Fast));
    assert_eq!((slow.0, slow.1, slow.2, fast.2), (fast.0, fast.1, 300_000.0, 6_000_000.0));
}

#[test]
fn a_spent_budget_buys_no_work_and_only_a_running_experiment_wants_frames() {
    for experiment in [ExperimentKind::Race, ExperimentKind::Evolution, ExperimentKind::Search] {
        let mut game = in_the_lab(experiment);
        assert_eq!(game.next_frame_in(), None);
        game.apply(LabCommand::StartOrPause);
        game.tick(Budget::of(Duration::ZERO));
        let lab = &game.lab;
        let tried = lab.evolving.contest.as_ref().unwrap().tried();
        assert_eq!([race(&game).round(), tried, lab.searching.summary.soups], [0; 3]);
        assert_eq!(game.next_frame_in(), Some(Duration::ZERO));
        game.apply(LabCommand::Show(false));
        assert_eq!(game.next_frame_in(), None);
    }
}

#[test]
fn the_hidden_board_holds_still_and_comes_back_for_an_edit() {
    let mut game = new_game();
    game.apply(Play::StartOrPause);
    game.apply(LabCommand::Show(true));
    game.apply(LabCommand::StartOrPause);
    tick(&mut game, 10);
    assert_eq!((game.board().generation(), race(&game).round()), (0, 2));
    game.apply(Edit::Clear);
    assert!(!game.lab.is_open() && !game.lab.is_running());
}

#[test]
fn settings_that_make_no_sense_stop_an_experiment_from_starting() {
    let mut game = in_the_lab(ExperimentKind::Race);
    let mut cannot_start = |experiment, changes: &[LabCommand]| {
        game.apply(LabCommand::Choose(experiment));
        changes.iter().for_each(|change| game.apply(change.clone()));
        game.apply(LabCommand::StartOrPause);
        assert!(!game.lab.is_running(), "{experiment:?}");
    };
    cannot_start(ExperimentKind::Race, &[LabCommand::Race(RaceChange::Phrase(" ".into()))]);
    let no_drawing = [EvolutionChange::Goal(FitnessGoal::Picture), EvolutionChange::ClearDrawing]
        .map(LabCommand::Evolve);
    cannot_start(ExperimentKind::Evolution, &no_drawing);
    cannot_start(
        ExperimentKind::Search,
        &[LabCommand::Search(SearchChange::Rule("LifeHistory".parse().unwrap()))],
    );
}

#[test]
fn the_winner_opens_on_its_own_board_and_undo_brings_the_old_one_back() {
    let mut game = in_the_lab(ExperimentKind::Evolution);
    let before = (live(&game), game.board().setup().clone());
    game.apply(Specimen::Evolved(Strategy::Selection));
    assert!(game.lab.is_open(), "there is no best seed yet");
    game.apply(EvolutionChange::Tries(300));
    for seed in [1, 2, 2] {
        game.apply(LabCommand::SetSeed(seed));
        run_until_it_pauses(&mut game);
    }
    assert_eq!(game.lab.evolving.wins_of(Strategy::Selection), 2, "a seed counts once");
    let score = game.lab.evolving.contest.as_ref().unwrap().selection.score;
    game.apply(Specimen::Evolved(Strategy::Selection));
    assert!(!game.lab.is_open());
    step(&mut game, 10);
    assert_eq!(game.board().population(), score.into());
    game.apply(Edit::TakeBack);
    assert_eq!((live(&game), game.board().setup().clone()), before);
}

#[test]
fn live_boards_run_by_themselves_and_start_again() {
    let mut game = in_the_lab(ExperimentKind::Breeding);
    assert!(!game.lab.is_running(), "trees hold still");
    game.apply(BreedingChange::Stock(Stock::Seeds));
    game.apply(BreedingChange::Generations(10));
    let seeds = game.lab.breeding.boards.litter.clone();
    while game.lab.breeding.boards.generation < 10 {
        tick(&mut game, 1);
    }
    let grown: Torus = game.lab.breeding.boards.litter[3].clone();
    tick(&mut game, 60);
    assert_eq!(game.lab.breeding.boards.litter, seeds);
    game.apply(Specimen::Bred(Some(3)));
    step(&mut game, 10);
    assert_eq!(live(&game), grown.pattern());
}

#[test]
fn a_lengthened_search_equals_one_done_at_once_and_its_soups_open() {
    let mut game = in_the_lab(ExperimentKind::Search);
    game.apply(SearchChange::Symmetry(Symmetry::Mirror));
    for soups in [10, 25] {
        game.apply(SearchChange::Soups(soups));
        run_until_it_pauses(&mut game);
    }
    let (settings, found) = (game.lab.searching.settings(), &game.lab.searching.summary);
    let mut search = SoupSearch::new(settings.clone()).unwrap();
    search.work_until(25, Budget::UNLIMITED);
    assert_eq!((found.soups, found.objects), (25, search.findings().census.total()));
    assert_eq!(found.rarest[0].0, search.findings().rarest()[0].0);
    let soup = found.rarest[0].1.soup;
    game.apply(Specimen::Soup(soup));
    assert_eq!((live(&game), game.board().setup().grid), (settings.soup(soup), None));
}

#[test]
fn a_search_counts_a_puffer_and_names_its_soup() {
    let mut game = in_the_lab(ExperimentKind::Search);
    game.apply(SearchChange::Rule("B2c3cekanqj4ay5r6ean/S1c2ck3eanjr4c5nr6ck".parse().unwrap()));
    game.apply(SearchChange::Soups(12));
    run_until_it_pauses(&mut game);
    assert_eq!(game.lab.searching.summary.growing, (1, Some(11)));
}

/// Leaves results in the three experiments that keep them.
fn experiment(game: &mut Game) {
    game.apply(LabCommand::Show(true));
    game.apply(LabCommand::Choose(ExperimentKind::Breeding));
    for stock in [Stock::Trees, Stock::Seeds] {
        game.apply(BreedingChange::Stock(stock));
        [3, 1, 4].into_iter().for_each(|child| game.apply(BreedingChange::Pick(child)));
    }
    game.apply(LabCommand::SetTempo(Tempo::Fast));
    game.apply(LabCommand::Choose(ExperimentKind::Evolution));
    game.apply(EvolutionChange::Tries(50));
    run_until_it_pauses(game);
    game.apply(LabCommand::Choose(ExperimentKind::Search));
    game.apply(SearchChange::Soups(20));
    run_until_it_pauses(game);
}

fn results(game: &mut Game) -> String {
    for kind in [ExperimentKind::Evolution, ExperimentKind::Search] {
        game.apply(LabCommand::Choose(kind));
        tick(game, 1);
    }
    let (lab, found) = (&game.lab, &game.lab.searching.summary);
    let (trees, litter) = (&lab.breeding.trees, &lab.breeding.boards.litter);
    let contest = lab.evolving.contest.as_ref().unwrap();
    format!(
        "{:?} {:?} {:?}",
        (
            Vec::from_iter(trees.lineage()),
            trees.litter(),
            Vec::from_iter(litter.iter().map(Torus::pattern))
        ),
        (contest.tried(), contest.selection.best, contest.chance.score),
        (found.soups, found.objects, &found.rarest, &found.longest_lived),
    )
}

#[test]
fn whatever_replaces_results_can_be_undone() {
    let mut game = new_game();
    experiment(&mut game);
    let before = results(&mut game);
    let cases: [(_, &[LabCommand]); 6] = [
        (ExperimentKind::Breeding, &[LabCommand::RollSeed]),
        (ExperimentKind::Breeding, &[LabCommand::Breed(BreedingChange::Symmetric(false))]),
        (ExperimentKind::Evolution, &[LabCommand::Restart]),
        (ExperimentKind::Search, &[LabCommand::StartOrPause, LabCommand::StartOrPause]),
        (ExperimentKind::Search, &[LabCommand::RollSeed, LabCommand::RollSeed]),
        (ExperimentKind::Search, &[LabCommand::Search(SearchChange::Symmetry(Symmetry::Full))]),
    ];
    for (kind, commands) in cases {
        game.apply(LabCommand::Choose(kind));
        commands.iter().for_each(|command| game.apply(command.clone()));
        assert_eq!(notice_keys(&game), ["kept-results-replaced"], "{commands:?}");
        accept_offer(&mut game, 0);
        assert_eq!(results(&mut game), before, "{commands:?}");
        game.apply(LabCommand::Redo);
        assert_ne!(results(&mut game), before, "{commands:?}");
        game.apply(LabCommand::Undo);
        tick(&mut game, 1);
    }
}

#[test]
fn results_outlast_the_game_and_a_search_goes_on_from_them() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    game.apply(LabCommand::Show(true));
    wait(&mut game, &mut disk, 1);
    assert!(disk.files.is_empty());
    experiment(&mut game);
    wait(&mut game, &mut disk, 1);
    let mut later = launch(&mut disk, 2);
    later.apply(LabCommand::Show(true));
    assert_eq!(results(&mut later), results(&mut game));
    for game in [&mut game, &mut later] {
        game.apply(SearchChange::Soups(30));
        run_until_it_pauses(game);
    }
    assert_eq!(results(&mut later), results(&mut game));
}

#[test]
fn records_of_version_1_open_and_unsound_ones_are_left_alone() {
    let records = include_str!("../released/experiments-1.txt").split_inclusive(")\n");
    let keys = ["breeding", "evolution", "search"].map(|name| format!("experiment-{name}"));
    let files = keys.clone().into_iter().zip(records.map(Vec::from)).collect();
    let (mut disk, mut fresh) = (Disk { files, ..Disk::default() }, new_game());
    let mut game = launch(&mut disk, 1);
    game.apply(LabCommand::Show(true));
    experiment(&mut fresh);
    assert_eq!(results(&mut game), results(&mut fresh));

    let sound = String::from_utf8(disk.files[&keys[0]].clone()).unwrap();
    let unsound = sound.replacen("generation:3", "generation:4", 1).into_bytes();
    disk.files.insert(keys[0].clone(), unsound.clone());
    let mut game = launch(&mut disk, 2);
    assert!(notice_keys(&game).contains(&"kept-unreadable".into()));
    game.apply(BreedingChange::Pick(0));
    wait(&mut game, &mut disk, 1);
    assert_eq!(disk.files[&keys[0]], unsound);
}

#[test]
fn a_second_window_goes_on_from_the_first_ones_line_and_closing_asks_if_it_is_not_kept() {
    let mut disk = Disk::default();
    let [mut first, mut second] = [1, 2].map(|window| launch(&mut disk, window));
    second.apply(BreedingChange::Pick(3));
    wait(&mut second, &mut disk, 1);
    experiment(&mut first);
    wait(&mut first, &mut disk, 1);
    second.apply(Reply::Focused(None));
    disk.serve(&mut second);
    second.apply(LabCommand::Show(true));
    assert_eq!(results(&mut second), results(&mut first));
    for is_on in [true, false] {
        second.apply(Prefer::Autosave(is_on));
        second.apply(Close::Request);
        disk.serve(&mut second);
        assert_eq!(second.storage.asks_before_closing(), !is_on);
    }
}
