//! The game that the manager has set up, and what each command does to it.

use core::fmt::{self, Write};

use super::{
    first_stones::FirstStones,
    reader::{Command, Flaw, Stone},
    reply::{self, Refusal},
    settings::Settings,
    word::Verb,
};
use crate::{Colour, Error, Level, Limits, Player, Point, Position, Progress, TableEntry};

/// A list of stones is staged with the engine's as Black, until their number tells its colour.
const STAGED_OWN: Colour = Colour::Black;

/// The answer that the manager is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    None,
    Move,
    /// A move, after the best lines.
    Lines,
    /// Swap2's first three stones.
    FirstStones,
    /// `SWAP`, or a move.
    Side,
}

/// The board and the settings that a manager's commands have made, and the answers to them.
#[derive(Debug)]
pub struct Session {
    game: Position,
    /// The position that a command is building. It replaces the game only once all is well.
    staged: Position,
    /// The first stone of a list that the board has refused.
    misplaced: Option<Stone>,
    settings: Settings,
    first_stones: FirstStones,
    asked_ms: u32,
    /// How many openings have been given a seed.
    openings: u16,
    request: Request,
    own: Colour,
    table_is_used: bool,
    /// The last thing done was to give a move.
    has_just_moved: bool,
    /// The engine's side is to move. A `TURN` is then that side's move, and the engine takes the other.
    own_is_to_move: bool,
}

impl Session {
    /// Before any command. It is all zeros.
    pub const fn new() -> Self {
        Self {
            game: Position::UNSET,
            staged: Position::UNSET,
            misplaced: None,
            settings: Settings::new(),
            first_stones: FirstStones::new(Limits::new()),
            asked_ms: 0,
            openings: 0,
            request: Request::None,
            own: Colour::Black,
            table_is_used: false,
            has_just_moved: false,
            own_is_to_move: false,
        }
    }

    /// Plays at a level from the next move on, or at full strength for `None`.
    pub fn set_level(&mut self, level: Option<Level>) {
        self.settings.level = level;
    }

    /// Sets the [seed](Limits::seed) of every later search, and has the openings follow from it.
    pub fn set_seed(&mut self, seed: u32) {
        (self.settings.seed, self.settings.is_seeded) = (seed, true);
    }

    /// Has every later search go [without](Limits::without) a technique.
    #[cfg(feature = "study")]
    pub fn switch_off(&mut self, technique: crate::Technique) {
        self.settings.ablation = self.settings.ablation.without(technique);
    }

    /// The bytes that `INFO max_memory` allows the whole program, in whole KiB; `None` for no
    /// limit. The caller owns the memory, and so has to obey it.
    pub fn max_memory(&self) -> Option<u64> {
        bytes(self.settings.memory_kib)
    }

    /// The bytes of table that `INFO hash_size` has asked for, if it has.
    pub fn hash_size(&self) -> Option<u64> {
        bytes(self.settings.hash_kib)
    }

    /// How many threads `INFO thread_num` has asked for: at least one. Threads are the caller's.
    pub fn threads(&self) -> usize {
        self.settings.threads.max(1).into()
    }

    /// The value of `INFO show_detail`.
    pub fn show_detail(&self) -> u8 {
        self.settings.show_detail
    }

    /// The plies that `INFO max_depth` allows, if it sets a limit.
    pub fn max_depth(&self) -> Option<u32> {
        (self.settings.depth > 0).then_some(self.settings.depth.into())
    }

    /// The board as the manager has set it up, under the rule that it named last; `None` before
    /// `START`.
    pub fn position(&self) -> Option<Position> {
        let mut position = Some(self.game.clone()).filter(|game| game.size() > 0)?;
        position.set_rule(self.settings.rule);
        Some(position)
    }

    /// The limits that the next search would have.
    pub fn limits(&self) -> Limits {
        self.settings.limits()
    }

    /// The same, with another seed each time, so that the games' openings differ. Unless a seed was
    /// set, the time goes into it too, since many managers start a new engine for each game.
    pub fn limits_for_opening(&mut self, now_ms: u32) -> Limits {
        let seed = self.next_opening_seed(now_ms);
        self.settings.limits().seed(seed)
    }

    fn next_opening_seed(&mut self, now_ms: u32) -> u32 {
        let first = if self.settings.is_seeded { self.settings.seed } else { now_ms };
        let seed = first.wrapping_add(self.openings.into());
        self.openings = self.openings.wrapping_add(1);
        seed
    }

    /// After `INFO pondering 1`, the position in which the opponent is now choosing a move. Until a
    /// command comes the caller may search it with the same player and table, and so fill the
    /// table for the next move.
    pub fn position_to_ponder(&self) -> Option<&Position> {
        let ponders = self.has_just_moved && self.settings.ponders();
        Some(&self.game).filter(|game| ponders && game.outcome().is_none())
    }

    /// Whether a search has been started, and [`think`](Self::think) has yet to answer.
    pub fn is_thinking(&self) -> bool {
        self.request != Request::None
    }

    /// Takes an item of the list of the command that is to be obeyed next.
    pub fn stage(&mut self, stone: Stone) {
        match stone.0[2] {
            1 => self.staged.set_to_move(STAGED_OWN),
            2 => self.staged.set_to_move(STAGED_OWN.opponent()),
            _ => {}
        }
        if self.misplaced.is_none()
            && stone.point().is_none_or(|point| self.staged.play(point).is_err())
        {
            self.misplaced = Some(stone);
        }
    }

    /// Carries out a command, or refuses it. A search that it asks for is only started. While one
    /// is under way, only `INFO` may be obeyed. `END` and `YXSTOP` are the caller's to act on.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn obey<P: Player + ?Sized>(
        &mut self,
        command: &Command,
        player: &mut P,
        table: &mut [TableEntry],
        now_ms: u32,
        out: &mut dyn Write,
    ) -> fmt::Result {
        if command.verb == Verb::Info {
            self.settings.set(command.key, command.word.number().filter(|_| command.is_sound()));
            return Ok(());
        }
        self.asked_ms = now_ms;
        self.has_just_moved &= command.verb == Verb::YxShowForbid;
        if !command.verb.lists_stones() {
            self.staged.clone_from(&self.game);
        }
        let written = match self.check(command).and_then(|()| self.apply(command, player)) {
            Ok(()) => self.acknowledge(command, player, table, out),
            Err(refusal) => reply::refuse(out, refusal, command, &self.staged),
        };
        self.staged = Position::new(self.game.rule(), self.game.size()).unwrap_or(Position::UNSET);
        self.misplaced = None;
        written
    }

    fn check(&self, command: &Command) -> Result<(), Refusal> {
        use Verb::{About, RectStart, Start, Unknown, YxHashClear, YxStop};
        let needs_rule = !matches!(command.verb, Unknown | About | YxHashClear | YxStop);
        let lacks_board =
            needs_rule && self.game.size() == 0 && !matches!(command.verb, Start | RectStart);
        match (command.flaw, self.misplaced.filter(|_| command.verb.lists_stones())) {
            (Flaw::Unfinished, _) => Err(Refusal::Flawed(Flaw::Unfinished)),
            (Flaw::None, _) | (_, Some(_)) if lacks_board => Err(Refusal::NotStarted),
            (_, Some(stone)) => Err(Refusal::Point(stone)),
            (Flaw::None, _) if needs_rule && !self.settings.rule.is_built() => {
                Err(Refusal::Player(Error::RuleLeftOut(self.settings.rule)))
            }
            (Flaw::None, _) => Ok(()),
            (flaw, _) => Err(Refusal::Flawed(flaw)),
        }
    }

    fn apply<P: Player + ?Sized>(
        &mut self,
        command: &Command,
        player: &mut P,
    ) -> Result<(), Refusal> {
        let mut own = self.own;
        let mut request = Request::None;
        let mut limits = self.settings.limits();
        let (point, bad_point) = (command.stone().point(), Refusal::Point(command.stone()));
        match command.verb {
            Verb::Start | Verb::RectStart => {
                let [width, height, _] = command.numbers;
                if command.count == 2 && width != height {
                    return Err(Refusal::NotSquare);
                }
                self.stage_new_game(u8::try_from(width).unwrap_or(0), player.max_size())?;
            }
            Verb::Restart => self.stage_new_game(self.game.size(), player.max_size())?,
            Verb::Takeback => {
                point.and_then(|point| self.staged.remove(point).ok()).ok_or(bad_point)?;
            }
            Verb::Play | Verb::Turn => {
                let is_turn = command.verb == Verb::Turn;
                if is_turn && self.own_is_to_move {
                    own = own.opponent();
                }
                self.staged.set_to_move(if is_turn { own.opponent() } else { own });
                point.and_then(|point| self.staged.play(point).ok()).ok_or(bad_point)?;
                request = if is_turn { Request::Move } else { Request::None };
            }
            Verb::Begin if self.game.stone_count() > 0 => return Err(Refusal::NotEmpty),
            Verb::Begin => request = Request::Move,
            Verb::Board => (own, request) = (STAGED_OWN, Request::Move),
            Verb::YxBoard => own = take_turn(&mut self.staged, STAGED_OWN),
            Verb::YxNBest => {
                let count = u32::try_from(command.numbers[0]).ok().filter(|&count| count > 0);
                limits = limits.lines(count.ok_or(Refusal::Flawed(Flaw::Form))?);
                request = Request::Lines;
            }
            Verb::Swap2Board => match self.staged.stone_count() {
                0 => {
                    (request, limits) =
                        (Request::FirstStones, limits.seed(self.next_opening_seed(self.asked_ms)))
                }
                3 | 5 => request = Request::Side,
                _ => return Err(Refusal::Swap2Count),
            },
            _ => {}
        }
        self.staged.set_rule(self.settings.rule);
        if request == Request::Move && self.settings.show_detail != 0 {
            request = Request::Lines;
        }
        if matches!(request, Request::Move | Request::Lines) {
            own = take_turn(&mut self.staged, own);
        }
        if request != Request::None {
            self.start_search(request, limits, player).map_err(Refusal::Player)?;
        }
        if command.verb == Verb::YxBoard {
            self.own_is_to_move = is_next(&self.staged, own);
        } else if request != Request::None || self.staged.stone_count() != self.game.stone_count() {
            self.own_is_to_move = false;
        }
        self.game.clone_from(&self.staged);
        (self.own, self.request) = (own, request);
        Ok(())
    }

    fn stage_new_game(&mut self, size: u8, largest: u8) -> Result<(), Refusal> {
        let board = Position::new(self.settings.rule, size).ok().filter(|_| size <= largest);
        self.staged = board.ok_or(Refusal::Size { largest })?;
        self.settings.wind_clock();
        Ok(())
    }

    fn start_search<P: Player + ?Sized>(
        &mut self,
        request: Request,
        limits: Limits,
        player: &mut P,
    ) -> Result<(), Error> {
        limits.start_within_reach(|limits| {
            if request != Request::FirstStones {
                return player.start(&self.staged, limits);
            }
            self.first_stones = FirstStones::new(limits);
            self.first_stones.start(player, &self.staged)
        })?;
        self.settings.start_clock();
        Ok(())
    }

    /// Empties the table where that is due, and gives a command's immediate reply.
    fn acknowledge<P: Player + ?Sized>(
        &mut self,
        command: &Command,
        player: &mut P,
        table: &mut [TableEntry],
        out: &mut dyn Write,
    ) -> fmt::Result {
        let new_game = matches!(command.verb, Verb::Start | Verb::RectStart | Verb::Restart);
        // With an empty table a count of nodes gives the same move, whatever came before.
        let counted = self.is_thinking() && self.settings.counts_nodes();
        if self.table_is_used && (new_game || counted || command.verb == Verb::YxHashClear) {
            table.fill(TableEntry::EMPTY);
            player.clear_table();
            self.table_is_used = false;
        }
        match command.verb {
            _ if self.is_thinking() => {
                self.settings.take_bad_keys().try_for_each(|key| reply::bad_value(out, key))
            }
            Verb::Unknown => writeln!(out, "UNKNOWN command {}", command.word),
            Verb::About => out.write_str(reply::ABOUT),
            Verb::Start | Verb::RectStart | Verb::Restart | Verb::Takeback => out.write_str("OK\n"),
            Verb::Play => reply::moves(out, command.stone().point().as_slice()),
            Verb::YxShowForbid => reply::fouls(out, &self.game),
            _ => Ok(()),
        }
    }

    /// Searches at most `nodes` nodes, and answers if that ends the search or `stop` is set.
    ///
    /// # Errors
    /// Those of `out`.
    pub fn think<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        (nodes, now_ms): (u32, u32),
        stop: bool,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let (request, elapsed_ms) = (self.request, now_ms.wrapping_sub(self.asked_ms));
        let progress = match request {
            Request::None => return Ok(()),
            Request::FirstStones => {
                self.first_stones.step(player, table, (nodes, elapsed_ms), &self.game)
            }
            _ => player.step(table, nodes, elapsed_ms),
        };
        if progress == Progress::Pending && !stop {
            return Ok(());
        }
        let (first_stones, best) = (self.first_stones.best(self.game.size()), player.best_move());
        let moves = match request {
            Request::FirstStones => &first_stones[..],
            // Before any move is valued, the side with the extra stone is the better bet.
            Request::Side if player.line(0).is_none_or(|line| line.score.value() < 0) => &[],
            _ => best.as_slice(),
        };
        self.record_answer(moves, elapsed_ms);
        if request == Request::Lines {
            write_lines(player, out)?;
        }
        if moves.is_empty() { out.write_str("SWAP\n") } else { reply::moves(out, moves) }
    }

    /// Plays `moves` from the side to move on, as the answer of a search that took `elapsed_ms`. It
    /// is for a caller that searches by itself, for a command of its own or in place of
    /// [`think`](Self::think). The next `TURN` is the move of whichever side is then to move.
    pub fn record_answer(&mut self, moves: &[Point], elapsed_ms: u32) {
        self.settings.stop_clock(elapsed_ms);
        (self.request, self.own, self.table_is_used) = (Request::None, self.game.to_move(), true);
        let played = moves.iter().take_while(|&&point| self.game.play(point).is_ok()).count();
        (self.has_just_moved, self.own_is_to_move) = (played == 1, played % 2 == 0);
    }
}

impl Default for Session {
    fn default() -> Self {
        Self::new()
    }
}

fn bytes(kib: u32) -> Option<u64> {
    (kib != 0).then_some(u64::from(kib) << 10)
}

fn write_lines<P: Player + ?Sized>(player: &P, out: &mut dyn Write) -> fmt::Result {
    let mut lines = (1..).zip((0..).map_while(|rank| player.line(rank)));
    lines.try_for_each(|(rank, line)| reply::line(out, rank, line, player.depth(), player.nodes()))
}

/// Whether the stones were listed in order of play, and leave this colour to move.
fn is_next(position: &Position, colour: Colour) -> bool {
    let [last, before] = position.recent().map(|point| position.stone(point));
    last == Some(colour.opponent())
        && (before == Some(colour) || position.stone_count() == 1)
        && 2 * position.stones_of(colour).iter().count() <= position.stone_count()
}

/// Gives the turn to the engine, whose stones are now `own`, and returns its true colour: Black
/// where both sides have as many stones, else White. The stones are recoloured to suit.
fn take_turn(position: &mut Position, own: Colour) -> Colour {
    let level = 2 * position.stones_of(own).iter().count() == position.stone_count();
    let colour = if level { Colour::Black } else { Colour::White };
    position.set_to_move(own);
    if colour != own {
        let recent = position.recent();
        for point in position.points() {
            if let Some(stone) = position.stone(point) {
                position.take(point, stone);
                position.put(point, stone.opponent());
            }
        }
        position.set_to_move(colour);
        position.set_recent(recent);
    }
    colour
}
