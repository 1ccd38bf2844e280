//! Text on its way into a page or an SVG.

/// Escapes markup and quotation marks, and leaves out the characters that XML cannot hold.
pub(crate) fn escaped(text: &str) -> String {
    let is_illegal = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    let entities = [('&', "&amp;"), ('"', "&quot;"), ('\'', "&#39;"), ('<', "&lt;"), ('>', "&gt;")];
    let escape = |text: String, (sign, entity): &(char, &str)| text.replace(*sign, entity);
    entities.iter().fold(text.replace(is_illegal, ""), escape)
}
