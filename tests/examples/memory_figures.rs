//! Measures the window with a million remembered positions, on Linux, for the manual:
//! `cargo run -p stackstone-tests --example memory_figures`.

use std::{collections::BTreeMap, fs, thread, time::Duration};

use stackstone_engine::{Point, Position, Rule};
use stackstone_memory::{Memory, Search};
use stackstone_review::{Rating, Worth};
use stackstone_tests::{Desktop, Screen, Window};

const POSITIONS: u64 = 1_000_000;
const BATCH: u64 = 100_000;
const STARTS: usize = 10;
const KILLS: u64 = 5;

/// Positions of ten random stones, each with four lines of twelve moves.
fn fill(desktop: &Desktop) {
    let (mut files, mut random) = (BTreeMap::new(), fastrand::Rng::with_seed(0));
    let mut point = || Point::new(random.u8(..15), random.u8(..15)).unwrap();
    let mut size = None;
    for _ in 0..POSITIONS / BATCH {
        let mut memory = Memory::default();
        for _ in 0..BATCH {
            let mut position = Position::new(Rule::Freestyle, 15).unwrap();
            while position.stone_count() < 10 {
                let _ = position.play(point());
            }
            let line =
                |_| Rating { worth: Worth::estimate(500), line: [(); 12].map(|()| point()).into() };
            memory.note(&position, Search { lines: &[0; 4].map(line), depth: 20, left_out: &[] });
        }
        let report = memory.errand(0, true).unwrap().run(&mut files);
        memory.receive(report);
        size = memory.size();
    }
    let folder = desktop.data().join("memory");
    fs::create_dir_all(&folder).unwrap();
    files.iter().for_each(|(name, bytes)| fs::write(folder.join(name), bytes).unwrap());
    println!("{:?}", size.unwrap());
}

fn time_starts(desktop: &Desktop, title: &str) {
    let start = |_| {
        let window = desktop.open("");
        (window.start_up, window.processor_time())
    };
    let (mut waits, mut work): (Vec<_>, Vec<_>) = (0..STARTS).map(start).unzip();
    waits.sort();
    work.sort();
    println!("first frame {title}: {waits:.0?}; processor time {work:.0?}");
}

fn depth(screen: &Screen) -> Option<u32> {
    (1..60).rev().find(|depth| screen.shows(&format!("Depth {depth}")))
}

fn analysing<'a>(desktop: &'a Desktop, moves: &str) -> Window<'a> {
    let mut window = desktop.open(moves);
    window.key("2");
    window
}

fn main() {
    let desktop = Desktop::new("figures-memory");
    fill(&desktop);
    let stone = |index: u8| format!("{}{}", char::from(b'a' + index % 8 * 2), index / 8 * 2 + 1);
    let long_game: String = (0..50).map(stone).collect();
    drop(desktop.open(&long_game));
    time_starts(&desktop, "in Play");
    drop(analysing(&desktop, &long_game));
    time_starts(&desktop, "in Analyse, on a game of 50 moves");

    for kill in 0..KILLS {
        let mut window = analysing(&desktop, &format!("h8i9k8k{}", 10 + kill));
        thread::sleep(Duration::from_millis(3_000 + 1_300 * kill));
        let before = depth(window.screen());
        drop(window);
        println!(
            "depth at a kill {before:?}, at the next start {:?}",
            depth(desktop.open("").screen())
        );
    }

    let mut window = analysing(&desktop, "h8i9j7");
    thread::sleep(Duration::from_secs(15));
    let in_analyse = window.resident_mib("VmRSS");
    window.key("1");
    let in_play = window.resident_mib("VmRSS");
    println!("resident: {in_analyse:.1} MiB in Analyse, and {in_play:.1} MiB back in Play");
}
