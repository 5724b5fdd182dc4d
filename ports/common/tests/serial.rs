//! The UART loop against a wire that, like a real one, does not wait for its reader.

use std::{collections::VecDeque, fmt, ops::Range};

use stackstone_engine::{Engine, Tiny};
use stackstone_ports::serial::{Board, Link, Received, Receiver, Ring};

const FIFO: usize = 6;

/// A UART and its manager. Time passes each time that the firmware reads its clock.
struct Wire<'a> {
    ring: &'a Ring,
    /// Each burst starts when the output has this many lines.
    bursts: VecDeque<(usize, Vec<u8>)>,
    sending: VecDeque<u8>,
    bytes_a_poll: usize,
    /// The bytes, by number, that arrive while interrupts are held off.
    deaf: Range<usize>,
    sent: usize,
    fifo: VecDeque<u8>,
    overran: bool,
    listening: bool,
    polls: u32,
    output: String,
}

impl<'a> Wire<'a> {
    fn new(ring: &'a Ring, bytes_a_poll: usize, bursts: &[(usize, &str)]) -> Self {
        Self {
            ring,
            bursts: bursts.iter().map(|&(lines, text)| (lines, text.into())).collect(),
            sending: VecDeque::new(),
            bytes_a_poll,
            deaf: 0..0,
            sent: 0,
            fifo: VecDeque::new(),
            overran: false,
            listening: false,
            polls: 0,
            output: String::new(),
        }
    }

    fn arrive(&mut self, byte: u8) {
        if self.fifo.len() == FIFO {
            self.overran = true;
        } else {
            self.fifo.push_back(byte);
        }
        self.sent += 1;
        self.interrupt();
    }

    fn interrupt(&mut self) {
        if self.listening && !self.deaf.contains(&self.sent) {
            self.ring.fill(self);
        }
    }

    fn answers(&self) -> Vec<&str> {
        self.output.lines().filter(|line| !line.starts_with("MESSAGE")).collect()
    }

    fn run(&mut self) {
        let ring = self.ring;
        Link::new().run(self, ring, &mut Engine::<Tiny>::new(), &mut []);
    }
}

impl Receiver for Wire<'_> {
    fn read(&mut self) -> Option<u8> {
        self.fifo.pop_front()
    }

    fn take_overrun(&mut self) -> bool {
        std::mem::take(&mut self.overran)
    }

    fn listen(&mut self, on: bool) {
        self.listening = on;
        self.interrupt();
    }
}

impl fmt::Write for Wire<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.output.write_str(text)
    }
}

impl Board for Wire<'_> {
    /// Stands still, so that only a command can stop a search.
    fn now_ms(&mut self) -> u32 {
        self.polls += 1;
        assert!(self.polls < 5000, "no end after: {}", self.output);
        let lines = self.answers().len();
        if self.sending.is_empty() && self.bursts.front().is_some_and(|burst| burst.0 <= lines) {
            self.sending = self.bursts.pop_front().unwrap().1.into();
        }
        for _ in 0..self.bytes_a_poll.min(self.sending.len()) {
            let byte = self.sending.pop_front().unwrap();
            self.arrive(byte);
        }
        0
    }

    fn sleep_if(&mut self, _: impl FnOnce() -> bool) {}
}

/// A board of 15 that is full but for `14,14`, with no five on it.
fn nearly_full_board() -> String {
    let stone = |at: usize| {
        let (x, y) = (at % 15, at / 15);
        format!("{x},{y},{}\r\n", (x / 2 + y) % 2 + 1)
    };
    format!("BOARD\r\n{}DONE\r\n", (0..224).map(stone).collect::<String>())
}

#[test]
fn a_whole_board_at_once_loses_nothing() {
    let (ring, script) = (<Ring>::new(), format!("START 15\r\n{}", nearly_full_board()));
    let mut wire = Wire::new(&ring, 50, &[(0, &script), (2, "END\r\n")]);
    wire.run();
    assert_eq!(wire.answers(), ["OK", "14,14"]);
}

#[test]
fn yxstop_is_heard_during_a_search_behind_a_run_of_info() {
    let ring = <Ring>::new();
    let stop = "INFO time_left 100000\r\n".repeat(40) + "yxstop\r\n";
    let mut wire = Wire::new(&ring, 10, &[(0, "START 15\nTURN 7,7\n"), (1, &stop), (2, "END\n")]);
    wire.run();
    assert_eq!(wire.answers().len(), 2);
    assert!(!wire.output.contains("ERROR"), "{}", wire.output);
}

#[test]
fn an_overrun_is_reported_and_leaves_the_game_as_it_was() {
    let (ring, board) = (<Ring>::new(), nearly_full_board());
    let set_up = "START 15\nYXBOARD\n0,0,1\nDONE\n";
    let after = "TAKEBACK 1,0\nTAKEBACK 0,0\nEND\n";
    let mut wire = Wire::new(&ring, 20, &[(0, set_up), (1, &board), (2, after)]);
    wire.deaf = 500..520;
    wire.run();
    let [started, lost, no_such_stone, taken] = wire.answers()[..] else {
        panic!("{}", wire.output)
    };
    assert!(lost.starts_with("ERROR") && lost.contains("lost"), "{lost}");
    assert!(no_such_stone.starts_with("ERROR"), "{no_such_stone}");
    assert_eq!([started, taken], ["OK", "OK"]);
}

#[test]
fn a_full_ring_keeps_what_it_has_and_marks_the_gap_where_it_is() {
    let ring = <Ring>::new();
    let mut wire = Wire::new(&ring, 0, &[]);
    wire.listen(true);
    let byte = |at: usize| (at % 251) as u8;
    (0..400).for_each(|at| wire.arrive(byte(at)));
    let mut received = Vec::new();
    while let Some(next) = ring.peek() {
        received.push(next);
        ring.advance(&mut wire);
        if received.len() == 10 {
            wire.arrive(0xff);
        }
    }
    let kept = (0..255).map(|at| Received::Byte(byte(at)));
    assert_eq!(received, kept.chain([Received::Gap, Received::Byte(0xfe)]).collect::<Vec<_>>());
}

#[test]
fn ctrl_d_ends_the_input_only_at_the_start_of_a_line() {
    let ring = <Ring>::new();
    let mut wire = Wire::new(&ring, 5, &[(0, "no\x04such\nSTART 15\n\x04")]);
    wire.run();
    assert!(matches!(wire.answers()[..], [unknown, "OK"] if unknown.starts_with("UNKNOWN")));
}
