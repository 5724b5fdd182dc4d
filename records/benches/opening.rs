//! How long generated files take to open, and in how much memory.
//!
//! `cargo bench -p stackstone-records [-- NAME]` prints a table. Each file is opened by a process
//! of its own, which reports its CPU time and its peak resident memory as Linux counts them.

use std::{env, fs, process::Command};

use stackstone_records::{FileFormat, MAX_BYTES, NodeId, Reader, Writer};

/// A name, and a file's start, the part that is repeated up to the size, and its end.
type Shape = (&'static str, &'static [u8], &'static [u8], &'static [u8]);

const LIBRARY: &[u8] = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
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
    let arguments: Vec<String> = env::args().skip(1).filter(|it| it != "--bench").collect();
    if let [flag, path] = &arguments[..]
        && flag == "--open"
    {
        return open(path);
    }
    let is_wanted = |name: &str| arguments.iter().all(|part| name.contains(part));
    println!("| File | MiB | Nodes | CPU, s | Peak, MiB |\n|---|---|---|---|---|");
    if is_wanted("million") {
        let sgf = million_nodes();
        measure("A million nodes, SGF", sgf.as_bytes());
        let games = Reader::new().read_trees(sgf.as_bytes()).unwrap().games;
        measure("A million nodes, lib", &Writer::new(FileFormat::Lib).write(&games).unwrap().bytes);
    }
    for (name, start, part, end) in SHAPES.into_iter().filter(|shape| is_wanted(shape.0)) {
        for size in [MAX_BYTES / 4, MAX_BYTES] {
            let count = (size - start.len() - end.len()) / part.len();
            measure(name, &[start, &part.repeat(count), end].concat());
        }
    }
    if is_wanted("limit") {
        measure("Past the limit", &GAME.repeat(4 * MAX_BYTES / GAME.len()));
    }
}

/// Ten replies to each move, six moves deep, and a comment on every tenth node.
fn million_nodes() -> String {
    let below = (0..6).rev().fold(String::new(), |below, depth: u8| {
        let (colour, row) = (["B", "W"][usize::from(depth % 2)], char::from(b'a' + depth));
        let comment = |column| if column == 'a' { "C[Black wins here]" } else { "" };
        ('a'..='j')
            .map(|column| format!("(;{colour}[{column}{row}]{}{below})", comment(column)))
            .collect()
    });
    format!("(;SZ[15]{below})")
}

fn measure(name: &str, bytes: &[u8]) {
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/opening");
    fs::write(path, bytes).unwrap();
    let output = Command::new(env::current_exe().unwrap()).args(["--open", path]).output().unwrap();
    assert!(output.status.success(), "{name}: {}", String::from_utf8_lossy(&output.stderr));
    let size = bytes.len() as f64 / f64::from(1 << 20);
    print!("| {name} | {size:.1} | {}", String::from_utf8_lossy(&output.stdout));
    fs::remove_file(path).unwrap();
}

/// Opens every game, and replays the first one's main line as a program that shows it would.
fn open(path: &str) {
    let opened =
        Reader::new().read_trees(&stackstone_files::read(path.as_ref(), MAX_BYTES + 1).unwrap());
    if let Some(first) = opened.iter().flat_map(|it| &it.games).next() {
        std::hint::black_box(first.game(first.end()).is_ok());
    }
    let seconds = cpu_time::ProcessTime::now().as_duration().as_secs_f64();
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let peak =
        peak.and_then(|kib| kib.parse::<u32>().ok()).map(|kib| kib.div_ceil(1024).to_string());
    let nodes = opened.map_or("refused".into(), |opened| {
        opened.games.iter().map(|game| game.walk(NodeId::ROOT).count()).sum::<usize>().to_string()
    });
    println!("{nodes} | {seconds:.2} | {} |", peak.as_deref().unwrap_or("unknown"));
}
