//! The game in progress: who plays, the Swap2 opening, the clocks, and ends off the board.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use stackstone_engine::{Colour, Error, Game, Level, Limits, PlayerName, Point, Rule};
use stackstone_records::{Decision, Record};

use super::{TimeControl, Timeline, as_text, clock::Clock, decision};

/// No move takes the computer longer, whatever its level.
const LONGEST_MOVE_MS: u32 = 4_500;
/// Swap2's first player lays this many stones, and the second may bring them up to the next.
const FIRST_STONES: usize = 3;
const ALL_STONES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Human,
    Engine,
}

/// What is chosen for a new game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(with = "as_text")]
    pub rule: Rule,
    pub size: u8,
    /// Black and White; in Swap2, the first player and the second.
    pub seats: [Seat; 2],
    #[serde(with = "as_text")]
    pub opponent: PlayerName,
    #[serde(with = "as_text")]
    pub level: Level,
    pub swap2: bool,
    pub clock: Option<TimeControl>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            size: 15,
            seats: [Seat::Human, Seat::Engine],
            opponent: PlayerName::default(),
            level: Level::default(),
            swap2: false,
            clock: None,
        }
    }
}

/// What the game waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Swap2's first player lays three stones.
    Opening,
    /// The second player takes a colour, or adds two stones.
    FirstChoice,
    TwoMore,
    /// The first player takes a colour.
    LastChoice,
    Playing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Swap2Choices {
    two_more: bool,
    /// Whether the first player became White; `None` until the colours are taken.
    swapped: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contest {
    line: Timeline,
    /// The first player, who is Black unless Swap2 turns out otherwise, and the second.
    seats: [Seat; 2],
    #[serde(with = "as_text")]
    pub opponent: PlayerName,
    #[serde(with = "as_text")]
    pub level: Level,
    pub seed: u32,
    swap2: Option<Swap2Choices>,
    clock: Option<Clock>,
    /// The result at the end of the line, where the board does not show it.
    #[serde(with = "decision")]
    ending: Option<Decision>,
    /// Black's and White's, from a record; empty where it gave none.
    pub names: [String; 2],
    /// A record's comments, by the number of the move that they follow.
    comments: BTreeMap<usize, String>,
    /// Whether it is a record as it was opened, which can be opened again.
    #[serde(default)]
    pub as_opened: bool,
}

impl Contest {
    pub fn new(setup: &Setup, seed: u32) -> Result<Self, Error> {
        let line = Timeline::new(Game::new(setup.rule, setup.size)?);
        let swap2 = setup.swap2.then(Swap2Choices::default);
        Ok(Self { swap2, ..Self::continuing(line, setup, seed) })
    }

    /// A game that goes on from the move on show in `line`, under that line's rule and size.
    pub fn continuing(mut line: Timeline, setup: &Setup, seed: u32) -> Self {
        line.cut();
        let Setup { seats, opponent, level, clock, .. } = *setup;
        let (swap2, ending, names, comments) = Default::default();
        let clock = clock.map(Clock::new);
        Self {
            line,
            seats,
            opponent,
            level,
            seed,
            swap2,
            clock,
            ending,
            names,
            comments,
            as_opened: false,
        }
    }

    pub fn of_record(record: Record, setup: &Setup, seed: u32) -> Self {
        let Record { game, black, white, comments, decision: ending, .. } = record;
        let contest = Self::continuing(Timeline::new(game), setup, seed);
        Self { ending, names: [black, white], comments, as_opened: true, ..contest }
    }

    /// The whole game, whichever move is on show.
    pub fn record(&self) -> Record {
        let mut record = Record::new(self.line.whole_game());
        [record.black, record.white] = [Colour::Black, Colour::White].map(|colour| {
            let (name, player) = (&self.names[colour as usize], self.opponent);
            match self.seat(colour) {
                Seat::Engine if self.has_level() => format!("Stackstone level {}", self.level),
                Seat::Engine => format!("Stackstone {player}"),
                Seat::Human => name.clone(),
            }
        });
        record.comments = self.comments.clone();
        record.decision = self.ending;
        record
    }

    pub fn comment(&self) -> Option<&str> {
        self.comments.get(&self.line.ply()).map(String::as_str)
    }

    /// Whether the computer's player is one that has levels.
    pub fn has_level(&self) -> bool {
        self.opponent == PlayerName::Modern
    }

    pub fn line(&self) -> &Timeline {
        &self.line
    }

    pub fn go_to(&mut self, ply: usize) {
        self.line.go_to(ply);
    }

    pub fn is_swap2(&self) -> bool {
        self.swap2.is_some()
    }

    pub fn stage(&self) -> Stage {
        let Some(choices) = self.swap2 else { return Stage::Playing };
        match self.line.ply() {
            ..FIRST_STONES => Stage::Opening,
            ..ALL_STONES if choices.two_more => Stage::TwoMore,
            _ if choices.swapped.is_some() => Stage::Playing,
            _ if choices.two_more => Stage::LastChoice,
            _ => Stage::FirstChoice,
        }
    }

    pub fn is_choosing(&self) -> bool {
        matches!(self.stage(), Stage::FirstChoice | Stage::LastChoice)
    }

    /// Which player has a colour: 0 for the first. Until Swap2 settles it, the first has Black.
    fn player_of(&self, colour: Colour) -> usize {
        let swapped = self.swap2.is_some_and(|choices| choices.swapped == Some(true));
        colour as usize ^ usize::from(swapped && self.stage() == Stage::Playing)
    }

    pub fn seat(&self, colour: Colour) -> Seat {
        self.seats[self.player_of(colour)]
    }

    /// The colour of the player who must act, which in Swap2 need not be the next stone's.
    pub fn actor(&self) -> Colour {
        match self.stage() {
            Stage::Opening | Stage::LastChoice => Colour::Black,
            Stage::FirstChoice | Stage::TwoMore => Colour::White,
            Stage::Playing => self.line.position().to_move(),
        }
    }

    /// The colour of the one person in a game against the computer.
    pub fn lone_human(&self) -> Option<Colour> {
        let human = |&colour: &Colour| self.seat(colour) == Seat::Human;
        [Colour::Black, Colour::White]
            .into_iter()
            .find(human)
            .filter(|_| self.seats[0] != self.seats[1])
    }

    pub fn ending(&self) -> Option<Decision> {
        self.ending.filter(|_| self.line.is_at_end())
    }

    pub fn is_over(&self) -> bool {
        self.line.game().outcome().is_some() || self.ending().is_some()
    }

    /// Whether play goes on from the move on show.
    pub fn is_live(&self) -> bool {
        self.line.is_at_end() && !self.is_over()
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        !self.is_over() && self.seat(self.actor()) == seat
    }

    /// Makes the move on show the latest.
    pub fn resume(&mut self) {
        if self.line.is_at_end() {
            return;
        }
        let stage = self.stage();
        if let Some(choices) = &mut self.swap2
            && stage != Stage::Playing
        {
            *choices = Swap2Choices { two_more: stage == Stage::TwoMore, swapped: None };
        }
        self.line.cut();
        self.comments.retain(|&ply, _| ply <= self.line.ply());
        self.ending = None;
    }

    /// Plays the next stone. An engine's foul is taken, and loses; a person's is refused.
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        if self.is_over() {
            return Err(Error::GameOver);
        }
        let (ply, mover, timed) = (self.line.ply(), self.actor(), self.stage() == Stage::Playing);
        let mut line = self.line.clone();
        match self.seat(mover) {
            Seat::Human => line.play(point)?,
            Seat::Engine => line.force(point)?,
        }
        self.resume();
        self.line = line;
        self.as_opened = false;
        if let Some(clock) = &mut self.clock {
            clock.press(ply, mover, timed);
        }
        Ok(())
    }

    /// Swap2's choice: a colour, or `None` to add two stones.
    pub fn choose(&mut self, choice: Option<Colour>) {
        let (stage, chooser) = (self.stage(), self.actor());
        let Some(choices) = &mut self.swap2 else { return };
        match (stage, choice) {
            (Stage::FirstChoice | Stage::LastChoice, Some(colour)) => {
                choices.swapped = Some(colour != chooser);
            }
            (Stage::FirstChoice, None) => choices.two_more = true,
            _ => {}
        }
    }

    /// The person resigns; of two people, the one to move.
    pub fn resign(&mut self) {
        if self.can_resign() {
            let loser = self.lone_human().unwrap_or(self.actor());
            self.ending = Some(Decision::Resignation(loser.opponent()));
        }
    }

    pub fn can_resign(&self) -> bool {
        self.is_live() && self.stage() == Stage::Playing && self.seats.contains(&Seat::Human)
    }

    /// Whether undo and redo stop here: at a person's turn, or anywhere if no person plays.
    fn is_resting_place(&self) -> bool {
        self.seat(self.actor()) == Seat::Human || !self.seats.contains(&Seat::Human)
    }

    pub fn can_undo(&self) -> bool {
        self.line.ply() > 0 || self.ending().is_some()
    }

    /// Takes back a resignation, a Swap2 choice, or moves as far as a person's last turn.
    pub fn undo(&mut self) {
        if self.ending().is_some() && self.time_left_ms(self.actor()) != Some(0) {
            self.ending = None;
        } else if !self.take_back_choice() {
            while let Some(earlier) = self.line.ply().checked_sub(1) {
                self.line.go_to(earlier);
                if self.is_resting_place() || self.take_back_choice() {
                    break;
                }
            }
        }
    }

    /// Reopens a person's Swap2 choice, if it was made at the move on show.
    fn take_back_choice(&mut self) -> bool {
        let Some(choices) = self.swap2 else { return false };
        let (chooser, two_more) = match self.line.ply() {
            FIRST_STONES if choices != Swap2Choices::default() => (1, false),
            ALL_STONES if choices.two_more && choices.swapped.is_some() => (0, true),
            _ => return false,
        };
        if self.seats[chooser] == Seat::Human {
            self.resume();
            self.swap2 = Some(Swap2Choices { two_more, swapped: None });
        }
        self.seats[chooser] == Seat::Human
    }

    pub fn redo(&mut self) {
        self.line.go_to(self.line.ply() + 1);
        while !self.line.is_at_end() && !self.is_resting_place() {
            self.line.go_to(self.line.ply() + 1);
        }
    }

    pub fn time_control(&self) -> Option<TimeControl> {
        self.clock.as_ref().map(|clock| clock.control)
    }

    pub fn time_left_ms(&self, colour: Colour) -> Option<u32> {
        self.clock.as_ref().map(|clock| clock.left_ms(self.line.ply(), colour))
    }

    /// The time on the clock that is running. None runs before the first move, or in Swap2.
    pub fn running_ms(&self) -> Option<u32> {
        let runs = self.is_live() && self.stage() == Stage::Playing && self.line.ply() > 0;
        self.time_left_ms(self.actor()).filter(|_| runs)
    }

    pub fn spend(&mut self, ms: u32) {
        let (ply, actor) = (self.line.ply(), self.actor());
        if let Some((left, clock)) = self.running_ms().zip(self.clock.as_mut()) {
            clock.spend(ply, actor, ms);
            self.ending = (left <= ms).then_some(Decision::Time(actor.opponent()));
        }
    }

    /// What the computer may spend on its turn.
    pub fn limits(&self) -> Limits {
        let limits = Limits::new().seed(self.seed).time_ms(LONGEST_MOVE_MS);
        let limits = if self.has_level() { limits.level(self.level) } else { limits };
        match self.running_ms().zip(self.time_control()) {
            Some((left, control)) => limits.clock_ms(left, control.increment_ms()),
            None => limits,
        }
    }
}

#[cfg(test)]
mod tests;
