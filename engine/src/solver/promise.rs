//! How promising the attacker's moves look.
//!
//! The playing search's ordering knows good shapes. To that is added what matters in an attack: how
//! a move links up with the attacker's other threats, and what has won in like positions.

use super::{
    glance::{directions, line_between},
    tuning,
};
use crate::{
    Colour, Point, Position,
    board::Board,
    eval::{ordering, ordering::Context},
    patterns::{
        Direction, Pattern,
        class::{Class, Force},
    },
};

const SIDE: usize = Position::MAX_SIZE as usize;

/// [`tuning::LINK`], spread over the classes.
const LINK_BY_CLASS: [[u8; 16]; 3] = {
    const fn spread([closed_two, two, closed_three, three]: [u8; 4]) -> [u8; 16] {
        [0, 0, 0, closed_two, two, two, two, closed_three, three, three, 0, 0, 0, 0, 0, 0]
    }
    [spread(tuning::LINK[0]), spread(tuning::LINK[1]), spread(tuning::LINK[2])]
};

/// Moves that the path to a node, and the search so far, speak for.
#[derive(Clone, Copy)]
pub(super) struct Clues {
    /// The attacker's last two moves that were not forced, the later first.
    pub(super) recent: [Point; 2],
    pub(super) last_was_four: bool,
    /// What won where the defender had not thrown in one of its fours.
    pub(super) twin: Point,
    /// What won against another reply.
    pub(super) sibling: Point,
}

pub(super) struct Promise<'a> {
    own: Colour,
    context: Context,
    weights: &'a [u8],
    clues: Clues,
    /// What a stone on each point would add to the points in line that make a threat already.
    links: [[u8; SIDE]; SIDE],
}

impl<'a> Promise<'a> {
    #[inline(always)]
    pub(super) fn new(board: &Board, weights: &'a [u8], clues: Clues) -> Self {
        let (own, context) = (board.to_move(), Context::of(board));
        Self { own, context, weights, clues, links: [[0; SIDE]; SIDE] }
    }

    #[inline(never)]
    pub(super) fn find_links(&mut self, board: &Board) {
        ordering::for_each_near(board, false, |point, patterns| {
            let pattern = patterns[self.own as usize];
            let live = pattern.lines_from(Class::ClosedTwo);
            // Not `&&`: one branch is easier to predict than two.
            if (live & live.wrapping_sub(1) != 0) & (pattern.lines_from(Class::ClosedThree) != 0) {
                self.link(board, point, pattern);
            }
        });
    }

    /// Credits the points along each line through `point` that crosses a strong one there.
    fn link(&mut self, board: &Board, point: Point, pattern: Pattern) {
        let strong = [Class::ClosedThree, Class::OpenThree, Class::Four];
        let strong = strong.map(|class| pattern.lines_from(class));
        for line in directions(pattern.lines_from(Class::ClosedTwo) & !strong[2]) {
            let others = !(1 << line as u8);
            let Some(crossing) = strong.iter().rposition(|lines| lines & others != 0) else {
                continue;
            };
            for (near, class) in board.along(point, line, self.own) {
                let link = &mut self.links[usize::from(near.row())][usize::from(near.column())];
                *link = link.saturating_add(LINK_BY_CLASS[crossing][class as usize]);
            }
        }
    }

    #[inline(always)]
    pub(super) fn is_linked(&self, point: Point) -> bool {
        self.link_at(point) >= tuning::WELL_LINKED
    }

    #[inline(always)]
    fn link_at(&self, point: Point) -> u8 {
        self.links[usize::from(point.row())][usize::from(point.column())]
    }

    #[inline(always)]
    pub(super) fn score(&self, point: Point, patterns: [Pattern; 2]) -> i16 {
        let (pattern, clues) = (patterns[self.own as usize], &self.clues);
        let ordering = i32::from(self.context.score(self.weights, point, patterns));
        let lines = Direction::ALL.map(|line| i32::from(tuning::LINE_BONUS[pattern.class(line)]));
        let links = i32::from(self.link_at(point).min(tuning::MOST_LINKS));
        let live = pattern.lines_from(Class::ClosedTwo);
        let follows = clues.recent.map(|stone| line_between(stone, point) & live != 0);
        let score = ordering * tuning::ORDERING_SHARE / 16
            + lines.iter().sum::<i32>()
            + by_force(&tuning::ATTACK_BONUS, pattern)
            + links * tuning::LINK_SHARE[usize::from(pattern.reaches(Force::Three))] / 16
            + i32::from(follows[0]) * tuning::FOLLOWS_LAST[usize::from(clues.last_was_four)]
            + i32::from(!follows[0] & clues.last_was_four) * tuning::WASTES_FOUR
            + i32::from(follows[1]) * tuning::FOLLOWS_LAST_BUT_ONE
            + i32::from(point == clues.twin) * tuning::WON_FOR_TWIN
            + i32::from(point == clues.sibling) * tuning::WON_FOR_SIBLING;
        score as i16
    }
}

/// The bonus for a pattern's force. The last stands for all greater forces too.
#[inline(always)]
pub(super) fn by_force(bonuses: &[i8], pattern: Pattern) -> i32 {
    bonuses[pattern.force().min(bonuses.len() - 1)].into()
}
