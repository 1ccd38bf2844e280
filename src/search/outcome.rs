//! What becomes of one soup.

use std::sync::Arc;

use crate::analysis::Species;

pub(crate) enum SoupOutcome {
    /// It has settled, or grows steadily. Then what grows is among the objects, and has no lifespan.
    Counted {
        objects: Vec<Arc<Species>>,
        lifespan: Lifespan,
    },
    Unsettled,
    Exploded,
}

#[derive(Clone, Copy)]
pub(crate) enum Lifespan {
    Exactly(u64),
    AtMost(u64),
    Unknown,
}
