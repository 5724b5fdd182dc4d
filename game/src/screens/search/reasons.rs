//! The engine's reasons in words, with the numbers that decided each.

use stackstone_engine::{Node, Reason};

use super::{
    watch::Watch,
    words::{self, depth},
};
use crate::language::{Language, say};

/// A heading, and the sentences under it. `node` is the top of the stack.
pub fn explain(language: Language, watch: &Watch, reason: Reason, node: Node) -> (String, String) {
    use Reason::*;
    let (side, other) = (words::side(node.maximising), words::side(!node.maximising));
    let [alpha, beta] = words::bounds(language, node);
    let (own_bound, other_bound) = if node.maximising { (&alpha, &beta) } else { (&beta, &alpha) };
    let left = depth(node.depth.unwrap_or(0));
    let score = |value| words::score(language, value);
    match reason {
        Aspiration => {
            (say!(language, reason_aspiration), say!(language, reason_aspiration_why, alpha, beta))
        }
        WindowMissed { value } => {
            let value = score(value);
            (
                say!(language, reason_window_missed),
                say!(language, reason_window_missed_why, alpha, beta, value),
            )
        }
        WinAtSight { plies } => (
            say!(language, reason_win_at_sight),
            say!(language, reason_win_at_sight_why, side, plies),
        ),
        BoardFull => (say!(language, reason_board_full), say!(language, reason_board_full_why)),
        QuickerWinKnown => {
            (say!(language, reason_quicker_win_known), say!(language, reason_quicker_win_known_why))
        }
        TableHit { depth: stored } => {
            let stored = depth(stored);
            (say!(language, reason_table_hit), say!(language, reason_table_hit_why, stored, left))
        }
        Evaluation { value } => {
            let value = score(value);
            (say!(language, reason_evaluation, value), say!(language, reason_evaluation_why, left))
        }
        Network { correction } => {
            let (value, correction) = (score(watch.evaluation), format!("{correction:+}"));
            (
                say!(language, reason_network, correction),
                say!(language, reason_network_why, value, correction),
            )
        }
        ReverseFutility { estimate, margin } => {
            let estimate = score(estimate);
            (
                say!(language, reason_reverse_futility),
                say!(language, reason_reverse_futility_why, other, other_bound, estimate, margin),
            )
        }
        Horizon => (say!(language, reason_horizon), say!(language, reason_horizon_why, side)),
        Four { point } => (say!(language, reason_four, point), say!(language, reason_four_why)),
        Block { point } => (say!(language, reason_block, point), say!(language, reason_block_why)),
        NoWinByFours => (
            say!(language, reason_no_win_by_fours),
            say!(language, reason_no_win_by_fours_why, side),
        ),
        TableMove { point } => {
            (say!(language, reason_table_move, point), say!(language, reason_table_move_why))
        }
        History { point, bonus } => (
            say!(language, reason_history, point),
            say!(language, reason_history_why, point, bonus),
        ),
        Killer { point, bonus } => (
            say!(language, reason_killer, point),
            say!(language, reason_killer_why, point, other, bonus),
        ),
        Extension { point, cost } => {
            let cost = depth(cost);
            (say!(language, reason_extension), say!(language, reason_extension_why, point, cost))
        }
        NullWindow { point } => (
            say!(language, reason_null_window),
            say!(language, reason_null_window_why, point, own_bound),
        ),
        Reduction { point, rank, by } => {
            let by = depth(by);
            (
                say!(language, reason_reduction),
                say!(language, reason_reduction_why, point, rank, by),
            )
        }
        FullDepth { point, value } => {
            let value = score(value);
            (
                say!(language, reason_full_depth),
                say!(language, reason_full_depth_why, point, value, own_bound),
            )
        }
        FullWindow { point } => (
            say!(language, reason_full_window),
            say!(language, reason_full_window_why, point, own_bound),
        ),
        MoveCount { tried } => {
            (say!(language, reason_move_count), say!(language, reason_move_count_why, tried, left))
        }
        UnlikelyMoves { gap, limit } => (
            say!(language, reason_unlikely_moves),
            say!(language, reason_unlikely_moves_why, gap, limit),
        ),
        OnlyAnswers => {
            (say!(language, reason_only_answers), say!(language, reason_only_answers_why))
        }
        StackFull { frames } => {
            (say!(language, reason_stack_full), say!(language, reason_stack_full_why, frames))
        }
        ArenaFull { listed } => {
            (say!(language, reason_arena_full), say!(language, reason_arena_full_why, listed))
        }
        ProofNumbers { point, proof, disproof } => (
            say!(language, reason_proof_numbers, point),
            say!(language, reason_proof_numbers_why, proof, disproof),
        ),
        Postponed { proof, disproof } => (
            say!(language, reason_postponed),
            say!(language, reason_postponed_why, proof, disproof),
        ),
        Pass => (say!(language, reason_pass), say!(language, reason_pass_why)),
        Proven => (say!(language, reason_proven), say!(language, reason_proven_why)),
        Disproven => (say!(language, reason_disproven), say!(language, reason_disproven_why)),
        OutOfReach => {
            (say!(language, reason_out_of_reach), say!(language, reason_out_of_reach_why))
        }
        Restart { plies } => {
            (say!(language, reason_restart), say!(language, reason_restart_why, plies))
        }
        _ => Default::default(),
    }
}
