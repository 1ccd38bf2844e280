use egui::{Key, Pos2, Rect};

use crate::player::Player;

fn in_hebrew(size: [f32; 2]) -> Player {
    let mut player = Player::with_window(size, 1.0);
    player.switch_to_hebrew();
    player
}

#[test]
fn the_language_switches_live_and_the_panels_mirror_but_the_board_does_not() {
    let mut player = in_hebrew([1280.0, 800.0]);
    let x = |name| player.control(name).rect().center().x;
    assert!(x("גלשן") < 336.0 && x("ציור") > 1200.0 && x("עריכה") > x("עזרה"));
    assert!(x("איפוס") < x("התחלה") && x("רוחב") < x("גובה"));
    assert!(player.place_of(0, 0).x < player.place_of(1, 0).x);
    player.click("ניקוי");
    player.click_cells(&[(-48, 31), (47, 0)]);
    assert_eq!(
        (player.live_cells(), player.reads("תאים חיים").as_str()),
        (vec![(47, 0), (-48, 31)], "2")
    );
    player.click("English");
    assert!(player.sees("Live cells"));
}

#[test]
fn controls_stay_in_the_window_and_off_each_other() {
    let names = [
        "עריכה",
        "עזרה",
        "English",
        "קובץ",
        "ציור",
        "בחירה",
        "איפוס",
        "התחלה",
        "דור אחד",
        "אקראי",
        "אחורה",
        "מהר מאוד",
        "נתונים",
    ];
    for size in [[900.0, 640.0], [1024.0, 700.0], [1280.0, 800.0]] {
        in_hebrew(size).assert_apart(&names, Rect::from_min_size(Pos2::ZERO, size.into()));
    }
    let names = [&names[6..12], &["תפריט", "ביטול", "ניקוי", "העתקת קישור", "נתונים"]].concat();
    for size in [[340.0, 560.0], [390.0, 844.0], [820.0, 1180.0]] {
        let mut player = in_hebrew(size);
        player.open_tab("משחק");
        player.assert_apart(&names, Rect::from_min_size(Pos2::ZERO, size.into()));
    }
}

#[test]
fn a_selections_buttons_share_one_row() {
    for width in [960.0, 1024.0, 1280.0] {
        let mut player = in_hebrew([width, 700.0]);
        player.chord(egui::Modifiers::COMMAND, Key::A);
        let top = |name| player.control(name).rect().top();
        assert_eq!(top("סיום"), top("סיבוב שמאלה"), "at {width}");
    }
}

#[test]
fn search_takes_hebrew_and_can_be_edited() {
    let mut player = in_hebrew([1280.0, 800.0]);
    player.open_tab("ספרייה");
    player.type_without_enter("חיפוש", "דאוןx");
    assert!(player.sees("לא נמצאה אף תבנית"));
    player.press(Key::Backspace);
    assert!(player.sees("גלשן") && !player.sees("כוורת"));
}

#[test]
fn the_font_has_every_letter_of_every_language() {
    let player = Player::new();
    let picture_of = |letter: char| {
        let lay_out = |fonts: &mut egui::epaint::FontsView| {
            fonts.layout_no_wrap(letter.into(), egui::FontId::default(), egui::Color32::WHITE)
        };
        player.harness.ctx.fonts_mut(lay_out).rows[0].glyphs[0].uv_rect
    };
    let missing = picture_of('界');
    assert_eq!(picture_of('世'), missing);
    let folders =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales")).unwrap();
    for file in folders.flat_map(|folder| std::fs::read_dir(folder.unwrap().path()).unwrap()) {
        for letter in std::fs::read_to_string(file.unwrap().path())
            .unwrap()
            .chars()
            .filter(|letter| !letter.is_ascii())
        {
            assert_ne!(picture_of(letter), missing, "{letter}");
        }
    }
}
