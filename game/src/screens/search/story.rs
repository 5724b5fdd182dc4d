//! Each step of a search in words.

use stackstone_engine::{Event, EventKind, Node, PlayerName, Verdict};

use super::{
    reasons,
    setup::Subject,
    watch::Watch,
    words::{bounds, depth, name, score, side},
};
use crate::language::{Language, say};

/// A heading for the step on show, and the sentences that explain it.
pub fn tell(language: Language, watch: &Watch, subject: Subject) -> (String, String) {
    match (watch.event, watch.stack.last()) {
        (Some(event), Some(top)) if !watch.is_over() => match watch.reason {
            Some(reason) => reasons::explain(language, watch, reason, top.node),
            None => happening(language, watch, event, subject),
        },
        _ => conclusion(language, watch),
    }
}

fn at_the_root(language: Language, watch: &Watch, subject: Subject) -> (String, String) {
    let [max, min] = [true, false].map(|maximising| watch.mover(maximising));
    let sides = say!(language, story_max_wants_highest, max, min);
    let (heading, depth) = (say!(language, story_at_the_root), watch.iterations.len() + 1);
    match subject {
        Subject::MODERN => (
            say!(language, story_iteration, depth),
            say!(language, story_root_searched_depth, depth, sides),
        ),
        Subject::Solver => (heading, say!(language, story_max_needs_one, max, min)),
        Subject::Player(_) => (heading, sides),
    }
}

/// What a node that has just been entered is there to find out.
fn question(language: Language, node: Node, subject: Subject) -> String {
    let (side, [alpha, beta]) = (side(node.maximising), bounds(language, node));
    let is_null = node.alpha.zip(node.beta).is_some_and(|(a, b)| a.value() + 1 == b.value());
    match (subject, node.depth.map(depth)) {
        (Subject::Player(PlayerName::MonteCarlo), _) => say!(language, story_tree_moves_chosen),
        (Subject::Solver | Subject::Player(PlayerName::Greedy | PlayerName::Minimax), _) => {
            say!(language, story_enter, side)
        }
        (Subject::MODERN, None) => say!(language, story_enter_beyond_horizon, side),
        (Subject::MODERN, Some(left)) if is_null => {
            say!(language, story_enter_null_window, left, alpha, side)
        }
        (Subject::MODERN, Some(left)) => {
            say!(language, story_enter_window, left, alpha, beta, side)
        }
        (Subject::Player(_), _) => say!(language, story_enter_bounds, side),
    }
}

fn happening(
    language: Language,
    watch: &Watch,
    event: Event,
    subject: Subject,
) -> (String, String) {
    let Event { kind, level, node, .. } = event;
    let (name, [alpha, beta]) = (name(language, watch, level), bounds(language, node));
    let cause = watch.cause.map(|cause| reasons::explain(language, watch, cause, node).0);
    let averages = subject == Subject::Player(PlayerName::MonteCarlo);
    match kind {
        EventKind::Enter if level == 0 => at_the_root(language, watch, subject),
        EventKind::Enter => (say!(language, story_try, name), question(language, node, subject)),
        EventKind::Leaf(value) => {
            let value = score(language, value);
            let why = cause.map(|cause| say!(language, story_cause, cause)).unwrap_or_default();
            (
                say!(language, story_a_leaf, value),
                language.sentences([why, say!(language, story_leaf_why)]),
            )
        }
        EventKind::Return(_) if subject == Subject::Solver => {
            let cause = cause.unwrap_or_default();
            (say!(language, story_back_from, name), say!(language, story_move_taken_back, cause))
        }
        EventKind::BoundRaised(by) if node.maximising => {
            (say!(language, story_alpha_rises_to, alpha), say!(language, story_alpha_why, by))
        }
        EventKind::BoundRaised(by) => {
            (say!(language, story_beta_falls_to, beta), say!(language, story_beta_why, by))
        }
        EventKind::CutOff(by) => {
            let other = self::side(!node.maximising);
            let pruned = watch.stack.last().map_or(0, |top| top.pruned.len());
            (
                match pruned {
                    0 => say!(language, story_cut_off),
                    _ => say!(language, story_cut_off_pruned, pruned),
                },
                say!(language, story_cut_off_why, by, other),
            )
        }
        EventKind::Return(value) => {
            let (value, parent) = (score(language, value), self::side(!node.maximising));
            let why = match (level, averages, node.maximising) {
                (0, ..) => say!(language, story_value_pass_root),
                (_, true, _) => say!(language, story_return_to_mean),
                (.., true) => say!(language, story_return_to_min, parent),
                (.., false) => say!(language, story_return_to_max, parent),
            };
            (say!(language, story_returns, name, value), why)
        }
        _ => (name, String::new()),
    }
}

fn conclusion(language: Language, watch: &Watch) -> (String, String) {
    let player = watch.player();
    match watch.verdict() {
        None | Some(Verdict::Win) => {}
        Some(Verdict::None) => {
            return (say!(language, story_done_no_forced), String::new());
        }
        Some(_) => {
            let why = say!(language, story_full_buffer_hid);
            return (say!(language, story_done_no_answer), why);
        }
    }
    let best = player.best_move().map(|point| point.to_string()).unwrap_or_default();
    let why = player.line(0).map(|line| {
        let value = score(language, line.score);
        say!(language, story_value_board_shows, value)
    });
    (say!(language, story_done_play, best), why.unwrap_or_default())
}
