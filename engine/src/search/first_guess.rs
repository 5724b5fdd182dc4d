//! The move to play with no search: what is on hand from the start, and what a careless level plays.

use crate::{
    Colour, Point,
    board::{Board, Danger},
    eval::{ordering, ordering::Context},
    patterns::{Pattern, class::Force},
};

/// Whether to notice what the opponent is building.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Attention {
    Careful,
    Careless,
}

/// A five, a block of one, a four that wins, or else the likeliest move. It is a foul only where
/// every empty point is one.
pub(crate) fn choose(board: &mut Board, weights: &[u8], attention: Attention) -> Point {
    let own = board.to_move();
    let urgent = urgent(board);
    let board = &*board;
    let position = board.position();
    let allowed = |&point: &Point| !position.is_foul_for(point, own);
    let vacant = || position.points().filter(|&point| position.is_vacant(point));
    urgent
        .or_else(|| likeliest(board, weights, attention))
        .or_else(|| vacant().find(allowed))
        .or_else(|| vacant().next())
        .unwrap_or(Point::NONE)
}

/// A five, a block of one, or a four that wins.
pub(crate) fn urgent(board: &mut Board) -> Option<Point> {
    board.five_point(board.to_move()).or_else(|| match board.danger() {
        Danger::Four => block(board),
        _ => board.winning_four(),
    })
}

/// A stone that stops the opponent's five or, where none does, one that stops one of them.
fn block(board: &Board) -> Option<Point> {
    let (own, opponent) = (board.to_move(), board.to_move().opponent());
    let allowed = |&point: &Point| !board.position().is_foul_for(point, own);
    let mut found = None;
    board.for_each_block(Danger::Four, |point| found = found.or(Some(point).filter(allowed)));
    let fives = board.fours(opponent).filter(|&at| board.pattern(at, opponent).is(Force::Five));
    found.or_else(|| { fives }.find(allowed))
}

fn likeliest(board: &Board, weights: &[u8], attention: Attention) -> Option<Point> {
    let own = board.to_move();
    let context = match attention {
        Attention::Careful => Context::of(board),
        Attention::Careless => Context::of(board).unaware(),
    };
    let mut best = None;
    ordering::for_each_near(board, true, |point, patterns| {
        let seen = Colour::BOTH.map(|colour| {
            let overlooked = colour != own && attention == Attention::Careless;
            if overlooked { Pattern::NONE } else { patterns[colour as usize] }
        });
        let score = context.score(weights, point, seen);
        if best.is_none_or(|(_, top)| score > top) && !board.position().is_foul_for(point, own) {
            best = Some((point, score));
        }
    });
    best.map(|(point, _)| point)
}
