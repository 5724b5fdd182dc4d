//! How much is read.

/// The longest input that is read, and the most that a compressed one may unpack to: 512 MiB. On a
/// 32-bit target, such as a web page, it is 16 MiB.
pub const MAX_BYTES: usize = if usize::BITS > 32 { 512 << 20 } else { 16 << 20 };
/// The deepest that variations may nest: twice a fork at every point of the largest board.
pub const MAX_NESTING: usize = 1_000;
/// The most games that are opened at once. One of them may be picked from any number.
pub const MAX_GAMES: usize = 2_000_000;
/// The most nodes that are held as trees at once. A reference has no such limit.
pub const MAX_NODES: usize = 50_000_000;
/// The most text that the games of a file may hold. Only XML, whose games share names, can have more.
pub(crate) const MAX_TEXT: usize = 3 * MAX_BYTES;
/// The most lines with something on them that one game of a psq, rec, sav or list may have.
pub(crate) const MAX_LINES: usize = 10_000;
