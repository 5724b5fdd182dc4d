//! What a review keeps in the tree's private properties, so that it stays with the game.
//!
//! A position's node has `SSVRATING[renju black 620 - 40000]`: the rule, the side to move, the chance
//! in thousandths, the plies of a proof, and the nodes. A move that was looked into also has
//! `SSVVERDICT[renju 40000 210 - 620 - some]`, with the worths of that move and of the best other.
//! A note from under another rule counts as none.

use stackstone_engine::{Colour, Point, Position, Rule};
use stackstone_records::{NodeId, Tree};

use crate::worth::{Rating, Worth};

const RATING: &str = "RATING";
const VERDICT: &str = "VERDICT";
/// The lines of the rating, of the move played, and of the best other move.
const LINE: &str = "LINE";
const PLAYED: &str = "PLAYED";
const BETTER: &str = "BETTER";
/// Games of format 2 have the first move of a rating's line here, and words for its nodes.
const BEST: &str = "BEST";
const FORMAT_2_NODES: [(&str, u64); 2] = [("glance", 120_000), ("close", 600_000)];

/// A move beside the best other that was found. Both are rated as moves: each line starts with one.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub played: Rating,
    /// `None` where a closer look has cleared the move.
    pub better: Option<Rating>,
    /// Whether no move at all is better than these two.
    pub covers_all: bool,
}

/// The answer to an [`Inquiry`](crate::Inquiry).
#[derive(Clone, Debug)]
pub struct Finding {
    pub(crate) node: NodeId,
    pub(crate) nodes: u64,
    pub(crate) note: Note,
    /// All that the engine found on the way, for a memory of positions.
    pub runs: Vec<Run>,
}

/// What one run of the search or the solver found.
#[derive(Clone, Debug)]
pub struct Run {
    /// Where it started.
    pub position: Position,
    /// The first moves that it did not try.
    pub left_out: Vec<Point>,
    /// Its best line.
    pub rating: Rating,
    /// The plies that a search completed; 0 for the solver.
    pub depth: u32,
}

#[derive(Clone, Debug)]
pub(crate) enum Note {
    Rating(Colour, Rating),
    Verdict(Verdict),
}

fn print(Worth { permille, plies }: Worth) -> String {
    format!("{permille} {}", plies.map_or("-".into(), |plies| plies.to_string()))
}

fn parse(permille: &str, plies: &str, line: Vec<Point>) -> Option<Rating> {
    let permille = permille.parse().ok().filter(|&it| it <= 1000)?;
    let plies = plies.parse().ok().map(i16::unsigned_abs).filter(|_| permille % 1000 == 0);
    Some(Rating { worth: Worth { permille, plies }, line })
}

impl Finding {
    /// Notes it in the tree that the inquiry came from.
    pub fn write(&self, tree: &mut Tree) {
        let (node, nodes, rule) = (self.node, self.nodes, tree.rule());
        match &self.note {
            Note::Rating(to_move, Rating { worth, line }) => {
                let side = to_move.to_string().to_lowercase();
                tree.set_private(node, RATING, &format!("{rule} {side} {} {nodes}", print(*worth)));
                tree.set_private_points(node, LINE, line);
                tree.set_private_points(node, BEST, &[]);
            }
            Note::Verdict(Verdict { played, better, covers_all }) => {
                let other = print(better.as_ref().map_or(played.worth, |it| it.worth));
                let (worth, moves) =
                    (print(played.worth), if *covers_all { "all" } else { "some" });
                tree.set_private(node, VERDICT, &format!("{rule} {nodes} {worth} {other} {moves}"));
                tree.set_private_points(node, PLAYED, &played.line);
                tree.set_private_points(node, BETTER, better.as_ref().map_or(&[], |it| &it.line));
            }
        }
    }
}

/// A position's rating and side to move, with the nodes that went into it.
pub(crate) fn rating(tree: &Tree, node: NodeId) -> Option<(Rating, Colour, u64)> {
    let text = tree.private(node, RATING);
    let [rule, side, permille, plies, nodes] = text.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    (rule.parse::<Rule>().ok()? == tree.rule()).then_some(())?;
    let lines = [LINE, BEST].map(|name| tree.private_points(node, name));
    let line = lines.into_iter().find(|line| !line.is_empty()).unwrap_or_default();
    let named = FORMAT_2_NODES.iter().find(|it| it.0 == nodes).map(|it| it.1);
    let to_move = if side == "black" { Colour::Black } else { Colour::White };
    Some((parse(permille, plies, line)?, to_move, named.or(nodes.parse().ok())?))
}

/// A move's verdict, if at least so many nodes went into it.
pub(crate) fn verdict(tree: &Tree, node: NodeId, least_nodes: u64) -> Option<Verdict> {
    let text = tree.private(node, VERDICT);
    let [rule, nodes, permille, plies, other_permille, other_plies, moves] =
        text.split(' ').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    (rule.parse::<Rule>().ok()? == tree.rule() && nodes.parse::<u64>().ok()? >= least_nodes)
        .then_some(())?;
    let played = parse(permille, plies, tree.private_points(node, PLAYED))?;
    let better = parse(other_permille, other_plies, tree.private_points(node, BETTER));
    let better = better.filter(|it| !it.line.is_empty());
    Some(Verdict { played, better, covers_all: moves == "all" })
}

/// Takes all notes of reviews out of a tree, since other programs have no use for them.
pub fn erase(tree: &mut Tree) {
    let is_rated = |&node: &NodeId| !tree.private(node, RATING).is_empty();
    for node in tree.walk(NodeId::ROOT).filter(is_rated).collect::<Vec<_>>() {
        [RATING, VERDICT].into_iter().for_each(|name| tree.set_private(node, name, ""));
        for name in [LINE, PLAYED, BETTER, BEST] {
            tree.set_private_points(node, name, &[]);
        }
    }
}
