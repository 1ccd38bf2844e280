use vivarium::format::{Address, Link, LinkError};
use vivarium::game::{
    Adjust, CellSize, Command, Device, Edit, Effect, Game, Launch, Look, Notice, Pointer, Prefer,
    ScreenArea, Settings,
};
use vivarium::pattern::Point;

use crate::support::*;

const VERSION_1: &str = include_str!("../released/link-1.txt");

pub fn share(game: &mut Game) -> Option<String> {
    game.apply(Prefer::Address("https://example.org/life/#v1.old".parse().unwrap()));
    game.apply(Command::Share);
    std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
        Effect::CopyLink { link, .. } => Some(link),
        _ => None,
    })
}

fn opened(link: &str) -> Game {
    Launch { link: Some(link.into()), ..Launch::default() }.start(Settings::default(), 0)
}

#[test]
fn version_1_opens_with_a_macrocell_inside() {
    let game = opened(include_str!("../released/link-1-macrocell.txt"));
    let board = game.board();
    assert_eq!(board.setup(), &setup("Life"));
    assert_eq!((board.generation(), board.population()), (1_000_020, 166_706));
}

#[test]
fn version_1_opens_whole() {
    let game = opened(VERSION_1);
    assert_eq!((game.board().setup(), game.board().generation()), (&setup("B36/S23:P40,30"), 4));
    assert_eq!(live(&game), cells(&[(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]));
    assert_eq!(
        game.workspace().view().in_sight(),
        vivarium::pattern::Rect { x: -5, y: -4, width: 16, height: 12 }
    );
}

#[test]
fn a_link_restores_the_cells_rule_board_and_view() {
    let mut sender = empty_game("B36/S23:P200,100");
    sender.apply(Edit::Random);
    step(&mut sender, 3);
    sender.apply(Look::SetCellSize(CellSize::Big));
    sender.apply(Look::Pan([560.0, -280.0]));
    let link = share(&mut sender).unwrap();
    assert!(link.starts_with("https://example.org/life/#v1."));

    let receiver = opened(&format!("{link}.\n"));
    assert_eq!(receiver.board().engine().snapshot(), sender.board().engine().snapshot());
    assert_eq!(receiver.workspace().view().viewport(), sender.workspace().view().viewport());
}

#[test]
fn a_link_carries_the_comments_or_says_that_it_does_not() {
    let short = vec!["  Indented".to_owned(), String::new(), "x = 1, y = 1 o$o!".into()];
    let noise = (0..30_000u64).map(|n| format!("{:x}", n.wrapping_mul(n + 0x9e37_79b9_7f4a_7c15)));
    for (comments, carried, notice) in [
        (short.clone(), short, Notice::LinkCopied),
        (noise.collect(), Vec::new(), Notice::LinkCopiedWithoutComments),
    ] {
        let mut sender = new_game();
        let about = vivarium::format::About {
            name: Some("Mine".into()),
            author: None,
            comments,
            anchor: None,
        };
        sender.apply(Edit::Describe(about));
        sender.apply(Prefer::Address("https://example.org/".parse().unwrap()));
        sender.apply(Command::Share);
        let last = std::iter::from_fn(|| sender.take_effect()).last();
        let Some(Effect::CopyLink { link, done }) = last else { panic!("{last:?}") };
        let about = opened(&link).board().history().origin().about.clone();
        assert_eq!((about.name, about.comments, done), (Some("Mine".into()), carried, notice));
    }
}

#[test]
fn a_bad_link_gets_its_reason_and_the_normal_start() {
    let cuts = (26..VERSION_1.len()).map(|length| (VERSION_1[..length].to_owned(), "damaged"));
    let others = [
        (VERSION_1.replace("v1.", "v2."), "newer version"),
        (format!("{}AAAA{}", &VERSION_1[..50], &VERSION_1[54..]), "damaged"),
        (format!("{VERSION_1}{}", "A".repeat(200_000)), "longer than the limit"),
    ];
    for (link, reason) in cuts.chain(others) {
        let game = opened(&link);
        assert_eq!(live(&game), live(&new_game()));
        assert!(
            notices(&game).last().unwrap().message().to_string().contains(reason),
            "{link:.80}"
        );
    }
}

#[test]
fn a_link_cannot_unpack_to_any_size() {
    use std::io::Write;

    use base64::Engine;
    for cells in [" ".repeat(30 << 20), "16384o$".repeat(16_384)] {
        let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::new(6));
        write!(packer, "0 0 9 9\nx = 1, y = 1\n{cells}!").unwrap();
        let packed = packer.finish().unwrap();
        let fragment =
            format!("v1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(packed));
        assert_eq!(Link::parse(&fragment), Err(LinkError::Damaged));
    }
}

#[test]
fn a_board_too_full_for_a_link_says_so() {
    for on in ["Life:T1024", "Life:T4096"] {
        let mut game = new_game();
        game.apply(Adjust::Grid(setup(on).grid.unwrap()));
        game.apply(Edit::Random);
        assert_eq!((share(&mut game), notice_keys(&game)), (None, vec!["link-too-much".into()]));
    }
}

#[test]
fn an_address_is_on_the_web() {
    for text in ["example.org", "https://", "https://a b", "javascript:alert(1)", ""] {
        assert!(text.parse::<Address>().is_err(), "{text}");
    }
}

#[test]
fn a_phone_closes_in_on_the_cells_of_a_link_from_a_wide_screen() {
    let mut sender = empty_game("B3/S23:T96,64");
    sender.apply(Pointer::Tap(Point::ORIGIN));
    let link = share(&mut sender).unwrap();
    let cells_across = |width, is_for_fingers, generations| {
        let launch = Launch {
            link: Some(link.clone()),
            device: Device { is_for_fingers, ..Device::default() },
            ..Launch::default()
        };
        let mut receiver = launch.start(Settings::default(), 0);
        step(&mut receiver, generations);
        let corners = [[0.0; 2], [width, 500.0]];
        let stage = ScreenArea { canvas: corners, clear: corners, pixels_per_point: 1.0 };
        receiver.apply(Look::SetScreen(stage));
        receiver.workspace().view().in_sight().width
    };
    assert_eq!(cells_across(390.0, true, 0), 25);
    assert_eq!(cells_across(1280.0, true, 0), 96);
    assert_eq!(cells_across(390.0, false, 0), 96);
    assert_eq!(cells_across(390.0, true, 1), 96);
}

#[test]
fn a_link_made_after_a_run_says_so() {
    let mut sender = opened(VERSION_1);
    sender.apply(Prefer::Address("https://example.org/".parse().unwrap()));
    for notice in [Notice::LinkCopied, Notice::LinkCopiedAfterRun { generation: 5 }] {
        sender.apply(Command::Share);
        let last = std::iter::from_fn(|| sender.take_effect()).last();
        assert!(matches!(last, Some(Effect::CopyLink { done, .. }) if done == notice));
        step(&mut sender, 1);
    }
}
