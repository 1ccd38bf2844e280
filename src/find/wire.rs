//! How the parts of a request or a find are written, to cross to a worker.

pub(super) mod pattern {
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::pattern::{Pattern, Point};

    pub(crate) fn serialize<S: Serializer>(cells: &Pattern, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(cells.cells())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Pattern, D::Error> {
        Ok(Vec::<Point>::deserialize(input)?.into_iter().collect())
    }
}

/// A setup is its rule string, and the text of its table if that is not built in.
pub(super) mod setup {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::rule::{Rule, RuleSpec, Setup};

    pub(crate) fn serialize<S: Serializer>(setup: &Setup, out: S) -> Result<S::Ok, S::Error> {
        (RuleSpec::from(setup).to_string(), setup.rule.users_table()).serialize(out)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>>(input: D) -> Result<Setup, D::Error> {
        let (text, table) = <(String, Option<String>)>::deserialize(input)?;
        let spec = match table {
            Some(file) => RuleSpec::of_table(Rule::of_file(&file).map_err(Error::custom)?, &text),
            None => text.parse(),
        };
        spec.map(Setup::from).map_err(Error::custom)
    }
}
