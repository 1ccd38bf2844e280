//! Writes and reads a report as JSON. Every version that was ever written must stay readable.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{BufReader, Read, Seek};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::report::joined;
use super::settings::MOST_OBJECTS_PER_SOUP;
use super::{
    Description, Findings, Methuselah, ReportError, SOUP_LIMIT, SearchReport, SearchSettings,
    SoupCensusRow, Soups, symmetry_named,
};
use crate::analysis::{PatternKind, Species};
use crate::format::{ReadError, read_text};
use crate::pattern::HashSymmetry;
use crate::rule::Rule;

const FORMAT: &str = "vivarium_search";
/// Version 2 added Catagolue's seeds and symmetries, and objects that grow.
const VERSION: u64 = 2;
/// A larger file is read only if it begins as a report does, and so in UTF-8.
const MOST_MEGABYTES: usize = 32;

#[derive(Deserialize)]
struct ReportHeader {
    format: Option<String>,
    version: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct JsonReport {
    format: String,
    version: u64,
    method: u64,
    rule: String,
    /// A table that is not built in is here whole, because its name does not say what it does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    table: Option<String>,
    symmetry: String,
    seed: JsonSeed,
    covers: Vec<JsonRange>,
    soups: u64,
    unsettled: u64,
    unsettled_soups: Vec<u64>,
    exploded: u64,
    exploded_soups: Vec<u64>,
    total_objects: u64,
    unlisted_objects: u64,
    objects: Vec<JsonRow>,
    /// This is not read back, since it follows from `objects`.
    #[serde(skip_deserializing)]
    rarest: Vec<JsonRow>,
    /// Nor is this.
    #[serde(skip_deserializing, skip_serializing_if = "Option::is_none")]
    growing: Option<Vec<JsonRow>>,
    longest_lived: Vec<Methuselah>,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a seed is a whole number or a text")]
enum JsonSeed {
    Own(u64),
    Catagolue(String),
}

#[derive(Serialize, Deserialize)]
struct JsonRange {
    first: u64,
    last: u64,
}

#[derive(Serialize, Deserialize)]
struct JsonRow {
    apgcode: Option<String>,
    /// Only an object without an apgcode has this.
    #[serde(skip_serializing_if = "Option::is_none")]
    rle: Option<String>,
    name: Option<String>,
    count: u64,
    kind: PatternKind,
    period: u64,
    speed: Option<String>,
    soup: u64,
}

impl From<(&str, &SoupCensusRow<Description>)> for JsonRow {
    fn from((code, row): (&str, &SoupCensusRow<Description>)) -> Self {
        let SoupCensusRow { species: Description { name, kind, period, speed }, count, soup } =
            row.clone();
        let [apgcode, rle] =
            [false, true].map(|is_rle| (code.ends_with('!') == is_rle).then(|| code.to_owned()));
        Self { apgcode, rle, name, count, kind, period, speed, soup }
    }
}

impl SearchReport {
    pub fn to_json(&self) -> String {
        let Self { settings, method, covers, findings } = self;
        // Findings of the first method stay readable by the release that made them.
        let version = if *method == 1 { 1 } else { VERSION };
        let growing = findings.census.growing().into_iter().map(JsonRow::from);
        let stored = JsonReport {
            format: FORMAT.to_owned(),
            version,
            method: *method,
            rule: settings.rule.to_string(),
            table: settings.rule.users_table().map(Into::into),
            symmetry: settings.soups.symmetry().to_owned(),
            seed: match settings.soups.clone() {
                Soups::Own { seed, .. } => JsonSeed::Own(seed),
                Soups::Catagolue { seed, .. } => JsonSeed::Catagolue(seed),
            },
            covers: covers
                .iter()
                .map(|run| JsonRange { first: run.start, last: run.end - 1 })
                .collect(),
            soups: findings.soups,
            unsettled: findings.unsettled.count,
            unsettled_soups: findings.unsettled.soups.clone(),
            exploded: findings.exploded.count,
            exploded_soups: findings.exploded.soups.clone(),
            total_objects: findings.census.total(),
            unlisted_objects: findings.census.unlisted(),
            objects: findings.census.rows().into_iter().map(JsonRow::from).collect(),
            rarest: findings.rarest().into_iter().map(JsonRow::from).collect(),
            growing: (version > 1).then(|| growing.collect()),
            longest_lived: findings.longest_lived.clone(),
        };
        serde_json::to_string(&stored).expect("a report is plain data")
    }

    pub fn read(path: &Path) -> Result<Self, ReportError> {
        match read_text(path, MOST_MEGABYTES << 20)? {
            Some(text) => Self::from_json(&text),
            None => Self::read_large(File::open(path).map_err(ReadError::from)?),
        }
    }

    /// A census has no limit, so neither has a report.
    fn read_large(mut file: File) -> Result<Self, ReportError> {
        let mut start = Vec::new();
        (&file).take(64).read_to_end(&mut start).map_err(ReadError::from)?;
        if !String::from_utf8_lossy(&start).contains(FORMAT) {
            return Err(ReportError::TooLarge { megabytes: MOST_MEGABYTES });
        }
        file.rewind().map_err(ReadError::from)?;
        serde_json::from_reader::<_, ReportHeader>(BufReader::new(&file))?.check()?;
        file.rewind().map_err(ReadError::from)?;
        serde_json::from_reader::<_, JsonReport>(BufReader::new(file))?.into_report()
    }

    pub fn from_json(text: &str) -> Result<Self, ReportError> {
        serde_json::from_str::<ReportHeader>(text)?.check()?;
        serde_json::from_str::<JsonReport>(text)?.into_report()
    }
}

impl From<serde_json::Error> for ReportError {
    fn from(cause: serde_json::Error) -> Self {
        Self::Malformed { cause: cause.to_string() }
    }
}

impl ReportHeader {
    fn check(self) -> Result<(), ReportError> {
        match self.version.filter(|_| self.format.as_deref() == Some(FORMAT)) {
            Some(1..=VERSION) => Ok(()),
            Some(version) => Err(ReportError::UnknownVersion { version }),
            None => Err(ReportError::NotAReport),
        }
    }
}

fn require(is_consistent: bool, field: &str) -> Result<(), ReportError> {
    if is_consistent { Ok(()) } else { Err(inconsistent(field)) }
}

fn inconsistent(field: &str) -> ReportError {
    ReportError::Inconsistent { field: field.to_owned() }
}

impl JsonReport {
    /// Checks everything that merging and printing rely on.
    fn into_report(self) -> Result<SearchReport, ReportError> {
        let soups = match self.seed {
            JsonSeed::Own(seed) => {
                let symmetry = symmetry_named(&self.symmetry).ok_or(inconsistent("symmetry"))?;
                Soups::Own { seed, symmetry }
            }
            JsonSeed::Catagolue(ref seed) => {
                let symmetry = HashSymmetry::named(&self.symmetry);
                Soups::of_catagolue(seed, symmetry.ok_or(inconsistent("symmetry"))?)
                    .ok_or(inconsistent("seed"))?
            }
        };
        require(
            self.covers.iter().all(|run| run.first <= run.last && run.last < SOUP_LIMIT),
            "covers",
        )?;
        let covers = joined(self.covers.iter().map(|run| run.first..run.last + 1).collect());
        let rule = match &self.table {
            Some(text) => Rule::of_file(text).map_err(|cause| cause.to_string()),
            None => self.rule.parse::<Rule>().map_err(|cause| cause.to_string()),
        };
        let rule = rule.map_err(|cause| ReportError::Malformed { cause })?;
        require(self.table.is_none() || rule.is_table_of(&self.rule), "table")?;
        let mut report = SearchReport {
            settings: SearchSettings { soups, rule },
            method: self.method,
            covers: covers.map_err(|_| inconsistent("covers"))?,
            findings: Findings::default(),
        };
        let covered: u64 = report.covers.iter().map(|run| run.end - run.start).sum();
        require(self.soups == covered, "soups")?;
        report.findings =
            self.into_findings(|soup| soup < SOUP_LIMIT && report.has_any_of(&(soup..soup + 1)))?;
        Ok(report)
    }

    fn into_findings(
        self,
        is_covered: impl Fn(u64) -> bool,
    ) -> Result<Findings<Description>, ReportError> {
        let mut findings = Findings { soups: self.soups, ..Findings::default() };
        // A soup ends in one way, so it is on at most one list, once.
        let (mut settled, mut named) = (self.soups, BTreeSet::new());
        let mut is_new = |soup| is_covered(soup) && named.insert(soup);
        for (field, failures, count, soups) in [
            ("unsettled", &mut findings.unsettled, self.unsettled, self.unsettled_soups),
            ("exploded", &mut findings.exploded, self.exploded, self.exploded_soups),
        ] {
            settled = settled.checked_sub(count).ok_or(inconsistent(field))?;
            require(soups.len() as u64 <= count && soups.iter().all(|&soup| is_new(soup)), field)?;
            failures.add(count, &soups);
        }
        require(self.longest_lived.iter().all(|it| is_new(it.soup)), "longest_lived")?;
        findings.add_methuselahs(&self.longest_lived);

        let listed: u128 = self.objects.iter().map(|row| u128::from(row.count)).sum();
        let adds_up = listed + u128::from(self.unlisted_objects) == self.total_objects.into();
        require(adds_up && self.total_objects <= settled * MOST_OBJECTS_PER_SOUP, "total_objects")?;
        findings.census.add_unlisted(self.unlisted_objects);
        let mut codes = BTreeSet::new();
        for JsonRow { apgcode, rle, name, count, kind, period, speed, soup } in self.objects {
            let is_rle = apgcode.is_none();
            let code = apgcode.or(rle).unwrap_or_default();
            let is_code = |byte: u8| byte.is_ascii_alphanumeric() || b"_.$!".contains(&byte);
            let is_whole = !code.is_empty() && code.ends_with('!') == is_rle;
            require(is_whole && code.bytes().all(is_code), "apgcode")?;
            let is_object = match kind {
                PatternKind::StillLife | PatternKind::Oscillator | PatternKind::Spaceship => true,
                PatternKind::Growing => code.starts_with(Species::GROWING),
                _ => false,
            };
            require(is_object, "kind")?;
            require(period > 0, "period")?;
            require(count > 0 && is_covered(soup) && !codes.contains(&code), &code)?;
            let species = &Description { name, kind, period, speed };
            findings.census.add(&code, SoupCensusRow { species, count, soup });
            codes.insert(code);
        }
        Ok(findings)
    }
}
