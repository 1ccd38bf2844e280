use base64::Engine;
use vivarium::export::{Picture, PictureFormat};
use vivarium::format::{About, Link};
use vivarium::game::{
    Adjust, Command, Device, Edit, Effect, Embed, EmbedButton, File, FileRef, Game, Launch, Look,
    Notice, Play, Prefer, Publish, Reply, RunSpeed, Settings, ShareSheet, Shared,
};
use vivarium::raster::Theme;
use vivarium::text::Catalog;

use crate::support::*;

fn last_effect(game: &mut Game) -> Option<Effect> {
    let is_outward = |it: &Effect| !matches!(it, Effect::SaveSettings(_) | Effect::Storage(_));
    std::iter::from_fn(|| game.take_effect()).filter(is_outward).last()
}

fn embed_at(address: &str, game: &mut Game) -> (String, Notice) {
    game.apply(Prefer::Address(address.parse().unwrap()));
    game.apply(Publish::Embed);
    let Some(Effect::Copy { text, done }) = last_effect(game) else { panic!("nothing was copied") };
    (text, done)
}

fn source_of(game: &mut Game) -> String {
    let (html, _) = embed_at("https://example.org/", game);
    html.split("src=\"").nth(1).unwrap().split('"').next().unwrap().replace("&amp;", "&")
}

fn embed_of(game: &mut Game) -> (Embed, Game) {
    let embed = Embed::parse(&format!("#{}", source_of(game).split_once('#').unwrap().1));
    let game = embed.launch(vec!["en".into()]);
    (embed, game)
}

fn press(embed: &Embed, game: &mut Game, button: EmbedButton) {
    embed.press(button, game.workspace()).into_iter().for_each(|command| game.apply(command));
}

fn poster_of(game: &mut Game) -> (u32, u32, Vec<u8>) {
    let source = source_of(game);
    let base64 = source.split_once("&poster=").unwrap().1;
    let bytes = base64::engine::general_purpose::URL_SAFE_NO_PAD.decode(base64).unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width, frame.height, pixels)
}

fn phone() -> Game {
    let page = "https://example.org/".parse().ok();
    let device = Device { page, share_sheet: ShareSheet::LinksAndFiles, ..Device::default() };
    Launch { device, ..Launch::default() }.start(Settings::default(), 7)
}

fn fill(game: &mut Game, board: &str) {
    game.apply(Adjust::Grid(setup(board).grid.unwrap()));
    game.apply(Edit::Random);
}

#[test]
fn an_embed_has_the_senders_board_language_theme_and_speed() {
    let mut sender = loaded_game("glider", "B36/S23:P40,30");
    sender.apply(Prefer::Language(Catalog::find("he").unwrap()));
    sender.apply(Prefer::Theme(Theme::Light));
    for speed in [RunSpeed::FAST, RunSpeed::Hyper] {
        sender.apply(Play::SetSpeed(speed));
        let (_, game) = embed_of(&mut sender);
        assert_eq!(game.board().engine().snapshot(), sender.board().engine().snapshot());
        assert_eq!(game.workspace().view().in_sight(), sender.workspace().view().in_sight());
        let look = (game.preferences.language.tag(), game.preferences.settings.theme);
        assert_eq!((look, game.workspace().speed()), (("he", Theme::Light), speed));
        assert!(!game.workspace().is_running());
    }
    assert!(Link::parse(&source_of(&mut sender)).is_ok(), "its address opens as a link too");
}

#[test]
fn the_embeds_of_version_1_open_whole() {
    let opened = include_str!("../released/embeds-1.html").lines().map(|html| {
        let fragment = html.split_once('#').unwrap().1.replace("&amp;", "&");
        let game = Embed::parse(&fragment).launch(Vec::new());
        (
            game.board().population(),
            game.preferences.language.tag(),
            game.preferences.settings.theme,
        )
    });
    assert_eq!(Vec::from_iter(opened), [(36, "en", Theme::Dark), (48, "he", Theme::Light)]);
}

#[test]
fn any_link_can_be_embedded_and_a_damaged_one_says_so_over_an_empty_board() {
    let link = include_str!("../released/link-1.txt").trim();
    let game = Embed::parse(&format!("{link}&speed=0&lang=xx&later=1")).launch(vec!["he".into()]);
    assert_eq!((game.board().population(), game.workspace().speed()), (5, RunSpeed::NORMAL));
    assert_eq!(
        (game.preferences.language.tag(), Embed::problem(game.view().notices())),
        ("he", None)
    );
    for damaged in [&link[..link.len() - 9], ""] {
        let game = Embed::parse(damaged).launch(Vec::new());
        assert_eq!(game.board().population(), 0);
        assert!(Embed::problem(game.view().notices()).unwrap().to_string().contains("damaged"));
    }
}

#[test]
fn the_bar_runs_steps_and_resets_and_the_view_keeps_up_with_a_spaceship() {
    let (embed, mut game) = embed_of(&mut loaded_game("glider", "Life"));
    let (cells, sight) = (live(&game), game.workspace().view().in_sight());
    for button in [EmbedButton::Pause, EmbedButton::Step, EmbedButton::Start, EmbedButton::Start] {
        press(&embed, &mut game, button);
    }
    assert_eq!((game.board().generation(), game.workspace().is_running()), (1, true));
    for _ in 0..900 {
        tick(&mut game, 1);
        Embed::steer(game.workspace()).into_iter().for_each(|command| game.apply(command));
    }
    let ship = game.board().engine().bounds().unwrap();
    assert!(!sight.encloses(ship) && game.workspace().view().in_sight().encloses(ship));
    press(&embed, &mut game, EmbedButton::Reset);
    assert_eq!((live(&game), game.workspace().view().in_sight()), (cells, sight));
    assert!(!game.workspace().is_running());
}

#[test]
fn start_begins_again_once_everything_has_died() {
    let mut sender = empty_game("Life:T20");
    click(&mut sender, 0, 0);
    let (embed, mut game) = embed_of(&mut sender);
    press(&embed, &mut game, EmbedButton::Start);
    tick(&mut game, 60);
    assert_eq!((game.board().population(), game.workspace().is_running()), (0, false));
    press(&embed, &mut game, EmbedButton::Start);
    assert_eq!((game.board().population(), game.workspace().is_running()), (1, true));
}

#[test]
fn the_poster_has_a_pixel_for_each_cell_and_stays_small_for_any_board() {
    let mut game = loaded_game("glider", "Life:T30,20");
    let (width, height, pixels) = poster_of(&mut game);
    let lit = (0..).zip(pixels.chunks(4)).filter(|(_, pixel)| *pixel != &pixels[..4]);
    let lit: Vec<_> = lit.map(|(index, _)| (index % 30 - 15, index / 30 - 10)).collect();
    assert_eq!((width, height, cells(&lit)), (30, 20, live(&game)));

    for board in ["Life", "B2/S34H", "WireWorld", "Life:T1,4000", "Life:T4000,1", "Life:T0,9"] {
        let mut game = empty_game(board);
        click(&mut game, 0, 0);
        for factor in [1.0, 1e3, 1e-30] {
            game.apply(Look::Zoom { factor, about: [0.0, 0.0] });
            let (width, height, _) = poster_of(&mut game);
            assert!(width <= 640 && height <= 440, "{board} × {factor}: {width} × {height}");
        }
    }
}

#[test]
fn a_name_and_an_address_stay_text_in_the_html() {
    let mut game = new_game();
    let name = Some("\"><script>a&b='c'</script>".into());
    game.apply(Edit::Describe(About { name, ..About::default() }));
    let (html, _) = embed_at("https://example.org/\"onload=\"<b>/", &mut game);
    let title = "&quot;&gt;&lt;script&gt;a&amp;b=&#39;c&#39;&lt;/script&gt;";
    assert!(html.starts_with(&format!("<iframe title=\"{title}\" ")), "{html}");
    assert!(html.contains("&amp;name=%22%3E%3Cscript%3Ea%26b%3D%27c%27%3C%2Fscript%3E&amp;"));
    assert_eq!(['<', '>', '"'].map(|sign| html.matches(sign).count()), [2, 2, 12]);
}

#[test]
fn the_embeds_page_is_beside_the_games_and_plain_http_gets_a_caution() {
    for (address, folder) in [
        ("https://example.org", "https://example.org"),
        ("https://example.org/life", "https://example.org/life"),
        ("https://example.org/life-1.2/?from=a/b", "https://example.org/life-1.2"),
        ("https://example.org/life/index.html", "https://example.org/life"),
    ] {
        let (html, done) = embed_at(address, &mut new_game());
        assert!(html.contains(&format!("src=\"{folder}/embed.html#v1.")), "{address}");
        assert_eq!(done, Notice::EmbedCopied);
    }
    assert_eq!(embed_at("http://example.org/", &mut new_game()).1, Notice::EmbedCopiedInsecure);
}

#[test]
fn a_link_over_2000_characters_is_copied_with_a_warning() {
    let copied = |padding: usize| {
        let mut game = new_game();
        let address = format!("https://example.org/{}", "a".repeat(padding));
        game.apply(Prefer::Address(address.parse().unwrap()));
        game.apply(Command::Share);
        let Some(Effect::CopyLink { link, done }) = last_effect(&mut game) else { panic!() };
        (link.len(), done)
    };
    let room = 2000 - copied(0).0;
    assert_eq!(copied(room), (2000, Notice::LinkCopied));
    assert_eq!(copied(room + 1).1, Notice::LongLinkCopied { characters: 2001, limit: 2000 });
}

#[test]
fn a_board_too_large_for_a_link_or_an_embed_is_offered_as_a_file() {
    for command in [Command::Share, Publish::Embed.into(), Publish::Link.into()] {
        let mut game = phone();
        fill(&mut game, "Life:T1024");
        game.apply(command);
        assert_eq!(
            (last_effect(&mut game), notice_keys(&game)),
            (None, vec!["link-too-much".into()])
        );
        accept_offer(&mut game, 0);
        let Some(Effect::SaveFile(request)) = last_effect(&mut game) else { panic!() };
        assert_eq!(request.file.name, "pattern.rle");
    }
}

#[test]
fn the_sheet_gets_a_short_link_at_once_and_a_file_in_place_of_a_long_one() {
    let mut game = phone();
    game.apply(Edit::open(entry("glider")));
    game.apply(Publish::Link);
    let Some(Effect::ShareSheet(shared)) = last_effect(&mut game) else { panic!() };
    let Shared::Link { link, title } = shared.clone() else { panic!() };
    assert_eq!(title, "Glider");
    game.apply(Publish::Refused(shared));
    assert_eq!(last_effect(&mut game), Some(Effect::CopyLink { link, done: Notice::LinkCopied }));

    fill(&mut game, "Life:T128");
    game.apply(Publish::Link);
    assert_eq!(last_effect(&mut game), None);
    accept_offer(&mut game, 1);
    assert!(matches!(last_effect(&mut game), Some(Effect::ShareSheet(Shared::Link { .. }))));
    accept_offer(&mut game, 0);
    let Some(Effect::ShareSheet(Shared::File(request))) = last_effect(&mut game) else { panic!() };
    let (name, media_type) = request.name_and_type_for_sheet().unwrap();
    assert_eq!((&*name, media_type), ("pattern.rle.txt", "text/plain"));

    let (mut bytes, mut friend) = (Vec::new(), new_game());
    request.prepare().unwrap()(&mut bytes).unwrap();
    let id = expect_file(&mut friend, FileRef { name, path: None });
    friend.apply(Reply::Read(id, Ok(bytes)));
    assert_eq!(friend.board().engine().snapshot(), game.board().engine().snapshot());
}

#[test]
fn a_picture_that_misses_its_gesture_waits_for_a_press_and_a_refused_one_can_be_saved() {
    let mut game = phone();
    game.apply(Publish::Picture("zoo".into(), Picture::new(PictureFormat::Png)));
    let Some(Effect::ShareSheet(shared)) = last_effect(&mut game) else { panic!() };
    let Shared::File(request) = shared.clone() else { panic!() };
    assert_eq!(request.name_and_type_for_sheet(), Some(("zoo.png".into(), "image/png")));
    game.apply(Publish::TooLate(shared.clone()));
    accept_offer(&mut game, 0);
    assert_eq!(last_effect(&mut game), Some(Effect::ShareSheet(shared.clone())));
    game.apply(Publish::Refused(shared));
    accept_offer(&mut game, 0);
    assert_eq!(last_effect(&mut game), Some(Effect::SaveFile(request)));
}

#[test]
fn a_saved_file_is_offered_to_a_sheet_that_would_take_it() {
    for (mut game, name, is_offered) in
        [(phone(), "a.rle", true), (phone(), "a.rle.gz", false), (new_game(), "a.rle", false)]
    {
        game.apply(File::Save(FileRef { name: name.into(), path: None }));
        let Some(Effect::SaveFile(request)) = last_effect(&mut game) else { panic!() };
        game.apply(Reply::Written(request, Ok(true)));
        assert_eq!(notice_keys(&game), ["save-done"]);
        game.end_frame(std::time::Duration::from_secs(20));
        assert_eq!(notices(&game).iter().any(|it| it.offers.len() == 1), is_offered, "{name}");
    }
}

#[test]
fn an_embed_has_the_senders_colours() {
    for scheme in vivarium::raster::Scheme::ALL {
        let mut game = phone();
        game.apply(Prefer::Scheme(scheme));
        assert_eq!(embed_of(&mut game).1.preferences.settings.scheme, scheme);
    }
}
