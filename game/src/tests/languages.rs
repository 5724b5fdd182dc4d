//! Choosing a language, and what follows from it.

use super::tester::Tester;
use crate::{App, Event, Host, Input, Language, Launch, Request, Stored, action::Switch};

fn started(locale: &str, launch: Launch) -> App {
    let host = Host { locale: locale.into(), ..Host::default() };
    let mut app = App::new(host, Stored::default(), launch);
    app.handle(Input::Resize(640, 480));
    app.refresh();
    app
}

#[test]
fn the_command_line_outranks_the_locale() {
    assert!(started("uk_UA:ru_RU.UTF-8:en", Launch::default()).describe().contains("Ваш ход"));
    let launch = Launch { language: Language::find("vi"), ..Launch::default() };
    assert!(started("ru_RU.UTF-8", launch).describe().contains("Đến lượt bạn"));
}

#[test]
fn a_language_is_kept_across_a_restart() {
    let mut game = Tester::start("");
    game.act(Switch::Language(Language::of_locale("ja")));
    game.restart();
    game.expect("あなたの番");
}

#[test]
fn japanese_and_chinese_each_have_their_own_forms() {
    use crate::draw::{Painter, Rect, Rgba, Shape, Weight};
    let drawn = |code| {
        let (rect, colour) = (Rect::new(0.0, 0.0, 40.0, 40.0), Rgba([200, 0, 0, 255]));
        let text = Shape::Text { rect, weight: Weight::Regular, colour, text: "直".into() };
        let mut painter = Painter::default();
        painter.paint((40, 40), &[text], &mut started(code, Launch::default()).session.fonts);
        painter.bytes().to_vec()
    };
    assert_ne!(drawn("ja"), drawn("zh"));
}

#[test]
fn a_font_that_comes_late_is_used() {
    let lacks_glyphs = |is_lent: bool| {
        let mut app = started("en", Launch::default());
        app.session.fonts = crate::fonts::latin();
        if is_lent {
            app.receive(Event::LanguageFont("ru".into(), Language::of_locale("ru").font()));
        }
        app.session.act(Switch::Language(Language::of_locale("ru")).into());
        app.paint();
        std::iter::from_fn(|| app.next_request()).any(|it| matches!(it, Request::Fonts(_)))
    };
    assert_eq!([false, true].map(lacks_glyphs), [true, false]);
}
