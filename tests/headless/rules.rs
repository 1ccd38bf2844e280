use proptest::prelude::*;
use vivarium::rule::{Grid, RuleSpec};

use crate::support::*;

#[test]
fn every_usual_spelling_is_read() {
    for (text, canonical) in [
        ("b3s23", "B3/S23"),
        ("S23/B3", "B3/S23"),
        ("s32b33", "B3/S23"),
        ("23/3", "B3/S23"),
        ("3/23", "B23/S3"),
        ("B3/23", "B3/S23"),
        ("23/B3", "B3/S23"),
        ("3/S23", "B3/S23"),
        (" B3 / S23 ", "B3/S23"),
        ("B3_S23", "B3/S23"),
        ("LIFE", "B3/S23"),
        ("/2", "B2/S"),
        ("B2", "B2/S"),
        ("S23", "B/S23"),
        ("b3/s23:t30,20", "B3/S23:T30,20"),
        ("Life:P64", "B3/S23:P64,64"),
    ] {
        assert_eq!(text.parse::<RuleSpec>().unwrap().to_string(), canonical, "{text}");
    }
}

#[test]
fn a_typo_is_explained() {
    for (text, explanation) in [
        ("", "Type a rule"),
        ("B3/S239", "only 8 neighbours"),
        ("B3/S2x", "“x” does not belong"),
        ("B3\\S23", "“\\” does not belong"),
        ("B2/S34H", "“H” does not belong"),
        ("B3/B23", "B twice"),
        ("323", "Put B before"),
        ("345/2/4", "just two parts"),
        ("MossGarden7", "“MossGarden7” is not a rule"),
        ("B3/S23:K30,20", "“:K30,20” is not a board"),
        ("B3/S23:T30+5,20", "is not a board"),
        ("B3/S23:T30,+5", "is not a board"),
        ("B3/S23:T2,20", "from 3 to 16,384"),
        ("B3/S23:P20,16385", "from 3 to 16,384"),
    ] {
        let error = text.parse::<RuleSpec>().unwrap_err().to_string();
        assert!(error.contains(explanation), "{text}: {error}");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_canonical_spelling_reads_back(rule in any_rule(), edges in any_edges(), size in any::<Option<(u16, u8)>>()) {
        let spec = RuleSpec { rule, grid: size.map(|(width, height)| Grid::clamped(width.into(), height.into(), edges)) };
        prop_assert_eq!(spec.to_string().parse(), Ok(spec));
    }

    #[test]
    fn any_text_is_a_rule_or_gets_a_reason(text in "[BSbs/_:TP,0-9 ש+-]{0,12}") {
        let said = text.parse::<RuleSpec>().map_or_else(|error| error.to_string(), |spec| spec.to_string());
        prop_assert!(said.len() >= "B/S".len());
    }
}
