//! A rule in words that a pupil can work from.

use crate::library::Preset;
use crate::rule::{Counts, Rule, States};
use crate::text::Message;

/// The first line names the rule.
pub(crate) fn rule_in_words(rule: &Rule) -> Vec<Message> {
    let (preset, notation) = (Preset::of(rule), rule.to_string());
    let heading = Message::new("worksheet-rule");
    let mut lines = vec![match preset.map(Preset::name) {
        // A table has no notation but its name.
        Some(name) if rule.table().is_some() => heading.with("rule", name),
        Some(name) => {
            Message::new("worksheet-rule-named").with("name", name).with("rule", notation)
        }
        None => heading.with("rule", notation),
    }];
    match rule.counts().filter(|_| !rule.fills_background()) {
        Some((counts, neighbours)) => {
            lines.push(Message::new(match neighbours {
                4 => "worksheet-four",
                6 => "worksheet-six",
                _ => "worksheet-eight",
            }));
            let said = |key, counts| Some(Message::new(key).with("counts", listed(counts)?));
            lines.extend(said("worksheet-birth", counts.birth));
            lines.push(
                said("worksheet-survival", counts.survival).unwrap_or("worksheet-none".into()),
            );
            // What is left to say is about the states.
            lines.extend(rule.notes().filter(|_| rule.states() != States::Two));
        }
        None if preset.is_some_and(|it| it.id == "wireworld") => {
            lines.push("worksheet-wires".into())
        }
        None => lines.extend(preset.map(Preset::description).into_iter().chain(rule.notes())),
    }
    lines
}

/// Returns words such as "2, 3 or 8".
fn listed(counts: Counts) -> Option<Message> {
    let mut all = Vec::from_iter((0..=8).filter(|&count| counts.contains(count)));
    let last = all.pop()?;
    let number = |count: u8| Message::new("count").with("count", count);
    let joined = |key, first, last| Message::new(key).with("first", first).with("last", last);
    let others = all.into_iter().map(number).reduce(|a, b| joined("worksheet-comma", a, b));
    Some(others.map_or(number(last), |others| joined("worksheet-or", others, number(last))))
}
