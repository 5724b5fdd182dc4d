//! A file's text, in the encoding that the user names, the file declares, or a detector finds.

use std::borrow::Cow;

use crate::{
    collection::Collector,
    encoding::Encoding,
    notice::Notice,
    psq, sgf,
    text::{lines, unix_line_ends},
};

/// DOS programs end a file with it.
const END_OF_FILE: char = '\u{1a}';
/// The least first byte of a UTF-8 sequence of three.
const LONG_UTF_8: u8 = 0xe0;

/// The text, with no byte-order mark and with `\n` for each line end.
pub(crate) fn decode<'a>(
    bytes: &'a [u8],
    named: Option<Encoding>,
    games: &mut Collector,
) -> Cow<'a, str> {
    let mut text = match Encoding::of_unicode(bytes).or(named.map(|named| (named, 0))) {
        Some((encoding, mark)) => decode_as(encoding, &bytes[mark..], games),
        None if bytes.is_ascii() => Encoding::UTF_8.decode(bytes),
        None => decode_games(bytes, games),
    };
    let length = text.trim_end_matches(['\0', END_OF_FILE]).len();
    if length < text.len() {
        text.to_mut().truncate(length);
    }
    unix_line_ends(text)
}

pub(crate) fn decode_as<'a>(
    encoding: Encoding,
    bytes: &'a [u8],
    games: &mut Collector,
) -> Cow<'a, str> {
    let (text, is_damaged) = encoding.0.decode_without_bom_handling(bytes);
    if is_damaged {
        games.tell(Notice::DamagedText(encoding));
    }
    text
}

/// Files that were joined may each have an encoding of their own.
fn decode_games<'a>(bytes: &'a [u8], games: &mut Collector) -> Cow<'a, str> {
    let is_utf8 = str::from_utf8(bytes).is_ok();
    let may_declare = may_be_sgf(bytes);
    let pieces = sgf::by_declared_encoding(bytes).map(|(piece, declared)| {
        let declared = declared.filter(|it| may_declare && it.0.is_ascii_compatible());
        // An editor that saves as UTF-8 leaves `CA` as it was. A few hanzi in GBK pass for short
        // UTF-8 sequences, but hardly for long ones.
        let rules_out_others = piece.iter().any(|&byte| byte >= LONG_UTF_8)
            || declared.map_or(is_utf8, |it| it == Encoding::UTF_8 || it.0.is_single_byte());
        match piece.is_ascii() || rules_out_others && str::from_utf8(piece).is_ok() {
            true => (piece, Some(Encoding::UTF_8)),
            // Some writers say UTF-8 of anything.
            false => (piece, declared.filter(|&it| it != Encoding::UTF_8)),
        }
    });
    if pieces.clone().all(|(_, encoding)| encoding == Some(Encoding::UTF_8)) {
        return Encoding::UTF_8.decode(bytes);
    }
    let undeclared = pieces.clone().filter(|(_, it)| it.is_none()).map(|(piece, _)| piece);
    let detected = Encoding::detect(undeclared);
    let mut text = String::with_capacity(bytes.len());
    for (piece, encoding) in pieces {
        if encoding.is_none() {
            games.tell(Notice::GuessedEncoding(detected));
        }
        text += &decode_as(encoding.unwrap_or(detected), piece, games);
    }
    text.into()
}

/// Whether a game tree may start before any psq does, whose names could quote one.
fn may_be_sgf(bytes: &[u8]) -> bool {
    let Some(tree) = bytes.iter().position(|&byte| byte == b'(') else { return false };
    !lines(&String::from_utf8_lossy(&bytes[..tree])).any(|line| psq::is_header(&line))
}
