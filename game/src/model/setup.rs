//! What is chosen for a new game.

use serde::{Deserialize, Serialize};
use stackstone_engine::{
    Level, NamedOpening, Opening, OpeningAction, OpeningRule, OpeningStage, PlayerName, Point,
    Position, Rule,
};

use super::{as_text, clock::TimeControl, document::no_swap};

/// Who plays a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    /// A person.
    Human,
    /// The computer.
    Engine,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(with = "as_text")]
    pub rule: Rule,
    pub size: u8,
    /// Black and White; under an opening rule, the first player and the second.
    pub seats: [Seat; 2],
    /// Whether a lot decides which of the two begins.
    pub by_lot: bool,
    #[serde(with = "as_text")]
    pub opponent: PlayerName,
    #[serde(with = "as_text")]
    pub level: Level,
    #[serde(with = "opening_rule", alias = "swap2")]
    pub opening: Option<OpeningRule>,
    /// The three stones that the game starts from.
    #[serde(with = "named_opening")]
    pub named: Option<NamedOpening>,
    pub clock: Option<TimeControl>,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            rule: Rule::Freestyle,
            size: 15,
            seats: [Seat::Human, Seat::Engine],
            by_lot: false,
            opponent: PlayerName::default(),
            level: Level::default(),
            opening: None,
            named: None,
            clock: None,
        }
    }
}

impl Setup {
    /// The empty board. A size from a stored file is brought within range.
    pub fn board(&self) -> Position {
        Position::new(self.rule, next_size(self.size, 0)).expect("the size is in range")
    }

    /// Whether the board has room for the opening rule.
    pub fn is_playable(&self) -> bool {
        self.opening.is_none_or(|rule| Opening::new(rule, self.rule, self.size).is_ok())
    }

    /// The stones of the named opening, if the board and the opening rule allow them.
    pub fn first_stones(&self) -> Option<[Point; 3]> {
        let stones = self.named?.moves(self.size)?;
        let Some(rule) = self.opening else { return Some(stones) };
        let mut opening = Opening::new(rule, self.rule, self.size).ok()?;
        let mut lay = |point| {
            no_swap(&opening).map_or(Ok(()), |choice| opening.act(choice))?;
            let is_over = opening.stage() == OpeningStage::Over;
            if is_over { Ok(()) } else { opening.act(OpeningAction::Play(point)) }
        };
        stones.into_iter().all(|point| lay(point).is_ok()).then_some(stones)
    }

    /// For looking at a game: both sides are the user's, and no clock runs.
    pub fn for_study(self) -> Self {
        Self { seats: [Seat::Human; 2], opening: None, named: None, clock: None, ..self }
    }

    /// With the user to move, against the computer.
    pub fn for_playing_on(self, position: &Position) -> Self {
        let mut seats = [Seat::Engine; 2];
        seats[position.to_move() as usize] = Seat::Human;
        Self { seats, by_lot: false, opening: None, named: None, ..self }
    }
}

/// The choice that lies `by` places from the current one, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], current: T, by: i8) -> T {
    let index = choices.iter().position(|&choice| choice == current).unwrap_or(0);
    choices[(index as isize + isize::from(by)).rem_euclid(choices.len() as isize) as usize]
}

pub fn next_size(size: u8, by: i8) -> u8 {
    size.saturating_add_signed(by).clamp(Position::MIN_SIZE, Position::MAX_SIZE)
}

/// Stored by its name. The first release stored whether it was Swap2.
mod opening_rule {
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
    use serde_json::Value;
    use stackstone_engine::OpeningRule;

    pub fn serialize<S: Serializer>(rule: &Option<OpeningRule>, to: S) -> Result<S::Ok, S::Error> {
        rule.map(OpeningRule::name).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<OpeningRule>, D::Error> {
        match Value::deserialize(from)? {
            Value::String(name) => name.parse().map(Some).map_err(Error::custom),
            other => Ok((other == true).then_some(OpeningRule::Swap2)),
        }
    }
}

/// Stored by its code.
mod named_opening {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use stackstone_engine::NamedOpening;

    pub fn serialize<S: Serializer>(it: &Option<NamedOpening>, to: S) -> Result<S::Ok, S::Error> {
        it.map(NamedOpening::code).serialize(to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Option<NamedOpening>, D::Error> {
        let code = Option::<String>::deserialize(from)?;
        Ok(NamedOpening::ALL.iter().copied().find(|it| Some(it.code()) == code.as_deref()))
    }
}
