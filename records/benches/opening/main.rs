//! How long generated files take to open, in how much memory, and how long a position takes to find.
//!
//! `cargo bench -p stackstone-records -- [NAME] [--keep]` prints a table. Each file is opened by a
//! process of its own, which reports its CPU time and its peak resident memory as Linux counts them.
//! With `--keep` the files stay in `target/tmp`.

mod generated;

use std::{env, fs, process::Command};

use cpu_time::ProcessTime;
use generated::{LIBRARY, db, gzip, library, lz4_bomb, rif, sgf};
use stackstone_engine::Position;
use stackstone_records::{MAX_BYTES, Reader, Reference};

const MIB: usize = 1 << 20;
const LOOKUPS: usize = 200;

/// A name, and what makes the file.
type Large = (&'static str, fn() -> Vec<u8>);

const LARGE: [Large; 11] = [
    ("37,500 games, SGF", || sgf(37_500)),
    ("150,000 games, SGF", || sgf(150_000)),
    ("600,000 games, SGF", || sgf(600_000)),
    ("150,000 games, rif", || rif(150_000)),
    ("150,000 games, rif in gzip", || gzip(&rif(150_000))),
    ("A small library", || library(64 * MIB, false)),
    ("A library", || library(256 * MIB, false)),
    ("A library with labels", || library(256 * MIB, true)),
    ("A db", || db(100_000)),
    ("Spaces in gzip", || gzip(&vec![b' '; MIB]).repeat(4 * MAX_BYTES / MIB)),
    ("Spaces in LZ4", || lz4_bomb(4 * MAX_BYTES / MIB)),
];

/// A name, and a file's start, the part that is repeated up to the size, and its end.
type Shape = (&'static str, &'static [u8], &'static [u8], &'static [u8]);

const GAME: &[u8] = b"(;FF[4]PB[Ann]PW[Bo]RE[B+R];B[hh]C[9ms];W[ig]C[8ms];B[ii];W[gg];B[ji];W[gh]\
    ;B[jg];W[gi])\n";
const PSQ: &[u8] = b"Piskvorky 15x15, 0:0, 0\n8,8,10\n9,7,10\n9,9,10\n7,7,10\n10,9,10\n7,8,10\n\
    10,7,10\n7,9,10\nAnn\nBo\n-1\n";
const REC: &[u8] = b"Ann\nBo\n7,7,10\n8,8,10\n9,9,10\n8,7,10\n8,6,10\n7,8,10\n9,8,10\n6,6,10\n\
    5,5,10\n4,4,10\n3,4,10\n2,4,10\n";
const SAV: &[u8] = b"15\n15\n16\n10 1\n10 2\n10 3\n10 4\n10 5\n10 6\n10 7\n10 8\n\
    11 1\n11 2\n11 3\n11 4\n11 5\n11 6\n11 7\n11 8\n";
const POS: &[u8] =
    b"h8i9j10k11l12a1a2a3a4b5b6b7b8c1c2c3c4d5d6d7d8e1e2e3e4f5f6f7f8g1g2g3g4m5m6m7m8n1n2n3n4o5\n";
const SHAPES: [Shape; 20] = [
    ("SGF games", b"", GAME, b""),
    ("SGF variations", b"(;", b"(;B[hh];W[ig])", b")"),
    ("SGF empty nodes", b"(", b";", b")"),
    ("SGF empty games", b"", b"(;)", b""),
    ("SGF set-ups", b"(;SZ[22]", b";AB[aa:vv]", b")"),
    ("SGF labels", b"(;LB", b"[aa:x]", b")"),
    ("SGF comments in GBK", b"(;", b";C[\xba\xda\xc6\xe5\xb1\xd8\xca\xa4]", b")"),
    ("SGF brackets", b"", b"( ", b""),
    ("lib variations", LIBRARY, b"\x78\x80\x68\x40", b""),
    ("lib labels", LIBRARY, b"\x78\xc1\x00\x01a\x00", b""),
    ("psq games", b"", PSQ, b""),
    ("rec games", b"", REC, b""),
    ("sav games", b"", SAV, b""),
    ("pos games", b"", POS, b""),
    ("lines of words", b"h8\n", b"Ann\n", b""),
    ("lines of numbers", b"", b"1\n", b""),
    ("lines of signs", b"", b"-\n", b"h8"),
    (
        "games of many words",
        b"",
        b"1. h8 i9\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\n\
        Ann\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\nAnn\n",
        b"",
    ),
    ("remarks", b"h8", b" (so)", b""),
    ("bytes of no text", b"", b"\xe9\n", b""),
];

fn main() {
    let arguments: Vec<String> = env::args().skip(1).collect();
    if let [flag, path] = &arguments[..]
        && flag == "--open"
    {
        return open(path);
    }
    let is_wanted =
        |name: &str| arguments.iter().all(|it| it.starts_with("--") || name.contains(it));
    println!("| File | MiB | Nodes | CPU, s | Peak, MiB | Finding, mean and worst, ms |");
    println!("|---|---|---|---|---|---|");
    for (name, make) in LARGE.into_iter().filter(|file| is_wanted(file.0)) {
        measure(name, &make());
    }
    for (name, start, part, end) in SHAPES.into_iter().filter(|shape| is_wanted(shape.0)) {
        for size in [4 * MIB, 16 * MIB] {
            let count = (size - start.len() - end.len()) / part.len();
            measure(name, &[start, &part.repeat(count), end].concat());
        }
    }
}

fn measure(name: &str, bytes: &[u8]) {
    let path =
        format!("{}/{}", env!("CARGO_TARGET_TMPDIR"), name.replace(',', "").replace(' ', "-"));
    fs::write(&path, bytes).unwrap();
    let output =
        Command::new(env::current_exe().unwrap()).args(["--open", &path]).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    print!(
        "| {name} | {:.1} | {}",
        bytes.len() as f64 / MIB as f64,
        String::from_utf8_lossy(&output.stdout)
    );
    if !env::args().any(|argument| argument == "--keep") {
        fs::remove_file(path).unwrap();
    }
}

fn open(path: &str) {
    let opened = Reader::new()
        .read_reference(&stackstone_files::read(path.as_ref(), MAX_BYTES + 1).unwrap());
    let seconds = ProcessTime::now().as_duration().as_secs_f64();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let peak =
        peak.and_then(|kib| kib.parse::<u32>().ok()).map(|kib| kib.div_ceil(1024).to_string());
    let (nodes, finding) = match &opened {
        Ok(opened) => (opened.games.node_count().to_string(), find_positions(&opened.games)),
        Err(_) => ("refused".into(), String::new()),
    };
    println!("{nodes} | {seconds:.2} | {} | {finding} |", peak.as_deref().unwrap_or("unknown"));
}

/// Follows random replies from the empty board to the end of a line, and then starts again.
fn find_positions(reference: &Reference) -> String {
    let first = reference.main_line(0, 1);
    let empty = Position::new(first.rule(), first.size()).unwrap();
    let (mut position, mut random) = (empty.clone(), fastrand::Rng::with_seed(1));
    let (mut sum, mut worst) = (0.0, 0.0_f64);
    for _ in 0..LOOKUPS {
        let began = ProcessTime::now();
        let found = reference.find(&position);
        let ms = began.elapsed().as_secs_f64() * 1e3;
        (sum, worst) = (sum + ms, worst.max(ms));
        let points: Vec<_> = found.replies.into_iter().flat_map(|reply| reply.points).collect();
        if random.choice(points).is_none_or(|point| position.play(point).is_err()) {
            position = empty.clone();
        }
    }
    format!("{:.1}, {worst:.1}", sum / LOOKUPS as f64)
}
