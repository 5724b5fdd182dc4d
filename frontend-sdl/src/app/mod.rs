//! All of the game's state, and how actions and time change it. It knows nothing of SDL.

mod action;
mod keeping;
mod records;
mod view;

pub use action::{Action, Effect, Sound, Switch, Travel};
use stackstone_engine::{Error, Point};

use crate::{
    dialogs::Dialog,
    language::Language,
    model::{Brain, Contest, Settings, Setup, Store},
    screens::{Editor, Hint, Puzzles, Review, Screen, SearchView, Study},
};

/// How long a passing message stays: a while, and longer the more there is to read.
const TOAST_MS: u64 = 2_500;
const TOAST_MS_A_BYTE: u64 = 45;
/// A running clock is stored this often, besides after each move.
const CLOCK_SAVE_MS: u64 = 5_000;

/// A message that passes by itself.
pub struct Toast {
    pub text: String,
    until_ms: u64,
}

pub struct App {
    pub settings: Settings,
    pub contest: Contest,
    /// The last game with any moves that another has replaced.
    pub previous: Option<Contest>,
    pub screen: Screen,
    pub hint: Hint,
    pub study: Study,
    pub editor: Editor,
    pub review: Review,
    pub puzzles: Puzzles,
    pub search: SearchView,
    pub dialog: Option<Dialog>,
    pub toast: Option<Toast>,
    pub brain: Brain,
    pub effects: Vec<Effect>,
    /// Whether the screen may look different. Whoever draws it clears this.
    pub changed: bool,
    pub now_ms: u64,
    store: Store,
    locale: Language,
    seed: u32,
}

impl App {
    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.locale)
    }

    pub fn act(&mut self, action: Action) {
        self.toast = None;
        match action {
            Action::Show(screen) => self.show(screen),
            Action::Menu => self.dialog = Some(Dialog::Menu),
            Action::Help(page) => self.dialog = Some(Dialog::Help(page)),
            Action::NewGame(action) => self.set_up_game(action),
            Action::File(action) => self.browse(action),
            Action::Back if self.dialog.is_some() => self.close_dialog(),
            Action::Switch(switch) => self.switch(switch),
            Action::Copy => self.copy(),
            Action::Paste => self.effects.push(Effect::Paste),
            Action::PreviousGame => {
                if let Some(previous) = self.previous.take() {
                    self.begin(previous);
                }
            }
            Action::FullScreen => self.effects.push(Effect::FullScreen),
            Action::Quit => self.effects.push(Effect::Quit),
            _ if self.dialog.is_some() => {}
            action => self.act_on_screen(action),
        }
        self.keep();
    }

    /// Lets time pass, and takes one short step of whatever the engine is wanted for.
    pub fn tick(&mut self, now_ms: u64) {
        self.pass_time(now_ms);
        if let Some((purpose, answer)) = self.brain.pursue(self.job(), now_ms) {
            self.take_answer(purpose, answer);
            self.keep();
        }
        self.follow_analysis();
        self.follow_search();
    }

    /// Runs the clock, and lets a message fade. Input must follow this, or be timed too early.
    pub fn pass_time(&mut self, now_ms: u64) {
        let before_ms = std::mem::replace(&mut self.now_ms, now_ms);
        if self.toast.take_if(|toast| toast.until_ms <= now_ms).is_some() {
            self.changed = true;
        }
        let Some(before) = self.running_clock_ms() else { return };
        self.contest.spend(u32::try_from(now_ms - before_ms).unwrap_or(u32::MAX));
        let after = self.running_clock_ms();
        self.changed |= after.map(|ms| ms.div_ceil(1000)) != Some(before.div_ceil(1000));
        if after.is_none() {
            self.announce_result();
        }
        if after.is_none() || before_ms / CLOCK_SAVE_MS != now_ms / CLOCK_SAVE_MS {
            self.keep();
        }
    }

    /// How long nothing will happen without input; `None` for ever.
    pub fn idle_ms(&self) -> Option<u64> {
        let thinking = self.job().map(|_| self.brain.due_ms().unwrap_or(self.now_ms));
        let toast = self.toast.as_ref().map(|toast| toast.until_ms);
        let clock = self.running_clock_ms().map(|left| self.now_ms + u64::from(left % 1000 + 1));
        [thinking, toast, clock, self.search.due_ms()]
            .into_iter()
            .flatten()
            .min()
            .map(|at| at.saturating_sub(self.now_ms))
    }

    /// The game waits while another screen or a dialog is up.
    fn running_clock_ms(&self) -> Option<u32> {
        self.contest.running_ms().filter(|_| self.screen == Screen::Play && self.dialog.is_none())
    }

    fn switch(&mut self, switch: Switch) {
        let english = self.language() == Language::English;
        let settings = &mut self.settings;
        match switch {
            Switch::Language if english => settings.language = Some(Language::Chinese),
            Switch::Language => settings.language = Some(Language::English),
            Switch::Dark => settings.dark ^= true,
            Switch::Sound => settings.muted ^= true,
            Switch::MoveNumbers => settings.move_numbers ^= true,
            Switch::Threats => settings.threats ^= true,
        }
    }

    /// Makes this the game in progress, and shows it.
    pub fn begin(&mut self, contest: Contest) {
        let replaced = std::mem::replace(&mut self.contest, contest);
        let begun =
            !replaced.line().moves().is_empty() || replaced.line().position().stone_count() > 0;
        // Leafing through records must not push out the user's own game.
        if begun && !(replaced.as_opened && self.previous.is_some()) {
            self.previous = Some(replaced);
        }
        self.dialog = None;
        self.show(Screen::Play);
    }

    /// Begins a game from the empty board.
    pub fn begin_afresh(&mut self, setup: &Setup) {
        match Contest::new(setup, self.draw_seed()) {
            Ok(contest) => self.begin(contest),
            Err(error) => self.tell(error.to_string()),
        }
    }

    /// A seed for a game, unlike those before it.
    pub fn draw_seed(&mut self) -> u32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.seed
    }

    pub fn tell(&mut self, text: impl Into<String>) {
        let text = text.into();
        let until_ms = self.now_ms + TOAST_MS + TOAST_MS_A_BYTE * text.len() as u64;
        self.toast = Some(Toast { text, until_ms });
        self.changed = true;
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted {
            self.effects.push(Effect::Sound(sound));
        }
    }

    /// Tries a move, and sounds the stone or says why not.
    pub fn attempt(
        &mut self,
        point: Point,
        play: fn(&mut Self, Point) -> Result<(), Error>,
    ) -> bool {
        let refusal = play(self, point).err();
        if let Some(error) = refusal {
            self.tell(self.language().refusal(error));
        }
        self.sound(if refusal.is_some() { Sound::Refusal } else { Sound::Stone });
        refusal.is_none()
    }
}
