//! The bytes of a library.

use stackstone_engine::Point;

use crate::board::Place;

pub(super) const SIZE: u8 = 15;

/// The header is this, the major and minor version, and padding.
pub(super) const SIGNATURE: &[u8] = b"\xffRenLib\xff";
pub(super) const HEADER_BYTES: usize = 20;
/// For a library whose only first move is the centre, and in which nobody passes.
pub(super) const PLAIN_VERSION: [u8; 2] = [3, 0];
pub(super) const LAST_VERSION: [u8; 2] = [3, 4];

/// A pass; as the first node, the root.
pub(super) const NO_POINT: u8 = 0x00;
pub(super) const CENTRE: u8 = 0x78;

pub(super) const HAS_SIBLING: u8 = 0x80;
pub(super) const IS_LEAF: u8 = 0x40;
pub(super) const HAS_OLD_COMMENT: u8 = 0x20;
pub(super) const IS_MARKED: u8 = 0x10;
pub(super) const HAS_COMMENT: u8 = 0x08;
/// The position that RenLib shows on opening.
pub(super) const IS_START: u8 = 0x04;
/// The node only carries a label.
pub(super) const IS_NO_MOVE: u8 = 0x02;
/// Two more bytes of flags follow.
pub(super) const IS_EXTENDED: u8 = 0x01;
/// In the second of those.
pub(super) const HAS_LABEL: u8 = 0x01;

/// Parts a comment's one-line title from its body.
pub(super) const END_OF_TITLE: &str = "\u{8}";

/// The private property of the node with [`IS_START`].
pub(super) const START: &str = "LIBSTART";

/// The high four bits are the row from 0 at the top, and the low four the column from 1.
pub(super) fn point(byte: u8) -> Option<Point> {
    Place::FromTop(i64::from(byte & 0xf) - 1, i64::from(byte >> 4)).on(SIZE)
}

pub(super) fn byte(point: Option<Point>) -> u8 {
    point.map_or(NO_POINT, |point| ((SIZE - 1 - point.row()) << 4) | (point.column() + 1))
}
