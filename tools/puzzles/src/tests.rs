use stackstone_engine::{Attack, Threat, parse_pos};

use super::*;
use crate::{
    defence::{is_in_plain_danger, is_refuted, threat},
    judge::Judge,
};

/// The puzzles may have been made with other weights, which order the moves differently.
const PATIENCE: u64 = 500;

fn field(line: &str, index: usize) -> &str {
    line.split(' ').nth(index).unwrap()
}

#[test]
fn every_shipped_win_is_proved_again() {
    let mut judge = Judge::patient(PATIENCE);
    for line in read(WINS).unwrap() {
        let (game, win_in) = (game_of(&line).unwrap(), field(&line, 3).parse().unwrap());
        judge.solve(game.position(), Attack::AllThreats, win_in).unwrap().expect(&line);
        assert_eq!(judge.grade(&game, win_in).unwrap().expect(&line).to_string(), line);
    }
}

#[test]
fn every_shipped_defence_saves_where_other_moves_lose() {
    const OTHERS_TRIED: usize = 4;
    let (mut judge, mut patient) = (Judge::new(), Judge::patient(PATIENCE));
    let mut rng = Rng::with_seed(0);
    for line in [DEFENCES, HIDDEN].into_iter().flat_map(|name| read(name).unwrap()) {
        let game = game_of(&line).unwrap();
        let position = game.position();
        let saves: Vec<_> = parse_pos(field(&line, 0)).map(Result::unwrap).collect();
        assert!(threat(&mut judge, position).unwrap().is_some(), "{line}");
        assert!(saves.iter().all(|&it| !is_refuted(&mut judge, &game, it).unwrap()), "{line}");
        let is_quiet =
            |at| matches!(position.threat(at, position.to_move()), None | Some(Threat::Three));
        let mut others: Vec<_> =
            position.points().filter(|&at| is_quiet(at) && !saves.contains(&at)).collect();
        rng.shuffle(&mut others);
        for &point in &others[..OTHERS_TRIED] {
            assert!(is_refuted(&mut patient, &game, point).unwrap(), "{point} in {line}");
        }
    }
}

#[test]
fn a_hidden_danger_has_one_save_and_no_open_three() {
    assert!(is_in_plain_danger(game_of("g8 freestyle 15 3 h8a1i8a3j8").unwrap().position()));
    for line in read(HIDDEN).unwrap() {
        assert_eq!(parse_pos(field(&line, 0)).count(), 1, "{line}");
        assert!(!is_in_plain_danger(game_of(&line).unwrap().position()), "{line}");
    }
}

#[test]
fn the_files_hold_no_position_twice() {
    let lines = [WINS, DEFENCES, HIDDEN].map(|name| read(name).unwrap()).concat();
    assert!(lines.len() >= vacancies().len() + hidden_vacancies().len());
    assert_eq!(shipped_shapes().unwrap().len(), lines.len());
}

#[test]
fn a_seed_settles_the_puzzles() {
    let make = |seed| {
        let vacancies =
            vec![Vacancy::EasyWin(Rule::Renju), Vacancy::Defence(Rule::Freestyle, Danger::Any)];
        let made = Harvest::gather(&mut Rng::with_seed(seed), vacancies, HashSet::new()).unwrap();
        (made.wins[0].to_string(), made.defences[0].to_string())
    };
    let first = make(1);
    assert!(first.0.contains(" renju 15 ") && first.1.contains(" freestyle 15 "));
    assert_eq!(first, make(1));
    assert_ne!(first, make(2));
}
