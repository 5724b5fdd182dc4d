//! `arena curve`: strength against memory, at equal nodes.

use std::{
    fs::File,
    io::{self, Write},
    path::PathBuf,
};

use stackstone_engine::{Desktop, Limits, Micro, Profile, Small, TableEntry, Tiny};

use super::{
    Conditions,
    chart::{self, Mark},
    duel::Entrant,
};
use crate::Result;

/// A node of the tree that GoBang's article keeps, with its own board and room for 216 children.
const ARTICLE_NODE_BYTES: u64 = 3_656;
const ENTRIES_A_KIB: usize = 1024 / size_of::<TableEntry>();

/// A profile's name, and the profile with each of these tables.
fn with_tables<P: Profile + 'static>(
    name: &'static str,
    tables: &[usize],
    limits: Limits,
) -> Vec<(&'static str, usize, Entrant)> {
    tables.iter().map(|&entries| (name, entries, Entrant::new::<P>(entries, limits))).collect()
}

#[derive(clap::Args)]
#[command(mut_arg("games", |it| it.default_value("200")))]
#[command(mut_arg("nodes", |it| it.default_value("10000")))]
pub struct Curve {
    #[command(flatten)]
    conditions: Conditions,
    /// Where the picture goes
    #[arg(long = "out", value_name = "FILE", default_value = "curve.svg")]
    path: PathBuf,
}

pub fn measure_curve(Curve { conditions, path }: Curve) -> Result {
    if conditions.board.size > Small::MAX_SIZE {
        return Err(format!("the small profiles hold boards up to {}", Small::MAX_SIZE).into());
    }
    // A path that can't be written is found out before the games, and is not emptied until after.
    let named = |error| format!("{}: {error}", path.display());
    File::options().append(true).create(true).open(&path).map_err(named)?;

    let limits = Limits::new().nodes(conditions.nodes);
    let desktop_tables = [0, 256 * ENTRIES_A_KIB, Desktop::TABLE_ENTRIES];
    let entrants = [
        with_tables::<Micro>("micro", &[0, Micro::TABLE_ENTRIES], limits),
        with_tables::<Tiny>("tiny", &[Tiny::TABLE_ENTRIES], limits),
        with_tables::<Small>("small", &[0, 8 * ENTRIES_A_KIB, Small::TABLE_ENTRIES], limits),
        with_tables::<Desktop>("desktop", &desktop_tables, limits),
    ];
    let opponent = Entrant::new::<Small>(Small::TABLE_ENTRIES, limits);
    let (duel, out, mut marks) = (conditions.duel()?, &mut io::stdout(), Vec::new());
    writeln!(out, "| Profile | Table | Engine and table | Score |\n|---|--:|--:|--:|")?;
    for (profile, entries, entrant) in entrants.concat() {
        let (bytes, share) = (entrant.bytes() as f64, duel.play(entrant, opponent)?);
        let table = chart::size((entries * size_of::<TableEntry>()) as f64);
        writeln!(out, "| `{profile}` | {table} | {} | {share} |", chart::size(bytes))?;
        marks.push(Mark { profile, has_table: entries > 0, bytes, share });
    }
    let tree = conditions.nodes as f64 * ARTICLE_NODE_BYTES as f64;
    writeln!(out, "| The original's tree | | {} | |", chart::size(tree))?;
    Ok(std::fs::write(&path, chart::draw(&marks, tree, conditions.nodes)?).map_err(named)?)
}
