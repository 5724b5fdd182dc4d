//! Lines of numbers, which psq, rec and sav are made of.

use std::ops::Deref;

use crate::text::{Line, fold};

/// One more than any format has on a line.
const TOO_MANY: usize = 5;

/// The first numbers of a line.
#[derive(Default)]
pub(crate) struct Numbers {
    values: [i64; TOO_MANY],
    count: usize,
}

impl Deref for Numbers {
    type Target = [i64];

    fn deref(&self) -> &[i64] {
        &self.values[..self.count]
    }
}

/// The numbers on a line, if it has nothing else. A move number in front, as in `12.`, is dropped.
pub(crate) fn numbers(line: &Line) -> Option<Numbers> {
    if line.text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let text = fold(line.text);
    let dot = text.bytes().position(|byte| matches!(byte, b'.' | b')' | b':')).filter(|&at| {
        text[..at].trim_end().parse::<u16>().is_ok() && text.contains([',', ' ', ';'])
    });
    let fields = text[dot.map_or(0, |at| at + 1)..].split([',', ';', ' ', '"']);
    let mut numbers = Numbers::default();
    for field in fields.filter(|field| !field.is_empty()).take(TOO_MANY) {
        numbers.values[numbers.count] = field.parse::<i32>().ok()?.into();
        numbers.count += 1;
    }
    (!numbers.is_empty()).then_some(numbers)
}

/// Whether a line has two numbers or more, and nothing else.
pub(crate) fn is_row(line: &Line) -> bool {
    numbers(line).is_some_and(|numbers| numbers.len() > 1)
}

/// Whether there are rows of numbers, and no fewer than of what `others` counts on each line.
pub(crate) fn outnumber<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    others: impl Fn(&Line) -> usize,
) -> bool {
    /// Enough to get past any title.
    const SAMPLE: usize = 1_000;
    let (rows, others) = lines.take(SAMPLE).fold((0, 0), |(rows, count), line| {
        (rows + usize::from(is_row(&line)), count + others(&line))
    });
    rows > 0 && rows >= others
}
