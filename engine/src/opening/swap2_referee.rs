//! The rules of the Swap2 opening: who acts next, and who ends up with which colour.

use crate::Colour;

/// The first player lays this many stones, and the second may bring them up to the next.
const FIRST_STONES: usize = 3;
const ALL_STONES: usize = 5;

/// What a Swap2 opening waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Swap2Stage {
    /// The first player lays three stones.
    Opening,
    /// The second player takes a colour, or chooses to add two stones.
    FirstChoice,
    /// The second player adds those two stones.
    TwoMore,
    /// The first player takes a colour.
    LastChoice,
    /// The colours are taken, and the game goes on as any other.
    Playing,
}

impl Swap2Stage {
    /// Who must act: 0 for the first player and 1 for the second. In play it is `None`, since the
    /// side to move acts.
    pub const fn player(self) -> Option<usize> {
        match self {
            Self::Opening | Self::LastChoice => Some(0),
            Self::FirstChoice | Self::TwoMore => Some(1),
            Self::Playing => None,
        }
    }
}

/// The choices made in a Swap2 opening, and what follows from them.
///
/// The stones are the [`Game`](crate::Game)'s. Each call is told how many `moves` it has, so the
/// referee also answers for an earlier moment of the game.
///
/// ```
/// use stackstone_engine::{Colour, Swap2Referee, Swap2Stage};
///
/// let mut referee = Swap2Referee::new();
/// assert_eq!(referee.stage(3), Swap2Stage::FirstChoice);
/// assert!(referee.choose(3, Some(Colour::Black)));
/// assert_eq!(referee.player_of(Colour::Black, 3), 1);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Swap2Referee {
    two_more: bool,
    /// Whether the first player became White; `None` until the colours are taken.
    swapped: Option<bool>,
}

impl Swap2Referee {
    /// With nothing chosen yet.
    pub const fn new() -> Self {
        Self { two_more: false, swapped: None }
    }

    /// What the opening waits for after so many moves.
    pub const fn stage(self, moves: usize) -> Swap2Stage {
        match moves {
            ..FIRST_STONES => Swap2Stage::Opening,
            ..ALL_STONES if self.two_more => Swap2Stage::TwoMore,
            _ if self.swapped.is_some() => Swap2Stage::Playing,
            _ if self.two_more => Swap2Stage::LastChoice,
            _ => Swap2Stage::FirstChoice,
        }
    }

    /// Takes a colour for the player who must choose, or with `None` chooses to add two stones.
    /// It returns false, and changes nothing, if that is no choice at this stage.
    pub fn choose(&mut self, moves: usize, choice: Option<Colour>) -> bool {
        match (self.stage(moves), choice) {
            (Swap2Stage::FirstChoice, None) => self.two_more = true,
            (Swap2Stage::FirstChoice, Some(colour)) => self.swapped = Some(colour == Colour::Black),
            (Swap2Stage::LastChoice, Some(colour)) => self.swapped = Some(colour == Colour::White),
            _ => return false,
        }
        true
    }

    /// The choices so far, in order, as [`choose`](Self::choose) takes them.
    pub fn choices(self) -> impl Iterator<Item = (usize, Option<Colour>)> {
        let moves = if self.two_more { ALL_STONES } else { FIRST_STONES };
        let taken = self.swapped.map(|swapped| {
            (moves, Some(if swapped == self.two_more { Colour::White } else { Colour::Black }))
        });
        self.two_more.then_some((FIRST_STONES, None)).into_iter().chain(taken)
    }

    /// Forgets each choice that was made after `moves` or more moves.
    pub fn take_back(&mut self, moves: usize) {
        let standing = self.choices().filter(|choice| choice.0 < moves);
        *self = Self::new();
        for (moves, choice) in standing {
            self.choose(moves, choice);
        }
    }

    /// Who has a colour: 0 for the first player and 1 for the second. Until the colours are taken,
    /// the first counts as Black.
    pub fn player_of(self, colour: Colour, moves: usize) -> usize {
        let swapped = self.swapped == Some(true) && self.stage(moves) == Swap2Stage::Playing;
        colour as usize ^ usize::from(swapped)
    }
}

#[cfg(test)]
mod tests {
    use super::{Colour::*, Swap2Stage::*, *};

    #[test]
    fn each_choice_gives_out_the_colours_and_can_be_taken_back() {
        for (choices, black) in [
            (&[(3, Some(Black))][..], 1),
            (&[(3, Some(White))], 0),
            (&[(3, None), (5, Some(Black))], 0),
            (&[(3, None), (5, Some(White))], 1),
        ] {
            let mut referee = Swap2Referee::new();
            for &(moves, choice) in choices {
                assert!(!referee.choose(moves - 1, choice), "too early");
                assert!(referee.choose(moves, choice));
            }
            assert!(referee.choices().eq(choices.iter().copied()));
            assert_eq!((referee.stage(6), referee.player_of(Black, 6)), (Playing, black));
            assert_eq!((referee.stage(2), referee.player_of(Black, 2)), (Opening, 0));
            assert!(!referee.choose(6, Some(Black)), "too late");
            referee.take_back(5);
            assert_eq!(referee.stage(5), if choices.len() == 2 { LastChoice } else { Playing });
            referee.take_back(3);
            assert_eq!(referee, Swap2Referee::new());
        }
    }

    #[test]
    fn two_stones_are_added_only_once() {
        let mut referee = Swap2Referee::new();
        referee.choose(3, None);
        assert_eq!([3, 4, 5].map(|moves| referee.stage(moves).player()), [1, 1, 0].map(Some));
        assert!(!referee.choose(5, None));
    }
}
