//! The game as a host sees it: input and time in, pixels and requests out.

use stackstone_engine::Point;

use crate::{
    action::{Action, DialogKind, Screen, TextEdit},
    dialogs::Layer,
    draw::{Bounds, Painter},
    host::{Event, Host, Launch, Request},
    input::{Focus, Input, Touch, key_intent, pad_intent},
    layout,
    outline::{self, Outline},
    session::Session,
    store::Stored,
    transcript,
    ui::Viewport,
};

/// The least and the most pixels to a point that are believed.
const DENSITIES: (f32, f32) = (0.25, 8.0);

/// The whole game. The [crate's page](crate) shows how a host drives it.
pub struct App {
    pub(crate) session: Session,
    pub(crate) focus: Focus,
    pub(crate) size: (u32, u32),
    density: f32,
    covered: u32,
    painter: Painter,
    /// How many frames have been built, and how many had been when one was last painted.
    frames: u64,
    painted: u64,
    /// Which screen and dialog the frame has.
    screen: Screen,
    layer: Layer,
}

impl App {
    /// Comes back to where the user was, or begins what `launch` asks for. Tell it its size next,
    /// by [`Input::Resize`].
    pub fn new(host: Host, stored: Stored, launch: Launch) -> Self {
        let session = Session::new(host, stored, launch);
        let (focus, painter, frames, painted, screen, layer) = Default::default();
        let (size, density, covered) = ((1, 1), 1.0, 0);
        Self { session, focus, size, density, covered, painter, frames, painted, screen, layer }
    }

    /// Takes the user's input, and says whether it was a press, click or text that means something.
    pub fn handle(&mut self, input: Input) -> bool {
        // Only these can do without a frame that is up to date, and they come in floods.
        let is_passive = matches!(
            input,
            Input::Pointer(_)
                | Input::Drag(_)
                | Input::Resize(..)
                | Input::Density(_)
                | Input::Covered(_)
                | Input::Touch(Touch::Move(_))
        );
        if !is_passive {
            self.refresh();
        }
        let counts = !is_passive
            && !matches!(
                input,
                Input::Composition(_) | Input::Touch(Touch::Down(_) | Touch::Cancel)
            );
        let Some(actions) = self.interpret(input) else { return false };
        if actions.iter().any(Action::replaces_content) {
            self.focus.rewind();
        }
        actions.into_iter().for_each(|action| self.session.act(action));
        self.session.changed = true;
        counts
    }

    /// `None` for a key that means nothing here.
    fn interpret(&mut self, input: Input) -> Option<Vec<Action>> {
        let Self { session, focus, .. } = self;
        let typing = focus.frame.active_field().is_some();
        let screen = session.screens.current();
        let leaves = typing || session.dialogs.is_open() || screen.tab() != screen;
        let escape = if leaves { Action::Back } else { DialogKind::Menu.into() };
        let mut action = None;
        if matches!(input, Input::Paste(_) | Input::Drop(_) | Input::File(..) | Input::Link(_)) {
            focus.forget_finger();
        }
        match input {
            Input::Resize(width, height) => {
                let size = (width.max(1), height.max(1));
                if std::mem::replace(&mut self.size, size) != size {
                    focus.reflow();
                }
            }
            Input::Density(density) if density.is_nan() => return None,
            Input::Density(density) => self.density = density.clamp(DENSITIES.0, DENSITIES.1),
            Input::Covered(rows) => {
                if std::mem::replace(&mut self.covered, rows) != rows {
                    focus.reflow();
                }
            }
            Input::Touch(touch) => return Some(focus.touch(touch, session.context.now_ms)),
            Input::Pointer(place) => focus.point(place),
            Input::Drag(place) => focus.drag(place),
            Input::Click(place) => return Some(focus.click(place)),
            Input::ClickAgain(place) => return Some(focus.click_again(place)),
            Input::Wheel(notches) => action = focus.wheel(notches),
            Input::Key(key, modifiers) => {
                focus.attention.by_pad = false;
                action = focus.follow(key_intent(key, modifiers, typing)?, escape)
            }
            Input::Pad(button) => {
                (focus.attention.by_finger, focus.attention.by_pad) = (false, true);
                action = focus.follow(pad_intent(button), escape)
            }
            Input::Composition(text) => action = focus.edit(TextEdit::Compose(text)),
            Input::Paste(text) if !typing => session.paste(&text),
            Input::Text(text) | Input::Paste(text) => action = focus.edit(TextEdit::Insert(text)),
            Input::Several(files) => session.expect_files(files),
            Input::Drop(path) => session.drop_file(path),
            Input::File(name, bytes) => session.open_file(name, bytes),
            Input::Link(fragment) => session.open_link(&fragment),
            Input::Focus(id) => action = focus.jump(outline::action(&focus.frame, &id)?),
            Input::Press(id) => {
                let pressed = outline::action(&focus.frame, &id)?;
                focus.jump(pressed.clone());
                action = Some(pressed);
            }
            Input::Edited(id, text) => {
                let field = focus.jump(outline::action(&focus.frame, &id)?)?;
                return Some(vec![
                    field,
                    TextEdit::SelectAll.into(),
                    TextEdit::Insert(text).into(),
                ]);
            }
            Input::Back => action = session.dialogs.is_open().then_some(Action::Back),
            Input::Quit => action = Some(Action::Quit),
        }
        Some(action.into_iter().collect())
    }

    /// Lets time pass, in milliseconds from the start. Call it before input, or that is timed too
    /// early.
    pub fn pass_time(&mut self, now_ms: u64) {
        self.session.pass_time(now_ms);
        self.session.changed |= self.focus.glide_on(now_ms);
    }

    /// Sets the local date and time, as in [`Host::date`]. Games are dated and listed by it.
    pub fn set_date(&mut self, date: String) {
        self.session.context.model.date = date;
    }

    /// Takes a step of a few milliseconds at most. It says whether to call again at once, there
    /// being more to do and nothing yet to show or serve.
    pub fn work(&mut self, now_ms: u64) -> bool {
        self.pass_time(now_ms);
        self.session.work();
        !self.session.changed && self.session.idle_ms() == Some(0)
    }

    /// How long nothing will happen without input; `None` for ever.
    pub fn idle_ms(&self) -> Option<u64> {
        let serving = (!self.session.context.requests.is_empty()).then_some(0);
        [serving, self.session.idle_ms(), self.focus.idle_ms()].into_iter().flatten().min()
    }

    /// What the host is to do next. Serve them all before showing a frame, so that what is on show
    /// has been stored.
    pub fn next_request(&mut self) -> Option<Request> {
        self.session.context.requests.pop_front()
    }

    /// Takes the answer to a request.
    pub fn receive(&mut self, event: Event) {
        if matches!(event, Event::Font(..) | Event::LanguageFont(..)) {
            self.painter.forget();
        }
        self.session.receive(event);
    }

    /// Stores at once whatever is being held back, for a host that may be closed without notice.
    pub fn store_all(&mut self) {
        self.session.store_all();
    }

    /// Whether closing now would lose something that the user has made.
    pub fn has_unstored_work(&self) -> bool {
        self.session.has_unstored_work()
    }

    /// Has the window's size stored, in whatever units the host likes.
    pub fn remember_window(&mut self, size: (u32, u32)) {
        self.session.remember_window(size);
    }

    /// Builds the frame anew if anything has changed.
    pub(crate) fn refresh(&mut self) {
        let viewport = Viewport { size: self.size, density: self.density, covered: self.covered };
        let Self { session, focus, .. } = self;
        if !std::mem::take(&mut session.changed) {
            return;
        }
        self.frames += 1;
        if session.fonts.prefer(session.context.language().code()) {
            self.painter.forget();
        }
        if std::mem::replace(&mut self.layer, session.dialogs.layer()) != self.layer {
            focus.attention.focus = None;
            focus.change_scene();
        }
        if std::mem::replace(&mut self.screen, session.screens.current()) != self.screen {
            focus.change_scene();
        }
        if let Some(wanted) = session.context.wanted_focus.take() {
            focus.reveal(Some(wanted));
        }
        fit_cursor(focus, session.screens.shown_game(&session.context.model).position().size());
        focus.frame = layout::frame(session, viewport, &focus.attention);
        if focus.settle() {
            focus.frame = layout::frame(session, viewport, &focus.attention);
        }
        let missing = session.fonts.take_missing();
        if !missing.is_empty() {
            session.context.ask(Request::Fonts(missing));
        }
    }

    /// Brings the pixels up to date, and returns those that may have changed.
    pub fn paint(&mut self) -> Option<Bounds> {
        self.refresh();
        if std::mem::replace(&mut self.painted, self.frames) == self.frames {
            return None;
        }
        self.painter.paint(self.size, &self.focus.frame.shapes, &mut self.session.fonts)
    }

    /// What was last painted, with its width and height: blue, green, red and a spare byte for
    /// each pixel, row by row.
    pub fn pixels(&mut self) -> (&mut [u8], (u32, u32)) {
        let size = self.painter.size();
        (self.painter.bytes(), size)
    }

    /// Where the caret is while text is wanted, for an input method. After a finger's input
    /// there is none until a field is tapped.
    pub fn caret(&self) -> Option<Bounds> {
        let caret = self.focus.frame.active_field()?.caret.filter(|_| self.focus.wants_text())?;
        Some(self.focus.frame.bounds(caret))
    }

    /// How many frames have been built. It tells when [`describe`](Self::describe) may have changed.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// The last frame for a screen reader: its texts, its controls with their names and places, the
    /// board, the focus, and what to announce. `src/outline.rs` lists the fields.
    pub fn outline(&self) -> impl serde::Serialize {
        Outline::new(&self.session, &self.focus)
    }

    /// The last frame's texts, controls, focus and stones, one to a line.
    pub fn describe(&self) -> String {
        let (mut text, game) =
            (String::new(), self.session.screens.shown_game(&self.session.context.model));
        transcript::describe(&mut text, self.size, &self.focus, game.position())
            .expect("a string takes all");
        text
    }
}

/// Keeps the cursor, and a finger's aim, on a board of this size.
fn fit_cursor(Focus { attention, .. }: &mut Focus, size: u8) {
    let fits = |point: &Point| point.column().max(point.row()) < size;
    attention.cursor = attention.cursor.filter(fits).or(Point::new(size / 2, size / 2));
    attention.aim.take_if(|aim| matches!(aim, Action::Point(point) if !fits(point)));
}
