//! The window's title, which names the board on show. A page copies it from there.

use bevy::prelude::*;

use super::grid::Grid;
use super::part::Part;
use super::schedule::Phase;
use crate::game::Preferences;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_board.in_set(Phase::Paint));
}

fn follow_board(
    mut window: Single<&mut Window>,
    grid: Res<Grid>,
    preferences: Res<Part<Preferences>>,
) {
    let title = grid.title(preferences.language);
    if window.title != title {
        window.title = title;
    }
}
