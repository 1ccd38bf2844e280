//! What `vivarium find` prints and saves.

use std::path::Path;

use serde::Serialize;

use super::destination::Destination;
use super::output::{json, print, print_aside};
use super::output_file::OutputFile;
use crate::find::{Aftermath, Find, Group, Place, Product, Proof, Question, placement_bounds};
use crate::format::{Document, write_rle};
use crate::pattern::{Pattern, Point, Rect};
use crate::text::Message;

pub(super) struct Report {
    /// Placements have one for each group. The other questions have one at most.
    pub(super) finds: Vec<Find>,
    /// This is what was proved after the last of them.
    pub(super) end: Option<Proof>,
}

#[derive(Serialize)]
struct FindJson<'a> {
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    rle: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    population: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    garden_of_eden: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    added: Option<u128>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fewest: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    complete: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    groups: Option<Vec<GroupJson<'a>>>,
}

#[derive(Serialize)]
struct GroupJson<'a> {
    kind: &'static str,
    description: String,
    period: Option<u64>,
    ships: Option<u64>,
    objects: Vec<ProductJson<'a>>,
    placements: Vec<PlaceJson<'a>>,
    rle: String,
}

#[derive(Serialize)]
struct ProductJson<'a> {
    apgcode: Option<&'a str>,
    name: String,
    count: usize,
    dx: i64,
    dy: i64,
}

#[derive(Serialize)]
struct PlaceJson<'a> {
    x: i64,
    y: i64,
    transform: Option<&'a str>,
}

impl<'a> From<&'a Product> for ProductJson<'a> {
    fn from(Product { apgcode, name, shift, count }: &'a Product) -> Self {
        let name = Message::new(name.clone()).to_string();
        Self { apgcode: apgcode.as_deref(), name, count: *count, dx: shift.x, dy: shift.y }
    }
}

impl<'a> From<&'a Place> for PlaceJson<'a> {
    fn from(place: &'a Place) -> Self {
        let Point { x, y } = place.cells.bounds().map_or(Point::ORIGIN, Rect::corner);
        Self { x, y, transform: place.transform.as_deref() }
    }
}

fn group_json(Group { aftermath, places }: &Group, rle: String) -> GroupJson<'_> {
    let (kind, period, ships, products) = match aftermath {
        Aftermath::Leaves(products) => ("leaves", None, None, &products[..]),
        Aftermath::Repeats { period, ships } => ("repeats", Some(*period), Some(*ships), &[][..]),
        Aftermath::Grows { period } => ("grows", Some(*period), None, &[][..]),
        Aftermath::Unsettled => ("unsettled", None, None, &[][..]),
    };
    let description = aftermath.describe().to_string();
    let objects = products.iter().map(Into::into).collect();
    let placements = places.iter().map(Into::into).collect();
    GroupJson { kind, description, period, ships, objects, placements, rle }
}

fn group_lines(Group { aftermath, places }: &Group) -> String {
    let heading = Message::new("cli-find-group").with("result", aftermath.describe());
    let line = |PlaceJson { x, y, transform }| format!("\n  @{x},{y},{}", transform.unwrap_or("?"));
    heading.with("count", places.len()).to_string()
        + &places.iter().map(Into::into).map(line).collect::<String>()
}

/// A placement is shown together with its reaction.
fn whole(question: &Question, find: &Find) -> Pattern {
    match question {
        Question::Placements { reaction, .. } => {
            reaction.cells().chain(find.cells.cells()).collect()
        }
        _ => find.cells.clone(),
    }
}

fn rle_of(pattern: Pattern, empty: &Document) -> String {
    let mut text = Vec::new();
    write_rle(&Document { pattern, ..empty.clone() }, &mut text).expect("memory takes any text");
    String::from_utf8_lossy(&text).into_owned()
}

impl Report {
    pub(super) fn is_unknown(&self) -> bool {
        self.finds.is_empty() && self.end.is_none()
    }

    fn added(&self, question: &Question) -> Option<u128> {
        let Question::Still { drawing, .. } = question else { return None };
        Some(self.finds.first()?.cells.population() - drawing.population())
    }

    fn to_json(&self, question: &Question, empty: &Document) -> String {
        let rle = |find| rle_of(whole(question, find), empty);
        let (first, added) = (self.finds.first(), self.added(question));
        let is_placing = matches!(question, Question::Placements { .. });
        json(&FindJson {
            outcome: match (first, self.end) {
                (Some(_), _) => "found",
                (None, Some(_)) => "none",
                (None, None) => "unknown",
            },
            rle: first.map(rle),
            population: first.map(|find| whole(question, find).population()),
            garden_of_eden: matches!(question, Question::Parent { .. })
                .then_some(self.end == Some(Proof::GardenOfEden)),
            added,
            fewest: added.map(|_| self.end.is_some()),
            complete: is_placing.then_some(self.end.is_some()),
            groups: is_placing.then(|| {
                let finds = self.finds.iter();
                finds.filter_map(|find| Some(group_json(find.group.as_ref()?, rle(find)))).collect()
            }),
        })
    }

    fn for_people(&self, question: &Question) -> String {
        let message = match (self.finds.first(), self.end, self.added(question)) {
            (None, Some(Proof::GardenOfEden), _) => "cli-find-garden".into(),
            (None, Some(Proof::NeverStill), _) => "cli-find-never-still".into(),
            (None, Some(_), _) if matches!(question, Question::Placements { .. }) => {
                Message::new("cli-find-no-placement").with("bounds", placement_bounds())
            }
            (None, Some(_), _) => "cli-find-none".into(),
            (None, None, _) => "cli-find-unknown".into(),
            (_, Some(_), Some(added)) => Message::new("cli-find-fewest").with("count", added),
            (_, None, Some(added)) => Message::new("cli-find-few").with("count", added),
            (Some(Find { group: None, cells, .. }), ..) => {
                Message::new("cli-find-found").with("count", cells.population())
            }
            (Some(_), end, _) => {
                let groups = self.finds.iter().filter_map(|it| it.group.as_ref()).map(group_lines);
                let rest = end.is_none().then(|| Message::new("cli-find-incomplete").to_string());
                return groups.chain(rest).collect::<Vec<_>>().join("\n");
            }
        };
        message.to_string()
    }

    /// `empty` has the rule and the generation of a find. A pattern on standard output takes the
    /// report's place, which goes to standard error.
    pub(super) fn deliver(
        &self,
        question: &Question,
        empty: Document,
        output: Option<(&Path, OutputFile)>,
        as_json: bool,
    ) -> Result<(), Message> {
        let text = if as_json { self.to_json(question, &empty) } else { self.for_people(question) };
        let cells = self.finds.first().map(|find| whole(question, find));
        let mut is_piped = output.as_ref().is_some_and(|it| Destination::is_standard_output(it.0));
        match (cells, output) {
            (Some(pattern), Some((_, file))) => file.save(&Document { pattern, ..empty })?,
            (Some(pattern), None) if !as_json && self.finds[0].group.is_none() => {
                print(rle_of(pattern, &empty).trim_end())?;
                is_piped = true;
            }
            _ => {}
        }
        if is_piped {
            print_aside(&text);
            return Ok(());
        }
        print(&text)
    }
}
