//! `arena worth`: the engine with a part taken away, against the whole engine.

use std::io::{self, Write};

use stackstone_engine::{Desktop, Limits, Technique, UnknownTechnique};

use super::{Conditions, duel::Entrant};
use crate::Result;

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

#[derive(clap::Args)]
#[command(mut_arg("games", |it| it.default_value("400")))]
#[command(mut_arg("nodes", |it| it.default_value("5000")))]
pub struct Worth {
    #[command(flatten)]
    conditions: Conditions,
    /// One row without these techniques, such as history,killer; may be repeated [default: each in turn]
    #[arg(long = "without", value_name = "T,T", value_parser = techniques)]
    chosen: Vec<Box<[Technique]>>,
}

fn techniques(list: &str) -> std::result::Result<Box<[Technique]>, UnknownTechnique> {
    list.split(',').map(|name| name.trim().parse()).collect()
}

pub fn measure_worth(Worth { conditions, chosen }: Worth) -> Result {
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
