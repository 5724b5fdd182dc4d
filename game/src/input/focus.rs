//! The mouse, the focus and the board's cursor, and the action that each input leads to.

use stackstone_engine::Point;

use super::{double_tap::Press, finger::Stroke, keys::Intent, scrolling::Motion};
use crate::{
    action::{Action, Caret, KeypadAction, TextEdit, Travel},
    draw::{Rect, Xy},
    ui::{Attention, Direction, Format, Frame, Reach},
};

/// How many rows of text a notch of the wheel brings into view.
const ROWS_A_NOTCH: usize = 3;
/// How far it scrolls, in units.
const NOTCH: f32 = 48.0;

#[derive(Default)]
pub struct Focus {
    /// The frame that the user sees.
    pub frame: Frame,
    pub attention: Attention,
    pub last_press: Option<Press>,
    pub(super) stroke: Stroke,
    /// How the scrolled area goes on after a finger has flung it.
    pub(super) glide: Option<Motion>,
    /// Whether the next frame is to scroll to the focus.
    pub(super) must_reveal: bool,
}

impl Focus {
    /// The control that has the focus; `None` for the board.
    pub fn control(&self) -> Option<Action> {
        self.attention.focus.clone().or_else(|| self.frame.first_focus.clone())
    }

    /// Keeps the cursor on a board of this size.
    pub fn fit_cursor(&mut self, size: u8) {
        let fits = |point: &Point| point.column().max(point.row()) < size;
        self.attention.cursor =
            self.attention.cursor.filter(fits).or(Point::new(size / 2, size / 2));
        self.attention.aim.take_if(|aim| matches!(aim, Action::Point(point) if !fits(point)));
    }

    /// Starts afresh, for another screen or dialog.
    pub fn change_scene(&mut self) {
        self.forget_finger();
        self.attention.scroll = 0.0;
        self.last_press.iter_mut().for_each(|press| press.is_spent = true);
    }

    /// Takes it that everything has moved: a stroke ends, and the focus must stay in view.
    pub fn reflow(&mut self) {
        self.forget_finger();
        self.must_reveal = true;
    }

    /// Whether a field wants text. A finger must tap it first, or a phone's keyboard would cover
    /// what the user came to read.
    pub fn wants_text(&self) -> bool {
        !self.attention.by_finger || matches!(self.attention.focus, Some(Action::Field(_)))
    }

    pub fn point(&mut self, place: Option<Xy>) {
        if place.is_some() {
            self.forget_finger();
            self.attention.by_finger = false;
        }
        self.attention.pointer = place.map(|(x, y)| (x / self.frame.scale, y / self.frame.scale));
        self.attention.by_keys &= place.is_none();
    }

    pub fn click(&mut self, place: Xy) -> Vec<Action> {
        self.point(Some(place));
        self.attention.pointer.map(|place| self.press(place)).unwrap_or_default()
    }

    /// As [`click`](Self::click), unless the click before has put something else under the mouse.
    pub fn click_again(&mut self, place: Xy) -> Vec<Action> {
        let is_slip =
            self.last_press.as_ref().is_some_and(|it| it.has_lost_its_target(&self.frame));
        if is_slip { Vec::new() } else { self.click(place) }
    }

    /// Presses whatever is at a place in the frame.
    pub(super) fn press(&mut self, place: Xy) -> Vec<Action> {
        self.attention.focus = None;
        let action = self.frame.control_at(place).map(|control| control.action.clone());
        self.last_press = Some(Press::new(place, action.clone()));
        let graph = self.frame.graph.filter(|graph| graph.rect.contains(place));
        if let (Some(graph), Some(Action::Go(Travel::To(_)))) = (graph, &action) {
            return vec![graph.travel(place).into()];
        }
        if let Some(Action::Field(number)) = action {
            self.attention.focus = action;
            let field = self.frame.fields.iter().find(|field| field.number == number);
            let caret = field.map(|field| move_caret(field.offset_at(place), false));
            return [Action::Field(number)].into_iter().chain(caret).collect();
        }
        let point = self.frame.board.and_then(|board| board.point_at(place));
        let point = point.filter(|_| action.is_none());
        self.attention.cursor = point.or(self.attention.cursor);
        action.or(point.map(Action::Point)).into_iter().collect()
    }

    pub fn wheel(&mut self, notches: i32) -> Option<Action> {
        let rows = Reach::Scroll(ROWS_A_NOTCH * notches.unsigned_abs() as usize);
        match self.frame.active_field().filter(|field| field.multiline) {
            _ if notches == 0 => None,
            Some(field) => Some(move_caret(field.leap(rows, notches > 0), false)),
            None if self.wheel_scrolls() => {
                self.scroll_by(NOTCH * notches as f32);
                None
            }
            None => Some(if notches > 0 { Travel::Forward } else { Travel::Back }.into()),
        }
    }

    /// Elsewhere the wheel steps through the moves.
    fn wheel_scrolls(&self) -> bool {
        let is_over = |window: Rect| self.attention.pointer.is_some_and(|it| window.contains(it));
        self.frame
            .scroller
            .is_some_and(|it| self.frame.is_dialog || it.most > 0.0 && is_over(it.window))
    }

    /// Takes the focus to the text field that has the caret, for an edit.
    pub fn edit(&mut self, edit: TextEdit) -> Option<Action> {
        let field = Action::Field(self.frame.active_field()?.number);
        if self.frame.control(&field)?.window.is_none() {
            // It searches the list under it, or names a file there.
            self.attention.scroll = 0.0;
        }
        self.reveal(Some(field));
        Some(edit.into())
    }

    /// `escape` is what the Esc key does just now.
    pub fn follow(&mut self, intent: Intent, escape: Action) -> Option<Action> {
        self.forget_finger();
        self.attention.by_keys |= !matches!(intent, Intent::Shortcut(_) | Intent::Escape);
        let field = self.frame.active_field();
        let in_field = field.filter(|field| self.control() == Some(Action::Field(field.number)));
        let prose = field.filter(|field| field.multiline);
        match intent {
            Intent::Move { way, select } => {
                let to = in_field.and_then(|field| field.step(way));
                to.map(|to| TextEdit::Move { to, select }.into()).or_else(|| self.shift(way))
            }
            Intent::Leap { reach, forward, select } => {
                self.edit(TextEdit::Move { to: Caret::At(field?.leap(reach, forward)), select })
            }
            Intent::Enter if in_field.is_some_and(|field| field.multiline) => {
                Some(TextEdit::Insert("\n".into()).into())
            }
            Intent::Enter if in_field.is_some() => Some(Action::Accept),
            // Space is text in a field, so this is a controller.
            Intent::Press if in_field.is_some() => Some(KeypadAction::Open.into()),
            Intent::Press | Intent::Enter => {
                self.control().or(self.frame.board.and(self.attention.cursor).map(Action::Point))
            }
            Intent::Tab { forward } => self.tab(forward),
            Intent::Hop if self.attention.focus.is_some() => self.move_to(None),
            Intent::Hop => self.tab(true),
            Intent::Escape => Some(escape),
            Intent::Shortcut(Action::Text(edit)) => self.edit(edit),
            Intent::Shortcut(Action::Go(travel @ (Travel::Back | Travel::Forward)))
                if self.frame.is_dialog && self.frame.scroller.is_some_and(|it| it.most > 0.0) =>
            {
                self.scroll_page(travel == Travel::Forward);
                None
            }
            Intent::Shortcut(Action::Go(travel)) if prose.is_some() => {
                Some(move_caret(prose?.leap(Reach::Page, travel == Travel::Forward), false))
            }
            Intent::Shortcut(action) => Some(action),
        }
    }

    /// Puts the focus straight on the control or point that leads to an action, as keys would.
    pub fn jump(&mut self, action: Action) -> Option<Action> {
        self.attention.by_keys = true;
        match action {
            Action::Point(point) => {
                self.attention.cursor = Some(point);
                self.move_to(None)
            }
            action => self.move_to(Some(self.frame.control(&action)?.action.clone())),
        }
    }

    /// A text field that gets the focus gets the caret too.
    fn move_to(&mut self, focus: Option<Action>) -> Option<Action> {
        self.reveal(focus);
        self.control().filter(|action| matches!(action, Action::Field(_)))
    }

    fn tab(&mut self, forward: bool) -> Option<Action> {
        let controls = self.frame.controls.iter().filter(|control| control.focusable);
        let board = self.frame.board.map(|_| None);
        let stops: Vec<_> =
            board.into_iter().chain(controls.map(|c| Some(c.action.clone()))).collect();
        let here = stops.iter().position(|stop| *stop == self.control()).unwrap_or(0);
        let next = if forward { here + 1 } else { here + stops.len() - 1 };
        self.move_to(stops[next % stops.len()].clone())
    }

    fn shift(&mut self, direction: Direction) -> Option<Action> {
        let Some(control) = self.control().and_then(|focus| self.frame.control(&focus)) else {
            self.move_cursor(direction);
            return None;
        };
        match (&control.sideways, direction) {
            (Some([less, _]), Direction::Left) => return Some(less.clone()),
            (Some([_, more]), Direction::Right) => return Some(more.clone()),
            _ => {}
        }
        let (from, scrolls) = (control.rect, control.window.is_some());
        // A control that keeps left and right for itself passes along its row by up and down.
        let along = if direction == Direction::Up { Direction::Left } else { Direction::Right };
        let beside =
            control.sideways.as_ref().and_then(|_| self.frame.neighbour(from, scrolls, along));
        let next = beside.or_else(|| self.frame.neighbour(from, scrolls, direction));
        let to_board = self.frame.board.is_some_and(|board| {
            let is_above = |y: f32| y < board.rect.y;
            match (self.frame.format, direction) {
                (Format::Upright, Direction::Down) => !scrolls && is_above(from.y),
                (Format::Upright, Direction::Up) => {
                    next.is_some_and(|it| it.window.is_none() && is_above(it.rect.y))
                }
                (Format::Upright, _) => false,
                _ => next.is_none() && direction == Direction::Left,
            }
        });
        let next = next.map(|control| control.action.clone());
        let is_in_text = scrolls || next.is_none() && self.frame.is_dialog;
        if is_in_text && self.scroll_towards(next.as_ref(), direction) {
            return None;
        }
        match next {
            _ if to_board => self.move_to(None),
            Some(next) => self.move_to(Some(next)),
            None => None,
        }
    }

    /// Moves the cursor, which leaves the board by an edge that has controls beyond it.
    fn move_cursor(&mut self, direction: Direction) {
        let Some((board, cursor)) = self.frame.board.zip(self.attention.cursor) else { return };
        let (x, y) = board.centre(cursor);
        let next = match direction {
            Direction::Left => (x - board.cell, y),
            Direction::Right => (x + board.cell, y),
            Direction::Up => (x, y - board.cell),
            Direction::Down => (x, y + board.cell),
        };
        if let Some(point) = board.point_at(next) {
            self.attention.cursor = Some(point);
        } else if self.frame.format == Format::Upright {
            let from = Rect::around((x, board.rect.centre().1), 0.0, board.rect.h);
            if matches!(direction, Direction::Up | Direction::Down) {
                self.reveal(
                    self.frame.neighbour(from, false, direction).map(|it| it.action.clone()),
                );
            }
        } else if direction == Direction::Right {
            let distance = |rect: Rect| (rect.centre().1 - y).abs() + rect.x;
            let controls = self.frame.controls.iter().filter(|it| it.focusable && it.is_in_view());
            let nearest = controls.min_by(|a, b| distance(a.rect).total_cmp(&distance(b.rect)));
            self.reveal(nearest.map(|control| control.action.clone()));
        }
    }
}

pub(super) fn move_caret(offset: usize, select: bool) -> Action {
    TextEdit::Move { to: Caret::At(offset), select }.into()
}
