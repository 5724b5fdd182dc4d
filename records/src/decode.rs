//! A file's text, in the encoding that a mark, the user or the file names, or else in UTF-8. Only
//! where none of these holds is the encoding guessed.

use std::{ops::Range, sync::Arc};

use crate::{
    board::Wishes,
    encoding::{Encoding, excerpt_to_preview},
    limits::MAX_GAMES,
    notice::Notice,
    psq,
    reader::is_xml,
    sgf,
    text::{lines, unix_line_ends},
};

/// DOS programs end a file with it.
const END_OF_FILE: char = '\u{1a}';

/// Why text may not be what its author wrote, and some of its bytes.
pub(crate) struct Doubt {
    pub(crate) notice: Notice,
    pub(crate) sample: Arc<[u8]>,
}

/// A stretch of a file that has one encoding: a game of SGF, or the whole of any other file.
pub(crate) struct Part {
    /// Where it lies in the file, if it could be read or replaced on its own.
    pub(crate) bytes: Option<Range<usize>>,
    /// Where it lies in the decoded text.
    pub(crate) text: Range<usize>,
    pub(crate) encoding: Encoding,
    pub(crate) doubt: Option<Box<Doubt>>,
}

fn doubt(encoding: Encoding, is_guess: bool, is_damaged: bool, text: &[u8]) -> Option<Box<Doubt>> {
    let notice = match (is_guess, is_damaged) {
        (true, _) => Notice::GuessedEncoding(encoding),
        (_, true) => Notice::DamagedText(encoding),
        _ => return None,
    };
    Some(Box::new(Doubt { notice, sample: excerpt_to_preview(text).into() }))
}

/// The text, with no byte-order mark and with `\n` for each line end, and its parts.
pub(crate) fn decode(file: &[u8], wishes: &Wishes) -> (String, Vec<Part>) {
    let marked = encoding_rs::Encoding::for_bom(file);
    let named = marked.map(|(it, _)| Encoding(it)).or(wishes.encoding);
    let mut start = marked.map_or(0, |(_, length)| length);
    let bytes = &file[start..];
    let has_games = named.is_none_or(|it| it.0.is_ascii_compatible()) && may_be_sgf(bytes);
    let pieces: Vec<(&[u8], Option<Encoding>)> = match has_games {
        true => games(bytes).into_iter().map(|it| (it, sgf::declared_encoding(it))).collect(),
        false => vec![(bytes, declared_by_xml(bytes))],
    };
    let undeclared = pieces.iter().filter(|piece| piece.1.is_none()).map(|piece| piece.0);
    let guess = named.is_none().then(|| guess(undeclared, wishes)).flatten();

    let (mut text, mut parts) = (String::with_capacity(bytes.len()), Vec::new());
    for (piece, declared) in pieces {
        let (mut encoding, mut is_guess) = match (named, declared, guess) {
            (Some(named), ..) => (named, false),
            (_, Some(declared), _) if was_saved_as_utf_8(piece, declared) => {
                (Encoding::UTF_8, true)
            }
            (_, Some(declared), _) => (declared, false),
            (_, _, Some(guess)) if !piece.is_ascii() => (guess, true),
            _ => (Encoding::UTF_8, false),
        };
        let (mut decoded, mut is_damaged) = encoding.0.decode_without_bom_handling(piece);
        if let Some(settled) = wishes.settled.filter(|_| is_guess || is_damaged) {
            (encoding, is_guess) = (settled, false);
            (decoded, is_damaged) = settled.0.decode_without_bom_handling(piece);
        }
        let text_start = text.len();
        text += &unix_line_ends(decoded);
        parts.push(Part {
            bytes: has_games.then(|| start..start + piece.len()),
            text: text_start..text.len(),
            encoding,
            doubt: doubt(encoding, is_guess, is_damaged, piece),
        });
        start += piece.len();
    }
    text.truncate(text.trim_end_matches(['\0', END_OF_FILE]).len());
    (text, parts)
}

/// Each game of SGF. Past as many as can be opened, the rest is one piece.
fn games(bytes: &[u8]) -> Vec<&[u8]> {
    let mut games: Vec<_> = sgf::games(bytes).take(MAX_GAMES).collect();
    let rest = &bytes[games.iter().map(|game| game.len()).sum()..];
    games.extend((!rest.is_empty()).then_some(rest));
    games
}

/// One encoding for all the strings of a binary file, since many a short one is sound in several.
pub(crate) fn of_strings<'a>(
    strings: impl Iterator<Item = &'a [u8]> + Clone,
    declared: Option<Encoding>,
    wishes: &Wishes,
) -> Part {
    const SAMPLE_STRINGS: usize = 20;
    let mut strings = strings.filter(|string| !string.is_ascii());
    let known = wishes.encoding.or(declared).or(wishes.settled);
    if strings.clone().next().is_none() {
        return Part {
            bytes: None,
            text: 0..0,
            encoding: known.unwrap_or(Encoding::UTF_8),
            doubt: None,
        };
    }
    // A library has many authors, and one Swedish letter would rule out the others' Chinese.
    let has_run =
        |string: &&[u8]| string.windows(2).any(|pair| pair.iter().all(|it| !it.is_ascii()));
    let guessed = || {
        guess(strings.clone().filter(has_run), wishes).or_else(|| guess(strings.clone(), wishes))
    };
    let guess = known.is_none().then(guessed).flatten();
    let encoding = known.or(guess).unwrap_or(Encoding::UTF_8);
    let sample = strings.clone().take(SAMPLE_STRINGS).collect::<Vec<_>>().join(&b'\n');
    let is_damaged = strings.any(|string| encoding.0.decode_without_bom_handling(string).1);
    let doubt = doubt(encoding, guess.is_some(), is_damaged, &sample);
    Part { bytes: None, text: 0..0, encoding, doubt }
}

/// `None` if all is UTF-8.
fn guess<'a>(pieces: impl Iterator<Item = &'a [u8]> + Clone, wishes: &Wishes) -> Option<Encoding> {
    let is_utf_8 = pieces.clone().all(|piece| str::from_utf8(piece).is_ok());
    (!is_utf_8).then(|| Encoding::detect(pieces.filter(|it| !it.is_ascii()), wishes.region))
}

/// An editor that saves as UTF-8 leaves the declaration as it was. A few hanzi in GBK pass for
/// UTF-8's sequences of two bytes, but hardly for its longer ones.
fn was_saved_as_utf_8(piece: &[u8], declared: Encoding) -> bool {
    let tells = |c: char| c.len_utf8() > if declared.0.is_single_byte() { 1 } else { 2 };
    declared != Encoding::UTF_8 && str::from_utf8(piece).is_ok_and(|text| text.contains(tells))
}

fn declared_by_xml(bytes: &[u8]) -> Option<Encoding> {
    let declaration = bytes.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, rest) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    rest.split(['"', '\'']).nth(1)?.parse().ok().filter(|it: &Encoding| it.0.is_ascii_compatible())
}

/// Whether a game tree may start before any psq or XML does, whose names could quote one.
fn may_be_sgf(bytes: &[u8]) -> bool {
    let Some(tree) = bytes.iter().position(|&byte| byte == b'(') else { return false };
    let before = String::from_utf8_lossy(&bytes[..tree]);
    !is_xml(bytes) && !lines(&before).any(|line| psq::is_header(&line))
}
