//! Turns input into actions, by what the last frame showed.

use std::path::PathBuf;

use stackstone_engine::Point;

use crate::{
    app::{Action, App, Travel},
    dialogs::{Dialog, FileAction},
    draw::{Bounds, Fonts, Painter, Rect, Xy},
    ui::{Attention, Direction, Frame},
};

/// What the mouse, keys and controllers come down to. Places are in pixels.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Resize(u32, u32),
    /// `None` when the mouse has left the window.
    Pointer(Option<Xy>),
    Click(Xy),
    /// A click that quickly follows another in the same place.
    ClickAgain(Xy),
    /// Notches towards the user.
    Wheel(i32),
    Move(Direction),
    Press,
    /// To the next control, or else the one before.
    Tab {
        forward: bool,
    },
    /// Between the board and the panel.
    Hop,
    /// Closes what is open, or else opens the menu.
    Escape,
    Shortcut(Action),
    Text(String),
    Backspace,
    Paste(String),
    Drop(PathBuf),
}

pub struct Interface {
    pub app: App,
    pub frame: Frame,
    pub attention: Attention,
    pub size: (u32, u32),
    /// How many frames have been built, and how many had been when one was last painted.
    pub frames: u64,
    painted: u64,
    fonts: Fonts,
    /// Which dialog the frame has, so that each opens with its own focus.
    layer: Option<&'static str>,
    /// Whether the last click put something else under the mouse, which a double click must spare.
    clicked_away: bool,
}

impl Interface {
    pub fn new(app: App, size: (u32, u32)) -> Self {
        let (frame, attention) = Default::default();
        let mut interface = Self {
            app,
            frame,
            attention,
            size,
            frames: 0,
            painted: 0,
            fonts: Fonts::new(),
            layer: None,
            clicked_away: false,
        };
        interface.refresh();
        interface
    }

    /// Whether keys are wanted as text, not as shortcuts.
    pub fn takes_text(&self) -> bool {
        matches!(self.app.dialog, Some(Dialog::Files(_)))
    }

    /// Builds the frame anew if anything has changed.
    pub fn refresh(&mut self) {
        if !std::mem::take(&mut self.app.changed) {
            return;
        }
        self.frames += 1;
        let layer = self.app.dialog.as_ref().map(Dialog::name);
        if std::mem::replace(&mut self.layer, layer) != layer {
            self.attention.focus = None;
        }
        let size = self.app.shown_line().position().size();
        let fits = |point: &Point| point.column().max(point.row()) < size;
        self.attention.cursor =
            self.attention.cursor.filter(fits).or(Point::new(size / 2, size / 2));
        self.frame = self.app.frame(&mut self.fonts, self.size, &self.attention);
        if self.attention.focus.take_if(|focus| self.frame.control(focus).is_none()).is_some() {
            self.frame = self.app.frame(&mut self.fonts, self.size, &self.attention);
        }
    }

    pub fn paint(&mut self, painter: &mut Painter) -> Option<Bounds> {
        if std::mem::replace(&mut self.painted, self.frames) == self.frames {
            return None;
        }
        painter.paint(self.size, &self.frame.shapes, &mut self.fonts)
    }

    pub fn handle(&mut self, input: Input) {
        // Only these two can do without a frame that is up to date, and they come in floods.
        if !matches!(input, Input::Pointer(_) | Input::Resize(..)) {
            self.refresh();
        }
        self.attention.by_keys |=
            matches!(input, Input::Move(_) | Input::Press | Input::Tab { .. } | Input::Hop);
        let in_dialog = self.app.dialog.is_some();
        match input {
            Input::Resize(width, height) => self.size = (width.max(1), height.max(1)),
            Input::Pointer(place) => self.point(place),
            Input::ClickAgain(_) if self.clicked_away => {}
            Input::Click(place) | Input::ClickAgain(place) => self.click_at(place),
            Input::Wheel(notches @ (..0 | 1..)) => {
                self.act(if notches > 0 { Travel::Forward } else { Travel::Back }.into());
            }
            Input::Wheel(0) => {}
            Input::Move(direction) => self.shift(direction),
            Input::Press => {
                let cursor = self.frame.board.and(self.attention.cursor).map(Action::Point);
                self.focus().or(cursor).into_iter().for_each(|action| self.app.act(action));
            }
            Input::Tab { forward } => self.tab(forward),
            Input::Hop if self.attention.focus.is_some() => self.attention.focus = None,
            Input::Hop => self.tab(true),
            Input::Escape if in_dialog || self.app.screen.tab() != self.app.screen => {
                self.app.act(Action::Back);
            }
            Input::Escape => self.app.act(Action::Menu),
            Input::Shortcut(action) => self.act(action),
            Input::Text(text) | Input::Paste(text) if self.takes_text() => {
                self.edit(FileAction::Type(text))
            }
            Input::Backspace if self.takes_text() => self.edit(FileAction::Erase),
            Input::Backspace => self.app.act(Action::Undo),
            Input::Text(_) => {}
            Input::Paste(text) => self.app.paste(&text),
            Input::Drop(path) => self.app.open(&path),
        }
        self.app.changed = true;
    }

    fn act(&mut self, action: Action) {
        match action {
            // What steps through moves turns the pages of a list of files.
            Action::Go(Travel::Forward) if self.takes_text() => {
                self.app.act(FileAction::Turn(1).into())
            }
            Action::Go(Travel::Back) if self.takes_text() => {
                self.app.act(FileAction::Turn(-1).into())
            }
            Action::Menu if self.app.dialog.is_some() => self.app.act(Action::Back),
            action => self.app.act(action),
        }
    }

    fn edit(&mut self, edit: FileAction) {
        self.attention.focus = Some(FileAction::Accept.into());
        self.app.act(edit.into());
    }

    fn point(&mut self, place: Option<Xy>) {
        self.attention.pointer = place.map(|(x, y)| (x / self.frame.scale, y / self.frame.scale));
        self.attention.by_keys &= place.is_none();
    }

    fn click_at(&mut self, place: Xy) {
        self.point(Some(place));
        self.attention.focus = None;
        let Some(place) = self.attention.pointer else { return };
        self.clicked_away = false;
        if let Some(control) = self.frame.control_at(place) {
            self.app.act(control.action.clone());
            self.clicked_away = self.layer != self.app.dialog.as_ref().map(Dialog::name)
                || matches!(control.action, Action::File(FileAction::Pick(_)));
        } else if let Some(point) = self.frame.board.and_then(|board| board.point_at(place)) {
            self.attention.cursor = Some(point);
            self.app.act(Action::Point(point));
        }
    }

    /// The control that has the focus; `None` for the board.
    pub fn focus(&self) -> Option<Action> {
        self.attention.focus.clone().or_else(|| self.frame.first_focus.clone())
    }

    fn tab(&mut self, forward: bool) {
        let controls = self.frame.controls.iter().filter(|control| control.focusable);
        let board = self.frame.board.map(|_| None);
        let stops: Vec<_> =
            board.into_iter().chain(controls.map(|c| Some(c.action.clone()))).collect();
        let here = stops.iter().position(|stop| *stop == self.focus()).unwrap_or(0);
        let next = if forward { here + 1 } else { here + stops.len() - 1 };
        self.attention.focus = stops[next % stops.len()].clone();
    }

    fn shift(&mut self, direction: Direction) {
        let Some(control) = self.focus().and_then(|focus| self.frame.control(&focus)) else {
            return self.move_cursor(direction);
        };
        // A control that keeps left and right for itself passes along its row by up and down.
        let along = if direction == Direction::Up { Direction::Left } else { Direction::Right };
        let beside =
            control.sideways.as_ref().and_then(|_| self.frame.neighbour(control.rect, along));
        match (&control.sideways, direction) {
            (Some([less, _]), Direction::Left) => self.app.act(less.clone()),
            (Some([_, more]), Direction::Right) => self.app.act(more.clone()),
            _ => match beside.or_else(|| self.frame.neighbour(control.rect, direction)) {
                Some(next) => self.attention.focus = Some(next.action.clone()),
                None if direction == Direction::Left && self.frame.board.is_some() => {
                    self.attention.focus = None;
                }
                None => {}
            },
        }
    }

    /// Moves the cursor, which leaves the board's right edge for the panel.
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
        } else if direction == Direction::Right {
            let distance = |rect: Rect| (rect.centre().1 - y).abs() + rect.x;
            let controls = self.frame.controls.iter().filter(|control| control.focusable);
            let nearest = controls.min_by(|a, b| distance(a.rect).total_cmp(&distance(b.rect)));
            self.attention.focus = nearest.map(|control| control.action.clone());
        }
    }
}
