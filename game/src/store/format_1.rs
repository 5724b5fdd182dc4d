//! The games of format 1: one line of moves in `game.json`, and one in `previous-game.json`.
//!
//! Each is copied into My games once. The old files stay as they are, for the old program.

use std::collections::BTreeMap;

use serde::Deserialize;
use stackstone_engine::{
    Colour, Error, Game, OpeningAction, OpeningRule, PlayerName, Position, Rule,
};
use stackstone_records::{Decision, Info, NodeId, Tree};

use super::{
    game_file::StoredGame,
    shelf::{Flaw, SMALL_FILE_VERSION, Shelf, Trouble, parse, print},
    writing::{Writing, Written},
};
use crate::model::{
    Change, Clock, Contest, Document, Filing, Fingerprint, Level, Players, Seat, Stamp, Terms,
    as_text, decision,
};

const GAME: &str = "game.json";
const PREVIOUS_GAME: &str = "previous-game.json";
/// The fingerprints of the old files that have been copied, so that a deleted game stays deleted.
const MIGRATED: &str = "migrated.json";

#[derive(Deserialize)]
struct OldGame {
    line: OldLine,
    seats: [Seat; 2],
    #[serde(with = "as_text")]
    opponent: PlayerName,
    #[serde(with = "as_text")]
    level: Level,
    seed: u32,
    swap2: Option<OldSwap2>,
    clock: Option<Clock>,
    #[serde(with = "decision")]
    ending: Option<Decision>,
    names: [String; 2],
    comments: BTreeMap<usize, String>,
    #[serde(default)]
    as_opened: bool,
}

#[derive(Deserialize)]
struct OldLine {
    #[serde(with = "as_text")]
    rule: Rule,
    size: u8,
    set_up: [Vec<String>; 2],
    white_first: bool,
    moves: Vec<String>,
    shown: usize,
}

#[derive(Deserialize)]
struct OldSwap2 {
    two_more: bool,
    /// Whether the first player became White.
    swapped: Option<bool>,
}

impl OldLine {
    fn game(&self) -> Result<Game, Error> {
        let mut start = Position::new(self.rule, self.size)?;
        for (stones, colour) in self.set_up.iter().zip([Colour::Black, Colour::White]) {
            stones.iter().try_for_each(|point| start.place(point.parse()?, colour))?;
        }
        start.set_to_move(if self.white_first { Colour::White } else { Colour::Black });
        let mut game = Game::from_position(start);
        for name in &self.moves {
            if name == "pass" { game.pass() } else { game.append(name.parse()?) }?;
        }
        Ok(game)
    }
}

impl OldSwap2 {
    fn write(self, tree: &mut Tree) {
        tree.set_opening_rule(Some(OpeningRule::Swap2));
        let line: Vec<_> = tree.line(NodeId::ROOT).collect();
        let mut note = |moves: usize, choice| {
            line.get(moves).into_iter().for_each(|&node| tree.set_choices(node, &[choice]));
        };
        if self.two_more {
            note(3, OpeningAction::AddTwo);
        }
        if let Some(swapped) = self.swapped {
            let colour = if swapped == self.two_more { Colour::White } else { Colour::Black };
            note(if self.two_more { 5 } else { 3 }, OpeningAction::Take(colour));
        }
    }
}

impl OldGame {
    fn contest(self, filing: Filing) -> Option<Contest> {
        let Self { line, seats, opponent, level, seed, clock, ending, .. } = self;
        let mut tree = Tree::from(&line.game().ok()?);
        tree.set_info(Info::Black, &self.names[0]);
        tree.set_info(Info::White, &self.names[1]);
        tree.set_result(ending.or(tree.result()));
        for (moves, comment) in &self.comments {
            let node = tree.line(NodeId::ROOT).nth(*moves);
            node.into_iter().for_each(|node| tree.set_comment(node, comment));
        }
        let blank = tree == Tree::from(&Game::new(line.rule, line.size).ok()?);
        let (refereed, is_own) = (self.swap2.is_some(), !self.as_opened);
        self.swap2.into_iter().for_each(|swap2| swap2.write(&mut tree));
        let players = Players { seats, opponent, level, seed, refereed, clock };
        let terms = Terms { is_own, ..Terms::new(players) };
        let document = Document::new(tree).ok()?;
        let mut contest = Contest::new(document, terms, Filing { blank, ..filing });
        contest.name_players();
        contest.document.go_to(line.shown);
        Some(contest)
    }
}

/// Copies the old games that have not been yet, and returns the one that was in progress, if it is
/// among them.
pub fn migrate(shelf: &mut Shelf) -> Option<StoredGame> {
    let told = shelf.troubles.len();
    let mut done: Vec<Fingerprint> = shelf.load(MIGRATED);
    if matches!(shelf.troubles.get(told), Some(Trouble::Refused { .. })) {
        // Without that list, a game that was copied long ago would be copied again.
        return None;
    }
    let [_, current] = [PREVIOUS_GAME, GAME].map(|file| {
        let read = shelf.load_with(file, |bytes| {
            let fingerprint = Fingerprint::of(bytes);
            let old: Option<OldGame> = parse(bytes, 1)?;
            let Some(old) = old.filter(|_| !done.contains(&fingerprint)) else { return Ok(None) };
            let stamp = Stamp { writer: 0, count: 1 };
            let filing = Filing { name: fingerprint.name(), stamp, ..Filing::new(0) };
            Ok(Some((old.contest(filing).ok_or(Flaw::Damaged)?, fingerprint)))
        });
        let (mut contest, fingerprint) = read.flatten()?;
        // Where nothing can be written, the game is still shown, and is stored when it can be.
        if let Ok(Written::Under(name)) = Writing::of(&contest).write(shelf) {
            (contest.filing.name, contest.filing.read) = (name, Some(contest.filing.stamp));
            contest.document.unsaved = Change::None;
            done.push(fingerprint);
            let _ = shelf.storage.write(MIGRATED, &print(&done, SMALL_FILE_VERSION));
        }
        Some(contest)
    });
    current.map(Box::new).map(StoredGame)
}
