use stackstone_engine::{Rule, parse_pos};

use super::{watch::Branch, *};

fn opened(player: PlayerName) -> SearchView {
    let mut position = Position::new(Rule::Renju, 15).unwrap();
    parse_pos("h8i9h10").for_each(|point| position.play(point.unwrap()).unwrap());
    let mut view = SearchView { player, ..SearchView::default() };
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
            let event = watch.event.unwrap();
            assert_eq!(watch.stack.len(), event.level + 1, "{player}");
            assert!(!watch.stack[event.level].heat.is_empty(), "{player}");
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
        for _ in BREADTHS {
            assert_eq!(view.settle(SearchAction::Breadth(1)).steps, 1);
        }
    }
}
