//! `arena worth`: the engine with a part taken away, against the whole engine.

use std::io::{self, Write};

use stackstone_engine::{Desktop, Limits, Technique};

use super::{Conditions, duel::Entrant};
use crate::{
    args::{Args, Result},
    options::USAGE,
};

/// Enough for a game at the usual count of nodes, and quick to empty.
const TABLE_ENTRIES: usize = 1 << 17;
const FEW_FRAMES: u16 = 8;
const FEW_MOVES: u16 = 64;

/// Techniques that stand in for each other, so that each alone seems to be worth less.
const FAMILIES: [&[Technique]; 3] = {
    use Technique::*;
    [
        &[History, Killer],
        &[Extensions, Fours],
        &[ReverseFutility, Reductions, MoveCount, UnlikelyMoves],
    ]
};

pub fn measure_worth(args: &mut Args) -> Result {
    let (mut conditions, mut chosen) = (Conditions::new(400, 5_000), Vec::new());
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--without" => chosen.push(args.list::<Technique>()?),
            _ => conditions.take(&arg, args)?,
        }
    }
    let whole = Limits::new().nodes(conditions.nodes);
    let without = |techniques: &[Technique]| {
        let names = Vec::from_iter(techniques.iter().map(|it| format!("`{it}`")));
        let name = if techniques == Technique::ALL { "All".into() } else { names.join(", ") };
        (name, techniques.iter().copied().fold(whole, Limits::without))
    };
    let mut rows = Vec::from_iter(chosen.iter().map(|techniques| without(techniques)));
    if rows.is_empty() {
        rows.extend(Technique::ALL.chunks(1).chain(FAMILIES).chain([Technique::ALL]).map(without));
        rows.extend([
            ("Half of the nodes".into(), whole.nodes(conditions.nodes / 2)),
            (format!("All but {FEW_FRAMES} frames"), whole.frames(FEW_FRAMES)),
            (format!("All but {FEW_MOVES} moves of the arena"), whole.arena(FEW_MOVES)),
        ]);
    }
    let (duel, out) = (conditions.duel()?, &mut io::stdout());
    let entrant = |limits| Entrant::new::<Desktop>(TABLE_ENTRIES, limits);
    writeln!(out, "| Without | Score |\n|---|--:|")?;
    for (name, limits) in rows {
        writeln!(out, "| {name} | {} |", duel.play(entrant(limits), entrant(whole))?)?;
    }
    Ok(())
}
