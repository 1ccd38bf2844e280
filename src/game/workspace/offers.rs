//! Notices that offer a board or a rule to suit a pattern.

use crate::engine::Snapshot;
use crate::game::banner::Banner;
use crate::game::command::{Adjust, Edit};
use crate::game::notice::Notice;
use crate::pattern::Rect;
use crate::rule::{Edges, Rule, Topology};
use crate::text::Message;

pub(crate) fn has_room(grid: Topology, (width, height): (u64, u64)) -> bool {
    Rect::from(grid).width >= width && Rect::from(grid).height >= height
}

/// Returns `grid`, enlarged to have this much room as far as a finite board can.
pub(crate) fn with_room(grid: Topology, (width, height): (u64, u64)) -> Topology {
    if has_room(grid, (width, height)) {
        return grid;
    }
    Topology::clamped(
        width.max(grid.width().into()),
        height.max(grid.height().into()),
        grid.edges(),
    )
}

/// Says what a finite board does to a gun.
pub(crate) fn offer_plane_or_walls(name: Message) -> Banner {
    Notice::NeedsWalls { name }
        .offering("offer-infinite", Edit::Suit(Adjust::Infinite))
        .offering("offer-walls", Edit::Suit(Adjust::Edges(Edges::Walls)))
}

/// Adds the plane to an offer of room. It goes first for a gun, whose growth any other board stops.
pub(crate) fn or_the_plane(room: Banner, is_gun: bool, accept: Edit) -> Banner {
    let mut banner = room.offering("offer-infinite", accept);
    banner.offers.rotate_right(is_gun.into());
    banner
}

pub(crate) fn offer_own_rule(own: &Rule, accept: fn(Adjust) -> Edit) -> Banner {
    Notice::MadeForOtherRule { rule: own.to_string() }
        .offering("offer-its-rule", accept(Adjust::Rule(own.clone())))
}

/// Says how many of the cells are in states that `rule` lacks, if any are.
pub(crate) fn offer_lost_states_back(before: &Snapshot, rule: &Rule) -> Option<Banner> {
    let count = before.cells_changed_by(rule.states());
    (count > 0).then(|| {
        Notice::StatesLost { count, rule: rule.to_string() }.offering("undo", Edit::TakeBack)
    })
}

/// Says that `name` has no room on `grid`, with a button for a board that has, if there is one.
pub(crate) fn offer_room(
    name: Message,
    (width, height): (u64, u64),
    grid: Topology,
    accept: impl FnOnce(Topology) -> Edit,
) -> Banner {
    let larger = with_room(grid, (width, height));
    if !has_room(larger, (width, height)) {
        return Notice::TooLarge { name, width, height, max: Topology::MAX_SIDE }.into();
    }
    let label = Message::new(match larger.edges() {
        Edges::Walls => "offer-board-walls",
        _ => "offer-board-joined",
    });
    let label = label.with("width", larger.width()).with("height", larger.height());
    Notice::NeedsRoom { name, width, height }.offering(label, accept(larger))
}
