//! Three even stones for `SWAP2BOARD`. An [`Opener`](crate::Opener) would cost a firmware 12 KiB of
//! flash more, and more RAM than the smallest has left.

use crate::{
    Error, Limits, Player, Point, Position, Progress, TableEntry,
    random::{Random, scramble},
};

/// Openings that get a short search, which takes half of the limits in all.
const CANDIDATES: u8 = 24;
/// The most even of them share the other half: the best of many short searches is mostly luck.
const FINALISTS: u8 = 4;
/// How many columns and rows the second and third stones may lie from the first.
const SPREAD: u8 = 3;

/// The search for the most even of some openings that the seed draws.
#[derive(Debug)]
pub(super) struct FirstStones {
    limits: Limits,
    /// When the search of the present opening began.
    began_ms: u32,
    /// The most even candidates so far, best first.
    shortlist: [Rated; FINALISTS as usize],
    /// How many searches of openings have ended.
    searched: u8,
    /// The finalist or, before any has been searched, the candidate that is ahead.
    leader: Rated,
}

#[derive(Clone, Copy, Debug)]
struct Rated {
    candidate: u8,
    /// 255 for a score of zero, and less the further from it. Zero for an empty place.
    evenness: u8,
}

impl FirstStones {
    pub(super) const fn new(limits: Limits) -> Self {
        const NONE: Rated = Rated { candidate: 0, evenness: 0 };
        Self {
            limits,
            began_ms: 0,
            shortlist: [NONE; FINALISTS as usize],
            searched: 0,
            leader: NONE,
        }
    }

    /// Starts the search of the next opening on the `empty` board.
    pub(super) fn start<P: Player + ?Sized>(
        &self,
        player: &mut P,
        empty: &Position,
    ) -> Result<(), Error> {
        let mut position = empty.clone();
        for &point in &self.stones(self.candidate(), empty.size()) {
            position.play(point)?;
        }
        let rivals = if self.searched < CANDIDATES { CANDIDATES } else { FINALISTS };
        player.start(&position, self.limits.share(2 * u32::from(rivals)))
    }

    /// As [`Player::step`].
    pub(super) fn step<P: Player + ?Sized>(
        &mut self,
        player: &mut P,
        table: &mut [TableEntry],
        (nodes, elapsed_ms): (u32, u32),
        empty: &Position,
    ) -> Progress {
        let progress = player.step(table, nodes, elapsed_ms.saturating_sub(self.began_ms));
        if progress == Progress::Done {
            self.rate(player);
            self.began_ms = elapsed_ms;
        }
        let finished = self.searched == CANDIDATES + FINALISTS
            || self.limits.is_out_of_time(elapsed_ms)
            || progress == Progress::Done && self.start(player, empty).is_err();
        if finished { Progress::Done } else { Progress::Pending }
    }

    /// The most even opening so far.
    pub(super) fn best(&self, size: u8) -> [Point; 3] {
        self.stones(self.leader.candidate, size)
    }

    /// The candidate that is being searched.
    fn candidate(&self) -> u8 {
        let finalist = self.searched.checked_sub(CANDIDATES);
        finalist.map_or(self.searched, |rank| self.shortlist[usize::from(rank)].candidate)
    }

    fn rate<P: Player + ?Sized>(&mut self, player: &P) {
        let value = player.line(0).map_or(u32::MAX, |line| line.score.value().unsigned_abs());
        let mut rated = Rated { candidate: self.candidate(), evenness: evenness(value) };
        if self.searched == CANDIDATES || rated.evenness > self.leader.evenness {
            self.leader = rated;
        }
        if self.searched < CANDIDATES {
            for place in &mut self.shortlist {
                if rated.evenness > place.evenness {
                    core::mem::swap(place, &mut rated);
                }
            }
        }
        self.searched += 1;
    }

    /// A candidate's stones follow from its number, so they need no storage.
    fn stones(&self, candidate: u8, size: u8) -> [Point; 3] {
        let mut random = Random::new(scramble(self.limits.seed) ^ u32::from(candidate));
        let (mut stones, mut laid) = ([Point::at(0, 0); 3], 0);
        while laid < stones.len() {
            let mut draw = |first: u8| {
                let near = (first.saturating_sub(SPREAD), size.min(first + SPREAD + 1));
                let (from, to) = if laid == 0 { (1, size - 1) } else { near };
                from + random.below((to - from).into()) as u8
            };
            stones[laid] = Point::at(draw(stones[0].column()), draw(stones[0].row()));
            laid += usize::from(!stones[..laid].contains(&stones[laid]));
        }
        stones
    }
}

/// From 255 at zero down to 1, finely near zero, so that any player's scale fits in a byte.
fn evenness(distance: u32) -> u8 {
    const HALF_AT: u32 = 256;
    1 + (254 * HALF_AT / distance.saturating_add(HALF_AT)) as u8
}
