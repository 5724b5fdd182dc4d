//! `solve`: a forced win for the side to move.

mod proof;

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use proof::Proof;
use serde_json::json;
use stackstone_engine::{
    Attack, Desktop, Engine, Limits, Micro, Player, Point, Position, Profile, Small, Tiny, Verdict,
};

use crate::{
    args::{Args, Result},
    game::{GameOptions, game_usage},
    players::ProfileName,
    search::{self, AttackOption, LimitOptions},
};

const USAGE: &str = concat!(
    "\
Usage: stackstone-cli solve [OPTIONS] GAME

Looks for a forced win for the side to move at the end of GAME. With no limit it stops after 5 s.

  --vcf         by continuous fours
  --vct         by fours, threes and moves that threaten a win by fours [the default]
  --proof       also print the answer to every defence
  --profile P   memory: micro, tiny, small or desktop [desktop]
  --depth D     look only for a win within this many plies
  --nodes N     stop after this many nodes
  --time MS     stop after this many milliseconds
  --seed S      the random seed [0]
  --json        print one JSON object
",
    game_usage!()
);

struct Solution {
    verdict: Verdict,
    line: Vec<Point>,
    win_in: Option<i32>,
    nodes: u64,
    time: Duration,
    proof: Option<Proof>,
}

pub fn run(args: &mut Args) -> Result {
    let (mut game, mut limits) = (GameOptions::default(), LimitOptions::default());
    let (mut attack, mut profile, mut as_json) =
        (AttackOption::default(), ProfileName::default(), false);
    let mut with_proof = false;
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--profile" => profile = args.value()?,
            "--proof" => with_proof = true,
            "--json" => as_json = true,
            _ if limits.take(&arg, args)? || attack.take(&arg)? => {}
            _ => game.take(arg, args)?,
        }
    }
    let (position, attack) = (game.position()?, attack.0.unwrap_or(Attack::AllThreats));
    let solve = match profile {
        ProfileName::Micro => solve::<Micro>,
        ProfileName::Tiny => solve::<Tiny>,
        ProfileName::Small => solve::<Small>,
        ProfileName::Desktop => solve::<Desktop>,
    };
    let Solution { verdict, line, win_in, nodes, time, proof } =
        solve(&position, attack, limits.or_default_time(), with_proof)?;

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
    if as_json {
        let (line, search_us) = (search::names(line), search::micros(time));
        let mut object = json!({
            "result": result, "line": line, "win_in": win_in, "nodes": nodes, "search_us": search_us,
        });
        if with_proof {
            object["proof"] = proof.as_ref().map(Proof::to_json).into();
        }
        writeln!(out, "{object}")?;
    } else {
        writeln!(out, "{result}: {meaning}\n{nodes} nodes, {:.3} s", time.as_secs_f64())?;
        proof.iter().try_for_each(|proof| write!(out, "{proof}"))?;
    }
    out.flush()?;
    if with_proof && verdict == Verdict::Win && proof.is_none() {
        return Err("the whole proof does not fit this profile's memory: see --profile".into());
    }
    Ok(())
}

fn solve<P: Profile>(
    position: &Position,
    attack: Attack,
    limits: Limits,
    with_proof: bool,
) -> Result<Solution> {
    let mut engine = Box::new(Engine::<P>::new());
    let mut table = search::table(P::TABLE_ENTRIES);
    let began = Instant::now();
    engine.start_solving(position, attack, limits)?;
    let time = search::finish(began, |nodes, ms| engine.step_solving(&mut table, nodes, ms));
    let verdict = engine.verdict();
    let win = engine.line(0).filter(|_| verdict == Verdict::Win);
    Ok(Solution {
        verdict,
        line: win.map(|win| win.moves.to_vec()).unwrap_or_default(),
        win_in: win.and_then(|win| win.score.win_in()),
        nodes: engine.nodes(),
        time,
        proof: with_proof.then(|| Proof::read(&mut engine, &mut table)).flatten(),
    })
}
