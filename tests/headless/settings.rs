use std::time::Duration;

use vivarium::game::{
    Adjust, Edit, Effect, Launch, Learn, Play, Prefer, Reply, RunSpeed, Settings,
};
use vivarium::raster::{Scheme, Theme};

use crate::disk::Disk;
use crate::files::open;
use crate::support::*;

const VERSION_1: &str = include_str!("../released/settings-1.ron");
const VERSION_2: &str = include_str!("../released/settings-2.ron");
const PLANE: &str = include_str!("../released/settings-1-plane.ron");

#[test]
fn version_1_opens_whole() {
    let game = Launch::default().start(Settings::from_ron(VERSION_1).unwrap(), 0);
    let Settings { speed, theme, scheme, random_percent, .. } = game.preferences.settings;
    assert_eq!(game.board().setup(), &setup("B36/S23:P200,33"));
    assert_eq!(
        (speed, theme, scheme, random_percent),
        (RunSpeed::FAST, Theme::Light, Scheme::Afterglow, 12)
    );
    let migrated = VERSION_1
        .replace("version: 1", "version: 2")
        .replace("colour_by_age: false,\n    trails: true", "scheme: Afterglow");
    assert_eq!(game.preferences.settings.to_ron(), migrated);
}

#[test]
fn each_pair_of_the_switches_of_version_1_has_its_own_scheme() {
    for (switches, scheme) in [
        ("", Scheme::Age),
        ("colour_by_age: true, trails: false", Scheme::Age),
        ("colour_by_age: false", Scheme::Plain),
        ("colour_by_age: false, trails: true", Scheme::Afterglow),
        ("trails: true", Scheme::Aurora),
    ] {
        let mut expected = Settings::default();
        expected.scheme = scheme;
        assert_eq!(Settings::from_ron(&format!("(version: 1, {switches})")).unwrap(), expected);
    }
}

#[test]
fn version_2_opens_whole_and_neither_version_takes_the_fields_of_the_other() {
    let settings = Settings::from_ron(VERSION_2).unwrap();
    assert_eq!((settings.scheme, settings.to_ron()), (Scheme::ColourBlind, VERSION_2.into()));
    for (text, cause) in [
        ("(version: 1, scheme: Embers)", "scheme"),
        ("(version: 2, trails: true)", "trails"),
        ("(version: 2, scheme: Tartan)", "Tartan"),
    ] {
        assert!(Settings::from_ron(text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

#[test]
fn version_1_opens_with_the_plane_and_hyper() {
    let settings = Settings::from_ron(PLANE).unwrap();
    assert_eq!((settings.speed, settings.theme), (RunSpeed::Hyper, Theme::Dark));
    assert_eq!(settings.setup(), setup("B3/S2-i34q"));
    assert_eq!(Some(settings.last_grid()), setup("Life:T96,64").grid);
    for (edges, board) in [
        ("Shifted(Width, 5)", "T96+5,64"),
        ("Klein(Height, true)", "K96,64*+1"),
        ("CrossSurface", "C96,64"),
    ] {
        let settings = Settings::from_ron(&PLANE.replace("Joined", edges)).unwrap();
        assert_eq!(Some(settings.last_grid()), setup(&format!("Life:{board}")).grid);
    }
}

#[test]
fn settings_are_saved_when_they_change_and_only_then() {
    let mut game = new_game();
    game.apply(Edit::Random);
    assert_eq!(game.take_effect(), None);
    game.apply(Adjust::Spec(setup("B2/S:P50,40").into()));
    game.apply(Play::SetSpeed(RunSpeed::Hyper));
    game.apply(Prefer::Theme(Theme::Light));
    let Some(Effect::SaveSettings(change)) = game.take_effect() else {
        panic!("nothing was saved")
    };
    let mut saved = Settings::default();
    change.apply_to(&mut saved);
    let saved = Settings::from_ron(&saved.to_ron()).unwrap();
    assert_eq!(
        (saved.setup(), saved.speed, saved.theme),
        (setup("B2/S:P50,40"), RunSpeed::Hyper, Theme::Light)
    );
    assert_eq!(game.take_effect(), None);
}

#[test]
fn a_file_that_cannot_be_trusted_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("version: 1,", "version: 3, language: He([1]),", "format 3"),
        ("version: 1,", "", "version"),
        ("width: 200", "width: 2000000001", "from 1 to 2,000,000,000"),
        ("B36/S23", "B39", "8 neighbours"),
        ("PerSecond(60)", "PerSecond(0)", "damaged"),
        ("random_percent: 12", "random_percent: 120", "120%"),
        ("trails", "trials", "trials"),
        ("],\n)", "", "damaged"),
        ("percent: 150", "percent: 0", "0%"),
    ] {
        let error = Settings::from_ron(&VERSION_1.replace(from, to)).unwrap_err().to_string();
        assert!(error.contains(cause), "{to}: {error}");
    }
}

#[test]
fn a_window_heeds_what_another_has_stored() {
    use vivarium::game::{Effect, Game};
    let saves = |game: &mut Game| {
        std::iter::from_fn(|| game.take_effect()).any(|it| matches!(it, Effect::SaveSettings(_)))
    };
    let learned = Settings::from_ron("(version: 1, learned: [\"challenge-four-task\"])").unwrap();
    let mut game = Launch::default().start(learned, 0);
    game.apply(Reply::Focused(Some(Ok(Settings::default())).map(|it| it.map(Box::new))));
    assert_eq!((saves(&mut game), &game.preferences.settings), (false, &Settings::default()));

    game.apply(Reply::Focused(Some(Settings::from_ron("(version: 3)")).map(|it| it.map(Box::new))));
    game.apply(Prefer::PauseAtFate(true));
    assert!(!saves(&mut game) && notices(&game).iter().any(|notice| notice.notice.is_warning()));
}

#[test]
fn two_windows_each_store_only_what_they_changed() {
    let mut disk = Disk::default();
    let [mut first, mut second] = [1, 2].map(|id| Launch::default().start(Settings::default(), id));
    first.apply(Prefer::Theme(Theme::Light));
    first.apply(Adjust::Rule(setup("HighLife").rule));
    first.apply(Learn::Remember(["one".to_owned()].into()));
    open(&mut first, "a.rle", "3o!");
    disk.serve(&mut first);
    second.apply(Prefer::Scheme(Scheme::Embers));
    second.apply(Adjust::Width(50));
    second.apply(Learn::Remember(["two".to_owned()].into()));
    open(&mut second, "b.rle", "3o!");
    disk.serve(&mut second);
    let stored = &disk.settings;
    assert_eq!((stored.theme, stored.scheme), (Theme::Light, Scheme::Embers));
    assert_eq!(stored.setup(), setup("HighLife:T50,64"));
    assert_eq!(Vec::from_iter(&stored.learned), ["one", "two"]);
    let recent = stored.recent_files().iter().map(|path| path.file_name().unwrap());
    assert_eq!(Vec::from_iter(recent), ["b.rle", "a.rle"]);

    first.apply(Learn::ForgetProgress);
    disk.serve(&mut first);
    assert_eq!(Vec::from_iter(&disk.settings.learned), ["two"]);
}

#[test]
fn settings_that_met_a_full_disk_are_tried_again() {
    let (mut game, mut disk) = (new_game(), Disk { is_full: true, ..Disk::default() });
    game.apply(Prefer::Theme(Theme::Light));
    disk.serve(&mut game);
    assert!(notice_keys(&game).contains(&"settings-not-saved".into()));
    game.apply(Prefer::Scheme(Scheme::Embers));
    disk.is_full = false;
    let wait = game.next_frame_in().filter(|wait| *wait <= Duration::from_secs(5)).unwrap();
    game.end_frame(wait);
    disk.serve(&mut game);
    assert_eq!((disk.settings.theme, disk.settings.scheme), (Theme::Light, Scheme::Embers));
    assert!(!notice_keys(&game).contains(&"settings-not-saved".into()));
}
