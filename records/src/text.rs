//! From a file's bytes to text, whatever its encoding and line ends.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The characters of a record that a message may quote.
const EXCERPT: usize = 24;
/// How many bytes show whether text without a byte-order mark is UTF-16.
const SAMPLE: usize = 512;
/// DOS programs end a file with it.
const END_OF_FILE: u8 = 0x1a;

/// The same text with no byte-order mark, `\n` for each line end, and ASCII as single bytes.
///
/// Other encodings stay as they are, since one file may mix them.
pub(crate) fn normalise(bytes: &[u8]) -> Vec<u8> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let mut bytes = if encoding == UTF_8 {
        bytes[mark..].to_vec()
    } else {
        encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes()
    };
    let mut after_return = false;
    bytes.retain_mut(|byte| {
        let keep = !(after_return && *byte == b'\n');
        after_return = *byte == b'\r';
        if after_return {
            *byte = b'\n';
        }
        keep
    });
    while matches!(bytes.last(), Some(&(0 | END_OF_FILE))) {
        bytes.pop();
    }
    bytes
}

/// In UTF-16 every other byte of ASCII is zero, and every record has much ASCII.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let units = bytes[..bytes.len().min(SAMPLE)].chunks_exact(2);
    let common = |is_ascii: fn(&&[u8]) -> bool| units.clone().filter(is_ascii).count() * 4;
    let little = common(|unit| matches!(unit, [1..0x80, 0]));
    let big = common(|unit| matches!(unit, [0, 1..0x80]));
    match little.max(big) > units.len() {
        true if little >= big => UTF_16LE,
        true => UTF_16BE,
        false => UTF_8,
    }
}

/// Decodes one line or value. What a file declares is only a hint: real ones are often wrong.
pub(crate) fn decode<'a>(bytes: &'a [u8], declared: Option<&'static Encoding>) -> Cow<'a, str> {
    let strictly = |encoding: &'static Encoding| {
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    };
    // Some hanzi in GBK pass for two-byte UTF-8, but hardly any for the longer sequences.
    let has_long_sequence = bytes.iter().any(|&byte| byte >= 0xe0);
    let surely_utf8 = declared.is_none_or(Encoding::is_single_byte) || has_long_sequence;
    // An accented letter stands alone among ASCII ones, where the bytes of hanzi come in pairs.
    let looks_latin = bytes.first().is_some_and(u8::is_ascii)
        && !bytes.windows(2).any(|pair| pair.iter().all(|byte| !byte.is_ascii()));
    [surely_utf8.then_some(UTF_8), declared, Some(UTF_8), (!looks_latin).then_some(GB18030)]
        .into_iter()
        .flatten()
        .find_map(strictly)
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(bytes).0)
}

/// A line that is not blank, without the space around it.
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: Cow<'a, str>,
}

/// The lines of [normalised](normalise) bytes that have something on them.
pub(crate) fn lines(bytes: &[u8]) -> impl Iterator<Item = Line<'_>> + Clone {
    // A spreadsheet pads short rows with its separator, and joined files leave marks within.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let numbered = bytes.split(|&byte| byte == b'\n').zip(1..);
    numbered.filter(|(bytes, _)| !bytes.is_empty()).filter_map(move |(bytes, number)| {
        let text = match decode(bytes, None) {
            Cow::Borrowed(text) => Cow::Borrowed(text.trim_matches(is_padding)),
            Cow::Owned(text) => Cow::Owned(text.trim_matches(is_padding).to_owned()),
        };
        (!text.is_empty()).then_some(Line { number, text })
    })
}

/// Lower case, with the full-width forms of a Chinese or Japanese keyboard as ASCII.
pub(crate) fn fold(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    text.chars().map(|c| narrow(c).to_ascii_lowercase()).collect()
}

/// Text with nothing in it that a terminal or a line-based file would act on.
pub(crate) fn one_line(text: &str) -> String {
    let breaks = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.replace(breaks, " ").trim().to_owned()
}

/// The start of some text, fit for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(EXCERPT) {
        Some((end, _)) => one_line(&text[..end]) + "...",
        None => one_line(text),
    }
}
