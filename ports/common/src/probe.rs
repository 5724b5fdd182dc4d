//! The body of the test firmwares: it times the search, and works the solver hard.

use core::fmt;

use stackstone_engine::{
    Attack, Engine, Error, Level, Limits, Player, Position, Profile, Progress, Rule, Solver,
    TableEntry, Verdict, parse_pos,
};

const BENCH: &str = include_str!("../../../frontend-cli/src/bench.txt");
/// The nodes for each bench position: what a move gets where the `tiny` profile is rated.
pub const NODES: u64 = 10_000;
const SIZE: u8 = 15;
const NODES_A_STEP: u32 = 8;
const NODES_A_SOLUTION: u64 = 300;
const MOST_STONES: usize = 60;

/// The positions of `stackstone-cli bench`, each as a rule and a pos string.
pub fn bench_positions() -> impl Iterator<Item = (&'static str, &'static str)> {
    BENCH.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(' '))
}

/// Writes `search nodes=N ms=N check=N` after the bench positions whose rules the build has. The
/// check is a hash of the moves and depths. `now_ms` reads the board's clock.
#[doc(hidden)]
pub fn search<P: Profile, B: fmt::Write>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
    nodes_a_position: u64,
    board: &mut B,
    now_ms: impl Fn(&mut B) -> u32,
) -> fmt::Result {
    let began_ms = now_ms(board);
    match search_bench(engine, table, nodes_a_position) {
        Ok((nodes, check)) => {
            let ms = now_ms(board).wrapping_sub(began_ms);
            writeln!(board, "search nodes={nodes} ms={ms} check={check}")
        }
        Err(error) => writeln!(board, "error: {error}"),
    }
}

/// As [`search`], and then writes `solve nodes=N wins=N`.
pub fn run<P: Profile, B: fmt::Write>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
    nodes_a_position: u64,
    board: &mut B,
    now_ms: impl Fn(&mut B) -> u32,
) -> fmt::Result {
    search(engine, table, nodes_a_position, board, now_ms)?;
    match solve_games(engine, table) {
        Ok((nodes, wins)) => writeln!(board, "solve nodes={nodes} wins={wins}"),
        Err(error) => writeln!(board, "error: {error}"),
    }
}

#[inline(never)]
fn search_bench<P: Profile>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
    nodes_a_position: u64,
) -> Result<(u32, u32), Error> {
    let (mut nodes, mut check) = (0, 0_u32);
    for (rule, stones) in bench_positions() {
        let mut position = match rule.parse() {
            Err(Error::RuleLeftOut(_)) => continue,
            rule => Position::new(rule?, SIZE)?,
        };
        parse_pos(stones).try_for_each(|point| position.play(point?))?;
        table.fill(TableEntry::EMPTY);
        engine.start(&position, Limits::new().nodes(nodes_a_position))?;
        while engine.step(table, NODES_A_STEP, 0) == Progress::Pending {}
        nodes += engine.nodes() as u32;
        let best = engine.best_move().ok_or(Error::BoardFull)?;
        for number in [best.column().into(), best.row().into(), engine.depth()] {
            check = check.wrapping_mul(31).wrapping_add(number);
        }
    }
    Ok((nodes, check))
}

/// Solves every position of a weak game under each rule. Such games are rich in forced wins.
#[inline(never)]
fn solve_games<P: Profile>(
    engine: &mut Engine<P>,
    table: &mut [TableEntry],
) -> Result<(u64, u32), Error> {
    let (mut nodes, mut wins) = (0, 0);
    for (&rule, seed) in Rule::ALL.iter().zip(1..) {
        let mut position = Position::new(rule, SIZE)?;
        while position.outcome().is_none() && position.stone_count() < MOST_STONES {
            for attack in [Attack::Fours, Attack::Threats] {
                engine.start_solving(&position, attack, Limits::new().nodes(NODES_A_SOLUTION))?;
                while engine.step(table, NODES_A_STEP, 0) == Progress::Pending {}
                nodes += engine.nodes();
                wins += u32::from(engine.verdict() == Verdict::Win);
            }
            engine.start(&position, Limits::new().level(Level::WEAKEST).seed(seed))?;
            while engine.step(table, NODES_A_STEP, 0) == Progress::Pending {}
            position.play(engine.best_move().ok_or(Error::BoardFull)?)?;
        }
    }
    Ok((nodes, wins))
}
