use stackstone_engine::{Rule, parse_pos};

use super::*;

fn position(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(rule, 15).unwrap();
    parse_pos(moves).for_each(|point| position.play(point.unwrap()).unwrap());
    position
}

#[test]
fn each_kind_of_move_gets_its_sentence_and_its_rows() {
    for (rule, moves, point, words, rows) in [
        (Rule::Freestyle, "h8a1i8o1j8a15k8o15", "l8", "makes five in a row", "[[h8, k8]]"),
        (Rule::Freestyle, "g8h8a1i8o1j8a15k8", "l8", "blocks a four", "[[h8, k8]]"),
        (
            Rule::Freestyle,
            "h8a1i8o1j8a15",
            "k8",
            "makes a four that cannot be stopped",
            "[[h8, k8]]",
        ),
        (
            Rule::Freestyle,
            "h8g8i8a1j8o1k9a15k10o15",
            "k8",
            "makes a four and an open three",
            "[[h8, k8], [k8, k10]]",
        ),
        (
            Rule::Freestyle,
            "h8a1i8o1j9a15j10o15",
            "j8",
            "makes two open threes",
            "[[h8, j8], [j8, j10]]",
        ),
        (Rule::Freestyle, "a1h8o1i8a15j8", "g8", "blocks an open three", "[[h8, j8]]"),
        (Rule::Freestyle, "a1h8o1i8a15k8", "l8", "blocks an open three", "[[h8, k8]]"),
        (Rule::Freestyle, "h8g8i8a1j8o1", "k8", "makes a four", "[[h8, k8]]"),
        // The rank's threat is two fours, of which e8 is in one.
        (Rule::Freestyle, "h8a1i8o1k8a15e9o15e10c1", "e8", "makes an open three", "[[e8, e10]]"),
        (Rule::Freestyle, "h8a1i8o1", "j8", "makes an open three", "[[h8, j8]]"),
        (Rule::Freestyle, "a1h8o1i8", "j8", "takes a point where White could attack", "[]"),
        // Six is no win here, so there is no four to block.
        (Rule::Standard, "a1e8o1f8a15g8o15i8c1j8", "h8", "is the best move found", "[]"),
    ] {
        let explanation =
            Explanation::of(&position(rule, moves), point.parse().unwrap(), None).unwrap();
        assert_eq!(explanation.in_words(Language::ENGLISH), format!("It {words}."), "{moves}");
        assert_eq!(format!("{:?}", explanation.rows), rows, "{moves}");
    }
}

#[test]
fn a_four_that_no_move_stops_is_not_called_blocked() {
    for (rule, moves, point, words) in [
        (
            Rule::Freestyle,
            "a1f8a3g8o1h8o3i8",
            "e8",
            "White has an open four, which cannot be stopped.",
        ),
        (
            Rule::Freestyle,
            "e8f8i4g8a1h8o1i5a15i6o15i7c1i8",
            "j8",
            "White has more than one four, and they cannot all be stopped.",
        ),
        (
            Rule::Renju,
            "f8j10g8k11h6l12h7a1m13i9",
            "o1",
            "White's four cannot be stopped, since the block is a foul.",
        ),
        // In caro a stone beyond the empty end stops a four that is closed at the other.
        (Rule::Caro, "g8h8a1i8o1j8a15k8", "m8", "It blocks a four."),
    ] {
        let explanation =
            Explanation::of(&position(rule, moves), point.parse().unwrap(), None).unwrap();
        assert_eq!(explanation.in_words(Language::ENGLISH), words);
    }
    let stoppable = position(Rule::Freestyle, "g8h8a1i8o1j8a15k8");
    assert!(Explanation::of(&stoppable, "m8".parse().unwrap(), None).is_none());
}
