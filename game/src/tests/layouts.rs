//! Every scene at the sizes of phones, judged by the shapes and controls that it really has.
//!
//! With `STACKSTONE_PICTURES` set to a folder, those of density 1 are also written there as PNG.
//! `STACKSTONE_SCENES` leaves out the scenes whose names start with none of its words: `play,menu`.

use std::{collections::BTreeSet, env, fs, path::Path};

use super::{scenes::SCENES, tester::Tester};
use crate::{
    Input, Key, Pad,
    action::Action,
    draw::{Painter, Rect, Shape},
    input::{Intent, key_intent, pad_intent},
    language::Language,
    ui::{Attention, Format, Theme},
};

/// In points, with a density and the height of a keyboard. The last two are what a browser's bars
/// leave of the first two.
const PHONES: [((u32, u32), f32, u32); 6] = [
    ((360, 640), 1.0, 300),
    ((640, 360), 1.0, 200),
    ((390, 844), 1.0, 336),
    ((844, 390), 1.0, 210),
    ((360, 560), 3.0, 280),
    ((640, 300), 2.625, 150),
];
const TARGET: f32 = 44.0;
/// What rounding may add or take, in pixels.
const SLACK: f32 = 0.51;

fn holds(outer: Rect, inner: Rect) -> bool {
    let outer = outer.inset(-SLACK, -SLACK);
    outer.contains((inner.x, inner.y)) && outer.contains((inner.right(), inner.bottom()))
}

fn common(a: Rect, b: Rect) -> Option<Rect> {
    let (x, y) = (a.x.max(b.x), a.y.max(b.y));
    let rect = Rect::new(x, y, a.right().min(b.right()) - x, a.bottom().min(b.bottom()) - y);
    (rect.w > SLACK && rect.h > SLACK).then_some(rect)
}

/// A text or a control, in pixels.
struct Part {
    name: String,
    rect: Rect,
    clip: Option<Rect>,
}

impl Part {
    fn seen(&self) -> Option<Rect> {
        common(self.rect, self.clip.unwrap_or(self.rect))
    }

    fn meets(&self, other: &Self) -> bool {
        self.seen().zip(other.seen()).is_some_and(|(a, b)| common(a, b).is_some())
    }
}

/// The texts of the top layer, but for those on the board, and its controls.
fn parts(game: &Tester) -> (Vec<Part>, Vec<Part>, Option<Rect>) {
    let frame = &game.app.focus.frame;
    let (mut texts, mut clip, mut wood) = (Vec::new(), None, None);
    for shape in &frame.shapes {
        match shape {
            Shape::Fill { colour: Theme::SHADE, .. } => (texts, wood) = (Vec::new(), None),
            Shape::Wood { rect, .. } => wood = Some(*rect),
            Shape::Clip(rect) => clip = Some(*rect),
            Shape::Unclip(_) => clip = None,
            Shape::Text { rect, text, .. }
                if clip.is_some() || !wood.is_some_and(|wood| holds(wood, *rect)) =>
            {
                texts.push(Part { name: text.clone(), rect: *rect, clip })
            }
            _ => {}
        }
    }
    let pixels =
        |it: Rect| Rect::spanning(game.pixel((it.x, it.y)), game.pixel((it.right(), it.bottom())));
    let controls = frame.controls.iter().filter(|it| !it.label.starts_with('@'));
    let controls = controls.map(|it| Part {
        name: it.label.clone(),
        rect: pixels(it.rect),
        clip: it.window.map(pixels),
    });
    (texts, controls.collect(), wood)
}

fn is_cut(text: &str, controls: &[Part]) -> bool {
    let is_meant = ["Thinking...", "Looking for a forced win..."].contains(&text)
        || controls.iter().any(|control| control.name.ends_with(text));
    text.ends_with("...") && !is_meant
}

/// What is wrong with the frame on show, within `screen`.
fn faults(game: &Tester, screen: Rect, density: f32) -> Vec<String> {
    let ((texts, controls, wood), mut faults) = (parts(game), Vec::new());
    for part in texts.iter().chain(&controls) {
        let (name, Rect { y, h, .. }) = (&part.name, part.rect);
        let within = part.clip.map_or(screen, |clip| Rect { y, h, ..clip });
        if !holds(within, part.rect) || part.clip.is_some_and(|clip| !holds(screen, clip)) {
            faults.push(format!("{name:?} is off the screen"));
        }
        if part.seen().zip(wood).is_some_and(|(seen, wood)| common(seen, wood).is_some()) {
            faults.push(format!("{name:?} lies on the board"));
        }
    }
    faults.extend(wood.filter(|&wood| !holds(screen, wood)).map(|_| "the board is cut".into()));
    for (index, control) in controls.iter().enumerate() {
        let Part { name, rect, .. } = control;
        if rect.w.min(rect.h) < TARGET * density - 0.01 {
            faults.push(format!("{name:?} is {}×{}", rect.w / density, rect.h / density));
        }
        let is_its_arrow = |other: &Part| other.name.contains(&**name) && holds(*rect, other.rect);
        let others =
            controls[index + 1..].iter().filter(|it| it.meets(control) && !is_its_arrow(it));
        faults.extend(others.map(|other| format!("{name:?} overlaps {:?}", other.name)));
    }
    for (index, text) in texts.iter().enumerate() {
        let name = &text.name;
        if is_cut(name, &controls) {
            faults.push(format!("{name:?} is cut short"));
        }
        let others = texts[index + 1..].iter().filter(|other| other.meets(text));
        faults.extend(others.map(|other| format!("{name:?} overlaps {:?}", other.name)));
        // A stepper's value may reach into its arrows' empty sides.
        let crossed = controls.iter().filter(|it| {
            !controls.iter().any(|whole| whole.rect != it.rect && holds(whole.rect, it.rect))
        });
        let crossed = crossed.filter(|it| it.meets(text) && !holds(it.rect, text.rect));
        faults.extend(crossed.map(|it| format!("{name:?} crosses the edge of {:?}", it.name)));
    }
    faults
}

fn picture(game: &mut Tester, name: &str) {
    let is_small = game.app.size.0.max(game.app.size.1) < 1000;
    let Some(folder) = env::var_os("STACKSTONE_PICTURES").filter(|_| is_small) else { return };
    let mut painter = Painter::default();
    painter.paint(game.app.size, &game.app.focus.frame.shapes, &mut game.app.session.fonts);
    fs::write(Path::new(&folder).join(format!("{name}.png")), painter.png().unwrap()).unwrap();
}

/// Drags the scrolled area through to its end, and gathers the faults on the way.
fn faults_throughout(
    game: &mut Tester,
    screen: Rect,
    density: f32,
    name: &str,
) -> BTreeSet<String> {
    let (mut all, mut unseen, mut seen) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    game.app.focus.rewind();
    game.app.session.changed = true;
    game.app.refresh();
    picture(game, name);
    loop {
        all.extend(faults(game, screen, density));
        let (texts, controls, _) = parts(game);
        for part in texts.into_iter().chain(controls) {
            let in_view = part.clip.is_none_or(|clip| {
                holds(clip, part.rect) || part.rect.h > clip.h / 2.0 && part.seen().is_some()
            });
            if in_view { &mut seen } else { &mut unseen }.insert(part.name);
        }
        let Some(scroller) =
            game.app.focus.frame.scrollers.iter().copied().find(|it| it.offset < it.most)
        else {
            break;
        };
        let window = scroller.window;
        let step = (window.h / 3.0).max(11.0) * density;
        game.drag(game.pixel((window.x + 2.0, window.bottom() - 1.0)), (0.0, -step));
        assert!(
            game.app.focus.attention.scroll[scroller.slot] > scroller.offset,
            "{name} does not scroll"
        );
    }
    if game.app.focus.attention.scroll != [0.0; 4] {
        picture(game, &format!("{name}-end"));
    }
    all.extend(unseen.difference(&seen).map(|name| format!("{name:?} never comes into view")));
    all
}

#[test]
fn on_a_phone_everything_fits_and_can_be_hit() {
    let mut found = Vec::new();
    let start = env::var("STACKSTONE_SCENES").unwrap_or_default();
    let scenes =
        SCENES.iter().filter(|scene| start.split(',').any(|it| scene.name.starts_with(it)));
    for (scene, language) in scenes.flat_map(|scene| Language::all().map(move |it| (scene, it))) {
        let mut game = scene.start(language);
        let name = format!("640x480-0-{}-{language:?}", scene.name);
        scene.finish(&mut game);
        found.extend(
            cut_texts(&mut game, &name).map(|text| format!("{name}: {text:?} is cut short")),
        );
        for (size, density, keyboard) in PHONES {
            game.handle(Input::Covered(0));
            game.resize(size, density);
            scene.finish(&mut game);
            let format = if size.0 < size.1 { Format::Upright } else { Format::Sideways };
            assert_eq!(game.app.focus.frame.format, format);
            let types = game.app.focus.frame.active_field().is_some() && scene.name != "keypad";
            for keyboard in [0].into_iter().chain(types.then_some(keyboard)) {
                let covered = (keyboard as f32 * density) as u32;
                game.handle(Input::Covered(covered));
                let (width, height) = game.app.size;
                let screen = Rect::new(0.0, 0.0, width as f32, (height - covered) as f32);
                let name = format!("{}x{}-{keyboard}-{}-{language:?}", size.0, size.1, scene.name);
                let faults = faults_throughout(&mut game, screen, density, &name);
                found.extend(faults.into_iter().map(|fault| format!("{name}: {fault}")));
            }
        }
        // Previews are in any script, for which the host lends fonts.
        if scene.name != "encodings" {
            assert_eq!(game.missing, "", "{}", scene.name);
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// The desktop's targets are for a mouse, but its texts must be whole too.
fn cut_texts(game: &mut Tester, name: &str) -> impl Iterator<Item = String> + use<> {
    game.app.refresh();
    picture(game, name);
    let (texts, controls, _) = parts(game);
    texts.into_iter().map(|text| text.name).filter(move |text| is_cut(text, &controls))
}

/// The controls that the focus can be taken to by these intents alone, with none of them acted on.
fn reached(game: &mut Tester, intents: &[Intent]) -> Vec<Option<Action>> {
    let rebuild = |game: &mut Tester| {
        game.app.session.changed = true;
        game.app.refresh();
    };
    game.app.focus.attention = Attention::default();
    rebuild(game);
    let (mut open, mut seen) = (vec![game.app.focus.attention.clone()], Vec::new());
    let mut reached = vec![game.app.focus.control()];
    while let Some(attention) = open.pop() {
        for intent in intents {
            game.app.focus.attention = attention.clone();
            rebuild(game);
            // A cursor walks to the board's edge, and text is scrolled through, a press at a time.
            let from = game.app.focus.control();
            for _ in 0..30 {
                let before = (game.app.focus.attention.cursor, game.app.focus.attention.scroll);
                game.app.focus.follow(intent.clone(), Action::Back);
                let after = (game.app.focus.attention.cursor, game.app.focus.attention.scroll);
                if game.app.focus.control() != from || before == after {
                    break;
                }
                if before.1 != after.1 {
                    rebuild(game);
                }
            }
            let focus = game.app.focus.control();
            if !seen.contains(&focus) {
                rebuild(game);
                let control = focus.as_ref().and_then(|it| game.app.focus.frame.control(it));
                assert!(
                    focus == from || control.is_none_or(|it| it.is_in_view()),
                    "{focus:?} is out of view"
                );
                open.push(game.app.focus.attention.clone());
                seen.push(focus);
            }
        }
    }
    reached.extend(seen);
    reached
}

#[test]
fn the_arrows_alone_and_tab_alone_reach_every_control_in_every_layout() {
    let arrows = [Pad::Left, Pad::Right, Pad::Up, Pad::Down].map(pad_intent);
    let tab = [key_intent(Key::Tab, Default::default(), false).unwrap()];
    let mut missed = Vec::new();
    for scene in SCENES {
        let mut game = scene.start(Language::ENGLISH);
        for size in [(640, 480), (360, 640), (640, 360)] {
            game.resize(size, 1.0);
            for (by, intents) in [("arrows", &arrows[..]), ("Tab", &tab)] {
                let reached = reached(&mut game, intents);
                let frame = &game.app.focus.frame;
                let stops = frame.controls.iter().filter(|it| it.focusable);
                let stops = stops.map(|it| (Some(it.action.clone()), &it.label[..]));
                for (stop, label) in stops.chain(frame.board.map(|_| (None, "the board"))) {
                    if !reached.contains(&stop) {
                        missed.push(format!("{} at {size:?}: {by} miss {label}", scene.name));
                    }
                }
            }
        }
    }
    assert!(missed.is_empty(), "{}", missed.join("\n"));
}
