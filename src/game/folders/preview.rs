//! Reads a file for its card or for the search, within limits that opening it does not have.

use super::listing::FolderFile;
use crate::format::{About, Document, RuleFinder};
use crate::game::browse::PreviewError;
use crate::library::Keywords;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::task::{Job, Progress};

const MOST_FILE_BYTES: u64 = 8 << 20;
/// This ends the reading of a small file that unpacks to a huge one.
const MOST_EFFORT: u64 = 48 << 20;
const MOST_CELL_BYTES: usize = 32 << 20;
/// The search knows this much of a file's name, author and comments.
const MOST_SEARCHED_BYTES: usize = 8 << 10;
const MOST_SHOWN_BYTES: usize = 480;
/// A pattern with more cells, or spread wider, is kept only as a miniature.
const MOST_KEPT_CELLS: u128 = 10_000;
const WIDEST_KEPT: u64 = 1 << 20;
const MINIATURE_SIDE: u64 = 192;
/// It has room for every state, so any cells can be read under it.
const STAND_IN_RULE: &str = "/2/256";

/// What a card shows of a file.
pub struct Preview {
    pub(crate) cells: Pattern,
    pub rule: Rule,
    /// This rule's file was not found, and `rule` stands in for it.
    pub missing_rule: Option<String>,
    pub population: u128,
    pub size: (u64, u64),
    /// This is the start of its name, author and comments.
    pub summary: String,
}

/// Returns the name of the rule too, if its file is missing.
async fn read(
    file: &FolderFile,
    finder: RuleFinder,
    progress: &Progress,
) -> Result<(Document, Option<String>), PreviewError> {
    if file.size > MOST_FILE_BYTES {
        return Err(PreviewError::TooLarge);
    }
    let bytes = file.bytes(progress).await?;
    let reading = Job::attempt(MOST_EFFORT, progress, async move |progress| {
        let first = finder.read_pattern(bytes.clone(), 0, None, &progress).await.document;
        let Some(missing) = first.as_ref().err().and_then(|cause| cause.missing_rule()) else {
            return first.map(|document| (document, None));
        };
        let chosen = Some(STAND_IN_RULE.to_owned());
        let second = RuleFinder::default().read_pattern(bytes, 0, chosen, &progress).await;
        second.document.or(first).map(|document| (document, Some(missing)))
    });
    Ok(reading.await.ok_or(PreviewError::TooLarge)??)
}

/// Joins the words of the lines, up to about `most_bytes`.
fn joined<'a>(lines: impl Iterator<Item = &'a String>, most_bytes: usize) -> String {
    let mut text = String::new();
    for word in lines.flat_map(|line| line.split_whitespace()) {
        if text.len() + word.len() > most_bytes {
            break;
        }
        text.extend([word, " "]);
    }
    text
}

impl Preview {
    pub(super) async fn of(
        file: &FolderFile,
        finder: RuleFinder,
        progress: &Progress,
    ) -> Result<Self, PreviewError> {
        let finder = file.with_its_rules(finder).beside(file.path());
        let (Document { pattern, spec, about, .. }, missing_rule) =
            read(file, finder, progress).await?;
        if pattern.heap_bytes() > MOST_CELL_BYTES {
            return Err(PreviewError::TooLarge);
        }
        let population = pattern.population();
        let size = pattern.bounds().map_or((0, 0), |it| (it.width, it.height));
        let cells = if population <= MOST_KEPT_CELLS && size.0.max(size.1) <= WIDEST_KEPT {
            pattern.states().collect()
        } else {
            pattern.miniature(MINIATURE_SIDE)
        };
        let About { name, author, comments, .. } = &about;
        let prose = comments.iter().take_while(|line| !line.contains("[["));
        let parts = [
            joined(name.iter(), MOST_SHOWN_BYTES),
            joined(author.iter(), MOST_SHOWN_BYTES),
            joined(prose, MOST_SHOWN_BYTES),
        ];
        let parts = parts.iter().map(|it| it.trim_end()).filter(|it| !it.is_empty());
        let summary = Vec::from_iter(parts).join(" · ");
        Ok(Self { cells, rule: spec.rule, missing_rule, population, size, summary })
    }
}

/// No rule file is looked for, since the search needs only its name. A file that cannot be read
/// keeps the keywords of its own name.
pub(super) async fn keywords_of(file: &FolderFile, progress: &Progress) -> Keywords {
    let mut keywords = file.keywords().clone();
    if let Ok((document, missing_rule)) = read(file, RuleFinder::default(), progress).await {
        let About { name, author, comments, .. } = &document.about;
        keywords.add_prose(&joined(name.iter().chain(author).chain(comments), MOST_SEARCHED_BYTES));
        match missing_rule {
            Some(name) => keywords.add_prose(&name),
            None => keywords.set_rule(&document.spec.rule),
        }
    }
    keywords
}
