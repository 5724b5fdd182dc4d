use stackstone_engine::{PlayerName, Reason, Rule, Technique, Verdict, parse_pos};

use super::{watch::Branch, *};
use crate::language::Language;

fn opened(player: PlayerName) -> SearchView {
    opened_at(Subject::Player(player), 15, "h8i9h10")
}

fn opened_at(subject: Subject, size: u8, moves: &str) -> SearchView {
    let mut position = Position::new(Rule::Renju, size).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    let mut view = SearchView::default();
    view.setup.subject = subject;
    view.open(&position);
    view
}

impl SearchView {
    fn settle(&mut self, action: impl Into<Action>) -> &Watch {
        self.apply(action.into(), 0);
        while self.goal.is_some() {
            self.pursue(0);
        }
        self.watch.as_ref().unwrap()
    }
}

#[test]
fn every_player_is_followed_node_for_node_in_a_tree_of_bounded_size() {
    for &player in PlayerName::ALL {
        let mut view = opened(player);
        while !view.settle(Travel::Forward).is_over() {
            let watch = view.watch.as_ref().unwrap();
            let is_on_top = watch.stack.len() == watch.event.unwrap().level + 1;
            assert!(is_on_top || watch.reason.is_some(), "{player}");
            assert!(!watch.stack.last().unwrap().heat.is_empty(), "{player}");
            let branches = watch.stack.iter().flat_map(|level| &level.children);
            assert!(branches.map(Branch::tips).sum::<usize>() <= 60);
        }
        let watch = view.watch.unwrap();
        assert_eq!(watch.nodes, watch.player().nodes(), "{player}");
    }
}

#[test]
fn stepping_back_shows_the_step_before() {
    for player in [PlayerName::Classic, PlayerName::MonteCarlo, PlayerName::Modern] {
        let mut view = opened(player);
        let mut events = vec![view.settle(Travel::Back).event];
        events.extend((0..30).map(|_| view.settle(Travel::Forward).event));
        for &event in events.iter().rev().skip(1) {
            assert_eq!(view.settle(Travel::Back).event, event, "{player}");
        }
    }
}

#[test]
fn stepping_over_a_move_stops_at_its_return() {
    let mut view = opened(PlayerName::Minimax);
    let watch = view.settle(SearchAction::StepOver);
    let event = watch.event.unwrap();
    assert!(matches!(event.kind, EventKind::Return(_)));
    assert_eq!((event.level, watch.nodes), (1, 1 + 3 + 9 + 27));
}

#[test]
fn running_keeps_to_the_chosen_speed_until_paused() {
    let mut view = opened(PlayerName::AlphaBeta);
    let steps_at = |view: &mut SearchView, now_ms| {
        view.pursue(now_ms);
        view.watch.as_ref().unwrap().steps
    };
    view.apply(SearchAction::RunOrPause.into(), 1_000);
    assert_eq!(view.due_ms(), Some(1_200));
    assert_eq!(steps_at(&mut view, 3_000), 1 + 2 * 5);
    view.apply(SearchAction::Speed(1).into(), 3_000);
    assert_eq!(steps_at(&mut view, 4_000), 11 + 20);
    view.apply(SearchAction::RunOrPause.into(), 4_000);
    assert_eq!((steps_at(&mut view, 9_000), view.due_ms()), (31, None));
}

#[test]
fn every_setting_on_offer_starts_a_search() {
    for &player in PlayerName::ALL {
        let mut view = opened(player);
        view.settle(SearchAction::Depth(i8::MAX));
        view.settle(SearchAction::Breadth(i8::MIN));
        use SearchAction::{Breadth, Frames, Moves, Profile, Table};
        for setting in [Breadth, Profile, Frames, Moves, Table] {
            view.settle(setting(i8::MIN));
            (0..8).for_each(|_| assert_eq!(view.settle(setting(1)).steps, 1));
        }
    }
    let mut view = opened_at(Subject::MODERN, 20, "h8");
    assert_eq!(view.settle(SearchAction::Profile(-1)).player().max_size(), 22);
}

const MIDDLE_GAME: &str = "h8i9j10h10g11i7i8g8k9";

fn story(view: &SearchView) -> (String, String) {
    view.tell(Language::ENGLISH, view.watch.as_ref().unwrap())
}

fn stop_at(stop: Stop) -> SearchAction {
    SearchAction::StopAt(Stop::all().iter().position(|&it| it == stop).unwrap())
}

#[test]
fn each_technique_is_found_and_explained_until_it_is_switched_off() {
    let mut view = opened_at(Subject::MODERN, 15, MIDDLE_GAME);
    view.settle(SearchAction::Depth(3));
    for &technique in Technique::ALL {
        let reason = view.settle(stop_at(Stop::Use(technique))).reason;
        assert_eq!(reason.and_then(Reason::technique), Some(technique));
        assert!(story(&view).1.len() > 40, "{technique}");
        view.settle(SearchAction::Switch(technique));
        assert!(view.settle(SearchAction::NextStop).is_over(), "{technique}");
        assert!(story(&view).1.ends_with("never came. It is switched off under Parts."));
        view.settle(SearchAction::Switch(technique));
    }
}

#[test]
fn a_leaf_names_its_reason_and_each_depth_gets_a_row() {
    let mut view = opened_at(Subject::MODERN, 15, MIDDLE_GAME);
    view.settle(SearchAction::Depth(2));
    let mut causes = std::collections::HashSet::new();
    while !view.settle(Travel::Forward).is_over() {
        let (heading, text) = story(&view);
        assert!(!heading.is_empty() && !text.is_empty());
        if heading.starts_with("A leaf") {
            causes.insert(text.split_once(". The search goes no deeper").unwrap().0.to_owned());
        }
    }
    assert!(
        ["A table hit", "Reverse futility", "The horizon"].iter().all(|it| causes.contains(*it))
    );
    let watch = view.watch.unwrap();
    let (last, line) = (watch.iterations.last().unwrap(), watch.player().line(0).unwrap());
    assert_eq!(watch.iterations.len(), 6);
    assert_eq!((last.best, last.score, last.nodes), (line.moves[0], line.score, watch.nodes));
}

#[test]
fn a_shrunken_arena_is_seen_to_fill_and_the_search_still_ends_with_a_move() {
    let mut view = opened_at(Subject::MODERN, 15, MIDDLE_GAME);
    assert!(view.settle(stop_at(Stop::FullArena)).is_over());
    assert!(story(&view).1.ends_with("Choose a smaller arena under Memory."));
    view.settle(SearchAction::Moves(-4));
    let [_, arena] = view.settle(SearchAction::NextStop).buffers().unwrap();
    assert_eq!((arena.used, arena.capacity), (16, 16));
    assert_eq!(story(&view).0, "The arena is full");
    view.settle(Travel::End);
    assert!(story(&view).0.starts_with("Done: play"));
}

#[test]
fn the_solver_is_followed_to_its_verdict() {
    let mut view = opened_at(Subject::Solver, 15, "g7j10g8h7f8j7g6g9");
    assert_eq!(view.settle(SearchAction::NextStop).reason, Some(Reason::Proven));
    assert_eq!(view.settle(Travel::End).verdict(), Some(Verdict::Win));
    let mut view = opened_at(Subject::Solver, 15, "h8");
    view.settle(Travel::End);
    assert_eq!(story(&view).0, "Done: no forced win");
}

#[test]
fn a_move_that_needs_no_search_is_shown_as_done() {
    let mut view = opened_at(Subject::MODERN, 15, "h8a1i8a3j8a5k8g8");
    view.settle(SearchAction::Resume);
    assert_eq!(story(&view).0, "Done: play l8");
}

#[test]
fn the_tour_comes_first_and_gives_way_to_any_other_button() {
    let mut view = opened(PlayerName::AlphaBeta);
    for place in 1..=5 {
        assert_eq!(story(&view).0, format!("Tour {place}/5"));
        assert_eq!(view.settle(SearchAction::Tour).nodes > 0, place < 5);
    }
    assert_eq!(story(&view).0, "At the root");
    view.settle(SearchAction::Tour);
    assert_eq!(story(&view).0, "Tour 1/5");
    view.settle(Travel::Forward);
    assert!(story(&view).0.starts_with("Try "));
}

#[test]
fn minimax_keeps_its_best_values_and_has_no_bounds_or_cut_offs() {
    let (mut view, mut best_at_the_root) = (opened(PlayerName::Minimax), Vec::new());
    while !view.settle(Travel::Forward).is_over() {
        let (heading, text) = story(&view);
        assert!(!["α", "β", "bound"].iter().any(|word| format!("{heading}{text}").contains(word)));
        best_at_the_root
            .extend(view.watch.as_ref().unwrap().stack[0].node.best.map(|it| it.value()));
    }
    let value = view.watch.as_ref().unwrap().player().line(0).unwrap().score.value();
    assert!(best_at_the_root.is_sorted() && best_at_the_root.last().is_some_and(|&it| it <= value));
    view.settle(Travel::Start);
    view.settle(SearchAction::NextStop);
    assert!(story(&view).1.ends_with("This player makes none, but alpha-beta does."));
    view.settle(SearchAction::Watch(Some(PlayerName::AlphaBeta)));
    while !view.settle(SearchAction::NextStop).is_over() {}
    assert!(story(&view).1.ends_with("did not come again."));
    view.settle(Travel::Back);
    assert!(!story(&view).1.contains("The stop"));
}

#[test]
fn the_total_is_the_engine_and_its_table_less_what_is_taken_away() {
    use stackstone_engine::{Engine, Micro, Profile};
    let mut view = opened_at(Subject::MODERN, 15, MIDDLE_GAME);
    let micro = size_of::<Engine<Micro>>() + 8 * Micro::TABLE_ENTRIES;
    let watch = view.settle(SearchAction::Profile(i8::MIN));
    let [stack, arena] = watch.buffers().unwrap();
    assert_eq!(watch.bytes(), micro);
    let no_arena = micro - arena.capacity * arena.item_bytes;
    assert_eq!(view.settle(SearchAction::Moves(i8::MIN)).bytes(), no_arena);
    let two_frames = no_arena - (stack.capacity - 2) * stack.item_bytes;
    assert_eq!(view.settle(SearchAction::Frames(i8::MIN)).bytes(), two_frames);
}

#[test]
fn a_missed_window_is_shown_as_the_root_was_given_it() {
    let mut sides = std::collections::HashSet::new();
    for game in ["h8i9j10h10", "h8i9h10", "h8i9i7g9", MIDDLE_GAME] {
        let mut view = opened_at(Subject::MODERN, 15, game);
        view.settle(SearchAction::Depth(3));
        let mut given = None;
        while !view.settle(stop_at(Stop::Use(Technique::Aspiration))).is_over() {
            let watch = view.watch.as_ref().unwrap();
            let (root, text) = (watch.stack[0].node, story(&view).1);
            if let Some(Reason::WindowMissed { value }) = watch.reason {
                assert_eq!(Some((root.alpha, root.beta)), given);
                let [alpha, beta] = words::bounds(Language::ENGLISH, root);
                assert!(
                    text.contains(&format!("between {alpha} and {beta}. {value} is")),
                    "{text}"
                );
                sides.insert(root.alpha.is_some_and(|alpha| value.value() <= alpha.value()));
            }
            given = Some((root.alpha, root.beta));
        }
    }
    assert_eq!(sides.len(), 2, "a value fell below a window, and another above");
}
