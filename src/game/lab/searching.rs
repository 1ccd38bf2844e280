//! The soup search, paced for watching, with the summary of what it has found.

use super::record::{Record, SearchRecord};
use super::{Experiment, FIRST_SEED, SearchChange, Tempo};
use crate::format::{About, Document};
use crate::pattern::Symmetry;
use crate::rule::{Rule, RuleSpec, with_table};
use crate::search::{
    Failures, Findings, LISTED, Methuselah, SearchError, SearchSettings, SoupCensusRow, SoupSearch,
    Soups, Tally, symmetry_name, symmetry_named,
};
use crate::task::{Budget, Job};
use crate::text::Message;

const USUAL_SOUPS: u64 = 10_000;
/// Sorting a large census is work too, and figures that change in every frame cannot be read.
const TICKS_A_SUMMARY: u32 = 10;

/// Holds what the page shows of the findings.
#[derive(Default)]
pub struct SearchSummary {
    pub soups: u64,
    pub objects: u64,
    pub(crate) objects_a_soup: Option<f64>,
    pub(crate) kinds: usize,
    /// Each row comes with its apgcode.
    pub(crate) commonest: Vec<(String, SoupCensusRow)>,
    pub rarest: Vec<(String, SoupCensusRow)>,
    pub longest_lived: Vec<Methuselah>,
    pub(crate) unsettled: Failures,
    pub(crate) exploded: Failures,
    /// Counts the guns and puffers, and names the first soup that made one.
    pub growing: (u64, Option<u64>),
}

impl SearchSummary {
    fn of(findings: &Findings) -> Self {
        let (census, growing) = (&findings.census, findings.census.growing());
        let growing = || growing.iter().map(|(_, row)| row);
        let owned = |(code, row): (&str, &SoupCensusRow)| (code.to_owned(), row.clone());
        Self {
            soups: findings.soups,
            objects: census.total(),
            objects_a_soup: findings.objects_a_soup(),
            kinds: census.kinds(),
            commonest: census.commonest(LISTED).into_iter().map(owned).collect(),
            rarest: findings.rarest().into_iter().map(owned).collect(),
            longest_lived: findings.longest_lived.clone(),
            unsettled: findings.unsettled.clone(),
            exploded: findings.exploded.clone(),
            growing: (growing().map(|row| row.count).sum(), growing().map(|row| row.soup).min()),
        }
    }
}

pub struct SearchExperiment {
    pub(crate) seed: u64,
    pub(crate) rule: Rule,
    pub(crate) symmetry: Symmetry,
    /// The search stops here, so that everyone with the same seed ends with the same census.
    pub(crate) soups: u64,
    /// Says why the rule cannot be searched.
    pub(crate) problem: Option<SearchError>,
    pub summary: SearchSummary,
    /// The search is made when it first runs.
    search: Option<SoupSearch>,
    /// A search that is restored has this tally, until its objects have been worked out again.
    restoring: Option<(Tally, Job<Findings>)>,
    ticks: u32,
}

impl Default for SearchExperiment {
    fn default() -> Self {
        Self {
            seed: FIRST_SEED,
            rule: Rule::life(),
            symmetry: Symmetry::None,
            soups: USUAL_SOUPS,
            problem: None,
            summary: SearchSummary::default(),
            search: None,
            restoring: None,
            ticks: 0,
        }
    }
}

impl From<SearchRecord> for SearchExperiment {
    fn from(SearchRecord { seed, rule, symmetry, soups, tally }: SearchRecord) -> Self {
        let symmetry = symmetry_named(&symmetry).unwrap_or_default();
        let mut restored = Self { rule, symmetry, soups, ..Self::default() };
        restored.restart(seed);
        restored.restoring = (tally.soups > 0 && restored.problem.is_none())
            .then(|| (tally.clone(), tally.into_findings(restored.settings())));
        restored
    }
}

impl SearchExperiment {
    pub fn settings(&self) -> SearchSettings {
        let soups = Soups::Own { seed: self.seed, symmetry: self.symmetry };
        SearchSettings { soups, rule: self.rule.clone() }
    }

    pub(super) fn soups_done(&self) -> u64 {
        let restored = self.restoring.as_ref().map(|(tally, _)| tally.soups);
        restored.or(self.search.as_ref().map(|search| search.findings().soups)).unwrap_or(0)
    }

    pub(super) fn change(&mut self, change: SearchChange) {
        match change {
            SearchChange::Rule(rule) => self.rule = rule,
            SearchChange::Symmetry(symmetry) => self.symmetry = symmetry,
            SearchChange::Soups(soups) => {
                self.soups = soups.max(1);
                // A longer search goes on from the shorter one.
                if self.soups_done() <= soups {
                    return;
                }
            }
        }
        self.restart(self.seed);
    }

    pub(super) fn specimen(&self, index: u64) -> (Message, Document) {
        let name = Message::new("lab-soup-name").with("index", index);
        let name = name.with("seed", self.seed.to_string());
        let symmetry = format!("Symmetry: {}", symmetry_name(self.symmetry));
        let comments = Vec::from_iter((self.symmetry != Symmetry::None).then_some(symmetry));
        let about = About { name: Some(name.to_string()), comments, ..About::default() };
        let spec = RuleSpec { rule: self.rule.clone(), grid: None };
        (
            name,
            Document { pattern: self.settings().soup(index), spec, about, ..Document::default() },
        )
    }
}

impl Experiment for SearchExperiment {
    fn seed(&self) -> u64 {
        self.seed
    }

    fn restart(&mut self, seed: u64) {
        let (rule, symmetry, soups) = (self.rule.clone(), self.symmetry, self.soups);
        *self = Self { seed, rule, symmetry, soups, ..Self::default() };
        self.problem = self.settings().check().err();
    }

    fn record(&self) -> Option<Record> {
        let (seed, rule, symmetry) = (self.seed, self.rule.clone(), self.symmetry);
        let restored = self.restoring.as_ref().map(|(tally, _)| tally.clone());
        let tally =
            restored.or(self.search.as_ref().map(|it| it.findings().into())).unwrap_or_default();
        let symmetry = symmetry_name(symmetry).to_owned();
        let record = SearchRecord { seed, rule, symmetry, soups: self.soups, tally };
        with_table::fits(&record.rule).then_some(Record::Search(record))
    }

    fn is_restoring(&self) -> bool {
        self.restoring.is_some()
    }

    fn restore(&mut self, budget: Budget) {
        if let Some(findings) = self.restoring.as_mut().and_then(|(_, job)| job.work(budget)) {
            (self.summary, self.restoring) = (SearchSummary::of(&findings), None);
            self.search = SoupSearch::after(self.settings(), findings).ok();
        }
    }

    fn can_run(&self) -> bool {
        self.problem.is_none()
    }

    fn is_over(&self) -> bool {
        self.summary.soups >= self.soups
    }

    fn tick(&mut self, tempo: Tempo, budget: Budget) -> bool {
        if self.search.is_none() {
            self.search = SoupSearch::new(self.settings()).ok();
        }
        let Some(search) = &mut self.search else { return false };
        let is_time_to_show = self.ticks.is_multiple_of(TICKS_A_SUMMARY);
        let due = match tempo {
            Tempo::Slow => u64::from(is_time_to_show),
            Tempo::Steady => self.soups.div_ceil(900),
            Tempo::Fast => self.soups,
        };
        search.work_until((search.findings().soups + due).min(self.soups), budget);
        self.ticks = self.ticks.wrapping_add(1);
        if is_time_to_show || search.findings().soups >= self.soups {
            self.summary = SearchSummary::of(search.findings());
        }
        !self.is_over()
    }
}
