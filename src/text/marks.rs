/// Accents, Hebrew points and invisible marks have no place of their own in a line.
pub(crate) fn is_mark(letter: char) -> bool {
    let is_point = matches!(letter, '\u{591}'..='\u{5c7}') && letter != '\u{5be}';
    is_point
        || matches!(letter,
            '\u{300}'..='\u{36f}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}
