//! A frame as a screen reader needs it: what is on show, and what can be pressed.

use serde::Serialize;
use stackstone_engine::{Game, Point};

use crate::{
    action::{Action, Screen},
    draw::{Rect, Rgba, Shape, Xy},
    input::Focus,
    language::{Language, say, texts},
    session::Session,
    ui::{Board, Control, Frame, Role, State, Theme},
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
    role: Role,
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
        let controls = frame.controls.iter().filter(|it| it.role != Role::Backdrop);
        let cursor = frame.board.and(focus.attention.cursor).map(|point| point.to_string());
        let keeps_all =
            matches!(screens.current(), Screen::Play | Screen::Analyse | Screen::Review);
        Self {
            language,
            colours: Colours::new(context.model.is_dark()),
            dialog: dialogs.is_open().then(|| format!("{:?}", dialogs.layer())),
            headline: status.map(|status| &*status.0),
            detail: status.map(|status| &*status.1),
            last_move: last_move(language, &game),
            toast: context.toast.as_ref().map(|toast| &*toast.text),
            texts: loose_texts(frame),
            controls: controls.map(|it| Item::new(frame, it)).collect(),
            board: frame.shown_board.map(|board| Grid::new(language, frame, board)),
            focus: focus.focused().map(id).or(cursor),
            by_keys: focus.attention.by_keys,
            is_resumable: keeps_all
                && !dialogs.is_open()
                && !session.has_unstored_work()
                && session.store_due_ms().is_none(),
        }
    }
}

/// The texts of the layer that takes input that lie neither on a control nor on the board.
fn loose_texts(frame: &Frame) -> Vec<&str> {
    let (mut loose, mut clip) = (Vec::new(), None);
    let units = |(x, y): Xy| (x / frame.scale, y / frame.scale);
    for shape in &frame.shapes[frame.first_attended..] {
        match shape {
            Shape::Clip(rect) => clip = Some(units(rect.centre())),
            Shape::Unclip(_) => clip = None,
            Shape::Text { rect, text, .. } if !text.is_empty() => {
                let centre = units(rect.centre());
                let is_with_it = |it: &Control| match (it.window, clip) {
                    (Some(window), Some(middle)) => window.contains(middle),
                    (window, clip) => window.is_none() && clip.is_none(),
                };
                let on_control =
                    frame.controls.iter().any(|it| is_with_it(it) && it.rect.contains(centre));
                let on_board =
                    clip.is_none() && frame.shown_board.is_some_and(|it| it.rect.contains(centre));
                loose.extend((!on_control && !on_board).then_some(&**text));
            }
            _ => {}
        }
    }
    loose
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
    fn new(frame: &Frame, control: &'a Control) -> Self {
        let Control { label, spoken, focusable, role, state, .. } = control;
        let name = if spoken.is_empty() { label.clone() } else { format!("{label}, {spoken}") };
        Self {
            id: id(control),
            name,
            role: *role,
            area: area(frame, control.window.map_or(control.rect, |it| within(control.rect, it))),
            focusable: *focusable,
            shown: control.is_in_view(),
            state,
        }
    }
}

impl Grid {
    fn new(language: Language, frame: &Frame, board: Board) -> Self {
        let Board { size, cell, .. } = board;
        let rows = (0..size).rev();
        let points: Vec<_> = rows
            .flat_map(|row| (0..size).filter_map(move |column| Point::new(column, row)))
            .collect();
        let lines = Rect::spanning(board.centre(points[0]), board.centre(points[points.len() - 1]));
        let named = |point: Point| {
            let more = frame.point_names.iter().filter(|it| it.0 == point);
            (point.to_string(), more.fold(point.to_string(), |name, it| name + ", " + &it.1))
        };
        Self {
            name: say!(language, reader_board, size),
            size,
            area: area(frame, lines.inset(-cell / 2.0, -cell / 2.0)),
            points: points.into_iter().map(named).collect(),
        }
    }
}
