//! The next generation of a small area, with the count behind each cell's future.

use crate::analysis::window;
use crate::engine::Engine;
use crate::pattern::{Point, Rect, State};
use crate::rule::{Rule, Stretch, Surroundings, Transition};

/// A larger area is cropped to this width and height.
const LONGEST_SIDE: u64 = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellForecast {
    /// Under a weighted rule this is the total weight.
    pub live_neighbours: i32,
    pub(crate) state: State,
    pub next_state: State,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// Holds the part of the requested area that is on the board.
    area: Option<Rect>,
    cells: Vec<CellForecast>,
}

impl Forecast {
    pub(crate) fn at(&self, cell: Point) -> Option<CellForecast> {
        let area = self.area.filter(|area| area.contains(cell))?;
        let inside = cell - area.corner();
        Some(self.cells[inside.y as usize * area.width as usize + inside.x as usize])
    }

    /// Returns the cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Point, CellForecast)> {
        self.area.into_iter().flat_map(Rect::cells).zip(self.cells.iter().copied())
    }

    /// Tells whether a forecast of `area` is quick enough to be made in every frame.
    pub(crate) fn is_quick(rule: &Rule, area: Rect) -> bool {
        const MOST_ROWS_COUNTED: u128 = 1 << 21;
        let rows = match rule.transition() {
            Transition::Larger(larger) => larger.most_stretches(),
            Transition::Table(table) => 3 + (table.cost() / 8) as u32,
            Transition::Range1(_) => 3,
        };
        area.cell_count() * u128::from(rows) <= MOST_ROWS_COUNTED
    }
}

pub fn forecast(engine: &dyn Engine, area: Rect) -> Forecast {
    let setup = engine.setup();
    let Some(area) = area.intersection(setup.into()) else { return Forecast::default() };
    let area =
        Rect { width: area.width.min(LONGEST_SIDE), height: area.height.min(LONGEST_SIDE), ..area };
    let (rule, states, range) = (&setup.rule, setup.rule.states(), setup.rule.range());
    let padded = area.padded(range as u64);
    let (cells, width) = (window::read(engine, padded), padded.width as i64);
    let (count, generation) = (counter(rule, &cells, width), engine.generation());
    let future = |cell: Point| {
        let index = (cell.y - padded.y) * width + (cell.x - padded.x);
        let mut seen =
            Surroundings::of_square(states, |x, y| cells[(index + y * width + x) as usize]);
        let (state, live_neighbours) = (seen.state(), count(index, &seen));
        seen.live_neighbours = live_neighbours;
        CellForecast { live_neighbours, state, next_state: rule.next_state(&seen, generation) }
    };
    Forecast { area: Some(area), cells: area.cells().map(future).collect() }
}

/// Gives the count of the cell at an index of the cells, which sees this square.
type Counter<'a> = Box<dyn Fn(i64, &Surroundings) -> i32 + 'a>;

/// `cells` has rows of `width` states.
fn counter<'a>(rule: &'a Rule, cells: &[State], width: i64) -> Counter<'a> {
    let Transition::Larger(larger) = rule.transition() else {
        let mask = rule.neighbour_mask().unwrap_or_default();
        return Box::new(move |_, seen| {
            seen.neighbours(mask).map(|state| rule.counts_as(state, seen.state())).sum()
        });
    };
    // With a running total, a stretch of a row is one subtraction at any range.
    let mut before = vec![0; cells.len() + 1];
    for (index, &state) in cells.iter().enumerate() {
        before[index + 1] = before[index] + larger.state_weight(state);
    }
    let stretches = larger.stretches();
    Box::new(move |index, seen| {
        let weigh = |Stretch { down, columns, weight }: &Stretch| {
            let at = |right: i32| (index + i64::from(*down) * width + i64::from(right)) as usize;
            weight * (before[at(columns.end() + 1)] - before[at(*columns.start())])
        };
        larger.count_of(stretches.iter().map(weigh).sum(), seen.state() == 1)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_table_is_forecast_for_fewer_cells() {
        let header = "@RULE Long\n@TABLE\nn_states:3\nneighborhood:Moore\nsymmetries:rotate8\n";
        let is_quick = |rows: usize, side: u64| {
            let rule = Rule::of_file(&(header.to_owned() + &"1222222222\n".repeat(rows))).unwrap();
            Forecast::is_quick(&rule, Rect::centred(side, side))
        };
        assert!(is_quick(100, 200) && is_quick(10_000, 20) && !is_quick(10_000, 200));
    }
}
