use super::{Allowance, Edit, Opening, Session, Settings};
use crate::rule::RuleSpec;

/// What the game is asked to start with, over the user's settings.
#[derive(Default)]
pub struct Launch {
    pub rule: Option<RuleSpec>,
    pub opening: Option<Opening>,
}

impl Launch {
    pub fn start(self, mut settings: Settings, allowance: Allowance, entropy: u64) -> Session {
        if let Some(spec) = self.rule {
            settings.set_setup(settings.setup().under(spec));
        }
        let mut session = Session::new(settings, allowance, entropy);
        if let Some(opening) = self.opening {
            session.apply(Edit::Open(opening));
        }
        session
    }
}
