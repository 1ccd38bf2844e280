use crate::engine::Engine;
use crate::pattern::{Point, Rect, State, Viewport, surface};
use crate::rule::{Edges, Setup};

/// Returns the cell that a neighbour sees at `place`, which may lie beyond a joined edge.
pub(crate) fn cell_at(setup: &Setup, place: Point) -> Option<Point> {
    let cell = setup.grid.map_or(Some(place), |grid| surface::cell_at(grid, place));
    cell.filter(|&cell| Rect::PLANE.contains(cell))
}

/// Reads a small area in reading order. Beyond an edge, it gives what a neighbour sees there.
pub(crate) fn read(engine: &dyn Engine, area: Rect) -> Vec<State> {
    let (setup, width) = (engine.setup(), area.width as usize);
    let (board, mut states) = (Rect::from(setup), vec![0; width * area.height as usize]);
    if let Some(inside) = area.intersection(board) {
        let viewport = Viewport::covering(inside, 1);
        let mut drawn = vec![0; viewport.block_count()];
        engine.draw(viewport, &mut drawn);
        let corner = inside.corner() - area.corner();
        let rows = states.chunks_exact_mut(width).skip(corner.y as usize);
        for (row, drawn) in rows.zip(drawn.chunks_exact(viewport.columns)) {
            row[corner.x as usize..][..drawn.len()].copy_from_slice(drawn);
        }
    }
    if setup.grid.is_some_and(|grid| grid.edges() != Edges::Walls) && !board.encloses(area) {
        for (state, place) in states.iter_mut().zip(area.cells()) {
            if !board.contains(place) {
                *state = cell_at(setup, place).map_or(0, |cell| engine.state(cell));
            }
        }
    }
    states
}
