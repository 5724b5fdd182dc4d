//! The game that the manager has set up, and what each command does to it.

use core::fmt::{self, Write};

use super::{
    reader::{Flaw, Reader, STAGED_OWN},
    reply::{self, Pair, Refusal},
    settings::Settings,
    word::Verb,
};
use crate::{
    Colour, Error, Limits, Player, Point, Position, Progress, Swap2, Swap2Choice, TableEntry,
};

/// The answer that the manager is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Request {
    None,
    Move,
    /// A move, after the best lines.
    Lines,
    Swap2,
}

#[derive(Debug)]
pub(super) struct Session {
    pub(super) game: Position,
    /// The position that a command is building. It replaces the game only once all is well.
    pub(super) staged: Position,
    pub(super) settings: Settings,
    swap2: Swap2,
    asked_ms: u32,
    request: Request,
    own: Colour,
    table_is_used: bool,
    /// The last thing done was to give a move.
    has_just_moved: bool,
    /// `YXBOARD` has called the side to move "own", and a `TURN` would be that side's move.
    own_is_to_move: bool,
}

impl Session {
    pub(super) const fn new() -> Self {
        Self {
            game: Position::UNSET,
            staged: Position::UNSET,
            settings: Settings::new(),
            swap2: Swap2::new(),
            asked_ms: 0,
            request: Request::None,
            own: Colour::Black,
            table_is_used: false,
            has_just_moved: false,
            own_is_to_move: false,
        }
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.request != Request::None
    }

    pub(super) fn position_to_ponder(&self) -> Option<&Position> {
        let ponders = self.has_just_moved && self.settings.ponders();
        Some(&self.game).filter(|game| ponders && game.outcome().is_none())
    }

    pub(super) fn take_info(&mut self, command: &Reader) {
        let value = command.word.number().filter(|_| command.flaw == Flaw::None);
        self.settings.set(command.key, value);
    }

    /// Carries out a command, or refuses it. A search that it asks for is only started.
    pub(super) fn obey<P: Player + ?Sized>(
        &mut self,
        command: &Reader,
        player: &mut P,
        table: &mut [TableEntry],
        now_ms: u32,
        out: &mut dyn Write,
    ) -> fmt::Result {
        self.asked_ms = now_ms;
        // Pondering must outlast Yixin-Board's question after each move. Firmware never meets that.
        self.has_just_moved &= cfg!(not(target_os = "none")) && command.verb == Verb::YxShowForbid;
        if !command.verb.lists_stones() {
            self.staged.clone_from(&self.game);
        }
        if let Err(refusal) = self.check(command).and_then(|()| self.apply(command, player)) {
            return reply::refuse(out, refusal, command, self.board_of(command));
        }
        let new_game = matches!(command.verb, Verb::Start | Verb::RectStart | Verb::Restart);
        // With an empty table a count of nodes gives the same move, whatever came before.
        let counted = self.is_thinking() && self.settings.counts_nodes();
        if self.table_is_used && (new_game || counted || command.verb == Verb::YxHashClear) {
            table.fill(TableEntry::EMPTY);
            player.clear_table();
            self.table_is_used = false;
        }
        match command.verb {
            Verb::Unknown => writeln!(out, "UNKNOWN command {}", command.word),
            Verb::About => out.write_str(reply::ABOUT),
            Verb::Start | Verb::RectStart | Verb::Restart | Verb::Takeback => out.write_str("OK\n"),
            Verb::Play => command.point().map_or(Ok(()), |point| writeln!(out, "{}", Pair(point))),
            Verb::YxShowForbid => reply::fouls(out, &self.game),
            Verb::YxShowInfo => reply::capabilities(out, player.most_threads()),
            _ => Ok(()),
        }
    }

    /// The board that a refused command's points were tried on.
    fn board_of(&self, command: &Reader) -> &Position {
        if command.verb.lists_stones() { &self.staged } else { &self.game }
    }

    fn check(&self, command: &Reader) -> Result<(), Refusal> {
        use Verb::{About, RectStart, Start, Unknown, YxHashClear, YxShowInfo, YxStop};
        let needs_no_board = [Unknown, About, Start, RectStart, YxHashClear, YxShowInfo, YxStop];
        let lacks_board = self.game.size() == 0 && !needs_no_board.contains(&command.verb);
        let needs_rule =
            matches!(command.verb, Start | RectStart) || !needs_no_board.contains(&command.verb);
        match command.flaw {
            Flaw::None | Flaw::Point if lacks_board => Err(Refusal::NotStarted),
            Flaw::None if needs_rule && !self.settings.rule.is_built() => {
                Err(Refusal::Player(Error::RuleLeftOut(self.settings.rule)))
            }
            Flaw::None => Ok(()),
            flaw => Err(Refusal::Flawed(flaw)),
        }
    }

    fn apply<P: Player + ?Sized>(
        &mut self,
        command: &Reader,
        player: &mut P,
    ) -> Result<(), Refusal> {
        let mut own = self.own;
        let mut request = Request::None;
        let mut limits = self.settings.limits();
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
                let removed = command.point().and_then(|point| self.staged.remove(point).ok());
                removed.ok_or(Refusal::Point)?;
            }
            Verb::Play => self.stage_stone(command, own)?,
            Verb::Begin if self.game.stone_count() > 0 => return Err(Refusal::NotEmpty),
            Verb::Begin => request = Request::Move,
            Verb::Turn => {
                if self.own_is_to_move {
                    own = own.opponent();
                }
                self.stage_stone(command, own.opponent())?;
                request = Request::Move;
            }
            Verb::Board => (own, request) = (STAGED_OWN, Request::Move),
            Verb::YxBoard => own = take_turn(&mut self.staged, STAGED_OWN),
            Verb::YxNBest => {
                let count = u32::try_from(command.numbers[0]).ok().filter(|&count| count > 0);
                limits = limits.lines(count.ok_or(Refusal::Flawed(Flaw::Form))?);
                request = Request::Lines;
            }
            Verb::Swap2Board if matches!(self.staged.stone_count(), 0 | 3 | 5) => {
                request = Request::Swap2;
            }
            Verb::Swap2Board => return Err(Refusal::Swap2Count),
            _ => {}
        }
        self.staged.set_rule(self.settings.rule);
        if request == Request::Move && self.settings.show_detail {
            request = Request::Lines;
        }
        if matches!(request, Request::Move | Request::Lines) {
            own = take_turn(&mut self.staged, own);
        }
        if request != Request::None {
            self.start_search(request, limits, player)?;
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

    fn stage_stone(&mut self, command: &Reader, colour: Colour) -> Result<(), Refusal> {
        self.staged.set_to_move(colour);
        command.point().and_then(|point| self.staged.play(point).ok()).ok_or(Refusal::Point)
    }

    fn start_search<P: Player + ?Sized>(
        &mut self,
        request: Request,
        limits: Limits,
        player: &mut P,
    ) -> Result<(), Refusal> {
        if let Some(key) = self.settings.take_bad_key() {
            return Err(Refusal::BadValue(key));
        }
        let start = |limits| match request {
            Request::Swap2 => self.swap2.start(player, &self.staged, limits),
            _ => player.start(&self.staged, limits),
        };
        limits.start_within_reach(start).map_err(Refusal::Player)?;
        self.settings.start_clock();
        Ok(())
    }

    /// Searches a slice of nodes, and answers if that ends the search or `stop` is set.
    pub(super) fn think<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        (nodes, now_ms): (u32, u32),
        stop: bool,
        out: &mut dyn Write,
    ) -> fmt::Result {
        let elapsed_ms = now_ms.wrapping_sub(self.asked_ms);
        self.table_is_used = true;
        let progress = match self.request {
            Request::Swap2 => self.swap2.step(player, table, nodes, elapsed_ms),
            _ => player.step(table, nodes, elapsed_ms),
        };
        if progress == Progress::Pending && !stop {
            return Ok(());
        }
        self.settings.stop_clock(elapsed_ms);
        let request = core::mem::replace(&mut self.request, Request::None);
        self.has_just_moved = request != Request::Swap2;
        let choice = match request {
            Request::Swap2 => self.swap2.choice(player),
            _ => player.best_move().map(Swap2Choice::Play),
        };
        self.own = match choice {
            Some(Swap2Choice::Swap) => self.game.to_move().opponent(),
            _ => self.game.to_move(),
        };
        let written = if request == Request::Lines { write_lines(player, out) } else { Ok(()) };
        written.and(match choice {
            Some(Swap2Choice::Open(stones)) => self.play(&stones, out),
            Some(Swap2Choice::Play(point)) => self.play(&[point], out),
            Some(Swap2Choice::Swap) => out.write_str("SWAP\n"),
            None => Ok(()),
        })
    }

    fn play(&mut self, points: &[Point], out: &mut dyn Write) -> fmt::Result {
        points.iter().for_each(|&point| self.game.make(point));
        for (index, &point) in points.iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { " " }, Pair(point))?;
        }
        out.write_str("\n")
    }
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
