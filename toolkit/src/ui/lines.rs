//! Where text may be broken and cut, by Unicode's rules.

use unicode_segmentation::{GraphemeCursor, UnicodeSegmentation};

use super::Style;
use crate::draw::Fonts;

/// So many bytes beyond a line's end decide whether it may end there.
const CONTEXT: usize = 16;

/// Breaks text into at most `most` lines. The last holds all that is left.
pub fn wrap<'t>(
    fonts: &mut Fonts,
    text: &'t str,
    width: f32,
    style: Style,
    most: usize,
) -> Vec<&'t str> {
    let (mut lines, mut rest) = (Vec::new(), text.trim());
    while !rest.is_empty() && lines.len() < most {
        let fits = fitting(fonts, rest, width, style);
        let end = match rest[..fits].find('\n') {
            _ if lines.len() + 1 == most => rest.len(),
            Some(newline) => newline,
            None if fits == rest.len() => fits,
            None => last_break(rest, fits),
        };
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}

/// How many bytes of `text` fit in `width`.
pub fn fitting(fonts: &mut Fonts, text: &str, mut width: f32, style: Style) -> usize {
    let overflows = |&(_, letter): &(usize, char)| {
        width -= advance(fonts, letter, style);
        width < 0.0
    };
    text.char_indices().find(overflows).map_or(text.len(), |(index, _)| index)
}

fn visible(letter: char) -> char {
    if letter.is_control() { ' ' } else { letter }
}

fn advance(fonts: &mut Fonts, letter: char, style: Style) -> f32 {
    fonts.width(visible(letter).encode_utf8(&mut [0; 4]), style.size, style.weight)
}

/// As much of `text` as one line of this width shows, ending in dots if that is not all.
pub fn cut(fonts: &mut Fonts, text: &str, width: f32, style: Style) -> String {
    /// More characters than any line has room for. A text may run to megabytes.
    const LONGEST: usize = 500;
    let mut text: String = text.chars().take(LONGEST).map(visible).collect();
    if fitting(fonts, &text, width + 0.5, style) < text.len() {
        let room = width - fonts.width("...", style.size, style.weight);
        text.truncate(grapheme_start(&text, fitting(fonts, &text, room, style)));
        text.push_str("...");
    }
    text
}

/// Each place where a caret can stand: its offset, and how far across it is.
pub fn stops(
    fonts: &mut Fonts,
    text: &str,
    start: (usize, f32),
    style: Style,
) -> Vec<(usize, f32)> {
    let (mut stops, mut x) = (vec![start], start.1);
    for (at, grapheme) in text.grapheme_indices(true) {
        x += grapheme.chars().map(|letter| advance(fonts, letter, style)).sum::<f32>();
        stops.push((start.0 + at + grapheme.len(), x));
    }
    stops
}

/// The last place up to `limit` where a line may end, before any space. It is never 0.
pub fn last_break(text: &str, limit: usize) -> usize {
    let near = &text[..char_start(text, limit + CONTEXT)];
    let ends = unicode_linebreak::linebreaks(near)
        .map(|(next, _)| next - usize::from(near[..next].ends_with([' ', '\n'])));
    let end = ends.take_while(|&end| end <= limit).last().filter(|&end| end > 0);
    end.unwrap_or_else(|| match grapheme_start(near, limit) {
        0 => grapheme_end(near, 0),
        start => start,
    })
}

/// The start of the character that an offset falls in, or the end of the text.
pub fn char_start(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// As [`char_start`], for a letter with its accents.
pub fn grapheme_start(text: &str, offset: usize) -> usize {
    let at = char_start(text, offset);
    let mut cursor = GraphemeCursor::new(at, text.len(), true);
    if cursor.is_boundary(text, 0) == Ok(true) {
        return at;
    }
    cursor.prev_boundary(text, 0).ok().flatten().unwrap_or(0)
}

/// The end of the letter that follows an offset, with its accents.
pub fn grapheme_end(text: &str, offset: usize) -> usize {
    let mut cursor = GraphemeCursor::new(offset, text.len(), true);
    cursor.next_boundary(text, 0).ok().flatten().unwrap_or(text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_where_each_script_allows() {
        for (fits, rest, line) in [
            ("five in a r", "ow", "five in a"),
            ("five in", " a row", "five in"),
            ("пять в ря", "д", "пять в"),
            ("五子连珠", "。好", "五子连"),
            ("ボードをチ", "ェック", "ボードを"),
            ("10\u{a0}m", "s", "10\u{a0}m"),
            ("nghie", "\u{302}\u{323}m", "nghi"),
            ("", "e\u{301}x", "e\u{301}"),
        ] {
            let text = [fits, rest].concat();
            assert_eq!(&text[..last_break(&text, fits.len())], line);
        }
    }
}
