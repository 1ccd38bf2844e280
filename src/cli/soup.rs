//! `vivarium soup`: one soup of a search, as RLE.

use std::sync::Arc;

use clap::builder::PossibleValuesParser;

use super::help;
use super::output::print;
use super::rules::RuleFolders;
use crate::format::{About, Document, rle_text};
use crate::pattern::HashSymmetry;
use crate::rule::Setup;
use crate::search::{SOUP_LIMIT, SYMMETRIES, SearchSettings, Soups, symmetry_named};
use crate::text::{Message, parse_count};

/// The options that decide a search's soups and what becomes of them.
#[derive(clap::Args)]
pub(crate) struct SoupOptions {
    #[arg(long, value_name = "S", default_value = "1", value_parser = parse_seed, help = help("cli-search-seed"))]
    seed: String,
    #[arg(long, help = help("cli-search-rule"))]
    rule: Option<String>,
    #[command(flatten)]
    rules: RuleFolders,
    #[arg(long, value_parser = symmetries(), help = help("cli-search-symmetry"))]
    symmetry: Option<String>,
}

fn symmetries() -> PossibleValuesParser {
    let own = SYMMETRIES.into_iter().map(|(_, name)| name);
    PossibleValuesParser::new(own.chain(HashSymmetry::ALL.map(HashSymmetry::name)))
}

fn bad_seed() -> Message {
    Message::new("cli-search-bad-seed").with("limit", Soups::LONGEST_SEED)
}

/// A name must have a letter first, so that a mistyped number is not taken for one.
fn parse_seed(text: &str) -> Result<String, Message> {
    let is_name = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && Soups::of_catagolue(text, HashSymmetry::C1).is_some();
    (is_name || parse_count(text).is_ok()).then(|| text.to_owned()).ok_or_else(bad_seed)
}

impl SoupOptions {
    /// The symmetry says whose soups they are, and the seed does if none is given.
    fn soups(&self) -> Result<Soups, Message> {
        let number = parse_count(&self.seed).ok();
        let usual = if number.is_some() { "none" } else { HashSymmetry::C1.name() };
        let name = self.symmetry.as_deref().unwrap_or(usual);
        if let Some(symmetry) = HashSymmetry::named(name) {
            return Soups::of_catagolue(&self.seed, symmetry).ok_or_else(bad_seed);
        }
        let own = number.zip(symmetry_named(name));
        own.map(|(seed, symmetry)| Soups::Own { seed, symmetry }).ok_or_else(|| {
            let refusal = Message::new("cli-search-seed-not-a-number").with("symmetry", name);
            refusal.with("names", HashSymmetry::names())
        })
    }

    pub(crate) fn settings(&self) -> Result<SearchSettings, Message> {
        let spec = self.rules.spec(self.rule.as_deref())?.unwrap_or_default();
        if spec.grid.is_some() {
            return Err("cli-search-no-board".into());
        }
        Setup::from(spec.clone()).check()?;
        Ok(SearchSettings { soups: self.soups()?, rule: spec.rule }.check()?)
    }
}

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
pub(crate) struct SoupArguments {
    #[arg(value_parser = parse_count, help = help("cli-soup-index"))]
    index: u64,
    #[command(flatten)]
    options: SoupOptions,
}

pub(crate) fn soup(arguments: &SoupArguments) -> Result<(), Message> {
    let settings = arguments.options.settings()?;
    if arguments.index >= SOUP_LIMIT {
        return Err(Message::new("cli-soup-beyond").with("limit", SOUP_LIMIT));
    }
    let name = Message::new("cli-soup-name")
        .with("index", arguments.index.to_string())
        .with("seed", settings.soups.seed())
        .with("symmetry", settings.soups.symmetry());
    let board = settings.board(arguments.index);
    let document = Document {
        pattern: Arc::unwrap_or_clone(board.cells),
        spec: board.setup.into(),
        about: About { name: Some(name.to_string()), ..About::default() },
        has_table: true,
        ..Document::default()
    };
    print(rle_text(&document).trim_end())
}
