//! The referee of an opening: who must do what next, and whether they may.

use super::rule::{OpeningError, OpeningRule, SMALLEST_FOR_ZONES, Step, Zone};
use crate::{
    Colour, Point, Position, Rule,
    rules::{point_set::PointSet, symmetry::Symmetries},
};

/// What an [`Opening`] waits for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningStage {
    /// [`OpeningAction::Play`] in this zone.
    Stone(Zone),
    /// [`OpeningAction::Declare`], from 1 up to this.
    Declare(u8),
    /// [`OpeningAction::Take`], or else the action that this holds.
    Choice(Option<OpeningAction>),
    /// [`OpeningAction::Offer`], of which so many are still to come.
    Offers(u8),
    /// [`OpeningAction::Play`] on one of the [offers](Opening::offers).
    Keep,
    /// Nothing: the game goes on as any other.
    Over,
}

/// One thing that a player does in an [`Opening`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpeningAction {
    /// Puts the next stone, or keeps an offer.
    Play(Point),
    /// Declares how many fifth moves Black must offer.
    Declare(u8),
    /// Takes a colour, which is a swap if the other player had it.
    Take(Colour),
    /// In Swap2, chooses to add two stones.
    AddTwo,
    /// In Taraguchi-10, stays Black and chooses to offer ten fifth moves.
    OfferTen,
    /// Offers a fifth move.
    Offer(Point),
}

/// The first moves of a game under an [`OpeningRule`], with the stones so far.
///
/// Its players are 0, who starts as Black, and 1. To take something back, keep a clone, or start
/// again and repeat the actions before it.
///
/// ```
/// use stackstone_engine::{Colour, Opening, OpeningAction, OpeningRule, OpeningStage, Rule};
///
/// let mut opening = Opening::new(OpeningRule::SwapAfterFirstMove, Rule::Freestyle, 15)?;
/// opening.act(OpeningAction::Play("h8".parse()?))?;
/// assert_eq!((opening.player(), opening.stage()), (1, OpeningStage::Choice(None)));
/// opening.act(OpeningAction::Take(Colour::Black))?;
/// assert_eq!((opening.colour_of(0), opening.stage()), (Colour::White, OpeningStage::Over));
/// # Ok::<(), stackstone_engine::OpeningError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opening {
    position: Position,
    offers: PointSet,
    /// What is left of the rule's script.
    pub(super) script: &'static [Step],
    pub(super) declared: u8,
    last_player: usize,
    black_player: usize,
}

impl Opening {
    /// On an empty board.
    ///
    /// # Errors
    /// [`OpeningError::Board`] for a size that no board has, and [`OpeningError::BoardTooSmall`]
    /// for one under 9 where the opening rule has zones.
    pub fn new(opening_rule: OpeningRule, rule: Rule, size: u8) -> Result<Self, OpeningError> {
        let script = opening_rule.script();
        if size < SMALLEST_FOR_ZONES && script[0] != Step::Move(Zone::Anywhere) {
            return Err(OpeningError::BoardTooSmall);
        }
        Ok(Self::following(script, Position::new(rule, size)?))
    }

    pub(super) const fn following(script: &'static [Step], position: Position) -> Self {
        let offers = PointSet::EMPTY;
        Self { position, offers, script, declared: 0, last_player: 0, black_player: 0 }
    }

    /// The stones so far, without the offers.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The fifth moves that have been offered, row by row. They stay listed once one is kept.
    pub fn offers(&self) -> impl Iterator<Item = Point> {
        self.offers.iter()
    }

    /// How many offers have been declared, under a rule that has a declaration.
    pub fn declared(&self) -> Option<u8> {
        (self.declared > 0).then_some(self.declared)
    }

    /// What must be done next.
    pub fn stage(&self) -> OpeningStage {
        match self.script.first() {
            None => OpeningStage::Over,
            Some(&(Step::Move(zone) | Step::Lay(zone))) => OpeningStage::Stone(zone),
            // Four stones have at most one mirror, so at least half of the other points differ.
            Some(&Step::Declare(most)) => {
                let points = u16::from(self.position.size()).pow(2);
                OpeningStage::Declare(((points - 4) / 2).min(most.into()) as u8)
            }
            Some(Step::MaySwap) => OpeningStage::Choice(None),
            Some(Step::Fork([Step::Offer(_), ..])) => {
                OpeningStage::Choice(Some(OpeningAction::OfferTen))
            }
            Some(Step::Fork(_)) => OpeningStage::Choice(Some(OpeningAction::AddTwo)),
            Some(&Step::Offer(count)) => {
                OpeningStage::Offers(count.unwrap_or(self.declared) - self.offers().count() as u8)
            }
            Some(Step::Keep) => OpeningStage::Keep,
        }
    }

    /// Who must do it. Once the opening is over, it is whoever plays the next stone.
    pub fn player(&self) -> usize {
        match self.script.first() {
            None | Some(Step::Move(_) | Step::Offer(_)) => {
                self.black_player ^ self.position.to_move() as usize
            }
            Some(Step::Lay(_) | Step::Declare(_)) => self.last_player,
            Some(Step::MaySwap | Step::Fork(_) | Step::Keep) => 1 - self.last_player,
        }
    }

    /// The colour that a player has just now.
    pub fn colour_of(&self, player: usize) -> Colour {
        if player == self.black_player { Colour::Black } else { Colour::White }
    }

    /// Whether [`act`](Self::act) would take this action.
    ///
    /// # Errors
    /// Why it would not.
    pub fn check(&self, action: OpeningAction) -> Result<(), OpeningError> {
        use OpeningAction as Action;
        use OpeningError::*;
        let unless = |holds: bool, error| if holds { Ok(()) } else { Err(error) };
        match (self.stage(), action) {
            (OpeningStage::Stone(zone), Action::Play(point)) => {
                self.position.check_vacant(point)?;
                unless(self.is_in(zone, point), OutsideZone(point))
            }
            (OpeningStage::Declare(most), Action::Declare(count)) => {
                unless((1..=most).contains(&count), OfferCount(most))
            }
            (OpeningStage::Choice(_), Action::Take(_)) => Ok(()),
            (OpeningStage::Choice(Some(other)), _) if action == other => Ok(()),
            (OpeningStage::Offers(_), Action::Offer(point)) => {
                self.position.check_vacant(point)?;
                let mut images = Symmetries::of(&self.position).images(point, self.position.size());
                let twin = images.find(|&image| self.offers.contains(image));
                twin.map_or(Ok(()), |twin| Err(AlreadyOffered(point, twin)))
            }
            (OpeningStage::Keep, Action::Play(point)) => {
                unless(self.offers.contains(point), NotOffered(point))
            }
            _ => Err(OutOfTurn),
        }
    }

    /// Does this for the [player](Self::player) whose turn it is.
    ///
    /// # Errors
    /// Why it is not allowed.
    pub fn act(&mut self, action: OpeningAction) -> Result<(), OpeningError> {
        self.check(action)?;
        let (player, stage) = (self.player(), self.stage());
        let Some((&step, mut rest)) = self.script.split_first() else { return Ok(()) };
        match (action, step) {
            (OpeningAction::Play(point), _) => self.position.make(point),
            (OpeningAction::Declare(count), _) => self.declared = count,
            (OpeningAction::Take(colour), _) => self.black_player = player ^ colour as usize,
            (OpeningAction::Offer(point), _) => {
                self.offers.insert(point);
                if stage != OpeningStage::Offers(1) {
                    rest = self.script;
                }
            }
            (_, Step::Fork(other)) => rest = other,
            _ => {}
        }
        (self.script, self.last_player) = (rest, player);
        Ok(())
    }

    fn is_in(&self, zone: Zone, point: Point) -> bool {
        let distance = self.position.centre().distance_to(point);
        match zone {
            Zone::Anywhere => true,
            Zone::Within(reach) => distance <= reach,
            Zone::Beyond(reach) => distance > reach,
        }
    }
}
