//! The games and scores of format 2.
//!
//! A game had one place where play stood, which was either its end or that of a second try. It is
//! read as it is, and written in today's format at its next change.

use serde::Deserialize;
use stackstone_records::{Decision, Tree};

use crate::model::{
    Change, Contest, Document, FileFacts, Filing, Fingerprint, Moment, Players, Retry, Route,
    Scoring, Settings, Standing, Tally, Terms, decision,
};

pub const VERSION: u64 = 2;

#[derive(Deserialize)]
struct OldPlay {
    terms: OldTerms,
    head: Route,
}

#[derive(Deserialize)]
struct OldTerms {
    #[serde(flatten)]
    players: Players,
    /// How play ended at the head, where the board does not show it.
    #[serde(with = "decision")]
    ending: Option<Decision>,
    /// Whether the head is in the user's game itself.
    leads: bool,
    origins: Vec<Fingerprint>,
    file: FileFacts,
    #[serde(default)]
    scoring: String,
}

pub fn contest(play: &[u8], tree: Tree, filing: Filing) -> Option<Contest> {
    let OldPlay { terms, head } = serde_json::from_slice(play).ok()?;
    let OldTerms { players, ending, leads, origins, file, scoring } = terms;
    let (head, result) = (Moment::after(head.node(&tree)?), tree.result());
    let mut document = Document::new(tree).ok()?;
    // Otherwise the game is the whole of the main line.
    if document.is_played(head.node) && ending == result && (leads || ending.is_some()) {
        document.set_end(head, result);
        document.show_game();
    }
    let standing = Standing { head, ending };
    let retry = (head != document.end()).then(|| Retry { players: players.clone(), standing });
    document.show_moment(head);
    document.unsaved = Change::None;
    // A game that had counted is in the totals.
    let scoring = if scoring == "due" { Scoring::Due } else { Scoring::Never };
    let is_own = leads || origins.is_empty();
    let terms = Terms { is_own, origins, file, scoring, ..Terms::new(players) };
    Some(Contest { retry, ..Contest::new(document, terms, filing) })
}

/// Makes a tally of each level's total. `store` tells them from those of another device.
pub fn move_scores(settings: &mut Settings, store: &str) {
    let tally = |(level, score)| Tally { game: format!("up to {store}"), level, score };
    settings.scores.0.extend(std::mem::take(&mut settings.format_2_scores).into_iter().map(tally));
}
