//! A game under way: the cursor, the people's moves and the engine's.

mod panel;

use stackstone_engine::{
    Colour, Error, Game, Level, Limits, Outcome, Player, Point, Progress, Rule, TableEntry,
    parse_pos,
};

use super::{
    Button,
    menu::{People, Settings},
    pace::time_cap_ms,
    puzzles::{self, PUZZLES},
    saved::Saved,
    view::{Cell, MAX_SIZE, Mark},
};

/// Few enough that the slowest board reads its buttons about once a frame.
pub const NODES_A_STEP: u32 = 8;
/// A reply that came at once would hide which stone is whose.
const LEAST_THOUGHT_MS: u32 = 300;
/// For a hint, and for the defence in a puzzle. Both are at full strength.
const BRIEF_THOUGHT: Limits = Limits::new().nodes(5000).time_ms(3000);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Hint {
    None,
    Wanted,
    /// The cursor has been put on it.
    Given(Point),
}

#[derive(Clone, Copy)]
struct Thought {
    began_ms: u32,
    depth: u32,
    done: bool,
}

pub(super) struct Play {
    game: Game,
    settings: Settings,
    seed: u32,
    cursor: (u8, u8),
    thought: Option<Thought>,
    hint: Hint,
    refusal: Option<Error>,
    /// The moves that set up a puzzle, which can't be undone.
    given_moves: usize,
    is_saved: bool,
    /// Black's fouls, a bit for each column. Finding them all at once would hold up the buttons.
    fouls: [u16; MAX_SIZE],
    rows_to_check: u8,
}

impl Play {
    pub(super) fn new(settings: Settings, seed: u32) -> Result<Self, Error> {
        let is_puzzle = settings.people == People::Solver;
        let Settings { rule, size, puzzle, .. } = settings;
        let (rule, size) = if is_puzzle { (puzzles::RULE, puzzles::SIZE) } else { (rule, size) };
        let mut play = Self {
            game: Game::new(rule, size)?,
            settings,
            seed,
            cursor: (size / 2, size / 2),
            thought: None,
            hint: Hint::None,
            refusal: None,
            given_moves: 0,
            is_saved: false,
            fouls: [0; MAX_SIZE],
            rows_to_check: 0,
        };
        if is_puzzle {
            let mut moves = parse_pos(PUZZLES[usize::from(puzzle)].moves);
            moves.try_for_each(|point| play.game.play(point?))?;
            play.given_moves = play.game.moves().len();
        }
        Ok(play)
    }

    pub(super) fn restored(saved: &Saved) -> Result<Self, Error> {
        let mut play = Self::new(saved.settings, saved.seed)?;
        saved.moves.iter().try_for_each(|&point| play.game.play(point))?;
        if let Some(last) = play.last_move() {
            play.cursor = (last.column(), last.row());
        }
        play.board_changed();
        Ok(play)
    }

    pub(super) fn saved(&self) -> Saved {
        let moves = self.game.moves().skip(self.given_moves).flatten().collect();
        Saved { count: 0, seed: self.seed, settings: self.settings, moves }
    }

    /// Whether the game has changed since this was last asked.
    pub(super) fn take_change(&mut self) -> bool {
        !core::mem::replace(&mut self.is_saved, true)
    }

    pub(super) fn size(&self) -> u8 {
        self.game.position().size()
    }

    pub(super) fn points(&self) -> impl Iterator<Item = Point> {
        self.game.position().points()
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The side to move, or at the end the winner.
    pub(super) fn side_to_show(&self) -> Option<Colour> {
        self.game.outcome().map_or(Some(self.game.position().to_move()), Outcome::winner)
    }

    /// The side that the person has, where there is just one.
    fn lone_side(&self) -> Option<Colour> {
        match self.settings.people {
            People::One(colour) => Some(colour),
            People::Solver if self.given_moves.is_multiple_of(2) => Some(Colour::Black),
            People::Solver => Some(Colour::White),
            People::Two | People::Nobody => None,
        }
    }

    fn is_a_person(&self, colour: Colour) -> bool {
        self.settings.people == People::Two || self.lone_side() == Some(colour)
    }

    /// The puzzle's place in the list, once it is won.
    pub(super) fn solved_puzzle(&self) -> Option<u8> {
        let is_won = self.is_over() && self.side_to_show() == self.lone_side();
        (self.settings.people == People::Solver && is_won).then_some(self.settings.puzzle)
    }

    fn is_engines_turn(&self) -> bool {
        !self.is_over() && !self.is_a_person(self.game.position().to_move())
    }

    pub(super) fn move_cursor(&mut self, arrow: Button) {
        let size = self.size();
        let (across, up) = match arrow {
            Button::Up => (0, 1),
            Button::Down => (0, size - 1),
            Button::Left => (size - 1, 0),
            _ => (1, 0),
        };
        self.cursor = ((self.cursor.0 + across) % size, (self.cursor.1 + up) % size);
        self.refusal = None;
    }

    /// Has the engine put the cursor on the move that it would play.
    pub(super) fn ask_for_hint(&mut self) {
        if !self.is_over() && !self.is_engines_turn() {
            (self.hint, self.refusal) = (Hint::Wanted, None);
        }
    }

    /// Places a stone, or in the engine's turn has it move now.
    pub(super) fn select(&mut self) {
        if let Some(thought) = &mut self.thought {
            // A double press must not cost the engine its whole thought.
            thought.done |= thought.depth > 0;
        } else if !self.is_engines_turn()
            && let Some(point) = Point::new(self.cursor.0, self.cursor.1)
        {
            self.place(point);
        }
    }

    fn place(&mut self, point: Point) {
        let played = self.game.play(point);
        self.board_changed();
        self.refusal = played.err();
    }

    /// Takes back a person's last move, and the engine's reply to it.
    pub(super) fn undo(&mut self) {
        let plies = if self.lone_side() == Some(self.game.position().to_move()) { 2 } else { 1 };
        if self.game.moves().len() >= self.given_moves + plies {
            for _ in 0..plies {
                self.game.undo();
            }
            self.board_changed();
        }
    }

    /// Drops the engine's thought, whose time would run on while the menu is open.
    pub(super) fn pause(&mut self) {
        self.thought = None;
    }

    /// The one setting that can change in the middle of a game.
    pub(super) fn set_level(&mut self, level: Level) {
        self.is_saved &= level == self.settings.level;
        self.settings.level = level;
    }

    fn board_changed(&mut self) {
        (self.thought, self.refusal, self.hint, self.is_saved) = (None, None, Hint::None, false);
        if self.game.position().rule() == Rule::Renju && self.is_a_person(Colour::Black) {
            self.rows_to_check = self.size();
        }
    }

    pub(super) fn has_work(&self, now_ms: u32) -> bool {
        let is_early = |it: Thought| it.done && now_ms.wrapping_sub(it.began_ms) < LEAST_THOUGHT_MS;
        let wants_thought = self.is_engines_turn() || self.hint == Hint::Wanted;
        self.rows_to_check > 0 || wants_thought && !self.thought.is_some_and(is_early)
    }

    fn limits(&self) -> Limits {
        let level = self.settings.level;
        if self.hint == Hint::Wanted || self.settings.people == People::Solver {
            BRIEF_THOUGHT
        } else {
            Limits::new().level(level).time_ms(time_cap_ms(level)).seed(self.seed)
        }
    }

    /// Does a few milliseconds of what [`has_work`](Self::has_work) found, and says whether the
    /// screen may have to change.
    pub(super) fn work(
        &mut self,
        player: &mut impl Player,
        table: &mut [TableEntry],
        now_ms: u32,
    ) -> bool {
        if self.rows_to_check > 0 {
            self.rows_to_check -= 1;
            self.find_fouls(self.rows_to_check);
            return self.rows_to_check == 0;
        }
        let Some(thought) = &mut self.thought else {
            self.refusal = player.start(self.game.position(), self.limits()).err();
            let thought = Thought { began_ms: now_ms, depth: 0, done: false };
            self.thought = self.refusal.is_none().then_some(thought);
            return self.refusal.is_some();
        };
        let elapsed_ms = now_ms.wrapping_sub(thought.began_ms);
        if !thought.done {
            thought.done = player.step(table, NODES_A_STEP, elapsed_ms) == Progress::Done;
            let shown = core::mem::replace(&mut thought.depth, player.depth());
            return shown != thought.depth;
        }
        match player.best_move() {
            Some(point) if self.hint == Hint::Wanted => {
                (self.hint, self.thought) = (Hint::Given(point), None);
                self.cursor = (point.column(), point.row());
            }
            Some(point) => self.place(point),
            None => {}
        }
        true
    }

    fn find_fouls(&mut self, row: u8) {
        let is_foul = |&column: &u8| {
            Point::new(column, row).is_some_and(|point| self.game.position().foul(point).is_some())
        };
        self.fouls[usize::from(row)] = (0..self.size()).filter(is_foul).map(|at| 1 << at).sum();
    }

    fn last_move(&self) -> Option<Point> {
        self.game.moves().next_back().flatten()
    }

    pub(super) fn cell(&self, point: Point) -> Cell {
        let stone = self.game.position().stone(point);
        let is_foul = self.fouls[usize::from(point.row())] >> point.column() & 1 == 1;
        let mark = match self.game.outcome() {
            None if stone.is_none() => is_foul.then_some(Mark::Foul),
            _ if stone.is_none() => None,
            Some(Outcome::Five(_, row)) => {
                row.points().any(|at| at == point).then_some(Mark::Winning)
            }
            _ => (self.last_move() == Some(point)).then_some(Mark::Last),
        };
        let has_cursor = !self.is_over() && self.settings.people != People::Nobody;
        Cell {
            stone,
            mark,
            cursor_row: has_cursor && point.row() == self.cursor.1,
            cursor_column: has_cursor && point.column() == self.cursor.0,
        }
    }
}
