//! A pattern as a card, whether it is built in, the user's own or a file, and what a click on it does.

use egui::{Align, Align2, FontId, Rect, Response, Sense, Ui, vec2};

use super::file_cards;
use crate::game::{
    Browse, Command, Edit, FileUse, FolderFile, GameView, Pointer, Store, StoredItem,
};
use crate::library::Entry;
use crate::pattern::Pattern;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{Role, icon, icon_text, paint_icon};
use crate::ui::words::verbatim;

pub(crate) const NAME_SIZE: f32 = 11.0;
pub(crate) const NAME_LINE: f32 = 15.0;
/// These three shape the Library's grid of cards.
pub(crate) const NARROWEST_CARD: f32 = 92.0;
pub(crate) const CARD_HEIGHT: f32 = 60.0 + 2.0 * NAME_LINE;
pub(crate) const GAP: f32 = 4.0;

#[derive(Clone, Copy)]
pub(crate) enum PatternCard<'a> {
    BuiltIn(&'static Entry),
    Own(&'a StoredItem),
    File(&'a FolderFile),
}

impl<'a> PatternCard<'a> {
    pub(crate) fn key(self) -> &'a str {
        match self {
            Self::BuiltIn(entry) => &entry.id,
            Self::Own(stored) => &stored.key,
            Self::File(file) => &file.key,
        }
    }

    pub(crate) fn find(cx: &Context<'a>, key: &str) -> Option<Self> {
        let own = || cx.game.storage.patterns.iter().find(|stored| stored.key == key);
        let file = || cx.game.folders.find(key).map(|file| Self::File(file));
        Entry::find(key).map(Self::BuiltIn).or_else(|| own().map(Self::Own)).or_else(file)
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::BuiltIn(entry) => entry.name(),
            Self::Own(stored) => verbatim(&stored.header.name),
            Self::File(file) => verbatim(&file.name),
        }
    }

    fn paint(self, ui: &Ui, cx: &Context, picture: Rect, caption: Rect) {
        let look = (FontId::proportional(NAME_SIZE), cx.colours.text);
        match self {
            Self::BuiltIn(entry) => {
                let cells = || (Pattern::clone(&entry.cells), entry.rule.clone());
                cx.paint_thumbnail(ui, picture, self.key(), cells)
            }
            Self::Own(stored) => cx.paint_thumbnail(ui, picture, self.key(), || stored.picture()),
            Self::File(file) => return file_cards::paint(ui, cx, file, [picture, caption], look),
        }
        cx.paint_centred(ui, caption, self.name(), look);
    }

    pub(crate) fn pick_up(self) -> Command {
        match self {
            Self::BuiltIn(entry) => Pointer::PickUp(entry).into(),
            Self::Own(stored) => Store::PickUpPattern(stored.key.clone()).into(),
            Self::File(file) => Browse::Take(file.key.clone(), FileUse::Stamp).into(),
        }
    }

    fn open(self) -> Command {
        match self {
            Self::BuiltIn(entry) => Edit::open(entry).into(),
            Self::Own(stored) => Store::OpenPattern(stored.key.clone()).into(),
            Self::File(file) => Browse::Take(file.key.clone(), FileUse::Open).into(),
        }
    }
}

/// Holds the keys of the cards that the panel picks out.
#[derive(Default)]
pub(crate) struct Chosen {
    /// This card is highlighted and described. It is the workspace's, or one that is being renamed.
    pub(crate) key: Option<String>,
    /// The Stamp button takes this one up.
    pub(crate) stamp: Option<String>,
    followed: (u64, Option<String>),
}

impl Chosen {
    pub(crate) fn follow(&mut self, GameView { workspace, folders, .. }: GameView) {
        let card = folders.in_use().map(|file| &*file.key).or(workspace.card());
        let now = (workspace.board().history().drawing().number, card.map(str::to_owned));
        if self.followed != now {
            (self.key, self.stamp) = (now.1.clone(), now.1.clone().or(self.stamp.take()));
            self.followed = now;
        }
    }
}

pub(crate) fn stamp_button(ui: &mut Ui, cx: &mut Context, chosen: &Chosen) {
    let is_stamping = cx.editor().ghost.is_some();
    let stamp = icon_text(icon::STAMP, 16.0);
    let face = cx.atoms(vec![stamp.into(), cx.text("stamp", Role::Body).into()]);
    let response = ui.add(egui::Button::new(face).selected(is_stamping));
    cx.name_button(&response, "stamp");
    if cx.explain(response, "stamp-about").clicked() {
        let item = PatternCard::find(cx, chosen.stamp.as_deref().unwrap_or("glider"))
            .or(PatternCard::find(cx, "glider"));
        cx.send(item.filter(|_| !is_stamping).map_or(Pointer::Cancel.into(), PatternCard::pick_up));
    }
}

/// Adds a card with a name of `lines` lines. A click opens the pattern, or picks it up to stamp.
pub(crate) fn card(
    ui: &mut Ui,
    cx: &mut Context,
    item: PatternCard,
    (size, lines): (egui::Vec2, u8),
    chosen: &mut Chosen,
) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    cx.name_button(&response, item.name());
    cx.paint_card(ui, &response, chosen.key.as_deref() == Some(item.key()));
    if ui.is_rect_visible(rect) {
        let border = rect.bottom() - 5.0 - NAME_LINE * f32::from(lines);
        let (picture, caption) = rect.shrink2(vec2(4.0, 5.0)).split_top_bottom_at_y(border);
        let caption = caption.expand2(vec2(if lines == 1 { 3.0 } else { 0.0 }, 0.0));
        item.paint(ui, cx, picture, caption.translate(vec2(0.0, 1.0)));
    }
    let is_stamping = cx.is_stamping();
    let has_mouse =
        !cx.game.preferences.device.is_for_fingers && !ui.input(|input| input.has_touch_screen());
    let offers_stamp = lines > 1 && !is_stamping && has_mouse && response.contains_pointer();
    let wants_stamp = offers_stamp
        && corner_button(ui, cx, &response, cx.start().flip(), (icon::STAMP, "stamp-about"));
    if matches!(item, PatternCard::Own(_))
        && corner_button(ui, cx, &response, cx.start(), (icon::PENCIL_SIMPLE, "own-edit"))
    {
        chosen.key = Some(item.key().to_owned());
    }
    let is_for_new_tab = crate::ui::tabs::offer_new_tab(cx, &response, || item.open());
    if (response.clicked() && !is_for_new_tab) || wants_stamp {
        chosen.stamp = Some(item.key().to_owned());
        cx.send(if is_stamping || wants_stamp { item.pick_up() } else { item.open() });
    }
    response
}

/// Adds a button in a top corner of a card, and says whether it was clicked.
fn corner_button(
    ui: &Ui,
    cx: &Context,
    card: &Response,
    side: Align,
    (icon, label): (&str, &'static str),
) -> bool {
    let rect: Rect =
        Align2([side, Align::TOP]).align_size_within_rect(vec2(26.0, 26.0), card.rect.shrink(2.0));
    let response = ui.interact(rect, card.id.with(label), Sense::CLICK);
    cx.name_button(&response, label);
    let colour = cx.text_colour(response.hovered());
    ui.painter().rect_filled(rect, 6, cx.colours.panel);
    paint_icon(ui, rect.center(), icon, 15.0, colour);
    cx.explain(response, label).clicked()
}
