//! One name for a position in all its mirror images and move orders.

use stackstone_engine::{Colour, Point, Position, Rule, Symmetry};

/// A 64-bit hash of a position's rule, size, stones and side to move, the same for all eight of its
/// images. It is the same on every machine and in every version, so it can be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PositionKey(pub u64);

/// Gives a position's [`PositionKey`], and carries points to and from the one image that the key
/// stands for. It follows a game stone by stone.
///
/// ```
/// use stackstone_engine::{Colour, Point, Rule, parse_pos};
/// use stackstone_records::Folding;
///
/// let after = |moves| {
///     let mut folding = Folding::new(Rule::Renju, 15);
///     let sides = [Colour::Black, Colour::White].into_iter().cycle();
///     parse_pos(moves).flatten().zip(sides).for_each(|(point, side)| folding.play(side, Some(point)));
///     folding
/// };
/// let (right, left) = (after("h8h9i9"), after("g9h9h8"));
/// assert_eq!(right.key(), left.key());
/// assert_eq!(left.unfold(right.fold("j10".parse()?)), "f10".parse::<Point>()?);
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Folding {
    /// Zobrist hashes of the stones, in the order of [`Symmetry::ALL`].
    images: [u64; 8],
    board: u64,
    size: u8,
    to_move: Colour,
}

/// The finaliser of SplitMix64. Stored keys depend on it.
fn scramble(feature: u64) -> u64 {
    let mut bits = feature.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    bits ^ bits >> 31
}

impl Folding {
    /// An empty board, with Black to move.
    pub fn new(rule: Rule, size: u8) -> Self {
        let board = 1 << 40 | (rule as u64) << 32 | u64::from(size) << 24;
        Self { images: [0; 8], board, size, to_move: Colour::Black }
    }

    /// Any position.
    pub fn of(position: &Position) -> Self {
        let mut folding = Self::new(position.rule(), position.size());
        for point in position.points() {
            position.stone(point).into_iter().for_each(|colour| folding.toggle(point, colour));
        }
        Self { to_move: position.to_move(), ..folding }
    }

    /// Sets up a stone or takes it off again, and leaves the turn as it is.
    pub fn toggle(&mut self, point: Point, colour: Colour) {
        for (hash, symmetry) in self.images.iter_mut().zip(Symmetry::ALL) {
            let image = symmetry.apply(point, self.size);
            let place = u64::from(image.row()) << 8 | u64::from(image.column());
            *hash ^= scramble(place << 1 | colour as u64);
        }
    }

    /// A move or a pass of one side, after which the other is to move.
    pub fn play(&mut self, colour: Colour, point: Option<Point>) {
        point.into_iter().for_each(|point| self.toggle(point, colour));
        self.to_move = colour.opponent();
    }

    /// The position after the side to move has taken a point.
    #[must_use]
    pub fn after(mut self, point: Point) -> Self {
        self.play(self.to_move, Some(point));
        self
    }

    /// Gives the turn to a side.
    pub fn set_to_move(&mut self, colour: Colour) {
        self.to_move = colour;
    }

    /// The key of the position as it now stands.
    pub fn key(&self) -> PositionKey {
        PositionKey(self.least() ^ scramble(self.board | self.to_move as u64))
    }

    /// Where a point lies in the key's image. Points that the position's own symmetry makes the same
    /// move give the same answer.
    pub fn fold(&self, point: Point) -> Point {
        self.symmetries().map(|it| it.apply(point, self.size)).min().unwrap_or(point)
    }

    /// Where a point of the key's image lies on this board. All the points of a line keep their places
    /// among each other.
    pub fn unfold(&self, point: Point) -> Point {
        self.symmetries().next().map_or(point, |it| inverse(it).apply(point, self.size))
    }

    /// Every point of this board that [folds](Self::fold) to this one, each once.
    pub fn unfold_all(&self, point: Point) -> Vec<Point> {
        let mut points: Vec<_> =
            self.symmetries().map(|it| inverse(it).apply(point, self.size)).collect();
        points.sort_unstable();
        points.dedup();
        points
    }

    /// A whole line in the key's image. Its first move lies where [`fold`](Self::fold) puts it.
    pub fn fold_line(&self, moves: &[Point]) -> Vec<Point> {
        let image = |it: Symmetry| moves.iter().map(|&point| it.apply(point, self.size)).collect();
        self.symmetries().map(image).min().unwrap_or_default()
    }

    /// The turns and reflections that take this board to the key's image. There are several where the
    /// position is symmetric.
    pub fn symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let least = self.least();
        let images = Symmetry::ALL.into_iter().zip(self.images);
        images.filter_map(move |(symmetry, hash)| (hash == least).then_some(symmetry))
    }

    fn least(&self) -> u64 {
        self.images.into_iter().fold(u64::MAX, u64::min)
    }
}

/// Each undoes itself, but for the two quarter turns, which undo each other.
fn inverse(symmetry: Symmetry) -> Symmetry {
    let [.., one, other, _] = Symmetry::ALL;
    match symmetry {
        _ if symmetry == one => other,
        _ if symmetry == other => one,
        _ => symmetry,
    }
}

#[cfg(test)]
mod tests {
    use stackstone_engine::parse_pos;

    use super::*;

    fn position(rule: Rule, size: u8, moves: &str, symmetry: Symmetry) -> Position {
        let mut position = Position::new(rule, size).unwrap();
        parse_pos(moves).for_each(|it| position.play(symmetry.apply(it.unwrap(), size)).unwrap());
        position
    }

    fn folding(moves: &str) -> Folding {
        Folding::of(&position(Rule::Renju, 15, moves, Symmetry::ALL[0]))
    }

    #[test]
    fn every_image_has_the_same_key_and_gets_its_own_points_back() {
        let line: Vec<Point> = parse_pos("c2d9").flatten().collect();
        for size in [15, 20] {
            let of = |symmetry| Folding::of(&position(Rule::Renju, size, "h8i9k8", symmetry));
            let plain = of(Symmetry::ALL[0]);
            for symmetry in Symmetry::ALL {
                assert_eq!(of(symmetry).key(), plain.key());
                for (folded, &point) in plain.fold_line(&line).into_iter().zip(&line) {
                    assert_eq!(of(symmetry).unfold(folded), symmetry.apply(point, size));
                }
            }
        }
    }

    #[test]
    fn twin_moves_of_a_symmetric_position_are_one() {
        let (folding, twins) = (folding("h8h9h6"), ["g10", "i10"].map(|it| it.parse().unwrap()));
        assert_eq!(folding.unfold_all(folding.fold(twins[1])), twins);
        assert_eq!(folding.fold(twins[0]), folding.fold(twins[1]));
        assert_eq!(folding.after(twins[0]).key(), self::folding("h6i10h8h9").key());
    }

    #[test]
    fn rule_size_turn_and_colour_tell_positions_apart_and_keys_never_change() {
        let of = |rule, size| Folding::of(&position(rule, size, "a1a2", Symmetry::ALL[0]));
        let mut passed = folding("a1a2");
        passed.play(Colour::Black, None);
        let all =
            [folding("a1a2"), folding("a2a1"), passed, of(Rule::Caro, 15), of(Rule::Renju, 9)];
        let keys: std::collections::HashSet<_> = all.iter().map(Folding::key).collect();
        assert_eq!(keys.len(), all.len());
        assert_eq!(all[0].key(), PositionKey(16_724_404_052_267_302_157));
    }
}
