//! A frame as a screen reader needs it: what is on show, and what can be pressed.

use serde::Serialize;
use stackstone_engine::{Game, Point};

use crate::{
    action::{Action, Screen},
    draw::{Rect, Rgba, Shape},
    input::Focus,
    language::{Language, say, texts},
    session::Session,
    ui::{Board, Control, Frame, State, Theme},
};

/// Left, top, width and height, in pixels.
type Area = [i32; 4];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Outline<'a> {
    language: Language,
    colours: Colours,
    /// Tells apart the dialogs, and is `None` where there is none.
    dialog: Option<String>,
    /// The dialog's title, or else how things stand. `None` while that is being worked out.
    headline: Option<&'a str>,
    detail: Option<&'a str>,
    last_move: String,
    toast: Option<&'a str>,
    /// All the text that is no part of a control or of the board.
    texts: Vec<&'a str>,
    controls: Vec<Item<'a>>,
    board: Option<Grid>,
    /// The `id` of the control or point that has the focus.
    focus: Option<String>,
    by_keys: bool,
    /// Whether the game would come back just as it is, were it started again.
    is_resumable: bool,
}

#[derive(Serialize)]
struct Colours {
    dark: bool,
    table: String,
    well: String,
    ink: String,
    accent: String,
}

#[derive(Serialize)]
struct Item<'a> {
    id: String,
    name: String,
    area: Area,
    focusable: bool,
    /// False while it is scrolled out of sight.
    shown: bool,
    state: &'a State,
}

#[derive(Serialize)]
struct Grid {
    name: String,
    size: u8,
    area: Area,
    /// Each point's `id` and name, row by row from the top.
    points: Vec<(String, String)>,
}

/// What a control is known by from frame to frame.
fn id(Control { action, label, focusable, .. }: &Control) -> String {
    // What only the mouse reaches may do the same as a control that keys reach.
    if *focusable { format!("{action:?}") } else { format!("{action:?} {label}") }
}

/// What the control or point with this `id` leads to.
pub fn action(frame: &Frame, wanted: &str) -> Option<Action> {
    let control = frame.controls.iter().find(|control| id(control) == wanted);
    let point = || frame.board.and(wanted.parse().ok()).map(Action::Point);
    control.map(|control| control.action.clone()).or_else(point)
}

impl<'a> Outline<'a> {
    pub fn new(session: &'a Session, focus: &'a Focus) -> Self {
        let Session { context, screens, dialogs, .. } = session;
        let (frame, language) = (&focus.frame, context.language());
        let game = screens.shown_game(&context.model);
        let status = frame.status.as_ref().filter(|_| dialogs.is_open() || session.job().is_none());
        let controls: Vec<_> = frame.controls.iter().filter(|it| it.label != "outside").collect();
        let (texts, captions) = texts(frame, &controls);
        let items = controls.iter().zip(captions);
        let cursor = frame.board.and(focus.attention.cursor).map(|point| point.to_string());
        let keeps_all =
            matches!(screens.current(), Screen::Play | Screen::Analyse | Screen::Review);
        Self {
            language,
            colours: Colours::new(context.model.settings.dark),
            dialog: dialogs.is_open().then(|| format!("{:?}", dialogs.layer())),
            headline: status.map(|status| &*status.0),
            detail: status.map(|status| &*status.1),
            last_move: last_move(language, &game),
            toast: context.toast.as_ref().map(|toast| &*toast.text),
            texts,
            controls: items.map(|(it, caption)| Item::new(language, frame, it, &caption)).collect(),
            board: frame.board.map(|board| Grid::new(language, frame, board, &game)),
            focus: focus.control().and_then(|action| frame.control(&action)).map(id).or(cursor),
            by_keys: focus.attention.by_keys,
            is_resumable: keeps_all
                && !dialogs.is_open()
                && !session.has_unstored_work()
                && session.store_due_ms().is_none(),
        }
    }
}

/// The loose texts of the layer that takes input, and those that lie on each control.
fn texts<'a>(frame: &'a Frame, controls: &[&Control]) -> (Vec<&'a str>, Vec<Vec<&'a str>>) {
    let (mut loose, mut captions) = (Vec::new(), vec![Vec::new(); controls.len()]);
    let (mut wood, mut scrolls) = (Rect::default(), false);
    for shape in &frame.shapes[frame.first_attended..] {
        match shape {
            Shape::Wood { rect, .. } => wood = *rect,
            Shape::Clip(_) | Shape::Unclip(_) => scrolls ^= true,
            Shape::Text { rect, text, .. }
                if !text.is_empty() && (scrolls || !wood.contains(rect.centre())) =>
            {
                let centre = (rect.centre().0 / frame.scale, rect.centre().1 / frame.scale);
                let is_under =
                    |it: &&Control| it.window.is_some() == scrolls && it.rect.contains(centre);
                match controls.iter().rposition(is_under) {
                    Some(index) => captions[index].push(&**text),
                    None => loose.push(&**text),
                }
            }
            _ => {}
        }
    }
    (loose, captions)
}

fn area(frame: &Frame, rect: Rect) -> Area {
    let bounds = frame.bounds(rect);
    [bounds.x.start, bounds.y.start, bounds.x.len() as i32, bounds.y.len() as i32]
}

/// The part of a rectangle that a scrolled area shows, which is a sliver at its edge if none.
fn within(rect: Rect, window: Rect) -> Rect {
    let top = rect.y.min(window.bottom() - 1.0).max(window.y);
    Rect { y: top, h: (rect.bottom().min(window.bottom()) - top).max(1.0), ..rect }
}

fn last_move(language: Language, game: &Game) -> String {
    let (number, side) = (game.moves().len(), game.position().to_move().opponent());
    let Some(point) = game.moves().last() else { return String::new() };
    let side = language.colour(point.and_then(|it| game.position().stone(it)).unwrap_or(side));
    let point = point.map_or(language.say(texts::reader_passes).into(), |point| point.to_string());
    say!(language, reader_move, number, side, point)
}

impl Colours {
    fn new(dark: bool) -> Self {
        let theme = Theme::of(dark);
        let hex = |Rgba([r, g, b, _])| format!("#{r:02x}{g:02x}{b:02x}");
        let [table, well, ink, accent] =
            [theme.table, theme.well, theme.ink, theme.accent].map(hex);
        Self { dark, table, well, ink, accent }
    }
}

impl<'a> Item<'a> {
    /// `caption` is the text on the control, which may say more than its label.
    fn new(language: Language, frame: &Frame, control: &'a Control, caption: &[&str]) -> Self {
        let Control { label, focusable, state, .. } = control;
        // A lone character is part of an icon, unless it is a stepper's value.
        let is_words = |text: &str| text.chars().count() > 1 || control.sideways.is_some();
        let is_news = |text: &&str| is_words(text) && !label.contains(text.trim_end_matches("..."));
        let more: Vec<_> = caption.iter().copied().filter(is_news).collect();
        let name = match (label.strip_suffix(" <"), label.strip_suffix(" >")) {
            _ if matches!(state, State::Field { .. }) => label.clone(),
            (Some(stepper), _) => say!(language, reader_previous, stepper),
            (_, Some(stepper)) => say!(language, reader_next, stepper),
            _ if more.is_empty() => label.clone(),
            _ => format!("{label}, {}", more.join(", ")),
        };
        Self {
            id: id(control),
            name,
            area: area(frame, control.window.map_or(control.rect, |it| within(control.rect, it))),
            focusable: *focusable,
            shown: control.is_in_view(),
            state,
        }
    }
}

impl Grid {
    fn new(language: Language, frame: &Frame, board: Board, game: &Game) -> Self {
        let Board { size, cell, .. } = board;
        let rows = (0..size).rev();
        let points: Vec<_> = rows
            .flat_map(|row| (0..size).filter_map(move |column| Point::new(column, row)))
            .collect();
        let lines = Rect::spanning(board.centre(points[0]), board.centre(points[points.len() - 1]));
        let named = |point: Point| {
            let stone = game.position().stone(point).map(|colour| language.colour(colour));
            (point.to_string(), stone.map_or(point.to_string(), |side| format!("{point}, {side}")))
        };
        Self {
            name: say!(language, reader_board, size),
            size,
            area: area(frame, lines.inset(-cell / 2.0, -cell / 2.0)),
            points: points.into_iter().map(named).collect(),
        }
    }
}
