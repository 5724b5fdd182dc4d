//! A position, a game or a puzzle as the part of a link after `#`. docs/web.md has the format.

use std::{collections::HashMap, str::FromStr};

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD as BASE64};
use miniz_oxide::{deflate, inflate};
use stackstone_engine::{Game, Position, Rule};
use stackstone_records::{Collection, FileFormat, Info, NodeId, Reader, Tree, Writer};

use crate::{
    language::{Language, say},
    model::{Document, flaw},
};

/// Every browser takes a link of this length.
const LONGEST_LINK: usize = 32_000;
/// The most SGF that a link may unpack to.
const LARGEST_SGF: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 9;
const USUAL_SIZE: u8 = 15;
const FACTS: [(&str, Info); 5] = [
    ("black", Info::Black),
    ("white", Info::White),
    ("event", Info::Event),
    ("date", Info::Date),
    ("title", Info::Title),
];

pub enum Link {
    /// One game, and the node to show if that is not the end of its main line.
    Game(Collection, Option<NodeId>),
    /// A puzzle's key.
    Puzzle(String),
}

/// The part after `#`, if the text is a whole link and nothing else.
pub fn fragment_of(text: &str) -> Option<&str> {
    let (address, fragment) = text.trim().split_once('#')?;
    let is_address = ["http://", "https://"].iter().any(|scheme| address.starts_with(scheme));
    (is_address && !text.trim().contains(char::is_whitespace)).then_some(fragment)
}

/// Readable where that loses nothing, and otherwise packed. `None` if it is too long.
pub fn of_document(document: &Document) -> Option<String> {
    let tree = document.to_export();
    let sgf = Some(tree.to_sgf()).filter(|sgf| sgf.len() <= LARGEST_SGF)?;
    let is_whole = |link: &String| {
        let read = read(link, Language::English);
        matches!(read, Ok(Link::Game(read, _)) if read.games[0].to_sgf() == sgf)
    };
    let mut link = readable(&tree).filter(is_whole).unwrap_or_else(|| {
        let packed = deflate::compress_to_vec_zlib(sgf.as_bytes(), BEST_COMPRESSION);
        format!("sgf={}", BASE64.encode(packed))
    });
    if tree.line(NodeId::ROOT).last() != Some(document.cursor()) {
        let at = tree.walk(NodeId::ROOT).position(|node| node == document.cursor())?;
        link += &format!("&at={at}");
    }
    (link.len() <= LONGEST_LINK).then_some(link)
}

fn readable(tree: &Tree) -> Option<String> {
    let game = tree.game(tree.line(NodeId::ROOT).last()?).ok()?;
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.append_pair("moves", &pos(&game)).extend_pairs(board(game.position()));
    let facts = FACTS.map(|(name, info)| (name, tree.info(info)));
    Some(link.extend_pairs(facts.iter().filter(|fact| !fact.1.is_empty())).finish())
}

pub fn of_puzzle(moves: &str, position: &Position) -> String {
    let mut link = form_urlencoded::Serializer::new(String::new());
    link.append_pair("puzzle", moves).extend_pairs(board(position)).finish()
}

/// The rule and the size, where they are not the usual ones.
fn board(position: &Position) -> impl Iterator<Item = (&'static str, String)> {
    let (rule, size) = (position.rule(), position.size());
    let rule = (rule != Rule::Freestyle).then(|| ("rule", rule.to_string()));
    rule.into_iter().chain((size != USUAL_SIZE).then(|| ("size", size.to_string())))
}

fn pos(game: &Game) -> String {
    let saved = Writer::new(FileFormat::Pos).write(&[Tree::from(game)]);
    saved.map(|it| String::from_utf8_lossy(&it.bytes).trim_end().into()).unwrap_or_default()
}

/// What a link holds, or what is wrong with it.
pub fn read(fragment: &str, language: Language) -> Result<Link, String> {
    if fragment.len() > LONGEST_LINK {
        return Err(say!(language, "It is too long.", "链接过长。"));
    }
    let first = fragment.split('&').next().unwrap_or_default();
    let named = if first.contains('=') { fragment.into() } else { format!("moves={fragment}") };
    let pairs = form_urlencoded::parse(named.as_bytes()).into_owned().collect();
    let fields = Fields { pairs, language };
    let mut read = fields.record()?;
    read.games.truncate(1);
    let tree = &mut read.games[0];
    if let Some(error) = flaw(tree) {
        return Err(language.record_error(&error));
    }
    if fields.pairs.contains_key("puzzle") {
        let end = tree.line(NodeId::ROOT).last().unwrap_or(NodeId::ROOT);
        let game = tree.game(end).map_err(|error| language.record_error(&error))?;
        let position = game.position();
        return Ok(Link::Puzzle(format!("{} {} {}", position.rule(), position.size(), pos(&game))));
    }
    for (name, info) in FACTS {
        fields.pairs.get(name).into_iter().for_each(|text| tree.set_info(info, text));
    }
    let node_at = |at| tree.walk(NodeId::ROOT).nth(at).ok_or_else(|| fields.unusable("at"));
    let at = fields.parsed("at")?.map(node_at).transpose()?;
    Ok(Link::Game(read, at))
}

struct Fields {
    pairs: HashMap<String, String>,
    language: Language,
}

impl Fields {
    fn record(&self) -> Result<Collection, String> {
        let language = self.language;
        let text =
            match (self.pairs.get("puzzle").or(self.pairs.get("moves")), self.pairs.get("sgf")) {
                // The pos string of an empty board is no record.
                (Some(moves), _) if moves.trim().is_empty() => b"(;)".to_vec(),
                (Some(moves), _) => moves.clone().into_bytes(),
                (None, Some(packed)) => unpack(packed).ok_or_else(|| {
                    say!(language, "It is damaged, or was cut short.", "链接已损坏或不完整。")
                })?,
                (None, None) => {
                    return Err(say!(
                        language,
                        "It holds no game or puzzle.",
                        "其中没有对局或习题。"
                    ));
                }
            };
        let reader = Reader::new().rule(self.parsed("rule")?).size(self.parsed("size")?);
        let read = reader.encoding("utf-8".parse().ok()).read_trees(&text);
        read.map_err(|error| language.record_error(&error))
    }

    fn parsed<T: FromStr>(&self, name: &str) -> Result<Option<T>, String> {
        self.pairs.get(name).map(|text| text.parse().map_err(|_| self.unusable(name))).transpose()
    }

    fn unusable(&self, name: &str) -> String {
        const MOST_QUOTED: usize = 24;
        let value: String = self.pairs[name].chars().take(MOST_QUOTED).collect();
        say!(self.language, "It cannot have {name}={value}.", "其中的 {name}={value} 无效。")
    }
}

fn unpack(packed: &str) -> Option<Vec<u8>> {
    inflate::decompress_to_vec_zlib_with_limit(&BASE64.decode(packed).ok()?, LARGEST_SGF).ok()
}
