//! A finished frame, and where the user's attention is in it.

use super::{Control, Direction, FieldLayout, Format, SCROLLERS, Scroller};
use crate::{
    Command, Program, Travel,
    draw::{Bounds, Rect, Shape, Xy},
};

/// Further than any two controls lie apart.
const FAR: f32 = 10_000.0;

/// A graph with the steps of a history along it.
#[derive(Clone, Copy, Debug)]
pub struct Graph {
    /// Where it is.
    pub rect: Rect,
    /// How many steps it spans.
    pub moves: usize,
}

impl Graph {
    /// The way to the step that is nearest to a place.
    pub fn travel(&self, (x, _): Xy) -> Travel {
        let along = ((x - self.rect.x) / self.rect.w).clamp(0.0, 1.0);
        Travel::To((along * self.moves as f32).round() as usize)
    }
}

/// What the user has in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// A touch screen.
    Finger,
    /// A mouse and a keyboard.
    Mouse,
    /// A game controller.
    Controller,
}

/// Where the user's attention is: the mouse, a finger, or the focus of keys and controllers.
pub struct Attention<P: Program> {
    /// The mouse, or a finger while it is down.
    pub pointer: Option<Xy>,
    /// `None` is the board, or the control that stands in for it.
    pub focus: Option<P::Action>,
    /// Where the focus lies on the board.
    pub cursor: Option<P::Point>,
    /// Whether keys or a controller were used last, so that the focus is on show.
    pub by_keys: bool,
    /// Whether a finger was used since the mouse or a controller was.
    pub by_finger: bool,
    /// Whether a controller was used last.
    pub by_pad: bool,
    /// What a finger has chosen, and a second tap would do.
    pub aim: Option<P::Action>,
    /// How far each scrolled area has been moved up, by its [slot](Scroller::slot).
    pub scroll: [f32; SCROLLERS],
}

impl<P: Program> Default for Attention<P> {
    fn default() -> Self {
        let (pointer, focus, cursor, by_keys, by_finger, by_pad, aim, scroll) = Default::default();
        Self { pointer, focus, cursor, by_keys, by_finger, by_pad, aim, scroll }
    }
}

impl<P: Program> Clone for Attention<P> {
    fn clone(&self) -> Self {
        Self { focus: self.focus.clone(), aim: self.aim.clone(), ..*self }
    }
}

impl<P: Program> Attention<P> {
    /// The point that a finger has chosen.
    pub fn aimed_point(&self) -> Option<P::Point> {
        if let Command::Point(point) = P::command(self.aim.as_ref()?)? { Some(point) } else { None }
    }
}

/// What to paint, and what input can reach. All but the shapes is of the top layer alone.
pub struct Frame<P: Program> {
    /// Pixels to a unit.
    pub scale: f32,
    /// Which layout it has.
    pub format: Format,
    /// Whether it is a dialog that takes the input.
    pub is_dialog: bool,
    /// From back to front.
    pub shapes: Vec<Shape>,
    /// In the order that Tab goes through them.
    pub controls: Vec<Control<P::Action>>,
    /// The text fields.
    pub fields: Vec<FieldLayout>,
    /// The board, if it takes input.
    pub board: Option<P::Grid>,
    /// The board on show, whether it takes input or not.
    pub shown_board: Option<P::Grid>,
    /// What a screen reader says is on its points.
    pub point_names: Vec<(P::Point, String)>,
    /// The point that a second tap would take.
    pub offered: Option<P::Point>,
    /// The control that the focus falls to where there is no board.
    pub first_focus: Option<P::Action>,
    /// Where the top layer starts among the shapes.
    pub first_attended: usize,
    /// The headline, and what explains it.
    pub status: Option<(String, String)>,
    /// The areas that can scroll.
    pub scrollers: Vec<Scroller>,
    /// Where a finger can run along the steps.
    pub graph: Option<Graph>,
    /// Whether a keyboard's arrows go through the steps.
    pub(crate) arrows_step: bool,
    /// When it changes, the panel scrolls back to its top.
    pub(crate) news_count: u32,
    /// The part of the panel between its pinned rows and its bar.
    pub(super) body: Option<Rect>,
}

impl<P: Program> Default for Frame<P> {
    fn default() -> Self {
        Self {
            scale: 0.0,
            format: Format::Desktop,
            is_dialog: false,
            shapes: Vec::new(),
            controls: Vec::new(),
            fields: Vec::new(),
            board: None,
            shown_board: None,
            point_names: Vec::new(),
            offered: None,
            first_focus: None,
            first_attended: 0,
            status: None,
            scrollers: Vec::new(),
            graph: None,
            arrows_step: false,
            news_count: 0,
            body: None,
        }
    }
}

impl<P: Program> Frame<P> {
    /// The control with this action that can have the focus.
    pub fn control(&self, action: &P::Action) -> Option<&Control<P::Action>> {
        self.controls.iter().find(|control| control.focusable && control.action == *action)
    }

    /// The board, unless a control stands in for it.
    pub fn focusable_board(&self) -> Option<P::Grid> {
        self.board.filter(|_| self.first_focus.is_none())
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

    /// The control that a press there would reach.
    pub fn control_at(&self, place: Xy) -> Option<&Control<P::Action>> {
        self.controls.iter().rev().find(|control| control.covers(place))
    }

    /// The area at a place, if it has more than it shows.
    pub(crate) fn scroller_at(&self, place: Xy) -> Option<Scroller> {
        self.scrollers.iter().copied().find(|it| it.most > 0.0 && it.window.contains(place))
    }

    pub(crate) fn scroller_of(&self, control: &Control<P::Action>) -> Option<Scroller> {
        self.scrollers.iter().copied().find(|it| Some(it.window) == control.window)
    }

    /// The control that lies most nearly in a direction from `from`, which is `origin`'s place.
    pub(crate) fn neighbour(
        &self,
        from: Rect,
        origin: Option<&Control<P::Action>>,
        direction: Direction,
    ) -> Option<&Control<P::Action>> {
        let (own, is_aside) = origin.map_or((None, false), |it| (it.window, it.is_aside));
        let is_upright = matches!(direction, Direction::Up | Direction::Down);
        // Controls may touch, but one that meets only a corner is not in line.
        let from = from.inset(2.0, 2.0);
        let apart = |a: (f32, f32), b: (f32, f32)| (a.0.max(b.0) - a.1.min(b.1)).max(0.0);
        let rank = |control: &Control<P::Action>| {
            let (mut to, crosses) = (control.rect, control.is_aside != is_aside);
            // From outside, a scrolled area is one block.
            if let Some(window) = control.window.filter(|_| control.window != own) {
                to.y = to.y.min(window.bottom() - to.h).max(window.y);
            }
            let hidden = (to.y - control.rect.y).abs() / FAR;
            // It is gone through before it is left.
            if let Some(window) = own.filter(|_| control.window != own && !crosses) {
                to.y += if to.y < window.y { -FAR } else { FAR };
            }
            let off_row = apart((from.y, from.bottom()), (to.y, to.bottom()));
            let off_column = apart((from.x, from.right()), (to.x, to.right()));
            let (ahead, aside) = match direction {
                Direction::Left => (from.x - to.right(), off_row),
                Direction::Right => (to.x - from.right(), off_row),
                Direction::Up => (from.y - to.bottom(), off_column / 8.0),
                Direction::Down => (to.y - from.bottom(), off_column / 8.0),
            };
            // Within a column left and right keep to a row, so that left leads back to the board.
            let leads_there = ahead > -1.0 && (is_upright || crosses || off_row < 1.0);
            leads_there.then_some(ahead + aside + hidden + if crosses { 3.0 * FAR } else { 0.0 })
        };
        let controls = self.controls.iter().filter(|control| control.focusable);
        let costs = controls.filter_map(|control| Some((rank(control)?, control)));
        costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, control)| control)
    }
}
