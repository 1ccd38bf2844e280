/// Writes a table as CSV that a spreadsheet can safely open.
pub(crate) fn csv_table<const COLUMNS: usize>(
    headings: [&str; COLUMNS],
    rows: impl IntoIterator<Item = [String; COLUMNS]>,
) -> String {
    csv_rows([headings.map(str::to_owned)].into_iter().chain(rows))
}

/// Does the same for rows whose length is not known beforehand. It must be the same for all.
pub(crate) fn csv_rows(rows: impl Iterator<Item = impl IntoIterator<Item = String>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.into_iter().map(plain_text)).expect("memory takes any bytes");
    }
    let bytes = writer.into_inner().expect("memory takes any bytes");
    let table = String::from_utf8(bytes).expect("the fields are text");
    // Without a byte order mark, a spreadsheet may not take the file for UTF-8.
    if table.is_ascii() { table } else { format!("\u{feff}{table}") }
}

/// Drops the marks of text direction, and keeps the field from being taken for a formula.
fn plain_text(mut field: String) -> String {
    field.retain(|c| !('\u{2066}'..='\u{2069}').contains(&c));
    if field.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{field}") } else { field }
}

#[cfg(test)]
mod tests {
    use super::csv_table;

    #[test]
    fn a_field_is_never_a_formula_or_two_fields() {
        for (field, written) in [
            ("=1+1", "'=1+1"),
            ("(2,1)c/6", "\"(2,1)c/6\""),
            ("a \"\u{2066}b\u{2069}\"", "\"a \"\"b\"\"\""),
            ("a\rb", "\"a\rb\""),
        ] {
            assert_eq!(csv_table(["name"], [[field.to_owned()]]), format!("name\n{written}\n"));
        }
    }
}
