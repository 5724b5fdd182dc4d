//! A game under way: the cursor, the people's moves and the engine's.

use stackstone_engine::{
    Colour, Error, Game, Level, Limits, Outcome, Player, Point, Progress, Rule, TableEntry,
};

use super::{
    Button,
    menu::{People, Settings},
    view::{Cell, MAX_SIZE, Mark, Style, Text, text},
};

/// Few enough that the slowest board reads its buttons about once a frame.
const NODES_A_STEP: u32 = 8;
/// A reply that came at once would hide which stone is whose.
const LEAST_THOUGHT_MS: u32 = 300;

/// The top levels' nodes would take a small processor many minutes.
fn time_cap_ms(level: Level) -> u32 {
    4000 << level.number().saturating_sub(5)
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
    refusal: Option<Error>,
    /// Black's fouls, a bit for each column. Finding them all at once would hold up the buttons.
    fouls: [u16; MAX_SIZE],
    rows_to_check: u8,
}

impl Play {
    pub(super) fn new(settings: Settings, seed: u32) -> Result<Self, Error> {
        Ok(Self {
            game: Game::new(settings.rule, settings.size)?,
            settings,
            seed,
            cursor: (settings.size / 2, settings.size / 2),
            thought: None,
            refusal: None,
            fouls: [0; MAX_SIZE],
            rows_to_check: 0,
        })
    }

    pub(super) fn size(&self) -> u8 {
        self.settings.size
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

    fn is_a_person(&self, colour: Colour) -> bool {
        [People::One(colour), People::Two].contains(&self.settings.people)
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
        let plies = match self.settings.people {
            People::One(colour) if colour == self.game.position().to_move() => 2,
            _ => 1,
        };
        if self.game.moves().len() >= plies {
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
        self.settings.level = level;
    }

    fn board_changed(&mut self) {
        (self.thought, self.refusal) = (None, None);
        if self.settings.rule == Rule::Renju && self.is_a_person(Colour::Black) {
            self.rows_to_check = self.size();
        }
    }

    pub(super) fn has_work(&self) -> bool {
        self.rows_to_check > 0 || self.is_engines_turn()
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
            let level = self.settings.level;
            let limits = Limits::new().level(level).time_ms(time_cap_ms(level)).seed(self.seed);
            self.refusal = player.start(self.game.position(), limits).err();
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
        let reply = player.best_move().filter(|_| elapsed_ms >= LEAST_THOUGHT_MS);
        reply.map(|point| self.place(point)).is_some()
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

    /// The lines beside the board.
    pub(super) fn panel(&self) -> [Text; 5] {
        let Settings { people, level, rule, .. } = self.settings;
        let opponent = match people {
            People::Two => text!(Style::Quiet, "two players"),
            _ => text!(Style::Quiet, "level {level}"),
        };
        let last = match self.last_move() {
            Some(point) => text!(Style::Plain, "move {}: {point}", self.game.moves().len()),
            None => text!(Style::Plain, ""),
        };
        [self.status(), self.detail(), last, text!(Style::Quiet, "{rule}"), opponent]
    }

    fn status(&self) -> Text {
        let alone = matches!(self.settings.people, People::One(_));
        match (self.is_over(), self.side_to_show()) {
            (_, None) => text!(Style::Loud, "Draw"),
            (true, Some(side)) if !alone => text!(Style::Loud, "{side} wins"),
            (true, Some(side)) if self.is_a_person(side) => text!(Style::Loud, "You win!"),
            (true, _) => text!(Style::Loud, "You lose"),
            _ if matches!(self.refusal, Some(Error::Foul(..))) => text!(Style::Loud, "Forbidden"),
            _ if self.is_engines_turn() => text!(Style::Plain, "Thinking"),
            _ if alone => text!(Style::Plain, "Your move"),
            (false, Some(side)) => text!(Style::Plain, "{side}'s go"),
        }
    }

    fn detail(&self) -> Text {
        match (self.refusal, self.game.outcome(), self.thought) {
            (Some(Error::Foul(_, foul)), ..) | (_, Some(Outcome::Foul(_, foul)), _) => {
                text!(Style::Loud, "{foul}")
            }
            (Some(Error::Occupied(point)), ..) => text!(Style::Loud, "{point} is taken"),
            (Some(refusal), ..) => text!(Style::Loud, "{refusal}"),
            (.., Some(Thought { depth: depth @ 1.., .. })) => text!(Style::Quiet, "depth {depth}"),
            _ => text!(Style::Quiet, ""),
        }
    }
}
