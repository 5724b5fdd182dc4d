//! Lines and words of text, however they were typed.

use std::borrow::Cow;

/// The characters of a record that a message may quote.
const EXCERPT: usize = 24;

/// The same text with `\n` for each line end.
pub(crate) fn unix_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text }
}

/// A line that is not blank, without the space around it.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub(crate) number: usize,
    pub(crate) text: &'a str,
}

/// The lines that have something on them.
pub(crate) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    // A spreadsheet pads short rows with its separator, and joined files leave marks within.
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '\u{feff}');
    let numbered = text.split('\n').zip(1..);
    numbered
        .map(move |(text, number)| Line { number, text: text.trim_matches(is_padding) })
        .filter(|line| !line.text.is_empty())
}

/// Lower case, with the full-width forms of a Chinese or Japanese keyboard as ASCII.
pub(crate) fn fold(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| matches!(byte, b' '..=b'~') && !byte.is_ascii_uppercase()) {
        return text.into();
    }
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c: char| match c {
        '！'..='～' => char::from((c as u32 - FULL_WIDTH_OFFSET) as u8),
        '、' => ',',
        '。' => '.',
        '×' => 'x',
        '−' => '-',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().map(|c| narrow(c).to_ascii_lowercase()));
    folded.into()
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
