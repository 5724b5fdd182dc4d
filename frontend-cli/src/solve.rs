//! `solve`: a forced win for the side to move.

mod proof;

use std::{
    io::{self, Write},
    time::Instant,
};

use clap::Args;
use proof::Proof;
use serde_json::json;
use stackstone_engine::{Attack, Limits, Player, Solver, Verdict};

use crate::{
    game::{GameOptions, rule_and_size},
    players::ProfileName,
    program::Result,
    search::{self, AttackOption, DEFAULT_TIME_MS, LimitOptions},
};

#[derive(Args)]
#[command(after_help = "Without --vcf, it is --vct.")]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    #[command(flatten)]
    attack: AttackOption,
    #[command(flatten)]
    limits: LimitOptions,
    /// Also print the answer to every defence
    #[arg(long)]
    proof: bool,
    /// The memory: micro, tiny, small or desktop
    #[arg(long, value_name = "P", default_value = "desktop")]
    profile: ProfileName,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(Options { game, attack, limits, proof: with_proof, profile, json }: Options) -> Result {
    let limits = limits.or(Limits::new().time_ms(DEFAULT_TIME_MS));
    let (position, attack) = (game.position()?, attack.chosen().unwrap_or(Attack::AllThreats));
    let mut solver = profile.searcher();
    solver.clear_table();
    let began = Instant::now();
    solver.start_solving(&position, attack, limits)?;
    let time = search::finish(began, |nodes, ms| solver.step(&mut [], nodes, ms));
    let (verdict, nodes, win) = (solver.verdict(), solver.nodes(), solver.line(0));
    let line = win.map(|win| win.moves.to_vec()).unwrap_or_default();
    let win_in = win.and_then(|win| win.score.win_in());
    let proof = with_proof.then(|| Proof::read(&mut solver)).flatten();

    let side = position.to_move();
    let means = if attack == Attack::Fours { "continuous fours" } else { "threats" };
    let (result, meaning) = match verdict {
        Verdict::Win => {
            ("win", format!("{side} wins by {means}: {}", search::spaced(line.clone())))
        }
        Verdict::None => ("none", format!("{side} has no win by {means}")),
        _ => ("unknown", format!("a limit was met before a win by {means} was found or ruled out")),
    };
    let out = &mut io::BufWriter::new(io::stdout().lock());
    if json {
        let (line, search_us) = (search::names(line), search::micros(time));
        let mut object = json!({
            "result": result, "line": line, "win_in": win_in, "nodes": nodes, "search_us": search_us,
            "rule": position.rule().to_string(), "size": position.size(),
        });
        if with_proof {
            object["proof"] = proof.as_ref().map(Proof::to_json).into();
        }
        writeln!(out, "{object}")?;
    } else {
        let board = rule_and_size(&position);
        writeln!(out, "{result}: {meaning}\n{board}, {nodes} nodes, {:.3} s", time.as_secs_f64())?;
        proof.iter().try_for_each(|proof| write!(out, "{proof}"))?;
    }
    out.flush()?;
    if with_proof && verdict == Verdict::Win && proof.is_none() {
        return Err("the whole proof does not fit this profile's memory: see --profile".into());
    }
    Ok(())
}
