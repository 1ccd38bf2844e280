//! Catagolue's soups, in a search and at their addresses.

use std::collections::BTreeSet;

use vivarium::format::{ReadError, read};
use vivarium::pattern::{HashSymmetry, Pattern, Point};

use crate::cli::{json_of, vivarium};

const SITE: &str = "https://catagolue.hatsya.com";

fn normalised(cells: impl Iterator<Item = Point>) -> Pattern {
    let cells: Pattern = cells.collect();
    let corner = cells.bounds().unwrap().corner();
    cells.moved(Point::ORIGIN - corner)
}

#[test]
fn a_plain_soup_is_the_digest_of_its_name() {
    // This is the SHA-256 of "abc".
    let rows: [u16; 16] = [
        0xba78, 0x16bf, 0x8f01, 0xcfea, 0x4141, 0x40de, 0x5dae, 0x2223, 0xb003, 0x61a3, 0x9617,
        0x7a9c, 0xb410, 0xff61, 0xf200, 0x15ad,
    ];
    let cells = (0..256).filter(|at| rows[at / 16] << (at % 16) & 0x8000 != 0);
    let cells = cells.map(|at| Point::new(at as i64 % 16 - 8, at as i64 / 16 - 8));
    assert_eq!(HashSymmetry::C1.soup("abc"), cells.collect());
}

#[test]
fn each_soup_has_the_symmetry_that_its_name_says_and_no_more() {
    let mut sizes = BTreeSet::new();
    for symmetry in HashSymmetry::ALL {
        let (name, soup) = (symmetry.name(), normalised(symmetry.soup("k_abc0").cells()));
        let keeps = |turn: u8| {
            let turned = soup.cells().map(|Point { x, y }| {
                let [x, y] =
                    [(x, 1), (y, 2)].map(|(at, bit)| if turn & bit == 0 { at } else { -at });
                if turn & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
            });
            normalised(turned) == soup
        };
        let turns: Vec<_> = (0..8).filter(|&turn| keeps(turn)).collect();
        assert_eq!(turns.len().to_string(), name[1..2], "{name}");
        let area = soup.bounds().unwrap();
        assert!(sizes.insert((turns, area.width, area.height)), "{name}");
    }
}

#[test]
fn an_address_opens_as_the_soup_that_the_search_runs() {
    let printed = vivarium("soup 12 --seed k_aBc --symmetry D2_+1").output().unwrap().stdout;
    let soup = normalised(read(printed.as_slice(), None).unwrap().pattern.cells());
    for (text, rule) in [
        (format!("{SITE}/hashsoup/D2_+1/k_aBc12/b36s23"), "B36/S23"),
        (format!("{SITE}/hashsoup/D2_%2B1/k_aBc12"), "B3/S23"),
        (format!("See [this soup]({SITE}/hashsoup/D2_+1/k_aBc12/b36s23/)."), "B36/S23"),
        ("/hashsoup/D2_+1/k_aBc12/b3s23".to_owned(), "B3/S23"),
    ] {
        let document = read(text.as_bytes(), None).unwrap();
        assert_eq!((&document.pattern, document.spec.to_string()), (&soup, rule.into()), "{text}");
        assert_eq!(document.about.name.unwrap(), "k_aBc12 (D2_+1)");
    }
    let run =
        json_of(&mut vivarium(&format!("run {SITE}/hashsoup/D2_+1/k_aBc12/b3s23 -g 0 --json")));
    assert_eq!(run["population"], soup.population() as u64);
}

#[test]
fn an_address_that_cannot_be_followed_says_why() {
    let refusal = |path: &str| read(format!("{SITE}/{path}").as_bytes(), None).unwrap_err();
    assert!(refusal("hashsoup/8x32/k_abc1/b3s23").to_string().contains("D8_4"));
    assert!(refusal("hashsoup/C1/k_a…c1/b3s23").to_string().contains("mistyped"));
    assert_eq!(refusal("hashsoup/C1"), ReadError::CatagolueNoObject);
}

#[test]
fn a_name_as_the_seed_means_c1_and_its_report_names_soups_that_can_be_opened() {
    let report = json_of(&mut vivarium("search --soups 20 --seed k_abc --json"));
    assert_eq!([&report["seed"], &report["symmetry"]], ["k_abc", "C1"]);
    let veteran = &report["longest_lived"][0];
    let address = format!("{SITE}/hashsoup/C1/k_abc{}/b3s23", veteran["soup"]);
    let identity = json_of(&mut vivarium(&format!("identify {address} --json")));
    assert_eq!(identity["since"], veteran["lifespan"]);
}
