//! `pbrain-stackstone` as a process. The protocol itself is tested in the engine.

mod yixin;

use std::{
    io::{self, BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

const PROGRAM: &str = env!("CARGO_BIN_EXE_pbrain-stackstone");
/// Far more than any answer needs, and far less than [`LONG_SEARCH`] would take.
const PATIENCE: Duration = Duration::from_secs(30);
const BOARD: &str = "BOARD 2,2,1 12,12,2 12,2,1 2,12,2 DONE";
const LONG_SEARCH: &str = "INFO timeout_turn 600000";

struct Brain {
    child: Child,
    lines: Receiver<String>,
}

impl Brain {
    fn started(options: &[&str]) -> Self {
        // Piskvork reads standard error as replies too.
        let (reader, writer) = io::pipe().unwrap();
        let mut command = Command::new(PROGRAM);
        command.args(options).stdin(Stdio::piped()).stderr(writer.try_clone().unwrap());
        let child = command.stdout(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        let mut output = BufReader::new(reader).lines().map_while(Result::ok);
        thread::spawn(move || output.try_for_each(|line| sender.send(line)));
        let mut brain = Self { child, lines };
        assert_eq!(brain.ask("START 15"), "OK");
        brain
    }

    fn send(&mut self, lines: &str) {
        write!(self.child.stdin.as_mut().unwrap(), "{lines}\r\n").unwrap();
    }

    fn reply(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    fn ask(&mut self, lines: &str) -> String {
        self.send(lines);
        self.reply()
    }

    fn search(&mut self, info: &str) -> String {
        let reply = self.ask(&format!("{info}\n{BOARD}"));
        assert!(reply.split(',').all(|number| number.parse::<u8>().is_ok()), "{reply}");
        reply
    }

    fn assert_ends_in_silence(&mut self) {
        assert_eq!(self.lines.recv_timeout(PATIENCE), Err(RecvTimeoutError::Disconnected));
        assert!(self.child.wait().unwrap().success());
    }
}

impl Drop for Brain {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn it_stops_and_ends_while_it_thinks() {
    let mut brain = Brain::started(&[]);
    brain.send(&format!("{LONG_SEARCH}\n{BOARD}"));
    assert!(brain.lines.recv_timeout(Duration::from_millis(200)).is_err());
    assert!(brain.ask(&format!("{}yxstop", "ABOUT\n".repeat(1_000))).contains(','));
    assert!((0..1_000).all(|_| brain.reply().starts_with("name=")));
    brain.send(&format!("{BOARD}\nABOUT\nEND"));
    brain.assert_ends_in_silence();
}

#[test]
fn it_answers_and_ends_while_it_ponders_on_threads() {
    let mut brain = Brain::started(&[]);
    brain.search(
        "INFO timeout_turn 50\nINFO thread_num 2\nINFO pondering 1\nINFO max_node 1000000000",
    );
    #[cfg(target_os = "linux")]
    {
        // One thread reads the input, one ponders and one helps.
        let tasks = format!("/proc/{}/task", brain.child.id());
        let mut counts = (0..600).map(|_| {
            thread::sleep(Duration::from_millis(50));
            std::fs::read_dir(&tasks).unwrap().count()
        });
        assert!(counts.any(|count| count == 3));
    }
    assert!(brain.ask("TURN 0,0").contains(','));
    brain.child.stdin = None;
    brain.assert_ends_in_silence();
}

#[test]
fn it_answers_what_was_asked_and_ends_with_its_input() {
    let mut brain = Brain::started(&[]);
    brain.send(&format!("INFO timeout_turn 50\n{BOARD}\nRESTART"));
    brain.child.stdin = None;
    assert!(brain.reply().contains(','));
    assert_eq!(brain.reply(), "OK");
    brain.assert_ends_in_silence();
}

#[test]
fn the_options_choose_the_player() {
    let mut tiny = Brain::started(&["--profile", "tiny"]);
    assert_eq!(tiny.ask("START 20"), "ERROR the board size must be 5 to 15");

    let detail = |options: &[&str]| {
        Brain::started(options).ask(&format!("INFO show_detail 1\nINFO max_depth 2\n{BOARD}"))
    };
    assert!(detail(&["--player", "minimax", "--breadth", "3"]).contains("| depth 2 | nodes 12 |"));
    let weak = |seed: u32| detail(&["--level", "1", "--seed", &seed.to_string()]);
    let first = weak(0);
    assert!(first == weak(0) && (1..10).any(|seed| weak(seed) != first));
}

#[test]
fn bad_options_get_one_line() {
    let mixed = ["--player", "greedy", "--level", "2"];
    for options in [&["--level", "10"][..], &["--profile"], &["play"], &mixed] {
        let output = Command::new(PROGRAM).args(options).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && output.stdout.is_empty());
        assert!(error.lines().count() == 1 && options.iter().any(|word| error.contains(word)));
    }
}

#[cfg(target_os = "linux")]
mod memory {
    use super::*;

    const MIB: u64 = 1 << 20;
    /// The limit of 7 MiB is for a release build. A debug build has much more code.
    const OVERHEAD: u64 = if cfg!(debug_assertions) { 9 * MIB } else { 7 * MIB };
    /// The program's other data. A debug build makes its engine on the stack first.
    const BESIDE_TABLE: u64 = if cfg!(debug_assertions) { 3 * MIB / 2 } else { MIB };

    fn bytes(brain: &Brain, field: &str) -> u64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", brain.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        1024 * line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    }

    /// Touches the whole of a table up to 16 MiB: a search by nodes first empties what an earlier one has used.
    fn touch_table(brain: &mut Brain, info: &str) {
        brain.search(&format!("{info}\nINFO max_node 2000"));
        brain.search("");
    }

    #[test]
    fn a_large_table_is_not_written_to_make_it_or_to_empty_it() {
        let mut brain = Brain::started(&[]);
        brain.search("INFO hash_size 1048576\nINFO max_node 10");
        brain.search("");
        brain.search("YXHASHCLEAR");
        assert!(bytes(&brain, "VmPeak") > 1024 * MIB && bytes(&brain, "VmHWM") < 256 * MIB);
    }

    #[test]
    fn it_is_the_table_and_a_little_and_stays_so() {
        let mut brain = Brain::started(&[]);
        touch_table(&mut brain, "INFO max_memory 367001600");
        let (peak, data) = (bytes(&brain, "VmHWM"), bytes(&brain, "RssAnon"));
        assert!((16 * MIB..=16 * MIB + OVERHEAD).contains(&peak), "{peak}");
        brain.search("INFO max_node 100000");
        assert!(bytes(&brain, "RssAnon") <= data + 64 * 1024);
    }

    #[test]
    fn the_table_grows_with_the_time_as_far_as_max_memory() {
        let table_mib = |info: &str, then: &str| {
            let mut brain = Brain::started(&[]);
            brain.ask("ABOUT");
            let before = bytes(&brain, "VmData");
            brain.search(&format!("INFO max_depth 1\n{info}"));
            brain.search(then);
            (bytes(&brain, "VmData") - before) / MIB / 8 * 8
        };
        let tournament = "INFO max_memory 367001600\nINFO timeout_match 180000";
        assert_eq!(table_mib(&format!("{tournament}\nINFO timeout_turn 30000"), ""), 256);
        assert_eq!(table_mib(&format!("{tournament}\nINFO timeout_turn 5000"), ""), 64);
        assert_eq!(table_mib(&format!("{tournament}\nINFO timeout_turn 100"), ""), 16);
        assert_eq!(table_mib(tournament, "INFO time_left 500"), 256, "it is kept to the end");
        assert_eq!(table_mib(tournament, "INFO max_memory 75497472"), 64);
        assert_eq!(table_mib("INFO timeout_turn 30000", ""), 16, "no limit is no licence");
    }

    #[test]
    fn max_memory_bounds_even_the_peak() {
        let mut brain = Brain::started(&[]);
        touch_table(&mut brain, &format!("INFO hash_size 65536\nINFO max_memory {}", 11 * MIB));
        assert!((4 * MIB..=4 * MIB + OVERHEAD).contains(&bytes(&brain, "VmHWM")));
    }

    #[test]
    fn emptying_or_replacing_a_large_table_keeps_within_max_memory() {
        for threads in [1, 2] {
            let mut brain = Brain::started(&[]);
            brain.send(&format!("INFO max_memory {}\nINFO thread_num {threads}", 32 * MIB));
            for game in 0..40 {
                let kib = if game % 8 == 7 { 24_000 } else { 1 << 20 };
                brain.search(&format!("INFO hash_size {kib}\nINFO max_depth 6"));
                assert_eq!(brain.ask("RESTART"), "OK");
            }
            let peak = bytes(&brain, "VmHWM");
            assert!(peak <= 25 * MIB + OVERHEAD, "{peak}");
        }
    }

    #[test]
    fn the_table_follows_the_managers_wishes() {
        let mut brain = Brain::started(&[]);
        for table_mib in [16, 2, 12, 1, 14, 3] {
            touch_table(&mut brain, &format!("INFO hash_size {}", table_mib << 10));
            assert!(bytes(&brain, "RssAnon") - table_mib * MIB < BESIDE_TABLE);
        }
        assert!(bytes(&brain, "VmHWM") <= 16 * MIB + OVERHEAD);
        brain.ask("INFO max_memory 1\nABOUT");
        assert!(bytes(&brain, "RssAnon") < BESIDE_TABLE);
        brain.search("");
    }

    #[test]
    fn an_endless_line_takes_none() {
        let mut brain = Brain::started(&[]);
        assert!(brain.ask(&"x".repeat(6 << 20)).starts_with("UNKNOWN"));
        assert!(bytes(&brain, "VmHWM") <= OVERHEAD);
    }
}
