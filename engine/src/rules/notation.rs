//! Pos strings: `h8i9j10`.

use core::str::FromStr;

use crate::{Error, Point};

/// Reads the points of a pos string, such as `h8i9j10`.
///
/// Case makes no difference, and white space or commas may part the points. The first error is
/// the last item.
///
/// ```
/// let points: Result<Vec<_>, _> = stackstone_engine::parse_pos("h8 I9").collect();
/// assert_eq!(format!("{:?}", points?), "[h8, i9]");
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
pub fn parse_pos(text: &str) -> impl Iterator<Item = Result<Point, Error>> + '_ {
    let mut rest = text.as_bytes();
    core::iter::from_fn(move || {
        let start = rest.iter().position(|&byte| !byte.is_ascii_whitespace() && byte != b',')?;
        let offset = text.len() - rest.len() + start;
        let parsed = split_point(&rest[start..]);
        rest = parsed.map_or(&[], |(_, after)| after);
        Some(parsed.map(|(point, _)| point).ok_or(Error::Notation { offset }))
    })
}

/// The point that `text` starts with, and what follows it.
fn split_point(text: &[u8]) -> Option<(Point, &[u8])> {
    let (letter, rest) = text.split_first()?;
    let column = letter.to_ascii_lowercase().checked_sub(b'a')?;
    let (digits, rest) = rest.split_at(rest.iter().take_while(|b| b.is_ascii_digit()).count());
    let number =
        digits.iter().try_fold(0u8, |n, digit| n.checked_mul(10)?.checked_add(digit - b'0'))?;
    Some((Point::new(column, number.checked_sub(1)?)?, rest))
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match split_point(text.as_bytes()) {
            Some((point, [])) => Ok(point),
            _ => Err(Error::Notation { offset: 0 }),
        }
    }
}
