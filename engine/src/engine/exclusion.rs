//! Moves that the caller leaves out at the root. They lie at the bottom of the move arena, below the
//! root's own list, so a search that has none needs no memory for them.

use super::buffers::Workspace;
use crate::{
    Point,
    eval::{ordering::Context, weights::Weights},
    patterns::class::Force,
    tree::{frame::Candidate, value},
};

/// This many places of the arena are always left to the search.
const SEARCH_ROOM: usize = 16;

impl Workspace<'_> {
    pub(super) fn exclude(self, weights: &Weights, point: Point) -> bool {
        let Self { root, walk, lines, .. } = self;
        let is_fresh = root.first_guess != Point::NONE && *walk.nodes == 0;
        let (board, position) = (&*walk.board, walk.board.position());
        let is_out = |point| walk.arena.iter().any(|excluded| excluded.point == point);
        if !is_fresh || !position.is_vacant(point) || is_out(point) {
            return is_fresh;
        }

        let (own, context) = (board.to_move(), Context::of(board));
        let ordering = weights.ordering_sets(position.rule())[own as usize];
        let makes_five = |point| board.pattern(point, own).is(Force::Five);
        let guess = position
            .points()
            .filter(|&at| at != point && position.is_vacant(at) && !is_out(at))
            .filter(|&at| !position.is_foul_for(at, own))
            .max_by_key(|&at| {
                let score = context.score(ordering, at, board.patterns(at));
                (makes_five(at), at == root.first_guess, score)
            });
        let has_room = walk.arena.len() + SEARCH_ROOM < walk.arena.capacity();
        let Some(guess) = guess.filter(|_| has_room) else { return false };

        let _ = walk.arena.push(Candidate { point, score: 0 });
        (root.first_guess, root.only_move) = (guess, false);
        root.excluded = walk.arena.len() as u16;
        root.completed_depth = makes_five(guess).into();
        root.is_running = !makes_five(guess);
        lines.forget();
        if makes_five(guess) {
            lines.report_only(guess, value::win_at(1));
        } else {
            *walk.node = root.first_frame(walk.node.danger);
        }
        true
    }
}
