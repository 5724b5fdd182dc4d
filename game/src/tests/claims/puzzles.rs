//! Every sentence of the puzzles: their tasks, their hints, and what they say of right and wrong tries.

use stackstone_engine::{Attack, Colour, Point, Position, Rule, Threat};

use super::{
    Board, Judge, Rng, Tally, Tester, careless_game, careless_move, ends_in_five,
    oracle::exhaustive::{Exhaustive, every_defence},
    plies_after, point_after, word_after,
};
use crate::action::{Action, PuzzleAction, Screen, Shelf, Travel};

/// The longest that the judge looks for a win of which no length is given.
const LONGEST_WIN: u32 = 60;
/// The game's searches are short here. What it says must be true however little it finds.
const NODES: u64 = 4_000;

/// A move, and the position that it is played in.
type Move = (Position, Point);

struct Examiner<'a> {
    game: Tester,
    rule: Rule,
    rng: &'a mut Rng,
    judge: &'a mut Judge,
    tally: &'a mut Tally,
}

fn points_in(sentence: &str) -> Vec<Point> {
    sentence.split([' ', ',', ':']).filter_map(|word| word.parse().ok()).collect()
}

fn passed(position: &Position) -> Position {
    let mut passed = position.clone();
    passed.set_to_move(position.to_move().opponent());
    passed
}

fn has_point_for(board: &mut Board, colour: Colour, threat: Threat) -> bool {
    board.empties().into_iter().any(|at| board.threat(at, colour) == Some(threat))
}

/// Which thing a sentence says of a move, and whether that holds.
fn judge_deed(sentence: &str, (position, point): &Move) -> (&'static str, bool) {
    let (side, other, point) = (position.to_move(), position.to_move().opponent(), *point);
    let before = || Board::of(position);
    let after = || before().with(point, side, |it| it.clone());
    let (is_five, (fours, threes)) = (before().wins(point, side), after().fours_and_threes(point));
    let has_four = |board: Board| !board.fives(other).is_empty();
    let is_unstoppable = || fours > 0 && every_defence(&mut after(), side, 2, |_| false);
    let is_trap = || is_unstoppable() && position.rule() == Rule::Renju && side == Colour::White;
    let blocks_three = || {
        let [was, is] = [before(), after()].map(|mut it| it.open_threes_near(point, other));
        (0..4).any(|line| was[line] && !is[line])
    };
    let leaves_three = || has_point_for(&mut after(), other, Threat::OpenFour);
    // A phrase comes before any that it holds.
    let deeds: &[(&'static str, &dyn Fn() -> bool)] = &[
        ("now has no point that makes five", &|| !has_four(after())),
        ("can block only one end", &|| after().has_open_four(side)),
        ("Black may not play there", &is_trap),
        ("does not make five", &|| !is_five),
        ("makes five", &|| is_five),
        ("Five in a row wins", &|| is_five),
        ("It is exactly five", &|| is_five),
        ("but no move stops the five", &|| every_defence(&mut before(), other, 2, |_| false)),
        ("does not block the four", &|| has_four(before()) && has_four(after())),
        ("blocks a four", &|| has_four(before()) && !has_four(after())),
        ("A four must be blocked", &|| has_four(before()) && !has_four(after())),
        ("makes a four that cannot be stopped", &is_unstoppable),
        ("makes a four, and the block at", &|| {
            is_trap() && after().is_foul(points_in(sentence)[1], other)
        }),
        ("that only a foul would block", &is_trap),
        ("makes a four that one stone can stop", &|| fours > 0 && !is_unstoppable()),
        ("makes a four and an open three", &|| fours > 0 && threes > 0),
        ("makes a four, but no open three", &|| fours > 0 && threes == 0),
        ("makes a four or an open three", &|| fours + threes > 0),
        ("makes a four", &|| fours > 0),
        ("makes no four", &|| fours == 0),
        ("makes two open threes", &|| threes > 1),
        ("makes an open three, but no four", &|| threes > 0 && fours == 0),
        ("makes an open three", &|| threes > 0),
        ("makes no open three", &|| threes == 0),
        ("makes neither a four nor an open three", &|| fours + threes == 0),
        ("blocks an open three", &blocks_three),
        ("does not stop the three", &leaves_three),
        ("can no longer make an open four", &|| !leaves_three()),
        ("it becomes an open four", &|| has_point_for(&mut after(), side, Threat::OpenFour)),
        ("takes a point where", &|| before().threat(point, other).is_some()),
        (" plays ", &|| position.stone(point).is_none()),
    ];
    let said = deeds.iter().find(|it| sentence.contains(it.0));
    let (phrase, holds) = said.unwrap_or_else(|| panic!("an unknown sentence: {sentence}"));
    (phrase, holds())
}

impl<'a> Examiner<'a> {
    fn new(rule: Rule, rng: &'a mut Rng, judge: &'a mut Judge, tally: &'a mut Tally) -> Self {
        let mut game = Tester::start(&format!("--rule {rule}"));
        game.app.session.screens.puzzles.nodes = NODES;
        game.act(Screen::Puzzles);
        Self { game, rule, rng, judge, tally }
    }

    /// Does something, and returns the headline and the detail that follow.
    fn act(&mut self, action: impl Into<Action>) -> (String, String) {
        self.game.act(action);
        self.game.settle_hastily();
        self.game.status()
    }

    fn stones_on_show(&mut self, to_move: Colour) -> Position {
        let session = &self.game.app.session;
        let mut position = session.screens.shown_game(&session.context.model).position().clone();
        assert_eq!(position.rule(), self.rule);
        position.set_to_move(to_move);
        position
    }

    /// At the user's turn. Puzzles are games from the empty board, with no pass.
    fn position(&mut self) -> Position {
        let count = self.stones_on_show(Colour::Black).stone_count();
        self.stones_on_show([Colour::Black, Colour::White][count % 2])
    }

    /// Judges each sentence against the move of `line` that it names, or else against the first.
    fn judge_detail(&mut self, detail: &str, line: &[Move], now: &Position) {
        for sentence in detail.trim_end_matches('.').split(". ") {
            let (points, (start, tried)) = (points_in(sentence), &line[0]);
            let first_colour =
                sentence.split([' ', '\'']).find(|it| ["Black", "White"].contains(it));
            let side = if first_colour == Some("Black") { Colour::Black } else { Colour::White };
            let names_side = sentence.starts_with("Black") || sentence.starts_with("White");
            let is_named = |it: &&Move| {
                let mover = if names_side { side } else { start.to_move() };
                points.first() == Some(&it.1) && it.0.to_move() == mover
            };
            let named = line.iter().find(is_named);
            let mut after_try = start.clone();
            let _ = after_try.play(*tried);
            let fours_win = |position: &Position| {
                Exhaustive::new(side, Some(Attack::Fours)).attacks(&mut Board::of(position), 5)
            };
            let has = |words| sentence.contains(words);
            let (kind, holds) = if has("still makes five at") {
                (
                    "still makes five",
                    [start, &after_try].iter().all(|it| Board::of(it).wins(points[0], side)),
                )
            } else if has("wins by force") {
                let first = line.iter().position(|it| it.0.to_move() == side).unwrap();
                let (from, moves) =
                    (&line[first].0, line[first..].iter().map(|it| it.1).collect::<Vec<_>>());
                let most = plies_after(sentence, "by force in ").unwrap();
                let shown = plies_after(sentence, "and here in ").unwrap_or(most);
                let agrees = shown == moves.len() as u32 && ends_in_five(from, &moves, side);
                ("wins by force", agrees && shown <= most && self.judge.wins(from, most))
            } else if let Some(plies) = plies_after(sentence, "can win in ")
                .or(plies_after(sentence, " takes ").filter(|_| has("quickest")))
            {
                ("can win in", now.to_move() == side && self.judge.wins(now, plies))
            } else if has("was threatening a win") {
                (
                    "was threatening",
                    start.to_move() != side
                        && line[1] == (passed(start), points[0])
                        && self.judge.wins(&line[1].0, LONGEST_WIN),
                )
            } else if has("has no win by threats left") || has("finds no forced win") {
                ("no win", now.to_move() == side && !fours_win(now))
            } else if has("does not stop the attack") || has("but that is not enough") {
                (
                    "fails to defend",
                    (has("attack") || judge_deed(sentence, &line[0]).1)
                        && self.judge.wins(&after_try, LONGEST_WIN),
                )
            } else if has("White must block the four") || has("White cannot block both") {
                ("four-three wins", self.judge.wins_by(start, *tried, 5))
            } else if has("Renju forbids Black") {
                ("forbids", Board::of(start).is_foul(points[0], Colour::Black))
            } else if has("It lies in the square") {
                let is_within =
                    |of: fn(Point) -> u8| (of(points[0])..=of(points[1])).contains(&of(*tried));
                ("square", is_within(Point::column) && is_within(Point::row))
            } else {
                let about = if points.is_empty() { &line[0] } else { named.expect(sentence) };
                judge_deed(sentence, about)
            };
            self.tally.confirm(kind, holds, &format!("{sentence} / {detail}"), start);
        }
    }

    /// Steps through the line on show, which begins in `start`, and judges all that is said.
    fn judge_line(&mut self, start: &Position, tried: Point) {
        let (words, other) = (self.game.status(), start.to_move().opponent());
        let home = self.stones_on_show(Colour::Black);
        let (mut line, mut captions, mut before) = (Vec::<Move>::new(), Vec::new(), start.clone());
        let mut caption = self.act(Travel::Start);
        loop {
            let shown = self.stones_on_show(Colour::Black);
            if caption.0.contains("threat") && line.len() == 1 {
                before = passed(start);
            }
            let new: Vec<_> =
                shown.points().filter(|&at| shown.stone(at) != before.stone(at)).collect();
            // A foul is marked, and not played.
            let point = if new.is_empty() && line.is_empty() { tried } else { new[0] };
            assert!(
                new.len() <= 1 && new.iter().all(|&at| shown.stone(at) == Some(before.to_move())),
                "{new:?} {caption:?}"
            );
            line.push((before.clone(), point));
            before.play(point).unwrap();
            captions.push((caption, shown == home));
            if self.game.app.session.screens.puzzles.is_at_end_of_line() {
                break;
            }
            caption = self.act(Travel::Forward);
        }
        let at_home =
            captions.iter().position(|it| it.0 == words && it.1).expect("the words come back");
        let mut now = home;
        now.set_to_move([other, start.to_move()][at_home % 2]);
        self.judge_detail(&words.1, &line, &now);
        for (step, ((headline, detail), _)) in
            captions.iter().enumerate().filter(|it| it.0 != at_home)
        {
            self.judge_detail(detail, &line[step..], start);
            let Some((winner, counter)) = headline.split_once(": move ") else { continue };
            let first = usize::from(
                winner.ends_with("threat") || !winner.starts_with(&start.to_move().to_string()),
            );
            let moves: Vec<_> = line[first..].iter().map(|it| it.1).collect();
            let holds = counter
                == format!("{} of {}", (step - first) / 2 + 1, moves.len().div_ceil(2))
                && ends_in_five(&line[first].0, &moves, line[first].0.to_move());
            self.tally.confirm("move n of m", holds, headline, start);
        }
    }

    /// Plays a move at the puzzle's last turn, judges what comes of it, and returns the headline.
    fn judge_try(&mut self, start: &Position, point: Point) -> String {
        let turn = self.position();
        let (headline, detail) = self.act(Action::Point(point));
        if headline.starts_with("Solved") && Board::of(&turn).wins(point, turn.to_move()) {
            self.judge_line(start, point);
        } else if self.game.offers("Try again") || headline.starts_with("Solved") {
            self.judge_line(&turn, point);
        } else {
            let (mut after, now) = (turn.clone(), self.position());
            after.play(point).unwrap();
            let reply = now.points().find(|&at| now.stone(at) != after.stone(at)).unwrap();
            self.judge_detail(&detail, &[(turn, point), (after, reply)], &now);
        }
        headline
    }

    /// Judges each stage against the move that the last one names.
    fn judge_hints(&mut self) -> Option<Point> {
        let (position, mut details) = (self.position(), Vec::new());
        for _ in 0..3 {
            let (headline, detail) = self.act(Action::Hint);
            details.push(detail);
            if let Some(point) = point_after(&headline, "Hint: try ") {
                let line = [(position.clone(), point)];
                details.iter().for_each(|detail| self.judge_detail(detail, &line, &position));
                return Some(point);
            }
        }
        None
    }

    /// The task, some careless tries, the solution, and then the way that the hints lead.
    fn judge_puzzle(&mut self, tries: usize) {
        let (start, (_, task)) = (self.position(), self.game.status());
        if let Some(plies) = plies_after(&task, "can be done in ") {
            self.tally.confirm("can be done", self.judge.wins(&start, plies), &task, &start);
        } else if let Some(plies) = plies_after(&task, "threatens to win in ") {
            self.tally.confirm("threatens", self.judge.wins(&passed(&start), plies), &task, &start);
        }
        for _ in 0..tries {
            let near = |at: &Point| {
                let is_close = |it: Point| {
                    it.column().abs_diff(at.column()).max(it.row().abs_diff(at.row())) < 3
                };
                start.points().any(|it| start.stone(it).is_some() && is_close(it))
            };
            let careless = (0..20).filter_map(|_| careless_move(&start, self.rng)).find(near);
            let Some(point) = careless else { continue };
            self.judge_try(&start, point);
            self.act(PuzzleAction::Restart);
        }
        if self.act(PuzzleAction::Solution).0 == "The solution" {
            self.judge_line(&start, start.points().next().unwrap());
        }
        self.act(PuzzleAction::Restart);
        while let Some(point) = self.judge_hints() {
            let headline = self.judge_try(&start, point);
            if headline.starts_with("Solved") || self.game.offers("Try again") {
                self.tally
                    .0
                    .entry(if headline.starts_with("Solved") { "solved" } else { "misled" })
                    .and_modify(|it| *it += 1)
                    .or_insert(1);
                break;
            }
        }
    }
}

#[test]
fn all_that_the_lessons_say_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        let mut it = Examiner::new(rule, rng, judge, tally);
        while word_after(&it.game.status().1, "can be done in ").is_none() {
            let start = it.position();
            // Each point that makes or takes a threat, and each foul: the answers are among them.
            let is_sharp = |&at: &Point| {
                let mut board = Board::of(&start);
                let is_strong = |colour| {
                    matches!(
                        start.threat(at, colour),
                        Some(Threat::Four | Threat::OpenFour | Threat::Five)
                    )
                };
                start.stone(at).is_none()
                    && (board.is_foul(at, Colour::Black)
                        || [Colour::Black, Colour::White].into_iter().any(is_strong))
            };
            for point in start.points().filter(is_sharp) {
                it.judge_try(&start, point);
                it.act(PuzzleAction::Restart);
            }
            it.judge_puzzle(2);
            it.act(PuzzleAction::Next);
        }
    });
    assert_eq!((tally.0["solved"], tally.0.get("misled")), (33, None));
    tally.expect(
        5,
        &["still makes five", "does not make five", "does not stop the three", "square"],
    );
    tally.expect(
        5,
        &["makes a four that one stone can stop", "makes no open three", "four-three wins"],
    );
    tally.expect(
        1,
        &["forbids", "makes a four, and the block at", "makes a four, but no open three"],
    );
}

#[test]
fn all_that_a_sample_of_the_book_says_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        let mut it = Examiner::new(rule, rng, judge, tally);
        for shelf in [Shelf::Attack, Shelf::Defence] {
            it.act(PuzzleAction::Shelf(shelf));
            for _ in 0..it.rng.u8(1..=11) {
                it.act(PuzzleAction::Next);
            }
            it.judge_puzzle(6);
        }
    });
    tally.expect(5, &["can be done", "threatens", "was threatening", "can win in", "no win"]);
    tally.expect(20, &["fails to defend", "wins by force", "move n of m"]);
}

/// Small crowded boards have what the book lacks: fours on both sides, fouls, and no win at all.
#[test]
fn all_that_the_puzzles_of_careless_games_say_is_true() {
    let tally = Tally::of_every_rule(|rule, rng, judge, tally| {
        let mut it = Examiner::new(rule, rng, judge, tally);
        for is_defence in [false, true].repeat(4) {
            let (pos, position) = careless_game(rule, 8, it.rng.usize(12..=26), it.rng);
            let save = careless_move(&position, it.rng).filter(|_| is_defence);
            let task = save.map(|point| format!("&saves={point}&win=5")).unwrap_or_default();
            it.game.handle(crate::Input::Link(format!("puzzle={pos}&rule={rule}&size=8{task}")));
            it.game.settle_hastily();
            it.judge_puzzle(4);
        }
    });
    tally.expect(10, &["still makes five", "does not block the four", "wins by force", "no win"]);
}
