//! A whole game on a small screen with a few buttons.

mod art;
mod keypad;
mod menu;
mod pace;
mod painter;
mod play;
mod puzzles;
mod saved;
mod skin;
mod skins;
mod view;

pub use art::{Ink, Tile};
use embedded_graphics::prelude::DrawTarget;
use keypad::Keypad;
pub use keypad::{Button, Buttons};
use menu::{Item, Menu};
pub use pace::top_level;
use painter::Painter;
pub use play::NODES_A_STEP;
use play::Play;
// Public for the firmware's tests alone.
#[doc(hidden)]
pub use puzzles::{PUZZLES, Puzzle};
pub use saved::SAVED_BYTES;
use saved::{Saved, Slots};
pub use skin::{Grid, Label, Skin};
pub use skins::{COLOUR_240X160, COLOUR_240X240, COLOUR_320X240, GREY_128X64, MONO_128X64};
use stackstone_engine::{Player, TableEntry};
pub use view::{Cell, Mark};

/// What a board with a screen provides.
pub trait Board {
    /// Any `embedded-graphics` driver. The game needs no frame buffer: with a skin whose measures
    /// are even, it only fills rectangles that start and end on even columns.
    type Display: DrawTarget;

    /// The layout and colours that suit the display.
    const SKIN: Skin<<Self::Display as DrawTarget>::Color>;

    /// Without a Menu button, holding Select opens the menu.
    const HAS_MENU_BUTTON: bool;

    /// How many saved games the board has room for. They are written in turn, after each move, so
    /// two are safe against a loss of power, and more spread the wear on flash.
    const SAVE_SLOTS: usize = 0;

    /// The display.
    fn display(&mut self) -> &mut Self::Display;

    /// The buttons that are down.
    fn buttons(&mut self) -> Buttons;

    /// Milliseconds from any start. It may wrap.
    fn now_ms(&mut self) -> u32;

    /// Called each time that the picture is whole after a change, also while the engine thinks.
    /// A display with a buffer of its own sends it to the screen here.
    fn flush(&mut self) {}

    /// Called when there is nothing to paint or to think about. It may sleep for a frame.
    fn rest(&mut self);

    /// How fast the engine searches here. The menu offers only the levels that this
    /// [leaves time for](top_level).
    fn nodes_a_second(&self) -> u32;

    /// What a slot holds, which may be anything before it is first written.
    fn read_slot(&mut self, _slot: usize) -> [u8; SAVED_BYTES] {
        [0; SAVED_BYTES]
    }

    /// Keeps the bytes while the power is off.
    fn write_slot(&mut self, _slot: usize, _bytes: &[u8; SAVED_BYTES]) {}
}

/// Plays for ever.
pub fn run<B: Board>(mut board: B, player: &mut impl Player, table: &mut [TableEntry]) -> ! {
    let mut app = App::new(&mut board);
    loop {
        app.turn(&mut board, player, table);
    }
}

/// The game's whole state, for a firmware that has a main loop of its own.
pub struct App {
    keypad: Keypad,
    menu: Menu,
    menu_is_open: bool,
    play: Option<Play>,
    painter: Painter,
    is_painted: bool,
    slots: Slots,
    /// Stirred by the time of each press, which is the only chance that such a board has.
    seed: u32,
}

impl App {
    /// Goes on with the game that the board has saved, or else starts at the menu.
    pub fn new<B: Board>(board: &mut B) -> Self {
        let mut app = Self {
            keypad: Keypad::new(!B::HAS_MENU_BUTTON, board.buttons()),
            menu: Menu::new(top_level(board.nodes_a_second())),
            menu_is_open: true,
            play: None,
            painter: Painter::new(),
            is_painted: false,
            slots: Slots::default(),
            seed: 0,
        };
        if B::SAVE_SLOTS > 0
            && let Some(saved) = app.slots.load(board)
        {
            app.take_up(saved);
        }
        app
    }

    /// The game under way, if there is one, for a host that has save states.
    pub fn save(&self) -> Option<[u8; SAVED_BYTES]> {
        self.play.as_ref().map(|play| play.saved().to_bytes())
    }

    /// Goes on with a game from [`save`](Self::save). On `false` it was none, and nothing changed.
    #[must_use]
    pub fn restore(&mut self, bytes: &[u8; SAVED_BYTES]) -> bool {
        Saved::from_bytes(bytes).is_some_and(|saved| self.take_up(saved))
    }

    fn take_up(&mut self, saved: Saved) -> bool {
        let Ok(play) = Play::restored(&saved) else { return false };
        self.menu.adopt(saved.settings);
        self.play.insert(play).set_level(self.menu.settings.level);
        (self.seed, self.menu_is_open, self.is_painted) = (saved.seed, false, false);
        true
    }

    /// One turn of the main loop: reads the buttons, then paints a little or thinks a little.
    pub fn turn<B: Board>(
        &mut self,
        board: &mut B,
        player: &mut impl Player,
        table: &mut [TableEntry],
    ) {
        let now_ms = board.now_ms();
        for button in self.keypad.presses(board.buttons(), now_ms).iter() {
            self.seed = self.seed.rotate_left(7) ^ now_ms;
            self.press(button);
            self.is_painted = false;
        }
        let play = self.play.as_mut().filter(|_| !self.menu_is_open);
        if !self.is_painted {
            let painted = match play {
                Some(play) => self.painter.paint_play(board.display(), &B::SKIN, play),
                None => self.painter.paint_menu(board.display(), &B::SKIN, &self.menu),
            };
            // What the display refused is painted again on the next turn.
            self.is_painted = painted.unwrap_or(false);
            if self.is_painted {
                board.flush();
            }
            return;
        }
        let Some(play) = play else { return board.rest() };
        if B::SAVE_SLOTS > 0 && play.take_change() {
            self.slots.save(board, play.saved());
        } else if play.has_work(now_ms) {
            self.is_painted = !play.work(player, table, now_ms);
        } else {
            board.rest();
        }
    }

    fn press(&mut self, button: Button) {
        let Some(play) = self.play.as_mut().filter(|_| !self.menu_is_open) else {
            return self.press_in_menu(button);
        };
        match button {
            Button::Select if !play.is_over() => play.select(),
            Button::Select | Button::Menu => {
                play.pause();
                if play.solved_puzzle() == Some(self.menu.settings.puzzle) {
                    self.menu.next_puzzle(true);
                }
                self.menu.first = Item::Resume;
                self.menu.chosen = if play.is_over() { Item::NewGame } else { Item::Resume };
                self.menu_is_open = true;
            }
            Button::Back => play.undo(),
            arrow => play.move_cursor(arrow),
        }
    }

    fn press_in_menu(&mut self, button: Button) {
        match (button, self.menu.chosen, &mut self.play) {
            (Button::Select, Item::NewGame, _) | (Button::Menu, _, None) => {
                self.play = Play::new(self.menu.settings, self.seed).ok();
            }
            (Button::Select, Item::Undo, Some(play)) => play.undo(),
            (Button::Select, Item::Hint, Some(play)) => play.ask_for_hint(),
            (Button::Select, Item::Resume, _) | (Button::Back | Button::Menu, ..) => {}
            _ => return self.menu.press(button),
        }
        if let Some(play) = &mut self.play {
            play.set_level(self.menu.settings.level);
            self.menu_is_open = false;
        }
    }
}
