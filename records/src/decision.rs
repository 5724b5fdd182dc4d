//! Results, and how records spell them.

use stackstone_engine::{Colour, Outcome};

use crate::text::fold;

/// How a game ended. The colour is always the winner's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The other side resigned.
    Resignation(Colour),
    /// The other side ran out of time.
    Time(Colour),
    /// A win for another reason, or for none that is given.
    Win(Colour),
    /// A draw.
    Draw,
    /// The other side played a forbidden move.
    Foul(Colour),
}

impl Decision {
    /// The side that won; `None` for a draw.
    pub const fn winner(self) -> Option<Colour> {
        match self {
            Self::Resignation(side) | Self::Time(side) | Self::Win(side) | Self::Foul(side) => {
                Some(side)
            }
            Self::Draw => None,
        }
    }

    /// Reads SGF's `B+R`, a score with Black's first, or words such as `White wins`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = fold(text).replace(' ', "").replace([':', '–', '—'], "-").replace(',', ".");
        let is_draw = |text: &str| {
            ["draw", "drawn", "jigo", "tie", "和", "和棋", "和局", "平局", "満局", "引き分け"]
                .contains(&text)
        };
        match &*text {
            "1-0" | "2-0" => return Some(Self::Win(Colour::Black)),
            "0-1" | "0-2" => return Some(Self::Win(Colour::White)),
            "0" | "d" | "=" | "1/2" | "1/2-1/2" | "0.5" | "0.5-0.5" | "½" | "½-½" | "1-1" => {
                return Some(Self::Draw);
            }
            text if is_draw(text) => return Some(Self::Draw),
            _ => {}
        }
        let after = |names: [&str; 4]| names.into_iter().find_map(|name| text.strip_prefix(name));
        let black = after(["black", "b", "黑", "黒"]).map(|rest| (Colour::Black, rest));
        let white = || after(["white", "w", "白方", "白"]).map(|rest| (Colour::White, rest));
        let (side, rest) = black.or_else(white)?;
        let rest = rest.trim_start_matches(['方', '棋']);
        let wins =
            ["+", "wins", "win", "won", "胜", "勝"].iter().find_map(|it| rest.strip_prefix(it));
        Some(match (wins, rest) {
            // RenLib writes a draw as `B+Draw`.
            (Some(reason), _) if is_draw(reason) => Self::Draw,
            (Some(reason), _) if reason == "r" || reason.contains("resign") => {
                Self::Resignation(side)
            }
            (Some(reason), _) if reason == "t" || reason.contains("time") => Self::Time(side),
            (Some(reason), _) if reason.contains("foul") || reason.contains("forbidden") => {
                Self::Foul(side)
            }
            (Some(_), _) | (None, "") => Self::Win(side),
            (None, "resigns" | "resigned") => Self::Resignation(side.opponent()),
            (None, _) => return None,
        })
    }

    /// Whether folded text that starts with this byte can be a result. Most of a list cannot.
    pub(crate) fn may_start(byte: u8) -> bool {
        matches!(byte, b'0'..=b'2' | b'=' | b'b' | b'd' | b'j' | b't' | b'w' | 0x80..)
    }

    /// Whether a result's text says that there is none.
    pub(crate) fn is_void(text: &str) -> bool {
        ["", "?", "*", "-", "void", "unknown"].contains(&fold(text).trim())
    }

    /// The value of SGF's `RE`.
    pub(crate) fn to_sgf(self) -> String {
        let (winner, reason) = match self {
            Self::Draw => return "0".into(),
            Self::Win(winner) => (winner, ""),
            Self::Resignation(winner) => (winner, "R"),
            Self::Time(winner) => (winner, "T"),
            Self::Foul(winner) => (winner, "Foul"),
        };
        format!("{}+{reason}", initial(winner))
    }
}

impl From<Outcome> for Decision {
    fn from(outcome: Outcome) -> Self {
        outcome.winner().map_or(Self::Draw, Self::Win)
    }
}

/// SGF's name for a side.
pub(crate) fn initial(colour: Colour) -> &'static str {
    match colour {
        Colour::Black => "B",
        Colour::White => "W",
    }
}
