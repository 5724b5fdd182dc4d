//! The 26 named openings of renju.

use crate::{Point, Symmetry};

/// One of the 26 ways to lay three stones under renju's opening rules.
///
/// ```
/// use stackstone_engine::{NamedOpening, parse_pos};
///
/// let moves: Vec<_> = parse_pos("h8g8g7").collect::<Result<_, _>>()?;
/// let opening = NamedOpening::of(&moves, 15).expect("it is a turned h8h9i9");
/// assert_eq!((opening.code(), opening.name(), opening.chinese()), ("D4", "Kagetsu", "花月"));
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    code: &'static str,
    name: &'static str,
    chinese: &'static str,
    /// Columns to the right of the centre, and rows above it.
    third: [i8; 2],
}

const fn named(
    code: &'static str,
    name: &'static str,
    chinese: &'static str,
    third: [i8; 2],
) -> NamedOpening {
    NamedOpening { code, name, chinese, third }
}

impl NamedOpening {
    /// The 13 direct openings, whose second stone is beside the first, and then the 13 indirect.
    pub const ALL: &'static [Self] = &[
        named("D1", "Kansei", "寒星", [0, 2]),
        named("D2", "Keigetsu", "溪月", [1, 2]),
        named("D3", "Sosei", "疏星", [2, 2]),
        named("D4", "Kagetsu", "花月", [1, 1]),
        named("D5", "Zangetsu", "残月", [2, 1]),
        named("D6", "Ugetsu", "雨月", [1, 0]),
        named("D7", "Kinsei", "金星", [2, 0]),
        named("D8", "Shogetsu", "松月", [0, -1]),
        named("D9", "Kyugetsu", "丘月", [1, -1]),
        named("D10", "Shingetsu", "新月", [2, -1]),
        named("D11", "Zuisei", "瑞星", [0, -2]),
        named("D12", "Sangetsu", "山月", [1, -2]),
        named("D13", "Yusei", "游星", [2, -2]),
        named("I1", "Chosei", "长星", [2, 2]),
        named("I2", "Kyogetsu", "峡月", [2, 1]),
        named("I3", "Kosei", "恒星", [2, 0]),
        named("I4", "Suigetsu", "水月", [2, -1]),
        named("I5", "Ryusei", "流星", [2, -2]),
        named("I6", "Ungetsu", "云月", [1, 0]),
        named("I7", "Hogetsu", "浦月", [1, -1]),
        named("I8", "Rangetsu", "岚月", [1, -2]),
        named("I9", "Gingetsu", "银月", [0, -1]),
        named("I10", "Myojo", "明星", [0, -2]),
        named("I11", "Shagetsu", "斜月", [-1, -1]),
        named("I12", "Meigetsu", "名月", [-1, -2]),
        named("I13", "Suisei", "彗星", [-2, -2]),
    ];

    /// The opening that a game's first three moves make, however it is turned or mirrored.
    pub fn of(moves: &[Point], size: u8) -> Option<Self> {
        let first = moves.first_chunk::<3>()?;
        let matches = |moves: [Point; 3]| {
            Symmetry::ALL.iter().any(|it| first.map(|point| it.apply(point, size)) == moves)
        };
        Self::ALL.iter().copied().find(|opening| opening.moves(size).is_some_and(matches))
    }

    /// Its moves in their usual orientation; `None` for a size that has no middle point.
    pub fn moves(self, size: u8) -> Option<[Point; 3]> {
        let middle = Some(size / 2).filter(|&middle| size % 2 == 1 && middle >= 2)?;
        let point = |[right, up]: [i8; 2]| {
            Point::new(middle.wrapping_add_signed(right), middle.wrapping_add_signed(up))
        };
        let second = [self.code.starts_with('I').into(), 1];
        Some([point([0, 0])?, point(second)?, point(self.third)?])
    }

    /// From `D1` to `D13`, or `I1` to `I13`.
    pub const fn code(self) -> &'static str {
        self.code
    }

    /// Its Japanese name, in Latin letters.
    pub const fn name(self) -> &'static str {
        self.name
    }

    /// Its name in simplified Chinese.
    pub const fn chinese(self) -> &'static str {
        self.chinese
    }
}
