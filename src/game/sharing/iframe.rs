//! The HTML that shows a board in another page. `assets/web/embed.js` reads what it writes.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::{Embed, title_of};
use crate::format::Address;
use crate::game::notice::Notice;
use crate::game::outbox::{Effect, Outbox};
use crate::game::preferences::Preferences;
use crate::game::workspace::Workspace;
use crate::text::escaped;

/// These sizes are in CSS pixels, and the last two are those of `embed.html`.
const WIDTH: u32 = 640;
const BOARD_HEIGHTS: [u32; 2] = [184, 424];
const MARGIN: u32 = 8;
const BAR_HEIGHT: u32 = 44;

pub(super) fn copy(workspace: &mut Workspace, preferences: &Preferences, outbox: &mut Outbox) {
    let Some(address) = preferences.address() else { return };
    let (sight, board) = (workspace.view().in_sight(), workspace.view().board());
    let area = sight.intersection(board).unwrap_or(board);
    let Some((link, _)) = workspace.link_fragment(area) else { return };
    let embed = Embed::of(link, workspace, preferences);
    let room = [WIDTH - 2 * MARGIN, BOARD_HEIGHTS[1]];
    let poster = workspace.poster(area, room, &embed.settings());
    let height = poster.height.clamp(BOARD_HEIGHTS[0], BOARD_HEIGHTS[1]) + 2 * MARGIN + BAR_HEIGHT;

    let title = title_of(workspace, preferences.language);
    let source = format!(
        "{}#{embed}&name={}&poster={}",
        page_beside(address),
        percent_encoded(&title),
        URL_SAFE_NO_PAD.encode(poster.png)
    );
    let text = format!(
        r#"<iframe title="{}" width="{WIDTH}" height="{height}" style="max-width:100%;height:auto;aspect-ratio:{WIDTH}/{height};min-height:200px;border:0;border-radius:8px" loading="lazy" src="{}"></iframe>"#,
        escaped(&title),
        escaped(&source)
    );
    let is_secure = source.to_ascii_lowercase().starts_with("https:");
    let done = if is_secure { Notice::EmbedCopied } else { Notice::EmbedCopiedInsecure };
    outbox.send(Effect::Copy { text, done });
}

/// An address may name the game's page or its folder, with or without the last slash.
fn page_beside(address: &Address) -> String {
    let address = address.to_string();
    let path = address.split('?').next().unwrap_or_default();
    let is_page = |name: &str| name == "index" || name.ends_with(".html") || name.ends_with(".htm");
    let folder = match path.rsplit_once('/') {
        Some((folder, name)) if name.is_empty() || is_page(name) => folder,
        _ => path,
    };
    format!("{folder}/embed.html")
}

fn percent_encoded(text: &str) -> String {
    let encoded = |byte: u8| match byte {
        _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
        _ => format!("%{byte:02X}"),
    };
    text.bytes().map(encoded).collect()
}
