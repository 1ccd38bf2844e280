//! My patterns.

use std::sync::Arc;

use super::{PATTERNS, Storage};
use crate::format::{About, Document, Moment, MomentKind, SaveHeader, SavedBoard};
use crate::game::command::{Command, Store};
use crate::game::notice::Notice;
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::pattern::Rect;
use crate::rule::Setup;
use crate::text::Message;

/// They are all held in memory, and each is read within a frame.
const MOST_CELLS: u128 = 250_000;

impl Storage {
    /// Returns what to tell the user.
    pub(crate) fn add_pattern(
        &mut self,
        name: String,
        document: Document,
        outbox: &mut Outbox,
    ) -> Notice {
        if document.pattern.population() > MOST_CELLS {
            return Notice::PatternTooLarge { limit: MOST_CELLS };
        }
        let Document { pattern, generation, .. } = document;
        let header =
            SaveHeader::new(&name, outbox.next_timestamp(), generation, pattern.population());
        let spec = Setup::from(document.spec).for_cells_alone().into();
        let centred = pattern.bounds().map(|it| Rect::centred(it.width, it.height));
        let about = document.about.moved(pattern.bounds(), centred);
        let saved = SavedBoard {
            about: About { name: Some(header.name.clone()), ..about },
            moments: vec![Moment::whole(
                MomentKind::Drawn,
                spec,
                generation,
                Arc::new(pattern.centred()),
            )],
            plot: Vec::new(),
            header,
        };
        self.keys_made += 1;
        let key = format!("{PATTERNS}{:016x}-{}", self.window, self.keys_made);
        outbox.request(StorageRequest::Put(key, Payload::Board(saved.into())));
        Notice::PatternAdded { name }
    }

    pub(crate) fn read_pattern(&self, key: &str, outbox: &mut Outbox) -> Option<SavedBoard> {
        let item = self.patterns.iter().find(|item| item.key == key)?;
        let name = Message::new("verbatim").with("text", item.header.name.as_str());
        let outcome = SavedBoard::unpack(item.bytes.to_vec()).finish();
        outbox.notices.or_show(
            outcome.map_err(|cause| Notice::OpenFailed { name, cause: Box::new(cause.into()) }),
        )
    }

    pub(crate) fn rename_pattern(&self, key: String, name: &str, outbox: &mut Outbox) {
        let Some(mut saved) = self.read_pattern(&key, outbox) else { return };
        saved.header = saved.header.renamed(name);
        saved.about.name = Some(saved.header.name.clone());
        outbox.request(StorageRequest::Put(key, Payload::Board(saved.into())));
    }

    pub(crate) fn delete_pattern(&self, key: String, outbox: &mut Outbox) {
        if let Some(saved) = self.read_pattern(&key, outbox) {
            let notice = Notice::PatternDeleted { name: saved.header.name.clone() };
            // The notice takes the place of the last, which has the only copy of what that deleted.
            let offers = outbox.notices.all().iter().flat_map(|banner| &banner.offers);
            let earlier = offers.flat_map(|(_, offer)| match offer {
                Command::Store(Store::PutBack(deleted)) => &deleted[..],
                _ => &[],
            });
            let put_back = Store::PutBack(earlier.cloned().chain([(key.clone(), saved)]).collect());
            outbox.notices.show(notice.offering("undo", put_back));
        }
        outbox.request(StorageRequest::Erase(key));
    }
}
