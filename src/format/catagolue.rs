//! Finds the apgcode or the soup, and the rule, in an address of Catagolue, the online census.

/// A code, and the rule that was given with it, which may be empty.
pub(super) struct Mention<'a> {
    pub(super) code: &'a str,
    pub(super) rule: &'a str,
}

pub(super) fn is_page(word: &str) -> bool {
    ["catagolue.hatsya.com/", "catagolue.appspot.com/"].iter().any(|site| word.contains(site))
}

/// Returns the rest of an address from `page` on, in a word that may be a link in any markup.
fn after<'a>(word: &'a str, page: &str) -> Option<&'a str> {
    let address = word.split_once(page)?.1.split(|c| "#()[]<>\"'`|".contains(c)).next()?;
    Some(address.trim_end_matches(['.', ',', ';', ':', '!', '?', '*', '/']))
}

/// Reads `/hashsoup/SYMMETRY/NAME/RULE`. Gives the symmetry, and the soup's name as the code.
pub(super) fn soup(word: &str) -> Option<(&str, Mention<'_>)> {
    let mut parts = after(word, "/hashsoup/")?.split('?').next()?.splitn(3, '/');
    let (symmetry, code) = (parts.next()?, parts.next()?);
    Some((symmetry, Mention { code, rule: parts.next().unwrap_or("").trim_end_matches('/') }))
}

/// Reads `/object/CODE/RULE` or `/object?apgcode=CODE&rule=RULE`.
pub(super) fn object(word: &str) -> Option<Mention<'_>> {
    let after = |page| after(word, page);
    if let Some(query) = after("/object?") {
        let value = |name| query.split(['&', ';']).find_map(|field| field.strip_prefix(name));
        return Some(Mention { code: value("apgcode=")?, rule: value("rule=").unwrap_or("") });
    }
    let path = after("/object/").or_else(|| after("/textsamples/"))?.split('?').next()?;
    let (code, rest) = path.split_once('/').unwrap_or((path, ""));
    // Catagolue's spellings have no slash, so what follows one of those is a symmetry.
    let own = rest.split('/').next().filter(|rule| rule.contains('b') && rule.contains('s'));
    Some(Mention { code, rule: own.unwrap_or(rest.trim_end_matches('/')) })
}
