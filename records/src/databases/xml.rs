//! RenjuNet's `.rif` and renjuoffline's `games.xml`.

use std::collections::HashMap;

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};
use stackstone_engine::Colour;

use crate::{
    board::{USUAL_SIZE, Wishes},
    collection::{Collector, Found},
    decision::Decision,
    draft::Draft,
    error::{Cause, Error},
    notice::Notice,
    pos,
    rule_names::{rule_name, rule_named},
    text::{excerpt, one_line},
    tree::{Info, NodeId},
};

/// The elements that are read. RenjuNet's games refer to the others by `id`.
const ITEMS: [&str; 4] = ["game", "player", "rule", "tournament"];

/// An element's attributes and the text of its children, by name.
#[derive(Default)]
struct Item {
    line: usize,
    offset: usize,
    fields: Vec<(String, String)>,
}

impl Item {
    fn get(&self, name: &str) -> &str {
        self.fields.iter().find(|field| field.0 == name).map_or("", |field| field.1.trim())
    }

    fn add(&mut self, name: &str, text: &str) {
        let text = match text.trim().strip_prefix("<![CDATA[") {
            Some(plain) => plain.trim_end_matches("]]>").into(),
            // An entity that XML lacks stays as it is written.
            None => unescape(text).map_or_else(|_| text.to_string(), Into::into),
        };
        self.fields.push((name.into(), text));
    }

    /// Reads on to the element's end.
    fn read(xml: &mut Reader<&[u8]>, tag: &BytesStart, is_open: bool) -> Option<Self> {
        let mut item = Self::default();
        for attribute in tag.attributes().with_checks(false) {
            let attribute = attribute.ok()?;
            item.add(attribute.key.as_ref(), &attribute.value);
        }
        while is_open
            && let event = xml.read_event().ok()?
            && !matches!(event, Event::End(_))
        {
            match event {
                Event::Start(child) => {
                    item.add(child.name().as_ref(), &xml.read_text(child.name()).ok()?);
                }
                Event::Eof => return None,
                _ => {}
            }
        }
        Some(item)
    }
}

/// Hands on each of the [`ITEMS`] that is wanted.
fn for_each(
    text: &str,
    wants: impl Fn(&str) -> bool,
    mut take: impl FnMut(&'static str, Item) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut xml, mut depth) = (Reader::from_str(text), 0_usize);
    let (mut line, mut counted) = (1, 0);
    loop {
        let at = xml.buffer_position() as usize;
        line += text.as_bytes()[counted..at].iter().filter(|&&byte| byte == b'\n').count();
        counted = at;
        let damaged = || Cause::DamagedXml.at(line);
        let (tag, is_open) = match xml.read_event().map_err(|_| damaged())? {
            Event::Start(tag) => (tag, true),
            Event::Empty(tag) => (tag, false),
            Event::Eof => return if depth == 0 { Ok(()) } else { Err(damaged()) },
            event => {
                depth = depth.saturating_sub(usize::from(matches!(event, Event::End(_))));
                continue;
            }
        };
        match ITEMS.into_iter().find(|name| *name == tag.name().as_ref()) {
            Some(name) if wants(name) => {
                take(
                    name,
                    Item {
                        line,
                        offset: at,
                        ..Item::read(&mut xml, &tag, is_open).ok_or_else(damaged)?
                    },
                )?;
            }
            Some(_) if is_open => _ = xml.read_to_end(tag.name()).map_err(|_| damaged())?,
            _ => depth += usize::from(is_open),
        }
    }
}

pub(crate) fn read(wishes: &Wishes, text: &str, games: &mut Collector) -> Result<(), Error> {
    let mut lists = HashMap::new();
    for_each(
        text,
        |name| name != "game",
        |name, item| {
            lists.insert((name, item.get("id").to_owned()), item);
            Ok(())
        },
    )?;
    let missing = Item::default();
    let listed = |name, id: &str| lists.get(&(name, id.to_owned())).unwrap_or(&missing);
    for_each(
        text,
        |name| name == "game",
        |_, game| {
            games.offer_at(text.get(game.offset..).unwrap_or_default(), || {
                match game.fields.iter().any(|field| field.0 == "board") {
                    true => renjuoffline(wishes, &game),
                    false => renjunet(wishes, &game, listed),
                }
            })
        },
    )?;
    if games.is_at_first() { Err(Cause::UnknownFormat.anywhere()) } else { Ok(()) }
}

/// `notes` are the fields that go into the game's comment.
fn draft(wishes: &Wishes, game: &Item, rule: &str, notes: [&str; 2]) -> Result<Draft, Error> {
    let known = rule_named(rule);
    let mut draft = Draft::new(wishes, known, Some(USUAL_SIZE))?;
    if known.is_none() && wishes.rule.is_none() && !rule.is_empty() {
        draft.notices.push(Notice::UnknownRule(excerpt(rule)));
    }
    if rule != rule_name(draft.tree.rule()) {
        draft.tree.set_property(NodeId::ROOT, "RU", &one_line(rule));
    }
    for name in notes.into_iter().filter(|name| !game.get(name).trim_matches('-').is_empty()) {
        draft.comment(&format!("{name}: {}", game.get(name)));
    }
    draft.comment(game.get("info"));
    draft.lost_details = true;
    Ok(draft)
}

fn renjunet<'a>(
    wishes: &Wishes,
    game: &Item,
    listed: impl Fn(&'static str, &str) -> &'a Item,
) -> Result<Found, Error> {
    let rule = listed("rule", game.get("rule")).get("name");
    let mut draft = draft(wishes, game, rule, ["swap", "alt"])?;
    let [black, white] = ["black", "white"].map(|side| {
        let player = listed("player", game.get(side));
        format!("{} {}", player.get("name"), player.get("surname"))
    });
    draft.name_players(&black, &white);
    let tournament = listed("tournament", game.get("tournament"));
    draft.tree.set_info(Info::Event, tournament.get("name"));
    draft.tree.set_info(Info::Date, tournament.get("start"));
    draft.tree.set_property(NodeId::ROOT, "RO", &one_line(game.get("round")));
    draft.decision = match game.get("bresult") {
        "1" => Some(Decision::Win(Colour::Black)),
        "0" => Some(Decision::Win(Colour::White)),
        "0.5" => Some(Decision::Draw),
        _ => None,
    };
    pos::play_all(&mut draft, game.get("move"), game.line)?;
    Ok(draft.finish())
}

fn renjuoffline(wishes: &Wishes, game: &Item) -> Result<Found, Error> {
    let mut draft = draft(wishes, game, game.get("rule"), ["swap", "alt5"])?;
    draft.name_players(game.get("black"), game.get("white"));
    let (winner, reason) = (game.get("winner"), game.get("winby"));
    draft.decision = Decision::parse(&format!("{winner}+{reason}"))
        .or((winner == "draw" || reason == "draw").then_some(Decision::Draw));
    pos::play_all(&mut draft, &game.get("board").replace("--", " pass "), game.line)?;
    Ok(draft.finish())
}
