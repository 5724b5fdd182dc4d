//! The computer's part in an opening, in whichever role it has.

use core::ops::RangeInclusive;

use super::{
    appraisal::Appraisal,
    plans::{Plan, Plans},
    referee::{Opening, OpeningAction, OpeningStage},
    rule::{Step, TARAGUCHI_FIFTH_ZONE, Zone},
};
use crate::{
    Colour, Error, Limits, Player, Point, Position, Progress, TableEntry, random::scramble,
};

/// The best plans of a first, short look share half of the limits: the best of many is mostly luck.
const FINALISTS: usize = 4;
/// Plans that are this close to equally even are chosen between by the seed, so that games differ.
const VARIETY: u32 = 8;
/// The same for Taraguchi's first four stones, since the fifth can even them out.
const EARLY_VARIETY: u32 = 120;
/// Until then any lead of Black's in this range will do. With less there may be no even fifth
/// move, and with more even the tenth best is ahead.
const EARLY_LEAD: RangeInclusive<i32> = 90..=220;
/// Taraguchi's fifth stone aims this far ahead. Nearly all points are bad for Black by then, so one
/// that looks even to a short search is more often worse than better.
const FIFTH_STONE_LEAD: i32 = 50;
/// In Swap2, two stones are added to an opening that is this even, since its author knows it better.
const DEAD_EVEN: i32 = 10;
/// How well Black should stand, with the next move, for ten offers to beat handing that move over.
const OFFER_TEN_FROM: i32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// Nothing needs a search, or the turn is settled.
    Settled,
    /// The plan that brings Black's value nearest to this.
    Balance(i32),
    /// The offer that is worst for Black.
    Keep,
    /// The best point, as a move or as an offer.
    BestPoint,
    /// The better colour, or the third way.
    Choose,
}

#[derive(Clone, Copy, Debug)]
struct Rated {
    plan: u16,
    offers: u8,
    /// Lower is better.
    cost: i32,
}

impl Rated {
    const NONE: Self = Self { plan: 0, offers: 1, cost: i32::MAX };
}

/// Drives a [`Player`] through one turn of an [`Opening`], a few nodes at a time.
///
/// Before the other player's choice it lays the most even stones that it finds. It takes the better
/// colour, offers its best fifth moves, and keeps the worst of its opponent's. Give every call the
/// same player.
///
/// ```
/// use stackstone_engine::{Engine, Limits, Opener, Opening, OpeningRule, OpeningStage, Progress, Rule, Tiny};
///
/// let mut engine = Engine::<Tiny>::new();
/// let mut opening = Opening::new(OpeningRule::Rif, Rule::Renju, 15)?;
/// while opening.stage() != OpeningStage::Over {
///     let mut opener = Opener::start(&mut engine, &opening, Limits::new().nodes(5_000))?;
///     while opener.step(&mut engine, &mut [], 100, 0) == Progress::Pending {}
///     opener.actions(&engine).try_for_each(|action| opening.act(action))?;
/// }
/// assert_eq!(opening.position().stone_count(), 5);
/// # Ok::<(), stackstone_engine::OpeningError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opener {
    opening: Opening,
    limits: Limits,
    aim: Aim,
    is_done: bool,
    appraisal: Appraisal,
    /// The limits of each search of this appraisal, and when the present one began.
    share: Limits,
    began_ms: u32,
    plans: u16,
    /// How many appraisals have ended: one for each plan, and then one for each finalist.
    appraised: u16,
    /// The best of the appraisal under way.
    present: Rated,
    finalists: [Rated; FINALISTS],
    leader: Rated,
    /// Black's value in the last appraisal.
    value: Option<i32>,
}

impl Opener {
    /// Begins the turn of the player who must act. The `limits` are for the whole turn; with none
    /// on nodes or time it takes a million nodes. A depth is a ceiling, which may lie beyond the
    /// player's reach. Each offer is a turn of its own.
    ///
    /// # Errors
    /// As [`Player::start`].
    pub fn start<P: Player + ?Sized>(
        player: &mut P,
        opening: &Opening,
        limits: Limits,
    ) -> Result<Self, Error> {
        let lets_other_choose = opening
            .script
            .iter()
            .skip(1)
            .find(|step| !matches!(step, Step::Lay(_) | Step::Declare(_)));
        let aim = match (opening.stage(), lets_other_choose) {
            (OpeningStage::Over, _) => Aim::Settled,
            (OpeningStage::Choice(None), _) if leaves_a_choice(opening) => Aim::Settled,
            (OpeningStage::Choice(_), _) => Aim::Choose,
            (OpeningStage::Keep, _) => Aim::Keep,
            (OpeningStage::Stone(Zone::Within(0)), Some(Step::Move(_))) => Aim::Settled,
            (OpeningStage::Stone(TARAGUCHI_FIFTH_ZONE), _) => Aim::Balance(FIFTH_STONE_LEAD),
            (_, Some(Step::MaySwap | Step::Fork(_))) => Aim::Balance(0),
            _ => Aim::BestPoint,
        };
        Self::begin(player, opening.clone(), aim, limits)
    }

    /// Begins to look for the move, or with `two` for a move and a reply, after which `position`
    /// is worth the nearest to `value` to the side that is now to move.
    ///
    /// # Errors
    /// As [`Player::start`].
    pub fn start_balancing<P: Player + ?Sized>(
        player: &mut P,
        position: &Position,
        two: bool,
        value: i32,
        limits: Limits,
    ) -> Result<Self, Error> {
        const STONES: &[Step] = &[Step::Move(Zone::Anywhere), Step::Lay(Zone::Anywhere)];
        position.check_searchable(player.max_size())?;
        let opening = Opening::following(&STONES[..1 + usize::from(two)], position.clone());
        let value =
            if position.to_move() == Colour::Black { value } else { value.saturating_neg() };
        Self::begin(player, opening, Aim::Balance(value), limits)
    }

    fn begin<P: Player + ?Sized>(
        player: &mut P,
        opening: Opening,
        aim: Aim,
        limits: Limits,
    ) -> Result<Self, Error> {
        let plans = match aim {
            Aim::Balance(_) | Aim::Keep => Plans { opening: &opening, seed: limits.seed }.count(),
            _ => 0,
        };
        let mut opener = Self {
            appraisal: Appraisal::of(&opening),
            opening,
            limits,
            aim,
            is_done: aim == Aim::Settled,
            share: limits,
            began_ms: 0,
            plans,
            appraised: 0,
            present: Rated::NONE,
            finalists: [Rated::NONE; FINALISTS],
            leader: Rated::NONE,
            value: None,
        };
        if !opener.is_done {
            opener.start_appraisal(player)?;
        }
        Ok(opener)
    }

    /// As [`Player::step`].
    pub fn step<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        nodes: u32,
        elapsed_ms: u32,
    ) -> Progress {
        if !self.is_done
            && player.step(table, nodes, elapsed_ms.saturating_sub(self.began_ms)) == Progress::Done
        {
            self.began_ms = elapsed_ms;
            self.is_done = !self.go_on(player);
        }
        self.is_done |= self.limits.is_out_of_time(elapsed_ms);
        if self.is_done { Progress::Done } else { Progress::Pending }
    }

    /// The best turn so far, which the opening allows. It is empty only where that is over.
    pub fn actions<P: Player + ?Sized>(
        &self,
        player: &P,
    ) -> impl Iterator<Item = OpeningAction> + use<P> {
        let (opening, mut plan) = (&self.opening, Plan::new());
        let action = match (self.aim, opening.stage()) {
            (_, OpeningStage::Choice(third_way)) => Some(self.choice(third_way)),
            (Aim::Balance(_) | Aim::Keep, _) => {
                let after;
                (plan, after) = self.plan(self.leader.plan);
                let declares = matches!(after.stage(), OpeningStage::Declare(_));
                declares.then_some(OpeningAction::Declare(self.leader.offers))
            }
            _ => None,
        };
        plan.extend(action);
        if plan.is_empty() {
            // A teaching player leaves no move out, so its choice may not be allowed.
            let best = player.best_move().filter(|_| self.aim == Aim::BestPoint);
            let points = best.into_iter().chain(opening.position().points());
            plan.extend(
                points.map(|at| action_at(opening, at)).find(|&it| opening.check(it).is_ok()),
            );
        }
        plan.into_iter()
    }

    fn plan(&self, number: u16) -> (Plan, Opening) {
        Plans { opening: &self.opening, seed: self.limits.seed }.get(number)
    }

    fn choice(&self, third_way: Option<OpeningAction>) -> OpeningAction {
        let waiting = OpeningAction::Take(self.opening.position().to_move().opponent());
        match (third_way, self.value) {
            (Some(way @ OpeningAction::OfferTen), Some(OFFER_TEN_FROM..)) => way,
            (Some(OpeningAction::OfferTen), _) | (_, None) => waiting,
            (Some(way), Some(value)) if value.abs() < DEAD_EVEN => way,
            (_, Some(value)) => {
                OpeningAction::Take(if value >= 0 { Colour::Black } else { Colour::White })
            }
        }
    }

    /// The plan that is being appraised.
    fn plan_in_hand(&self) -> u16 {
        let finalist = self.appraised.checked_sub(self.plans);
        finalist.map_or(self.appraised, |rank| self.finalists[usize::from(rank)].plan)
    }

    fn start_appraisal<P: Player + ?Sized>(&mut self, player: &mut P) -> Result<(), Error> {
        let (opening, mut appraisals) = (&self.opening, 1);
        self.appraisal = match self.aim {
            Aim::BestPoint => Appraisal::of_best_move(opening.position(), |point| {
                opening.check(action_at(opening, point)).is_err()
            }),
            Aim::Choose | Aim::Settled => {
                let mut opening = opening.clone();
                // Where ten may be offered, the only question is whether to.
                let _ = opening.act(OpeningAction::OfferTen);
                Appraisal::of(&opening)
            }
            Aim::Balance(_) | Aim::Keep => {
                let in_final = self.appraised >= self.plans;
                appraisals = 2 * if in_final { FINALISTS as u32 } else { self.plans.into() };
                Appraisal::of(&self.plan(self.plan_in_hand()).1)
            }
        };
        self.present = Rated { plan: self.plan_in_hand(), ..Rated::NONE };
        self.share = self.limits.share(appraisals * u32::from(self.appraisal.searches()));
        self.appraisal.start_search(player, self.share)
    }

    /// Takes in a finished search, and says whether another has been started.
    fn go_on<P: Player + ?Sized>(&mut self, player: &mut P) -> bool {
        if let Some((offers, value)) = self.appraisal.take_result(player) {
            self.value = Some(value);
            let draw = scramble(self.limits.seed ^ u32::from(self.present.plan) << 16);
            let miss = |wanted: i32, variety: u32| {
                let chance = (draw % variety) as i32;
                value.saturating_sub(wanted).saturating_abs().saturating_add(chance)
            };
            let cost = match self.aim {
                Aim::Balance(_) if may_come_to_ten_offers(&self.opening) => {
                    miss(value.clamp(*EARLY_LEAD.start(), *EARLY_LEAD.end()), EARLY_VARIETY)
                }
                Aim::Balance(wanted) => miss(wanted, VARIETY),
                _ => value,
            };
            if cost < self.present.cost {
                self.present = Rated { offers, cost, ..self.present };
            }
        }
        if self.appraisal.searches() > 0 {
            return self.appraisal.start_search(player, self.share).is_ok();
        }
        if self.plans == 0 {
            return false;
        }
        let all = self.plans + self.plans.min(FINALISTS as u16);
        // A plan that ends the game or fills the board can't be searched, and keeps the worst cost.
        loop {
            self.rank_present();
            if self.appraised == all || self.start_appraisal(player).is_ok() {
                return self.appraised < all;
            }
        }
    }

    fn rank_present(&mut self) {
        let mut rated = self.present;
        let opens_final = self.appraised == self.plans && rated.cost < i32::MAX;
        if opens_final || rated.cost < self.leader.cost {
            self.leader = rated;
        }
        if self.appraised < self.plans {
            for place in &mut self.finalists {
                if rated.cost < place.cost {
                    core::mem::swap(place, &mut rated);
                }
            }
        }
        self.appraised += 1;
    }
}

/// Whether whoever puts the next stone has to let the other choose again. Choosing is never worse
/// than being chosen against, whatever the position.
fn leaves_a_choice(opening: &Opening) -> bool {
    opening.script.iter().skip(1).any(|step| matches!(step, Step::MaySwap | Step::Fork(_)))
}

fn may_come_to_ten_offers(opening: &Opening) -> bool {
    opening.script.iter().any(|step| matches!(step, Step::Fork([Step::Offer(_), ..])))
}

fn action_at(opening: &Opening, point: Point) -> OpeningAction {
    match opening.stage() {
        OpeningStage::Offers(_) => OpeningAction::Offer(point),
        _ => OpeningAction::Play(point),
    }
}
