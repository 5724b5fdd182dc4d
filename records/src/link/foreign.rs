//! The links of PlayOK, renju-note and renjutool. Gomocalc's is a bare pos string, as ours may be.
//!
//! Each function gives `None` for a link that is not of its kind.

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD as BASE64};
use percent_encoding::percent_decode_str;

use super::{PUNCTUATION, record};
use crate::{
    board::{Wishes, side},
    collection::Found,
    draft::Draft,
    error::{Cause, Error},
    pos::{self, Code},
    text::excerpt,
    tree::NodeId,
};

type Read = Result<Found, Error>;

fn lay_out(wishes: &Wishes, code: &Code, size: Option<u8>) -> Read {
    let mut draft = Draft::new(wishes, None, size)?;
    code.lay_out(&mut draft, 1)?;
    Ok(draft.finish())
}

/// `?g=gm+` and a pos string, or `?g=gm.` and a record in Base64.
pub(super) fn playok(wishes: &Wishes, address: &str) -> Option<Read> {
    let game = address.split_once('?')?.1.split('&').find_map(|it| it.strip_prefix("g=gm"))?;
    let game = percent_decode_str(game.trim_end_matches(PUNCTUATION)).decode_utf8_lossy();
    Some(match game.split_at_checked(1) {
        Some(("+" | " ", moves)) => record(wishes, &moves.replace('+', " ")),
        Some((".", packed)) => {
            let bytes =
                BASE64.decode(packed.trim_end_matches('=').replace('-', "+").replace('_', "/"));
            let bytes = bytes.map_err(|_| Cause::CutLink.anywhere());
            bytes.and_then(|it| record(wishes, &String::from_utf8_lossy(&it).replace('\r', "")))
        }
        _ => Err(Cause::LinkWithoutMoves.anywhere()),
    })
}

/// Fields such as `g:H8G7,c:1`: the moves, the move on show, set-up stones, options and markers.
pub(super) fn renju_note(wishes: &Wishes, fragment: &str) -> Option<Read> {
    const KEYS: [&str; 8] = ["g", "gid", "c", "b", "w", "o", "p", "l"];
    let text = percent_decode_str(fragment).decode_utf8_lossy();
    text.split_once(':').filter(|(key, _)| KEYS.contains(key))?;
    let fields: Option<Vec<_>> = text.split(',').map(|field| field.split_once(':')).collect();
    let Some(fields) = fields else { return Some(Err(Cause::CutLink.anywhere())) };
    let value = |key| fields.iter().find(|field| field.0 == key).map_or("", |field| field.1);
    if ["g", "b", "w"].map(value) == [""; 3] {
        return Some(Err(Cause::LinkWithoutMoves.anywhere()));
    }
    let (moves, stones) = (value("g").into(), ["b", "w"].map(|key| value(key).into()));
    let code = Code { moves, stones, white_first: value("o").contains('i') };
    Some(lay_out(wishes, &code, None).and_then(|mut found| {
        if !value("c").is_empty() {
            let node = value("c").parse().ok().and_then(|it| found.tree.line(NodeId::ROOT).nth(it));
            let unusable = || Cause::LinkField(excerpt(&format!("c:{}", value("c")))).anywhere();
            found.shown = Some(node.ok_or_else(unusable)?).filter(|&it| it != found.tree.end());
        }
        Ok(found)
    }))
}

/// The moves, Black's stones, White's, the size and an offset for the numbers, joined by `&` or,
/// in old links, by `%`.
pub(super) fn renjutool(wishes: &Wishes, fragment: &str) -> Option<Read> {
    const LISTS: usize = 3;
    let fields: Vec<&str> =
        fragment.split(if fragment.contains('&') { '&' } else { '%' }).collect();
    let (lists, numbers) = fields.split_at(fields.len().min(LISTS));
    let is_number = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit());
    if fields.len() < 2 || lists.iter().any(|it| pos::count(it).is_none()) {
        return None;
    }
    let (&[moves, black, white], [size, ..]) = (lists, numbers) else {
        // One `&` at the end may as well be a slip in a link of ours.
        return (fields[1..] != [""]).then(|| Err(Cause::CutLink.anywhere()));
    };
    let code =
        Code { moves: moves.into(), stones: [black.into(), white.into()], white_first: false };
    let read = || lay_out(wishes, &code, Some(side(&[size], 1)?));
    numbers.iter().all(is_number).then(read)
}
