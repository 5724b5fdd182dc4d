//! The manager's end of the line.

use stackstone_engine::{
    Desktop, Engine, Player, Point, Position, Protocol, Rule, Status, TableEntry, parse_pos,
};

/// An opening that no search settles, so that only a limit ends one.
pub const QUIET: &str = "c3m13m3c13";

pub struct Manager {
    pub protocol: Protocol<64>,
    pub player: Box<dyn Player>,
    pub now_ms: u32,
    /// Each poll takes a millisecond, and searches this many nodes.
    pub slice: u32,
    table: Vec<TableEntry>,
    output: String,
}

impl Manager {
    pub fn new() -> Self {
        Self::of(Engine::<Desktop>::new())
    }

    pub fn of(player: impl Player + 'static) -> Self {
        Self {
            protocol: Protocol::new(),
            player: Box::new(player),
            now_ms: 0,
            slice: 10,
            table: vec![TableEntry::EMPTY; 4096],
            output: String::new(),
        }
    }

    /// On a 15x15 board, with 100 ms a move.
    pub fn started() -> Self {
        let mut manager = Self::new();
        assert_eq!(manager.ask("START 15\nINFO timeout_turn 100"), "OK");
        manager
    }

    pub fn poll(&mut self) -> Status {
        self.now_ms = self.now_ms.wrapping_add(1);
        let Self { protocol, player, table, output, .. } = self;
        protocol.poll(&mut **player, table, self.slice, self.now_ms, output)
    }

    /// Pushes bytes, and polls only where there is no room for them.
    pub fn send(&mut self, bytes: impl AsRef<[u8]>) {
        for &byte in bytes.as_ref() {
            while !self.protocol.push(byte) {
                if self.poll() == Status::Ended {
                    return;
                }
            }
        }
    }

    /// Polls until nothing is left to do, and returns all that was written.
    pub fn settle(&mut self) -> String {
        let finished = (0..1_000_000).any(|_| matches!(self.poll(), Status::Idle | Status::Ended));
        assert!(finished, "it is still thinking");
        assert!(self.output.is_empty() || self.output.ends_with('\n'), "{:?}", self.output);
        std::mem::take(&mut self.output).trim_end().into()
    }

    /// Sends lines, and returns the replies.
    pub fn ask(&mut self, lines: &str) -> String {
        self.send(format!("{lines}\n"));
        self.settle()
    }

    /// Asks for a move, and returns the milliseconds that it took.
    pub fn time(&mut self, request: &str) -> u32 {
        self.send(format!("{request}\n"));
        while self.poll() != Status::Thinking {}
        let began = self.now_ms;
        point(&self.settle());
        self.now_ms.wrapping_sub(began)
    }

    /// Starts a search that would take a minute.
    pub fn think(&mut self) {
        self.send(format!("INFO timeout_turn 60000\n{}\n", board("BOARD", QUIET)));
        let last = (0..50).map(|_| self.poll()).last();
        assert_eq!(last, Some(Status::Thinking));
    }

    /// The stones on the protocol's board. It finds them by taking them all back.
    pub fn take_stones(&mut self) -> Vec<Point> {
        let points = Position::new(Rule::Freestyle, 22).unwrap().points();
        points.filter(|&point| self.ask(&format!("TAKEBACK {}", pair(point))) == "OK").collect()
    }
}

pub fn points(pos: &str) -> Vec<Point> {
    parse_pos(pos).map(Result::unwrap).collect()
}

pub fn pair(point: Point) -> String {
    format!("{},{}", point.column(), point.row())
}

#[track_caller]
pub fn point(reply: &str) -> Point {
    let parse = |(x, y): (&str, &str)| Point::new(x.parse().ok()?, y.parse().ok()?);
    reply.split_once(',').and_then(parse).unwrap_or_else(|| panic!("{reply:?} is no move"))
}

/// The command that sends the position after `pos`, with the engine to move.
pub fn board(verb: &str, pos: &str) -> String {
    let moves = points(pos);
    let row = |(at, &point)| format!("{},{}\n", pair(point), 1 + (moves.len() - at) % 2);
    format!("{verb}\n{}DONE", moves.iter().enumerate().map(row).collect::<String>())
}

/// Xorshift.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % bound
    }
}
