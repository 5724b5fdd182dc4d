//! `analyse`: the best moves in a position.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use clap::{Args, value_parser};
use serde_json::{Value, json};
use stackstone_engine::{Limits, Line, Player, PlayerName, Point, Position, Progress, Score};

use crate::{
    game::{GameOptions, rule_and_size},
    players::PlayerOptions,
    program::{Result, trimmed},
    search::{self, DEFAULT_TIME_MS, LimitOptions, StudyOptions},
};

const MOST_TABLE_MIB: i64 = 1 << 16;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    limits: LimitOptions,
    /// Show the best K first moves
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = value_parser!(u32).range(1..))]
    lines: u32,
    /// Leave these first moves out, such as h8,i9
    #[arg(long, value_name = "M", value_delimiter = ',', value_parser = trimmed::<Point>)]
    exclude: Vec<Point>,
    /// Search with this many threads, in the profile desktop
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..))]
    threads: u8,
    /// Give the transposition table this many MiB, in the profile desktop [default: 16]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u32).range(1..=MOST_TABLE_MIB))]
    table: Option<u32>,
    /// Search until Ctrl+C or a proof, and print the result at each depth
    #[arg(long, conflicts_with_all = ["depth", "nodes", "time"])]
    forever: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    player: PlayerOptions,
    #[command(flatten)]
    study: StudyOptions,
}

struct Analysis<'a> {
    position: &'a Position,
    player: &'a dyn Player,
    best: Point,
    /// Only `modern`'s scores are fitted to results.
    has_chances: bool,
    time: Duration,
    memory_bytes: usize,
}

pub fn run(options: Options) -> Result {
    let Options {
        game,
        limits,
        lines,
        exclude: excluded,
        threads,
        table,
        forever,
        json,
        player: options,
        study,
    } = options;
    let mut player = options.build()?;
    match threads {
        1 => {}
        _ if limits.nodes.is_some() => {
            return Err("--nodes gives the same result each time, which --threads can't: use --time or --depth".into());
        }
        _ if player.is_desktop() => player.set_threads(threads.into()),
        _ => {
            return Err("--threads is for the player modern, in the profile desktop".into());
        }
    }
    if let Some(mib) = table {
        if !player.is_desktop() {
            return Err("--table is for the player modern, in the profile desktop".into());
        }
        player.set_table_bytes((mib as usize).saturating_mul(1 << 20));
    }
    let position = game.position()?;
    let is_modern = options.name == PlayerName::Modern;
    let limits = limits.or(if is_modern && !forever {
        Limits::new().time_ms(DEFAULT_TIME_MS)
    } else {
        Limits::new()
    });
    let limits = study.apply(limits, options.name)?;
    player.clear_table();
    let memory_bytes = player.memory_bytes();

    let began = Instant::now();
    player.start(&position, limits.lines(lines))?;
    excluded.into_iter().try_for_each(|point| exclude(&mut player, &position, point, is_modern))?;
    let print = |player: &dyn Player| -> Result {
        let best = player.best_move().ok_or("the search found no move")?;
        let (position, has_chances, time) = (&position, is_modern, began.elapsed());
        let analysis = Analysis { position, player, best, has_chances, time, memory_bytes };
        let out = &mut io::stdout().lock();
        Ok(if json { writeln!(out, "{}", analysis.json()) } else { analysis.write_text(out) }?)
    };
    let (mut printed_depth, mut printed) = (0, Ok(()));
    search::finish(began, |nodes, ms| {
        let progress = player.step(&mut [], nodes, ms);
        if progress == Progress::Done || forever && player.depth() > printed_depth {
            (printed_depth, printed) = (player.depth(), print(&player));
        }
        if printed.is_ok() { progress } else { Progress::Done }
    });
    printed?;
    let found = (0..).map_while(|rank| player.line(rank)).count();
    if lines > 1 && found < lines as usize {
        writeln!(io::stderr(), "note: the search gave {found} of the {lines} lines asked for")?;
    }
    Ok(())
}

fn exclude(player: &mut dyn Player, position: &Position, point: Point, is_modern: bool) -> Result {
    let cause = match position.clone().play(point) {
        _ if !is_modern => "only the player modern can leave moves out".into(),
        Err(error) => error.to_string(),
        Ok(()) if player.exclude(point) => return Ok(()),
        Ok(()) => "too many moves are left out".into(),
    };
    Err(format!("--exclude {point}: {cause}").into())
}

impl Analysis<'_> {
    fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (0..).map_while(|rank| self.player.line(rank))
    }

    fn chance(&self, score: Score) -> Option<f64> {
        self.has_chances.then(|| f64::from(score.win_permille()) / 1000.0)
    }

    fn line_json(&self, score: Option<Score>, moves: &[Point]) -> Value {
        json!({
            "score": score.map_or(0, Score::value),
            "win_in": score.and_then(Score::win_in),
            "win_probability": score.and_then(|score| self.chance(score)),
            "line": search::names(moves.iter().copied()),
        })
    }

    fn json(&self) -> Value {
        let lines = self.lines().map(|line| self.line_json(Some(line.score), line.moves));
        let lines: Vec<_> = lines.collect();
        let unvalued = || self.line_json(None, &[self.best]);
        let mut object = lines.first().cloned().unwrap_or_else(unvalued);
        object["best"] = self.best.to_string().into();
        object["rule"] = self.position.rule().to_string().into();
        object["size"] = self.position.size().into();
        object["lines"] = lines.into();
        object["depth"] = self.player.depth().into();
        object["nodes"] = self.player.nodes().into();
        object["search_us"] = search::micros(self.time).into();
        object["memory_bytes"] = self.memory_bytes.into();
        object
    }

    fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "best {}", self.best)?;
        for (rank, line) in (1..).zip(self.lines()) {
            let chance = self.chance(line.score).map(|chance| format!("{:>7.1}%", chance * 100.0));
            let (score, moves) = (line.score.to_string(), search::spaced(line.moves.to_vec()));
            writeln!(out, "{rank}. {score:>10}{}  {moves}", chance.unwrap_or_default())?;
        }
        let (depth, nodes) = (self.player.depth(), self.player.nodes());
        let (seconds, bytes) = (self.time.as_secs_f64(), self.memory_bytes);
        let board = rule_and_size(self.position);
        writeln!(
            out,
            "{board}, depth {depth}, {nodes} nodes, {seconds:.3} s, {bytes} bytes of memory"
        )
    }
}
