//! The mouse, the focus and the board's cursor, and the action that each input leads to.

use super::{
    Intent,
    double_tap::Press,
    finger::Stroke,
    scrolling::{BAR_WIDTH, Motion},
};
use crate::{
    Command, Grid, Program, Travel,
    draw::{Rect, Xy},
    program::action,
    ui::{Attention, Caret, Control, Direction, Format, Frame, Reach, SCROLLERS, TextEdit},
};

/// How many rows of text a notch of the wheel brings into view.
const ROWS_A_NOTCH: usize = 3;
/// How far it scrolls, in units.
const NOTCH: f32 = 48.0;

/// The frame that the user sees, and where the user is in it. Input goes in, and actions come out.
pub struct Focus<P: Program> {
    /// The last frame. After replacing it, call [`settle`](Self::settle).
    pub frame: Frame<P>,
    /// What the next frame is to be built with.
    pub attention: Attention<P>,
    /// The last click or tap, of which the next may be the second half.
    pub last_press: Option<Press<P>>,
    pub(super) stroke: Stroke<P::Action>,
    /// Which area goes on after a finger has flung it, and how.
    pub(super) glide: Option<(usize, Motion)>,
    /// Whose scroll bar is held, and how far down its handle.
    pub(super) grip: Option<(usize, f32)>,
    pub(super) is_dragging: bool,
    /// Each list's current row, as it was in the last frame.
    pub(super) followed: [Option<(usize, u32)>; SCROLLERS],
    /// As it was in the last frame.
    pub(super) news_count: u32,
    /// The area that has just been turned a page with the focus in it, and whether forward.
    pub(super) turned: Option<(usize, bool)>,
    /// Whether the next frame is to scroll to the focus.
    pub(super) must_reveal: bool,
}

impl<P: Program> Default for Focus<P> {
    fn default() -> Self {
        let (frame, attention, last_press, stroke, glide) = Default::default();
        let (grip, is_dragging, followed, turned, must_reveal) = Default::default();
        Self {
            frame,
            attention,
            last_press,
            stroke,
            glide,
            grip,
            is_dragging,
            followed,
            news_count: 0,
            turned,
            must_reveal,
        }
    }
}

impl<P: Program> Focus<P> {
    /// The action of the control that has the focus; `None` for the board.
    pub fn control(&self) -> Option<P::Action> {
        self.attention.focus.clone().or_else(|| self.frame.first_focus.clone())
    }

    /// That control itself.
    pub fn focused(&self) -> Option<&Control<P::Action>> {
        self.frame.control(&self.control()?)
    }

    /// Starts afresh, for another screen or dialog.
    pub fn change_scene(&mut self) {
        self.forget_finger();
        self.rewind();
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
        !self.attention.by_finger || self.attention.focus.as_ref().is_some_and(is_field::<P>)
    }

    /// The mouse is at this place, in pixels, or has left.
    pub fn point(&mut self, place: Option<Xy>) {
        if place.is_some() {
            self.forget_finger();
            (self.attention.by_finger, self.attention.by_pad) = (false, false);
        }
        (self.grip, self.is_dragging) = (None, false);
        self.attention.pointer = place.map(|(x, y)| (x / self.frame.scale, y / self.frame.scale));
        self.attention.by_keys &= place.is_none();
    }

    /// The mouse was clicked at this place, in pixels.
    pub fn click(&mut self, place: Xy) -> Vec<P::Action> {
        // Some hosts tell of a click when the button comes up, which may be the end of a drag.
        let ends_a_drag = self.is_dragging && self.grip.is_some();
        self.point(Some(place));
        let Some(place) = self.attention.pointer.filter(|_| !ends_a_drag) else {
            return Vec::new();
        };
        if self.take_bar(place, BAR_WIDTH) {
            self.slide_bar(place);
            return Vec::new();
        }
        self.press(place)
    }

    /// As [`click`](Self::click), unless the click before has put something else under the mouse.
    pub fn click_again(&mut self, place: Xy) -> Vec<P::Action> {
        let is_slip =
            self.last_press.as_ref().is_some_and(|it| it.has_lost_its_target(&self.frame));
        if is_slip { Vec::new() } else { self.click(place) }
    }

    /// Presses whatever is at a place in the frame.
    pub(super) fn press(&mut self, place: Xy) -> Vec<P::Action> {
        self.attention.focus = None;
        let pressed = self.frame.control_at(place).map(|control| control.action.clone());
        self.last_press = Some(Press::new(place, pressed.clone()));
        let graph = self.frame.graph.filter(|graph| graph.rect.contains(place));
        match (pressed.as_ref().and_then(P::command), graph) {
            (Some(Command::Go(Travel::To(_))), Some(graph)) => {
                return vec![action::<P>(Command::Go(graph.travel(place)))];
            }
            (Some(Command::Field(number)), _) => {
                self.attention.focus = pressed.clone();
                let field = self.frame.fields.iter().find(|field| field.number == number);
                let caret = field.map(|field| move_caret::<P>(field.offset_at(place), false));
                return pressed.into_iter().chain(caret).collect();
            }
            _ => {}
        }
        let point = self.frame.board.and_then(|board| board.point_at(place));
        let point = point.filter(|_| pressed.is_none());
        self.attention.cursor = point.or(self.attention.cursor);
        Vec::from_iter(pressed.or(point.map(|point| action::<P>(Command::Point(point)))))
    }

    /// The wheel scrolls what is under the mouse, or else a dialog. Elsewhere it takes a step.
    pub fn wheel(&mut self, notches: i32) -> Option<P::Action> {
        let (frame, pointer) = (&self.frame, self.attention.pointer);
        let is_meant = |rect: Rect| frame.is_dialog || pointer.is_some_and(|it| rect.contains(it));
        let field = frame.active_field().filter(|it| it.multiline && is_meant(it.rect));
        let hovered = pointer.and_then(|place| frame.scroller_at(place));
        let scroller = hovered.or_else(|| self.paged().filter(|_| frame.is_dialog));
        let travel = if notches > 0 { Travel::Forward } else { Travel::Back };
        match (field, scroller) {
            _ if notches == 0 => None,
            (Some(field), _) => {
                let rows = Reach::Scroll(ROWS_A_NOTCH * notches.unsigned_abs() as usize);
                Some(move_caret::<P>(field.leap(rows, notches > 0), false))
            }
            (_, Some(scroller)) => {
                self.scroll_by(scroller.slot, NOTCH * notches as f32);
                None
            }
            _ => Some(action::<P>(Command::Go(travel))),
        }
    }

    /// Takes the focus to the text field that has the caret, for an edit.
    pub fn edit(&mut self, edit: TextEdit) -> Option<P::Action> {
        let field = action::<P>(Command::Field(self.frame.active_field()?.number));
        if self.frame.is_dialog && self.frame.control(&field)?.window.is_none() {
            // It searches the list under it, or names a file there.
            self.attention.scroll = [0.0; SCROLLERS];
        }
        self.reveal(Some(field));
        Some(action::<P>(Command::Text(edit)))
    }

    /// Follows a key or a controller's button. `escape` is what the Esc key does just now.
    pub fn follow(&mut self, intent: Intent<P::Action>, escape: P::Action) -> Option<P::Action> {
        self.forget_finger();
        if let Some(step) = self.step_by_arrow(&intent) {
            self.attention.by_keys = false;
            return Some(action::<P>(step));
        }
        self.attention.by_keys |= !matches!(intent, Intent::Shortcut(_) | Intent::Escape);
        let field = self.frame.active_field();
        let is_focused = |number| self.control() == Some(action::<P>(Command::Field(number)));
        let in_field = field.filter(|field| is_focused(field.number));
        let text = |edit| action::<P>(Command::Text(edit));
        match intent {
            Intent::Move { way, select } => {
                // A D-pad passes through a screen's field, which lies between other controls.
                let passes = self.attention.by_pad && !self.frame.is_dialog;
                let to = in_field.filter(|_| !passes).and_then(|field| field.step(way));
                to.map(|to| text(TextEdit::Move { to, select })).or_else(|| self.shift(way))
            }
            Intent::Leap { reach, forward, select } => {
                let is_in_text = in_field
                    .is_some_and(|it| it.multiline || reach == Reach::Row && !it.is_empty());
                if let Some(scroller) = self.paged().filter(|_| !is_in_text) {
                    self.turn_page(scroller, forward, true);
                    return None;
                }
                self.edit(TextEdit::Move { to: Caret::At(field?.leap(reach, forward)), select })
            }
            Intent::Enter if in_field.is_some_and(|field| field.multiline) => {
                Some(text(TextEdit::Insert("\n".into())))
            }
            Intent::Enter if in_field.is_some() => Some(action::<P>(Command::Accept)),
            // Space is text in a field, so this is a controller.
            Intent::Press if in_field.is_some() => Some(action::<P>(Command::Keypad)),
            Intent::Press | Intent::Enter => {
                let point = self.frame.board.and(self.attention.cursor);
                self.control().or(point.map(|point| action::<P>(Command::Point(point))))
            }
            Intent::Tab { forward } => self.tab(forward),
            Intent::Hop if self.attention.focus.is_some() => self.move_to(None),
            Intent::Hop => self.tab(true),
            // It gives the arrows back to the steps, and is the way out of a field.
            Intent::Escape if self.frame.arrows_step && self.attention.focus.is_some() => {
                self.move_to(None)
            }
            Intent::Escape => Some(escape),
            Intent::Shortcut(shortcut) => self.shortcut(shortcut),
        }
    }

    /// What an arrow key does in a frame whose arrows go through the steps.
    fn step_by_arrow(&self, intent: &Intent<P::Action>) -> Option<Command<P::Point>> {
        let steps = self.frame.arrows_step && !self.attention.by_pad;
        let is_free = self.attention.focus.is_none() && self.frame.active_field().is_none();
        let Intent::Move { way, select: false } = intent else { return None };
        (steps && is_free).then_some(match way {
            Direction::Left => Command::Go(Travel::Back),
            Direction::Right => Command::Go(Travel::Forward),
            Direction::Up => Command::Branch(-1),
            Direction::Down => Command::Branch(1),
        })
    }

    /// What steps through a history turns the pages of a long text or a list instead.
    fn shortcut(&mut self, shortcut: P::Action) -> Option<P::Action> {
        let travel = match P::command(&shortcut) {
            Some(Command::Text(edit)) => return self.edit(edit),
            Some(Command::Go(travel)) => travel,
            _ => return Some(shortcut),
        };
        let forward = matches!(travel, Travel::Forward | Travel::End);
        if let Some(prose) = self.frame.active_field().filter(|field| field.multiline) {
            return Some(move_caret::<P>(prose.leap(Reach::Page, forward), false));
        }
        let Some(scroller) = self.paged() else { return Some(shortcut) };
        self.turn_page(scroller, forward, matches!(travel, Travel::Start | Travel::End));
        None
    }

    /// Puts the focus straight on the control or point that leads to an action, as keys would.
    pub fn jump(&mut self, action: P::Action) -> Option<P::Action> {
        self.attention.by_keys = true;
        if let Some(Command::Point(point)) = P::command(&action) {
            self.attention.cursor = Some(point);
            return self.move_to(None);
        }
        self.move_to(Some(self.frame.control(&action)?.action.clone()))
    }

    /// A text field that gets the focus gets the caret too.
    fn move_to(&mut self, focus: Option<P::Action>) -> Option<P::Action> {
        self.reveal(focus);
        self.control().filter(is_field::<P>)
    }

    fn tab(&mut self, forward: bool) -> Option<P::Action> {
        let controls = self.frame.controls.iter().filter(|control| control.focusable);
        let board = self.frame.focusable_board().map(|_| None);
        let stops: Vec<_> =
            board.into_iter().chain(controls.map(|c| Some(c.action.clone()))).collect();
        let next = match stops.iter().position(|stop| *stop == self.control()) {
            Some(here) if forward => here + 1,
            None if forward => 0,
            here => (here.unwrap_or(0) + stops.len()).checked_sub(1)?,
        };
        self.move_to(stops.get(next).or(stops.first())?.clone())
    }

    fn shift(&mut self, direction: Direction) -> Option<P::Action> {
        let Some(control) = self.focused() else {
            if self.frame.board.is_none() {
                return self.tab(true);
            }
            self.move_cursor(direction);
            return None;
        };
        match (&control.sideways, direction) {
            ([Some(less), _], Direction::Left) => return Some(less.clone()),
            ([_, Some(more)], Direction::Right) => return Some(more.clone()),
            _ => {}
        }
        let (from, scrolls) = (control.rect, control.window.is_some());
        // A control that keeps left and right for itself passes along its row by up and down.
        let along = if direction == Direction::Up { Direction::Left } else { Direction::Right };
        let beside = self.frame.neighbour(from, Some(control), along).filter(|it| {
            it.is_aside == control.is_aside && control.sideways.iter().all(Option::is_some)
        });
        let next = beside.or_else(|| self.frame.neighbour(from, Some(control), direction));
        let to_board = self.frame.focusable_board().is_some_and(|board| {
            let is_above = |y: f32| y < board.rect().y;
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
        let text = self.paged().filter(|_| next.is_none() && self.frame.is_dialog);
        let scroller = self.frame.scroller_of(control).or(text);
        if scroller.is_some_and(|it| self.scroll_towards(it, next.as_ref(), direction)) {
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
            Direction::Left => (x - board.pitch(), y),
            Direction::Right => (x + board.pitch(), y),
            Direction::Up => (x, y - board.pitch()),
            Direction::Down => (x, y + board.pitch()),
        };
        if let Some(point) = board.point_at(next) {
            self.attention.cursor = Some(point);
        } else if self.frame.format == Format::Upright {
            let from = Rect::around((x, board.rect().centre().1), 0.0, board.rect().h);
            if matches!(direction, Direction::Up | Direction::Down) {
                self.reveal(
                    self.frame.neighbour(from, None, direction).map(|it| it.action.clone()),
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

fn is_field<P: Program>(action: &P::Action) -> bool {
    matches!(P::command(action), Some(Command::Field(_)))
}

pub(super) fn move_caret<P: Program>(offset: usize, select: bool) -> P::Action {
    action::<P>(Command::Text(TextEdit::Move { to: Caret::At(offset), select }))
}
