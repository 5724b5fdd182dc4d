//! The stones on a board and the side to move.

use crate::{
    Colour, Error, Foul, Point, Rule,
    patterns::{Direction, Pattern, REACH, Window, class::Class},
    rules::{foul, point_set::PointSet},
};

/// A board with its stones, its rule and the side to move: what a [`Player`](crate::Player)
/// searches. It holds any arrangement of stones; a [`Game`](crate::Game) keeps to the rules.
///
/// ```
/// use stackstone_engine::{Colour, Position, Rule, parse_pos};
///
/// let mut position = Position::new(Rule::Renju, 15)?;
/// for point in parse_pos("h8i9j10") {
///     position.play(point?)?;
/// }
/// assert_eq!(position.to_move(), Colour::White);
/// # Ok::<(), stackstone_engine::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Position {
    stones: [PointSet; 2],
    /// The last move and the one before it. They steer the search, and are no part of equality.
    recent: [Point; 2],
    count: u16,
    size: u8,
    rule: Rule,
    to_move: Colour,
}

/// The strongest thing that a stone would make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Threat {
    /// A three that one more stone, itself no foul, turns into an open four.
    Three,
    /// A four that one stone can stop.
    Four,
    /// An open four or two fours, which no single stone stops.
    OpenFour,
    /// A win.
    Five,
}

impl Position {
    /// The side of the smallest board.
    pub const MIN_SIZE: u8 = 5;
    /// The side of the largest board: 22, unless the [build sets less](crate#building-less).
    pub const MAX_SIZE: u8 = crate::rules::selection::MAX_SIZE;

    /// A board of no size, for storage that must start as zeros.
    pub(crate) const UNSET: Self = Self {
        stones: [PointSet::EMPTY; 2],
        recent: [Point::NONE; 2],
        count: 0,
        size: 0,
        rule: Rule::Freestyle,
        to_move: Colour::Black,
    };

    /// An empty board of `size` by `size` points, with Black to move.
    ///
    /// # Errors
    /// [`Error::Size`] outside [`MIN_SIZE`](Self::MIN_SIZE) to [`MAX_SIZE`](Self::MAX_SIZE), or
    /// [`Error::RuleLeftOut`].
    pub const fn new(rule: Rule, size: u8) -> Result<Self, Error> {
        if size < Self::MIN_SIZE || size > Self::MAX_SIZE {
            return Err(Error::Size { size, largest: Self::MAX_SIZE });
        }
        match rule.check_built() {
            Ok(()) => Ok(Self { size, rule, ..Self::UNSET }),
            Err(error) => Err(error),
        }
    }

    /// The points along one side.
    #[inline]
    pub const fn size(&self) -> u8 {
        self.size
    }

    /// The rule in force.
    #[inline]
    pub const fn rule(&self) -> Rule {
        self.rule
    }

    /// The side whose turn it is.
    #[inline]
    pub const fn to_move(&self) -> Colour {
        self.to_move
    }

    /// How many stones are on the board.
    pub const fn stone_count(&self) -> usize {
        self.count as usize
    }

    /// The stone on a point; `None` where it is empty or off the board.
    #[inline]
    pub fn stone(&self, point: Point) -> Option<Colour> {
        Colour::BOTH.into_iter().find(|&colour| self.stones_of(colour).contains(point))
    }

    /// Every point of the board, row by row from `a1`.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let size = self.size;
        (0..size).flat_map(move |row| (0..size).map(move |column| Point::at(column, row)))
    }

    /// Puts a stone of the side to move on a point, and hands over the turn. A foul, or a move
    /// after a five, is taken as it stands.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Occupied`].
    pub fn play(&mut self, point: Point) -> Result<(), Error> {
        self.check_vacant(point)?;
        self.make(point);
        Ok(())
    }

    /// Sets up a stone, and leaves the turn as it is.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Occupied`].
    pub fn place(&mut self, point: Point, colour: Colour) -> Result<(), Error> {
        self.check_vacant(point)?;
        self.put(point, colour);
        Ok(())
    }

    /// Takes a stone off, returns its colour, and leaves the turn as it is.
    ///
    /// # Errors
    /// [`Error::OffBoard`] or [`Error::Vacant`].
    pub fn remove(&mut self, point: Point) -> Result<Colour, Error> {
        self.check_on_board(point)?;
        let colour = self.stone(point).ok_or(Error::Vacant(point))?;
        self.take(point, colour);
        if self.recent.contains(&point) {
            self.recent = [Point::NONE; 2];
        }
        Ok(colour)
    }

    /// Gives the turn to a side.
    pub fn set_to_move(&mut self, colour: Colour) {
        if colour != self.to_move {
            self.hand_over(Point::NONE);
        }
    }

    /// Changes the rule, and keeps the stones. Under a rule that is not in [`Rule::ALL`], no
    /// player takes the position, and its outcome and threats are those of another rule.
    pub const fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// Why renju forbids Black this empty point, whoever is to move; `None` if it does not.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        let applies = self.rule.is(Rule::Renju) && self.is_vacant(point);
        applies.then(|| foul::find(&mut self.clone(), point)).flatten()
    }

    /// What a stone of `colour` would make on an empty point; `None` where that is less than an
    /// open three, or a foul.
    pub fn threat(&self, point: Point, colour: Colour) -> Option<Threat> {
        if !self.is_vacant(point) {
            return None;
        }
        let pattern = self.pattern(point, colour);
        let fours = pattern.count(Class::Four, Class::OpenFour);
        let threat = if pattern.count(Class::Five, Class::Five) > 0 {
            Threat::Five
        } else if fours > 1 || pattern.count(Class::OpenFour, Class::OpenFour) > 0 {
            Threat::OpenFour
        } else if fours == 1 {
            Threat::Four
        } else if pattern.count(Class::OpenThree, Class::WideThree) > 0
            && (!self.rule.restricts(colour) || foul::makes_real_three(&mut self.clone(), point))
        {
            Threat::Three
        } else {
            return None;
        };
        (!self.is_foul_for(point, colour)).then_some(threat)
    }

    pub(crate) fn is_foul_for(&self, point: Point, colour: Colour) -> bool {
        self.rule.restricts(colour) && self.foul(point).is_some()
    }

    #[inline]
    pub(crate) fn is_vacant(&self, point: Point) -> bool {
        self.check_vacant(point).is_ok()
    }

    #[inline]
    pub(crate) fn check_vacant(&self, point: Point) -> Result<(), Error> {
        self.check_on_board(point)?;
        self.stone(point).map_or(Ok(()), |_| Err(Error::Occupied(point)))
    }

    #[inline]
    fn check_on_board(&self, point: Point) -> Result<(), Error> {
        let inside = point.column() < self.size && point.row() < self.size;
        if inside { Ok(()) } else { Err(Error::OffBoard(point)) }
    }

    /// Refuses a board that a player with room for `largest` cannot move on.
    pub(crate) fn check_searchable(&self, largest: u8) -> Result<(), Error> {
        self.rule.check_built()?;
        if self.size > largest {
            return Err(Error::Size { size: self.size, largest });
        }
        if self.empty_count() == 0 { Err(Error::BoardFull) } else { Ok(()) }
    }

    #[inline]
    pub(crate) fn empty_count(&self) -> u16 {
        u16::from(self.size) * u16::from(self.size) - self.count
    }

    /// The first empty point that follows `previous`, row by row, or the first of all after none.
    pub(crate) fn vacant_after(&self, previous: Point) -> Option<Point> {
        let mut column = previous.column().wrapping_add(1);
        (previous.row()..self.size).find_map(|row| {
            let mut points = (core::mem::take(&mut column)..self.size).map(|at| Point::at(at, row));
            points.find(|&point| self.stone(point).is_none())
        })
    }

    pub(crate) fn centre(&self) -> Point {
        Point::at(self.size / 2, self.size / 2)
    }

    #[inline]
    pub(crate) fn stones_of(&self, colour: Colour) -> &PointSet {
        &self.stones[colour as usize]
    }

    /// The last move and the one before it, or [`Point::NONE`].
    #[inline]
    pub(crate) fn recent(&self) -> [Point; 2] {
        self.recent
    }

    #[inline]
    pub(crate) fn set_recent(&mut self, recent: [Point; 2]) {
        self.recent = recent;
    }

    /// [`play`](Self::play), for a point known to be empty.
    #[inline]
    pub(crate) fn make(&mut self, point: Point) {
        self.put(point, self.to_move);
        self.hand_over(point);
    }

    /// Takes back the last move. `recent` is what [`recent`](Self::recent) gave before it.
    #[inline]
    pub(crate) fn unmake(&mut self, point: Point, recent: [Point; 2]) {
        self.to_move = self.to_move.opponent();
        self.take(point, self.to_move);
        self.recent = recent;
    }

    #[inline]
    fn hand_over(&mut self, point: Point) {
        self.recent = [point, self.recent[0]];
        self.to_move = self.to_move.opponent();
    }

    #[inline]
    pub(crate) fn put(&mut self, point: Point, colour: Colour) {
        self.stones[colour as usize].toggle(point);
        self.count += 1;
    }

    #[inline]
    pub(crate) fn take(&mut self, point: Point, colour: Colour) {
        self.stones[colour as usize].toggle(point);
        self.count -= 1;
    }

    /// The point `offset` steps along a line, if that is on the board.
    pub(crate) fn neighbour(
        &self,
        from: Point,
        direction: Direction,
        offset: i32,
    ) -> Option<Point> {
        let (across, up) = direction.delta();
        let column = i32::from(from.column()) + across * offset;
        let row = i32::from(from.row()) + up * offset;
        let side = 0..i32::from(self.size);
        (side.contains(&column) && side.contains(&row)).then(|| Point::at(column as u8, row as u8))
    }

    /// The line through a point as `colour` sees it, read cell by cell.
    pub(crate) fn window(&self, point: Point, direction: Direction, colour: Colour) -> Window {
        (-REACH..=REACH).fold(Window(0), |window, offset| {
            let cell = match self.neighbour(point, direction, offset).map(|at| self.stone(at)) {
                None => Window::WALL,
                Some(None) => Window::EMPTY,
                Some(Some(stone)) if stone == colour => Window::OWN,
                Some(Some(_)) => Window::ENEMY,
            };
            window.with(offset, cell)
        })
    }

    pub(crate) fn class(&self, point: Point, direction: Direction, colour: Colour) -> Class {
        self.rule.line_table(colour).class(self.window(point, direction, colour))
    }

    pub(crate) fn pattern(&self, point: Point, colour: Colour) -> Pattern {
        Pattern::new(Direction::ALL.map(|direction| self.class(point, direction, colour)))
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        (self.size, self.rule, self.to_move) == (other.size, other.rule, other.to_move)
            && self.stones == other.stones
    }
}

impl Eq for Position {}
