//! What SGF's properties are for.

use crate::notice::Loss;

/// Stones that are put down or taken off outside the order of play.
pub(crate) const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
/// The marks, in the order of [`Mark::ALL`](super::Mark::ALL).
pub(crate) const MARKS: [&str; 4] = ["CR", "SQ", "TR", "MA"];
/// The start of the name of an application's own text.
pub(crate) const PRIVATE_TEXT: &str = "SSV";
/// The start of the name of an application's own points.
pub(crate) const PRIVATE_POINTS: &str = "SSP";
/// The root's private text with the encoding that a library was in.
pub(crate) const LIBRARY_ENCODING: &str = "LIBENCODING";
/// SGF has no properties for an opening rule, for what is chosen under it, or for its offers.
pub(crate) const OPENING_RULE: &str = "SSOPENING";
pub(crate) const CHOICES: &str = "SSCHOICES";
pub(crate) const OFFERS: &str = "SSOFFERS";

/// What a property holds, as far as a format that lacks it should say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A move that could not be read.
    Move,
    /// Stones, or whose turn it is.
    SetUp,
    Comment,
    Label,
    Mark,
    Name,
    Result,
    /// The event, the date and their like.
    Detail,
    Opening,
    /// About the file rather than the game, or the application's own.
    Housekeeping,
    Other,
}

impl Kind {
    /// What to say if a format lacks it. Stones and moves are counted apart.
    pub(crate) fn loss(self) -> Option<Loss> {
        match self {
            Self::Move | Self::SetUp | Self::Housekeeping => None,
            Self::Comment => Some(Loss::Comments),
            Self::Label => Some(Loss::Labels),
            Self::Mark => Some(Loss::Marks),
            Self::Name => Some(Loss::Names),
            Self::Result => Some(Loss::Decision),
            Self::Detail => Some(Loss::Details),
            Self::Opening => Some(Loss::Opening),
            Self::Other => Some(Loss::Properties),
        }
    }
}

pub(crate) fn kind(name: &str) -> Kind {
    match name {
        "B" | "W" => Kind::Move,
        "AB" | "AW" | "AE" | "PL" => Kind::SetUp,
        "C" | "GC" => Kind::Comment,
        "LB" => Kind::Label,
        "CR" | "SQ" | "TR" | "MA" => Kind::Mark,
        "PB" | "PW" => Kind::Name,
        "RE" => Kind::Result,
        "AN" | "BR" | "BT" | "CP" | "DT" | "EV" | "GN" | "ON" | "OT" | "PC" | "RO" | "SO"
        | "TM" | "US" | "WR" | "WT" => Kind::Detail,
        OPENING_RULE | CHOICES | OFFERS => Kind::Opening,
        "AP" | "GM" | "RU" | "ST" => Kind::Housekeeping,
        _ if is_private(name) => Kind::Housekeeping,
        _ => Kind::Other,
    }
}

fn is_private(name: &str) -> bool {
    name.starts_with(PRIVATE_TEXT) || name.starts_with(PRIVATE_POINTS)
}

/// Whether each value is a point or a rectangle. `L` and `M` are old labels and marks, and `5A`
/// is RenLib's offer of a fifth move.
pub(crate) fn holds_points(name: &str) -> bool {
    SET_UP.contains(&name)
        || MARKS.contains(&name)
        || ["DD", "SL", "TB", "TW", "VW", "L", "M", "5A", OFFERS].contains(&name)
        || name.starts_with(PRIVATE_POINTS)
}
