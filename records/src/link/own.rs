//! Our own links: `name=value` joined by `&`. docs/web.md has the fields.

use std::{collections::HashMap, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};
use stackstone_engine::{Point, Position, Rule, parse_pos};

use super::{LONGEST_LINK, PUNCTUATION, record};
use crate::{
    board::{USUAL_SIZE, Wishes},
    collection::Found,
    error::{Cause, Error},
    pos,
    reader::Reader,
    text::excerpt,
    tree::{Info, NodeId, Tree},
};

/// A link that starts with the first must hold the last, so that no part of it passes for a whole.
const START: &str = "v=2&";
const END: &str = "end";
/// The most SGF that a link may unpack to.
const LARGEST_SGF: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;
const FACTS: [(&str, Info); 5] = [
    ("black", Info::Black),
    ("white", Info::White),
    ("event", Info::Event),
    ("date", Info::Date),
    ("title", Info::Title),
];

/// What a puzzle asks of the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Puzzle {
    /// Find a forced win, or do whatever the book's puzzle in this position asks.
    Win,
    /// Stop the opponent's win.
    Defence {
        /// Moves that are known to.
        saves: Vec<Point>,
        /// The plies of that win.
        win_in: u32,
    },
}

/// A link to a node of a game: readable where that loses nothing, and otherwise packed. It is
/// `None` if it would be too long.
pub fn of_game(tree: &Tree, node: NodeId) -> Option<String> {
    let sgf = Some(tree.to_sgf()).filter(|sgf| sgf.len() <= LARGEST_SGF)?;
    let is_whole = |link: &String| {
        Reader::new().read_fragment(link).is_ok_and(|read| read.games[0].to_sgf() == sgf)
    };
    let mut link = readable(tree).filter(is_whole).unwrap_or_else(|| {
        let packed = deflate::compress_to_vec_zlib(sgf.as_bytes(), BEST_COMPRESSION);
        format!("sgf={}", BASE64.encode(packed))
    });
    if node != tree.end() {
        link += &format!("&at={}", tree.walk(NodeId::ROOT).position(|it| it == node)?);
    }
    Some(format!("{START}{link}&{END}")).filter(|link| link.len() <= LONGEST_LINK)
}

fn readable(tree: &Tree) -> Option<String> {
    let moves = pos::write(tree.game(tree.end()).ok()?.moves().flatten());
    let board = board(tree.states_rule().then_some(tree.rule()), tree.size());
    let facts = FACTS.map(|(name, info)| (name, tree.info(info)));
    let mut link = form_urlencoded::Serializer::for_suffix(format!("moves={moves}{board}"), 0);
    Some(link.extend_pairs(facts.iter().filter(|fact| !fact.1.is_empty())).finish())
}

/// A link to a puzzle in the position that a pos string leads to.
pub fn of_puzzle(moves: &str, position: &Position, puzzle: &Puzzle) -> String {
    let task = match puzzle {
        Puzzle::Win => String::new(),
        Puzzle::Defence { saves, win_in } => {
            format!("&saves={}&win={win_in}", pos::write(saves.iter().copied()))
        }
    };
    format!("{START}puzzle={moves}{}{task}&{END}", board(Some(position.rule()), position.size()))
}

fn board(rule: Option<Rule>, size: u8) -> String {
    let size = (size != USUAL_SIZE).then(|| format!("&size={size}"));
    rule.map(|rule| format!("&rule={rule}")).into_iter().chain(size).collect()
}

pub(super) fn read(wishes: &Wishes, fragment: &str) -> Result<Found, Error> {
    let fields = Fields::of(fragment)?;
    let (rule, size) = (fields.parsed("rule")?, fields.parsed("size")?);
    let own = Wishes { rule: wishes.rule.or(rule), size: size.or(wishes.size), ..*wishes };
    let mut found = match (fields.get("puzzle").or(fields.get("moves")), fields.get("sgf")) {
        (Some(moves), _) => record(&own, moves)?,
        (None, Some(packed)) => record(&own, &unpack(packed).ok_or(Cause::CutLink.anywhere())?)?,
        (None, None) => return Err(Cause::LinkWithoutMoves.anywhere()),
    };
    found.notices.extend(wishes.overruled(size));
    for (name, info) in FACTS {
        fields.get(name).into_iter().for_each(|text| found.tree.set_info(info, text));
    }
    let node_at = |at| found.tree.walk(NodeId::ROOT).nth(at).ok_or_else(|| fields.unusable("at"));
    found.shown = fields.parsed("at")?.map(node_at).transpose()?;
    found.puzzle = fields.get("puzzle").map(|_| fields.puzzle(&found.tree)).transpose()?;
    Ok(found)
}

struct Fields(HashMap<String, String>);

impl Fields {
    fn of(fragment: &str) -> Result<Self, Error> {
        // A name or a title may end in a full stop of its own.
        let last = fragment.rsplit('&').next().and_then(|field| field.split_once('='));
        let ends_in_words = last.is_some_and(|(name, _)| {
            FACTS.iter().any(|&(fact, info)| fact == name && info != Info::Date)
        });
        let keeps_end = ends_in_words || fragment.contains("(;");
        let text = if keeps_end { fragment } else { fragment.trim_end_matches(PUNCTUATION) };
        let mut fields = text.split('&');
        let is_named = fields.next().is_some_and(|first| first.contains('='));
        // A link with no marks at its ends shows a cut only where a name has lost its value.
        let is_cut = match fields.next_back() {
            _ if text.starts_with(&START[..2]) => !text.split('&').any(|field| field == END),
            Some(last) => !last.is_empty() && !last.contains('=') && last != END,
            None => false,
        };
        let named = if is_named { text.into() } else { format!("moves={text}") };
        let pairs = form_urlencoded::parse(named.as_bytes()).into_owned().collect();
        if is_cut { Err(Cause::CutLink.anywhere()) } else { Ok(Self(pairs)) }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>, Error> {
        self.get(name).map(|text| text.parse().map_err(|_| self.unusable(name))).transpose()
    }

    fn unusable(&self, name: &str) -> Error {
        Cause::LinkField(format!("{name}={}", excerpt(&self.0[name]))).anywhere()
    }

    fn puzzle(&self, tree: &Tree) -> Result<Puzzle, Error> {
        let Some(saves) = self.get("saves") else { return Ok(Puzzle::Win) };
        let mut game = tree.game(tree.end())?;
        let mut legal = |point| (game.play(point).is_ok() && game.undo()).then_some(point);
        let saves: Option<Vec<Point>> = parse_pos(saves).map(|it| legal(it.ok()?)).collect();
        let saves = saves.filter(|it| !it.is_empty()).ok_or_else(|| self.unusable("saves"))?;
        let win_in = self.parsed::<u8>("win")?.ok_or(Cause::CutLink.anywhere())?;
        Ok(Puzzle::Defence { saves, win_in: win_in.into() })
    }
}

fn unpack(packed: &str) -> Option<String> {
    let packed = BASE64.decode(packed).ok()?;
    String::from_utf8(inflate::decompress_to_vec_zlib_with_limit(&packed, LARGEST_SGF).ok()?).ok()
}
