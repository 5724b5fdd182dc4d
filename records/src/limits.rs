//! How much is read.

/// The longest input that is read: 16 MiB, or some 10,000 games.
pub const MAX_BYTES: usize = 16 << 20;
/// The most that compressed XML may unpack to. Any other format is held to [`MAX_BYTES`].
pub(crate) const MAX_UNPACKED_XML: usize = 128 << 20;
/// The deepest that variations may nest: twice a fork at every point of the largest board.
pub const MAX_NESTING: usize = 1_000;
/// The most games that are opened at once. One of them may be picked from any number.
pub const MAX_GAMES: usize = 200_000;
/// The most lines with something on them that one game of a psq, rec, sav or list may have.
pub(crate) const MAX_LINES: usize = 10_000;
