//! A frame, and the pen that screens build it with.

use stackstone_engine::{Colour, Point};

use super::{Board, Direction, Format, Theme, field_layout::FieldLayout, scroll::Scroller};
use crate::{
    action::{Action, Travel},
    draw::{Bounds, Fonts, Rect, Rgba, Shade, Shape, Xy},
    language::{Language, Text, texts},
};

/// Further than any two controls lie apart.
const FAR: f32 = 10_000.0;

/// Something that can be clicked, or focused and pressed.
#[derive(Clone, Debug)]
pub struct Control {
    pub rect: Rect,
    pub label: String,
    /// What pressing it does. This is also how it is known from frame to frame.
    pub action: Action,
    /// What left and right do while it has the focus, where they don't move the focus.
    pub sideways: Option<[Action; 2]>,
    /// False where keys reach the same thing in a quicker way.
    pub focusable: bool,
    /// What it is seen through, if it scrolls.
    pub window: Option<Rect>,
    pub state: State,
}

/// What a screen reader must know of a control, beside its label.
#[derive(Clone, Debug, serde::Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum State {
    Plain,
    Disabled,
    /// A switch, or one of several choices.
    Toggle {
        on: bool,
    },
    Field {
        text: String,
        prompt: String,
        multiline: bool,
        selected: bool,
    },
}

impl Control {
    fn covers(&self, place: Xy) -> bool {
        self.rect.contains(place) && self.window.is_none_or(|window| window.contains(place))
    }

    pub fn is_in_view(&self) -> bool {
        self.covers(self.rect.centre())
    }
}

/// A graph with the moves of a line along it.
#[derive(Clone, Copy, Debug)]
pub struct Graph {
    pub rect: Rect,
    pub moves: usize,
}

impl Graph {
    /// The way to the move that is nearest to a place.
    pub fn travel(&self, (x, _): Xy) -> Travel {
        let along = ((x - self.rect.x) / self.rect.w).clamp(0.0, 1.0);
        Travel::To((along * self.moves as f32).round() as usize)
    }
}

/// Where the user's attention is: the mouse, a finger, or the focus of keys and controllers.
#[derive(Clone, Debug, Default)]
pub struct Attention {
    /// The mouse, or a finger while it is down.
    pub pointer: Option<Xy>,
    /// `None` is the board, or the control that stands in for it.
    pub focus: Option<Action>,
    /// Where the focus lies on the board.
    pub cursor: Option<Point>,
    /// Whether keys or a controller were used last, so that the focus is on show.
    pub by_keys: bool,
    /// Whether a finger was used since the mouse or a controller was.
    pub by_finger: bool,
    /// What a finger has chosen, and a second tap would do.
    pub aim: Option<Action>,
    /// How far the scrolled area has been moved up.
    pub scroll: f32,
}

impl Attention {
    pub fn aimed_point(&self) -> Option<Point> {
        if let Some(Action::Point(point)) = self.aim { Some(point) } else { None }
    }
}

#[derive(Default)]
pub struct Frame {
    /// Pixels to a unit.
    pub scale: f32,
    pub format: Format,
    /// Whether it is a dialog that takes the input.
    pub is_dialog: bool,
    pub shapes: Vec<Shape>,
    pub controls: Vec<Control>,
    pub fields: Vec<FieldLayout>,
    /// The board, if it takes input.
    pub board: Option<Board>,
    /// The control that the focus falls to where there is no board.
    pub first_focus: Option<Action>,
    /// Where the layer that takes input starts among the shapes.
    pub first_attended: usize,
    /// That layer's headline, and what explains it.
    pub status: Option<(String, String)>,
    pub scroller: Option<Scroller>,
    /// Where a finger can drag through the moves.
    pub move_list: Option<Rect>,
    pub graph: Option<Graph>,
    pub(super) offered: Option<Point>,
    pub(super) focus_ring: Option<Rect>,
    pub(super) tip: Option<(Rect, String)>,
}

impl Frame {
    pub fn control(&self, action: &Action) -> Option<&Control> {
        self.controls.iter().find(|control| control.focusable && control.action == *action)
    }

    /// The text field that has the caret.
    pub fn active_field(&self) -> Option<&FieldLayout> {
        self.fields.iter().find(|field| field.caret.is_some())
    }

    /// The pixels that a rectangle covers.
    pub fn bounds(&self, rect: Rect) -> Bounds {
        let pixels =
            |from: f32, to: f32| (from * self.scale) as i32..(to * self.scale).ceil() as i32;
        Bounds { x: pixels(rect.x, rect.right()), y: pixels(rect.y, rect.bottom()) }
    }

    pub fn control_at(&self, place: Xy) -> Option<&Control> {
        self.controls.iter().rev().find(|control| control.covers(place))
    }

    /// The control that lies most nearly in a direction. `scrolls` says whether `from` does.
    pub fn neighbour(&self, from: Rect, scrolls: bool, direction: Direction) -> Option<&Control> {
        // On a phone controls touch, but one that meets only a corner is not in line.
        let from = if self.format == Format::Desktop { from } else { from.inset(2.0, 2.0) };
        let apart = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0) - a.1.min(b.1)).max(0.0);
        let cost = |to: Rect| {
            let off_row = apart((from.y, from.bottom()), (to.y, to.bottom()));
            let off_column = apart((from.x, from.right()), (to.x, to.right()));
            let (ahead, aside) = match direction {
                Direction::Left => (from.x - to.right(), 1000.0 * off_row),
                Direction::Right => (to.x - from.right(), 1000.0 * off_row),
                Direction::Up => (from.y - to.bottom(), off_column / 8.0),
                Direction::Down => (to.y - from.bottom(), off_column / 8.0),
            };
            // Left and right keep to a row, so that left leads back to the board.
            (ahead > -1.0 && aside < 1000.0).then_some(ahead + aside)
        };
        // A scrolled area is gone through before it is left, and from outside it is one block.
        let rank = |control: &Control| match control.window {
            None if scrolls => {
                let is_upright = matches!(direction, Direction::Up | Direction::Down);
                let window = self.scroller.filter(|_| is_upright)?.window;
                let y = control.rect.y + if control.rect.y < window.y { -FAR } else { FAR };
                cost(Rect { y, ..control.rect })
            }
            Some(window) if !scrolls => {
                let y = control.rect.y.min(window.bottom() - control.rect.h).max(window.y);
                Some(cost(Rect { y, ..control.rect })? + (y - control.rect.y).abs() / FAR)
            }
            _ => cost(control.rect),
        };
        let controls = self.controls.iter().filter(|control| control.focusable);
        let costs = controls.filter_map(|control| Some((rank(control)?, control)));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, control)| control)
    }
}

/// Builds a frame. It takes lengths in units, and puts edges on whole pixels.
pub struct Ui<'a> {
    pub theme: &'static Theme,
    pub language: Language,
    pub(super) attention: Attention,
    pub(super) fonts: &'a mut Fonts,
    pub(super) frame: Frame,
    /// The scrolled area that is being drawn.
    pub(super) scrolling: Option<Scroller>,
}

impl<'a> Ui<'a> {
    pub fn new(
        fonts: &'a mut Fonts,
        scale: f32,
        theme: &'static Theme,
        language: Language,
    ) -> Self {
        let frame = Frame { scale, ..Frame::default() };
        Self { theme, language, attention: Attention::default(), fonts, frame, scrolling: None }
    }

    pub fn in_format(mut self, format: Format) -> Self {
        self.frame.format = format;
        self
    }

    /// Starts the layer that takes input: all that came before is only to be looked at.
    pub fn attend(&mut self, attention: Attention, is_dialog: bool) {
        let Frame { scale, format, shapes, .. } = std::mem::take(&mut self.frame);
        let first_attended = shapes.len();
        self.frame = Frame { scale, format, shapes, is_dialog, first_attended, ..Frame::default() };
        self.attention = attention;
    }

    pub fn finish(self) -> Frame {
        self.frame
    }

    pub fn say(&self, text: Text) -> &'static str {
        self.language.say(text)
    }

    /// Registers a control that keys can reach, and says whether the mouse is over it.
    pub fn control(&mut self, rect: Rect, label: &str, action: impl Into<Action>) -> bool {
        self.add_control(rect, label, action.into(), true)
    }

    /// As [`control`](Self::control), for the mouse alone.
    pub fn hotspot(&mut self, rect: Rect, label: &str, action: impl Into<Action>) -> bool {
        self.add_control(rect, label, action.into(), false)
    }

    fn add_control(&mut self, rect: Rect, label: &str, action: Action, focusable: bool) -> bool {
        let (label, window) = (label.into(), self.scrolling.map(|scroller| scroller.window));
        let control =
            Control { rect, label, action, sideways: None, focusable, window, state: State::Plain };
        if focusable && self.has_focus(&control.action) && control.is_in_view() {
            self.frame.focus_ring = Some(rect);
        }
        let is_aimed_at = self.attention.aim.as_ref() == Some(&control.action);
        self.frame.controls.push(control);
        self.hovers(rect) || is_aimed_at
    }

    /// Lets a finger drag through the moves here.
    pub fn drag_moves(&mut self, rect: Rect) {
        self.frame.move_list = Some(rect);
    }

    /// Lets a finger run along a graph, and a click go to a move on it.
    pub fn drag_graph(&mut self, graph: Graph) {
        self.frame.graph = Some(graph);
        if self.is_phone() {
            let place = self.attention.pointer.unwrap_or(graph.rect.centre());
            self.hotspot(graph.rect, self.say(texts::board_graph), graph.travel(place));
        }
    }

    /// Gives the last control its own use for left and right.
    pub fn sideways(&mut self, actions: [impl Into<Action>; 2]) {
        if let Some(control) = self.frame.controls.last_mut() {
            control.sideways = Some(actions.map(Into::into));
        }
    }

    /// Tells a screen reader more of the last control.
    pub fn state(&mut self, state: State) {
        if let Some(control) = self.frame.controls.last_mut() {
            control.state = state;
        }
    }

    /// Gives a screen reader what to announce when it changes.
    pub fn announce(&mut self, headline: &str, detail: &str) {
        self.frame.status = Some((headline.into(), detail.into()));
    }

    /// Names the control that stands in for the board. Call it before that control is made.
    pub fn focus_first(&mut self, action: impl Into<Action>) {
        self.frame.first_focus = Some(action.into());
    }

    pub fn has_focus(&self, action: &Action) -> bool {
        let focus = self.attention.focus.as_ref().or(self.frame.first_focus.as_ref());
        self.attention.by_keys && focus == Some(action)
    }

    pub fn hovers(&self, rect: Rect) -> bool {
        let in_view = |place| self.scrolling.is_none_or(|it| it.window.contains(place));
        let pointer = self.attention.pointer.filter(|_| !self.attention.by_keys);
        pointer.is_some_and(|place| rect.contains(place) && in_view(place))
    }

    pub(super) fn pixels(&self, rect: Rect) -> Rect {
        let snap = |units: f32| (units * self.frame.scale).round();
        let (x, y) = (snap(rect.x), snap(rect.y));
        Rect::new(x, y, (snap(rect.right()) - x).max(1.0), (snap(rect.bottom()) - y).max(1.0))
    }

    pub(super) fn place(&self, (x, y): Xy) -> Xy {
        (x * self.frame.scale, y * self.frame.scale)
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Rgba) {
        let (rect, radius) = (self.pixels(rect), radius * self.frame.scale);
        self.frame.shapes.push(Shape::Fill { rect, radius, colour });
    }

    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Rgba) {
        let (rect, radius) = (self.pixels(rect), radius * self.frame.scale);
        let width = (width * self.frame.scale).round().max(1.0);
        self.frame.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    pub fn shadow(&mut self, rect: Rect, radius: f32, blur: f32, strength: f32) {
        let (rect, scale) = (self.pixels(rect.moved(0.0, blur / 3.0)), self.frame.scale);
        let (radius, blur) = ((radius + blur / 2.0) * scale, blur * scale);
        let colour = Rgba::hex(0x140c02).faded(strength);
        self.frame.shapes.push(Shape::Shadow { rect, radius, blur, colour });
    }

    pub fn disc(&mut self, centre: Xy, radius: f32, colour: Rgba) {
        let radius = radius * self.frame.scale;
        let rect = Rect::around(self.place(centre), 2.0 * radius, 2.0 * radius);
        self.frame.shapes.push(Shape::Fill { rect, radius, colour });
    }

    pub fn ring(&mut self, centre: Xy, radius: f32, width: f32, colour: Rgba) {
        let (radius, width) = (radius * self.frame.scale, width * self.frame.scale);
        let rect = Rect::around(self.place(centre), 2.0 * radius, 2.0 * radius);
        self.frame.shapes.push(Shape::Outline { rect, radius, width, colour });
    }

    pub fn line(&mut self, from: Xy, to: Xy, width: f32, colour: Rgba) {
        let (from, to, width) = (self.place(from), self.place(to), width * self.frame.scale);
        self.frame.shapes.push(Shape::Line { from, to, width, colour });
    }

    /// Fills from a line that runs rightwards down to the height `floor`.
    pub fn under(&mut self, from: Xy, to: Xy, floor: f32, colour: Rgba) {
        let (from, to) = (self.place(from), self.place(to));
        let floor = (floor * self.frame.scale).round();
        self.frame.shapes.push(Shape::Under { from, to, floor, colour });
    }

    pub fn stone(&mut self, centre: Xy, radius: f32, colour: Colour, opacity: f32) {
        // Half pixels are as fine as the grid needs, and keep the sprites few.
        let (x, y) = self.place(centre);
        let centre = ((x * 2.0).round() / 2.0, (y * 2.0).round() / 2.0);
        let (radius, opacity) = (radius * self.frame.scale, (opacity * 255.0) as u8);
        let shade = if colour == Colour::Black { Shade::Dark } else { Shade::Light };
        self.frame.shapes.push(Shape::Stone { centre, radius, shade, opacity });
    }

    /// A black stone lying on a white one: the game's emblem, and either side.
    pub fn stone_pair(&mut self, (x, y): Xy, radius: f32) {
        self.token((x + 0.4 * radius, y), radius, Colour::White);
        self.token((x - 0.7 * radius, y), radius, Colour::Black);
    }

    /// A stone on the panel, ringed so that it shows against either theme.
    pub fn token(&mut self, centre: Xy, radius: f32, colour: Colour) {
        let whole = |units: f32| (units * self.frame.scale).round() / self.frame.scale;
        let centre = (whole(centre.0), whole(centre.1));
        self.stone(centre, radius, colour, 1.0);
        self.ring(centre, radius + 0.4, 0.9, self.theme.faint.faded(0.5));
    }
}
