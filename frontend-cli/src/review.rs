//! `review`: the mistakes in a game, or in each game of a file.

use std::{
    cell::RefCell,
    io::{self, Write},
    num::NonZero,
    path::PathBuf,
};

use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::{ThreadPoolBuilder, prelude::*};
use serde_json::{Value, json};
use stackstone_host::Searcher;
use stackstone_records::{FileFormat, Info, NodeId, Tree, Writer};
use stackstone_review::{Fault, Inquiry, Mistake, Review, USUAL_NODES, erase};

use crate::{convert, game::GameOptions, program::Result};

/// Each thread has so many games in hand, so that few wait for the last before they are printed.
const GAMES_A_THREAD: usize = 4;

thread_local! {
    static SEARCHER: RefCell<Searcher> = RefCell::default();
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// The nodes for each position; a suspect move gets more
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = value_parser!(u64).range(1..))]
    nodes: u64,
    /// How many threads work at once, which changes no result [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<u8>>,
    /// Print one JSON object for each game, each on a line
    #[arg(long)]
    json: bool,
    /// Write the games as SGF, with the verdicts as comments and the better lines as variations
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(Options { game, nodes, threads, json, output }: Options) -> Result {
    let input = game.bytes()?;
    let mut collection = game.trees(&input, true)?;
    if let Some(path) = &output {
        // Before the work, and not after it.
        convert::check_output(path, &[], &collection, &input)?;
        let folder = std::path::absolute(path)?.with_file_name(".");
        folder.metadata().map_err(|error| format!("{}: {error}", path.display()))?;
    }
    let threads = threads.map_or(0, |count| count.get().into());
    let pool = ThreadPoolBuilder::new().num_threads(threads).build()?;
    let lines = collection.games.iter().map(|tree| tree.playable(tree.path(tree.end())));
    let places = lines.map(|line| line.len() as u64).sum();
    let style = ProgressStyle::with_template("{wide_bar} {percent}%, {eta} left")?;
    let bar = ProgressBar::new(places).with_style(style);
    let (is_alone, mut numbers) = (collection.games.len() == 1, game.number().unwrap_or(1)..);
    for games in collection.games.chunks_mut(GAMES_A_THREAD * pool.current_num_threads()) {
        let reviews: Vec<_> =
            pool.install(|| games.par_iter_mut().map(|tree| review(tree, nodes, &bar)).collect());
        for ((tree, review), number) in games.iter_mut().zip(reviews).zip(&mut numbers) {
            let text = match json {
                true => format!("{}\n", to_json(tree, &review, number)),
                false => to_text(tree, &review, (!is_alone).then_some(number)),
            };
            bar.suspend(|| io::stdout().write_all(text.as_bytes()))?;
            review.annotate(tree, Mistake::to_string);
        }
    }
    bar.finish_and_clear();
    let Some(path) = output else { return Ok(()) };
    let saved = Writer::new(FileFormat::Sgf).write(&collection.games)?;
    convert::save(&path, &saved.bytes)
}

fn review(tree: &mut Tree, nodes: u64, bar: &ProgressBar) -> Review {
    let line = tree.playable(tree.path(tree.end()));
    erase(tree);
    loop {
        let review = Review::read(tree, &line, nodes);
        let (inquiries, step) =
            (Vec::from_iter(review.inquiries(tree)), review.unrated_count().min(1));
        if inquiries.is_empty() {
            erase(tree);
            return review;
        }
        let finish = |inquiry: Inquiry| {
            let finding = SEARCHER.with_borrow_mut(|searcher| inquiry.finish(searcher));
            bar.inc(step as u64);
            finding
        };
        let findings: Vec<_> = inquiries.into_par_iter().map(finish).collect();
        findings.iter().for_each(|finding| finding.write(tree));
    }
}

/// Each mistake with its move's number, which a node with only notes does not count in.
fn numbered<'a>(tree: &'a Tree, review: &'a Review) -> impl Iterator<Item = (usize, &'a Mistake)> {
    let number =
        |ply| tree.line(NodeId::ROOT).take(ply + 1).filter_map(|it| tree.move_at(it)).count();
    review.mistakes().map(move |(ply, mistake)| (number(ply), mistake))
}

fn to_json(tree: &Tree, review: &Review, number: usize) -> Value {
    let names = |points: &[_]| Vec::from_iter(points.iter().map(ToString::to_string));
    let mistake = |(number, it): (usize, &Mistake)| {
        let kind = match it.fault {
            Fault::MissedWin { .. } => "missed-win",
            Fault::AllowedWin { .. } | Fault::HastenedLoss { .. } => "allowed-win",
            Fault::LostGround { .. } | Fault::Unbalanced { .. } => "lost-ground",
        };
        json!({
            "move": number,
            "played": it.played.to_string(),
            "better": it.better().to_string(),
            "kind": kind,
            "line": names(&it.better_line),
            "text": it.to_string(),
        })
    };
    json!({
        "game": number,
        "black": tree.info(Info::Black),
        "white": tree.info(Info::White),
        "rule": tree.rule().name(),
        "size": tree.size(),
        "mistakes": Vec::from_iter(numbered(tree, review).map(mistake)),
    })
}

fn to_text(tree: &Tree, review: &Review, number: Option<usize>) -> String {
    let names = [Info::Black, Info::White].map(|it| tree.info(it).replace(char::is_control, " "));
    let players = names.iter().any(|name| !name.is_empty()).then(|| names.join(" - "));
    let board = format!("{} {size}x{size}", tree.rule(), size = tree.size());
    let heading = [number.map(|number| format!("game {number}")), players, Some(board)];
    let mut lines = vec![Vec::from_iter(heading.into_iter().flatten()).join(", ")];
    lines.extend(
        numbered(tree, review)
            .map(|(number, it)| format!("{number:>4}. {:<4} {it}", it.played.to_string())),
    );
    lines.extend((lines.len() == 1).then(|| "      No mistake was found.".into()));
    lines.join("\n") + "\n"
}
