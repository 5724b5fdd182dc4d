//! Every scene in every language, at the sizes of phones and desktops, judged by the shapes and
//! controls that it really has.
//!
//! With `STACKSTONE_PICTURES` set to a folder, those of density 1 are also written there as PNG.
//! These variables narrow the test, each to what starts with one of its words:
//! `STACKSTONE_SCENES=play,menu`, `STACKSTONE_LANGUAGES=en,ru`, `STACKSTONE_SIZES=360x640,1040`.
//! `STACKSTONE_THEME=dark` or `light` sets the theme.

use std::{collections::BTreeSet, env, fs, path::Path};

use super::{
    scenes::{SCENES, Scene},
    tester::Tester,
};
use crate::{
    Input,
    draw::{Painter, Rect, Shape},
    language::Language,
    model::ThemeChoice,
    ui::{Format, Role, SCROLLERS, TARGET},
};

/// In points, with a density and the height of a keyboard.
type Window = ((u32, u32), f32, u32);

const FOR_ALL: [Window; 6] = [
    ((360, 640), 1.0, 300),
    ((375, 553), 1.0, 260),
    ((640, 360), 1.0, 200),
    ((640, 480), 1.0, 0),
    ((1040, 720), 1.0, 0),
    ((1366, 625), 1.0, 0),
];
/// These are tried in English alone. The last is what a browser's bars leave of a phone on its side.
const OTHERS: [Window; 2] = [((390, 844), 3.0, 336), ((640, 300), 2.625, 150)];
/// What rounding may add or take, in pixels.
const SLACK: f32 = 0.51;

fn holds(outer: Rect, inner: Rect) -> bool {
    let across = inner.x + SLACK >= outer.x && inner.x + inner.w <= outer.x + outer.w + SLACK;
    across && inner.y + SLACK >= outer.y && inner.y + inner.h <= outer.y + outer.h + SLACK
}

/// A text or a control, in pixels.
struct Part<'a> {
    name: &'a str,
    rect: Rect,
    /// Which scrolled area it is in.
    scroller: Option<usize>,
    /// What is not scrolled out of sight.
    seen: Option<Rect>,
    role: Option<Role>,
}

impl Part<'_> {
    fn meets(&self, other: &Self) -> bool {
        match (self.seen, other.seen) {
            _ if self.scroller == other.scroller => overlap(self.rect, other.rect),
            (Some(a), Some(b)) => overlap(a, b),
            _ => false,
        }
    }
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.y + SLACK < b.y + b.h
        && b.y + SLACK < a.y + a.h
        && a.x + SLACK < b.x + b.w
        && b.x + SLACK < a.x + a.w
}

/// The top layer of a frame, but for the texts on its board.
struct Layer<'a> {
    texts: Vec<Part<'a>>,
    controls: Vec<Part<'a>>,
    board: Option<Rect>,
    /// Each scrolled area's window, and all that can be scrolled into it.
    scrollers: Vec<(Rect, Rect)>,
}

impl<'a> Layer<'a> {
    fn of(game: &'a Tester) -> Self {
        let frame = &game.app.focus.frame;
        let pixels = |it: Rect| {
            Rect::spanning(game.pixel((it.x, it.y)), game.pixel((it.right(), it.bottom())))
        };
        let scrollers = Vec::from_iter(frame.scrollers.iter().map(|it| {
            let all = Rect { h: it.window.h + it.most + 1.0, ..it.window }.moved(0.0, -it.offset);
            (pixels(it.window), pixels(all))
        }));
        let part = |name, rect: Rect, window: Option<Rect>, role| {
            let scroller =
                window.and_then(|it| scrollers.iter().position(|s| s.0.contains(it.centre())));
            let window = scroller.map_or(rect, |index| scrollers[index].0);
            let (top, bottom) = (rect.y.max(window.y), rect.bottom().min(window.bottom()));
            let seen = (bottom - top > SLACK).then_some(Rect { y: top, h: bottom - top, ..rect });
            Part { name, rect, scroller, seen, role }
        };
        let (mut texts, mut clip, board) =
            (Vec::new(), None, frame.shown_board.map(|it| pixels(it.rect)));
        for shape in &frame.shapes[frame.first_attended..] {
            match shape {
                Shape::Clip(rect) => clip = Some(*rect),
                Shape::Unclip(_) => clip = None,
                Shape::Text { rect, text, .. }
                    if !text.is_empty()
                        && (clip.is_some() || !board.is_some_and(|it| holds(it, *rect))) =>
                {
                    texts.push(part(text, *rect, clip, None))
                }
                _ => {}
            }
        }
        let controls = frame.controls.iter().filter(|it| it.role != Role::Backdrop);
        let controls = controls
            .map(|it| part(&it.label, pixels(it.rect), it.window.map(pixels), Some(it.role)));
        let controls = controls.collect();
        Self { texts, controls, board, scrollers }
    }

    /// What is wrong with it. `target` is the least size of a control.
    fn faults(&self, screen: Rect, target: f32, language: Language) -> Vec<String> {
        let (Self { texts, controls, board, scrollers }, mut faults) = (self, Vec::new());
        for Part { name, rect, scroller, seen, .. } in texts.iter().chain(controls) {
            let (window, all) = scroller.map_or((screen, screen), |index| scrollers[index]);
            if !holds(screen, window) || !holds(all, *rect) {
                faults.push(format!("{name:?} is off the screen"));
            }
            if seen.zip(*board).is_some_and(|(seen, board)| overlap(seen, board)) {
                faults.push(format!("{name:?} lies on the board"));
            }
        }
        faults.extend(board.filter(|&it| !holds(screen, it)).map(|_| "the board is cut".into()));
        for (index, control) in controls.iter().enumerate() {
            let Part { name, rect, .. } = control;
            if rect.w.min(rect.h) < target - 0.05 {
                faults.push(format!("{name:?} is {}×{}, too small for a finger", rect.w, rect.h));
            }
            // A control may hold others that are made after it, as a stepper holds its arrows.
            let is_inside = |other: &Part| holds(*rect, other.rect) && !holds(other.rect, *rect);
            let others =
                controls[index + 1..].iter().filter(|it| it.meets(control) && !is_inside(it));
            faults.extend(others.map(|other| format!("{name:?} overlaps {:?}", other.name)));
        }
        for (index, text) in texts.iter().enumerate() {
            let name = text.name;
            let others = texts[index + 1..].iter().filter(|other| other.meets(text));
            faults.extend(others.map(|other| format!("{name:?} overlaps {:?}", other.name)));
            let holder = controls.iter().find(|it| it.meets(text) && holds(it.rect, text.rect));
            let crossed = controls.iter().filter(|it| holder.is_none() && it.meets(text));
            faults.extend(crossed.map(|it| format!("{name:?} crosses the edge of {:?}", it.name)));
            // A list's rows hold what users wrote, and open to show the rest.
            let may_be_cut =
                holder.is_some_and(|it| it.role == Some(Role::Row) || it.name.ends_with(name));
            if name.ends_with("...") && !may_be_cut && !ends_in_dots(language, name) {
                faults.push(format!("{name:?} is cut short"));
            }
        }
        faults
    }
}

/// Whether a text of the language has the same last word, dots and all.
fn ends_in_dots(language: Language, text: &str) -> bool {
    let file = format!("{}/texts/{}.ftl", env!("CARGO_MANIFEST_DIR"), language.code());
    let end = text.rsplit(' ').next().unwrap();
    end != "..." && fs::read_to_string(file).unwrap().contains(&format!(" {end}\n"))
}

pub fn is_wanted(variable: &str, name: &str) -> bool {
    env::var(variable).unwrap_or_default().split(',').any(|start| name.starts_with(start))
}

fn picture(game: &mut Tester, name: &str) {
    let Some(folder) = env::var_os("STACKSTONE_PICTURES") else { return };
    let mut painter = Painter::default();
    painter.paint(game.app.size, &game.app.focus.frame.shapes, &mut game.app.session.fonts);
    fs::write(Path::new(&folder).join(format!("{name}.png")), painter.png().unwrap()).unwrap();
}

/// The faults in a window of this kind, with its scrolled areas as they come and at their ends.
fn faults_in(
    game: &mut Tester,
    scene: &Scene,
    language: Language,
    window: Window,
) -> BTreeSet<String> {
    let ((size, density, keyboard), mut faults) = (window, BTreeSet::new());
    game.app.focus.rewind();
    game.handle(Input::Covered(0));
    game.resize(size, density);
    scene.finish(game);
    let frame = &game.app.focus.frame;
    let target = if frame.format == Format::Desktop { 0.0 } else { TARGET * density };
    let types =
        keyboard > 0 && frame.is_dialog && frame.active_field().is_some() && scene.name != "keypad";
    for keyboard in [0].into_iter().chain(types.then_some(keyboard)) {
        let (covered, (width, height)) = ((keyboard as f32 * density) as u32, game.app.size);
        if covered > 0 {
            game.handle(Input::Covered(covered));
            game.app.refresh();
        }
        let screen = Rect::new(0.0, 0.0, width as f32, (height - covered) as f32);
        for end in ["", "-end"] {
            let name =
                format!("{}x{}-{keyboard}-{}-{}{end}", size.0, size.1, scene.name, language.code());
            let found = Layer::of(game).faults(screen, target, language);
            faults.extend(
                found.into_iter().map(|it| format!("{}: {it}", name.trim_end_matches(end))),
            );
            if density == 1.0 {
                picture(game, &name);
            }
            // All but a list's rows are there to be judged before they are scrolled to.
            let scrolls = game.app.focus.frame.scrollers.iter().any(|it| it.offset < it.most);
            if !scrolls || language != Language::ENGLISH {
                break;
            }
            game.app.focus.attention.scroll = [1e6; SCROLLERS];
            game.app.session.changed = true;
            game.app.refresh();
        }
    }
    faults
}

#[test]
fn everything_fits_and_can_be_hit_in_every_language() {
    let mut found = Vec::new();
    for scene in SCENES.iter().filter(|it| is_wanted("STACKSTONE_SCENES", it.name)) {
        let mut last: Option<Tester> = None;
        for language in Language::all().filter(|it| is_wanted("STACKSTONE_LANGUAGES", it.code())) {
            // A dialog takes some of its words as it opens. A screen takes them all as it is drawn.
            let reused = last.take().filter(|it| !it.app.session.dialogs.is_open());
            let game = last.insert(reused.unwrap_or_else(|| scene.start(language)));
            game.app.session.context.model.settings.language = Some(language);
            if let Ok(theme) = env::var("STACKSTONE_THEME") {
                let choice = if theme == "dark" { ThemeChoice::Dark } else { ThemeChoice::Light };
                game.app.session.context.model.settings.theme = Some(choice);
            }
            let others = if language == Language::ENGLISH { &OTHERS[..] } else { &[] };
            for &window in FOR_ALL.iter().chain(others) {
                if is_wanted("STACKSTONE_SIZES", &format!("{}x{}", window.0.0, window.0.1)) {
                    found.extend(faults_in(game, scene, language, window));
                }
            }
            // Previews are in any script, for which the host lends fonts.
            if scene.name != "encodings" && !game.missing.is_empty() {
                found.push(format!(
                    "{}: no glyphs for {}",
                    scene.name,
                    std::mem::take(&mut game.missing)
                ));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn a_passing_message_keeps_off_the_board_and_a_short_one_off_the_clocks() {
    let scene = SCENES.iter().find(|scene| scene.name == "play-middle").unwrap();
    let mut game = scene.start(Language::ENGLISH);
    for (size, density, _) in FOR_ALL.into_iter().chain(OTHERS) {
        for words in [8, 500] {
            game.app.session.context.tell("ahem ".repeat(words));
            game.resize(size, density);
            let Layer { texts, board, .. } = Layer::of(&game);
            let lines: Vec<_> = texts.iter().filter(|it| it.name.starts_with("ahem")).collect();
            let clocks: Vec<_> = texts.iter().filter(|it| it.name.contains(':')).collect();
            assert!(!lines.is_empty() && clocks.len() == 2, "{size:?}");
            let screen = Rect::new(0.0, 0.0, game.app.size.0 as f32, game.app.size.1 as f32);
            for Part { rect, .. } in lines {
                assert!(holds(screen, *rect) && !overlap(*rect, board.unwrap()), "{size:?}");
                assert!(words > 8 || !clocks.iter().any(|it| overlap(*rect, it.rect)), "{size:?}");
            }
        }
    }
}
