//! `lookup`: what a library or a collection has on a position.

use std::{
    io::{self, Write},
    path::PathBuf,
};

use clap::Args;
use stackstone_engine::Position;
use stackstone_files::Argument;
use stackstone_records::{Findings, Info, Reader, Reference, Reply};

use crate::{
    game::{GameOptions, content_of, locale, print_notices, with_progress},
    program::Result,
};

#[derive(Args)]
pub struct Options {
    /// The library or collection
    file: PathBuf,
    #[command(flatten)]
    game: GameOptions,
    /// How many of the games that reach the position to list
    #[arg(long, value_name = "N", default_value_t = 10)]
    list: usize,
}

pub fn run(Options { file, game, list }: Options) -> Result {
    let (position, file) = (game.any_position()?, Argument::File(&file));
    let reader =
        Reader::new().size(Some(position.size())).encoding(game.encoding()).locale(&locale());
    let bytes = content_of(file)?;
    let read = with_progress(|watcher| reader.watch_reference(&bytes, watcher));
    let collection = read.map_err(|error| format!("{file}: {error}"))?;
    print_notices(&collection.notices)?;
    let found = collection.games.find(&position);
    if let Some(rule) = found.other_rule {
        writeln!(io::stderr(), "note: the file's rule is {rule}, and not {}", position.rule())?;
    }
    let out = &mut io::stdout().lock();
    if !found.is_known {
        return Ok(writeln!(out, "the position is not in the file")?);
    }
    let is_collection = !collection.games.is_library() && collection.games.game_count() > 1;
    print_findings(out, &found, &position, is_collection)?;
    for occurrence in found.games.iter().take(if is_collection { list } else { 0 }) {
        let number = collection.sources[occurrence.game()].number;
        writeln!(out, "game {number}: {}", describe(&collection.games, occurrence.game()))?;
    }
    Ok(())
}

fn print_findings(
    out: &mut impl Write,
    found: &Findings,
    position: &Position,
    is_collection: bool,
) -> Result {
    let side = position.to_move();
    match is_collection {
        true => {
            writeln!(out, "{side} to move, in {} of {} games", found.tally.games, found.searched)?
        }
        false => writeln!(out, "{side} to move")?,
    }
    for comment in &found.comments {
        let name = if comment.is_turned { "comment, on a turned board" } else { "comment" };
        writeln!(out, "{name}: {}", comment.text.replace('\n', "\n  "))?;
    }
    for Reply { points, tally, nodes_below, title } in &found.replies {
        let names: Vec<_> = points.iter().map(ToString::to_string).collect();
        let name = if names.is_empty() { "pass".into() } else { names.join("=") };
        let facts = match tally.score(side) {
            _ if !is_collection => format!("{nodes_below} moves follow  {title}"),
            Some(score) => format!("played {}, scored {score}%", tally.games),
            None => format!("played {}", tally.games),
        };
        writeln!(out, "{name:<8} {}", facts.trim_end())?;
    }
    if !found.labels.is_empty() {
        let labels: Vec<_> =
            found.labels.iter().map(|(point, text)| format!("{point} {text}")).collect();
        writeln!(out, "labels: {}", labels.join(", "))?;
    }
    Ok(())
}

fn describe(reference: &Reference, game: usize) -> String {
    let root = reference.main_line(game, 1);
    let [black, white] = [Info::Black, Info::White].map(|side| root.info(side));
    let players = (black.len() + white.len() > 0).then(|| format!("{black} - {white}"));
    let result = reference
        .result(game)
        .map(|it| it.winner().map_or("a draw".into(), |side| format!("{side} won")));
    let facts =
        players.into_iter().chain([Info::Event, Info::Date].map(|it| root.info(it))).chain(result);
    facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(", ")
}
