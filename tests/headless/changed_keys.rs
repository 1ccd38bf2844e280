//! Changed keys in the settings.

use vivarium::game::{ChangedKeys, Effect, Game, Prefer, Reply, Settings};

use crate::support::new_game;

fn keys(pairs: &[(&str, &str)]) -> ChangedKeys {
    pairs.iter().map(|&(id, key)| (id.into(), vec![key.into()])).collect()
}

fn change(game: &mut Game, pairs: &[(&str, &str)], stored: &mut Settings) {
    game.apply(Prefer::Keys(keys(pairs)));
    let Some(Effect::SaveSettings(change)) = game.take_effect() else { panic!("nothing is saved") };
    change.apply_to(stored);
    *stored = Settings::from_ron(&stored.to_ron()).unwrap();
}

#[test]
fn two_windows_keep_each_others_keys() {
    let (mut first, mut second, mut stored) = (new_game(), new_game(), Settings::default());
    change(&mut first, &[("fit", "F7")], &mut stored);
    change(&mut second, &[("clear", "F8")], &mut stored);
    assert_eq!(stored.keys, keys(&[("fit", "F7"), ("clear", "F8")]));
    change(&mut first, &[], &mut stored);
    assert_eq!(stored.keys, keys(&[("clear", "F8")]));
    first.apply(Reply::Focused(Some(Ok(stored.clone().into()))));
    assert_eq!(first.preferences.settings.keys, stored.keys);
    assert!(!matches!(first.take_effect(), Some(Effect::SaveSettings(_))));
}
