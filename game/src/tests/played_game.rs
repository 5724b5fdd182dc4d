//! The played game is a fact: whatever else is done, it equals a plain model that the test keeps.

use std::collections::BTreeSet;

use fastrand::Rng;
use stackstone_engine::{Colour, Game, Point, Rule};
use stackstone_records::{Decision, NodeId};

use super::tester::{Disk, Tester};
use crate::{
    Input, Key, Seat, Storage,
    action::{PlayAction, Screen, TreeAction},
    model::{Contest, Score, Setup, TimeControl},
};

const STEPS: usize = 700;
const SIZE: u8 = 7;
const CLOCK: TimeControl = TimeControl { minutes: 1, increment_seconds: 1 };

/// A game as a scoresheet has it.
#[derive(Clone, Debug, PartialEq)]
struct Sheet {
    moves: Vec<Point>,
    result: Option<Decision>,
    /// What both sides have left.
    clocks: [u32; 2],
}

impl Sheet {
    /// As a window has it. The clocks are to the second, as they are shown.
    fn of(contest: &Contest) -> Self {
        let (tree, clock) = (contest.document.tree(), contest.terms.players.clock.as_ref());
        let path = tree.path(contest.document.end().node);
        let moves: Vec<_> = path.iter().filter_map(|&node| tree.move_at(node)?.point).collect();
        let left = |colour| clock.unwrap().left_ms(moves.len(), colour);
        let clocks = [Colour::Black, Colour::White].map(left);
        Self { moves, result: contest.document.result(), clocks }.to_the_second()
    }

    fn to_the_second(&self) -> Self {
        Self { clocks: self.clocks.map(|ms| ms.div_ceil(1000)), ..self.clone() }
    }

    fn game(&self) -> Game {
        let mut game = Game::new(Rule::Freestyle, SIZE).unwrap();
        self.moves.iter().for_each(|&point| game.play(point).unwrap());
        game
    }

    fn to_move(&self) -> Colour {
        [Colour::Black, Colour::White][self.moves.len() % 2]
    }
}

/// The plain model of one game.
struct Plain {
    name: String,
    seats: [Seat; 2],
    now: Sheet,
    /// The sheet just before each move, and those that undo has left.
    before: Vec<Sheet>,
    undone: Vec<Sheet>,
}

impl Plain {
    fn is_persons_turn(&self, sheet: &Sheet) -> bool {
        self.seats[sheet.to_move() as usize] == Seat::Human
    }

    fn spend(&mut self, ms: u64) {
        if self.now.result.is_some() || self.now.moves.is_empty() {
            return;
        }
        let side = self.now.to_move();
        let left = &mut self.now.clocks[side as usize];
        *left = left.saturating_sub(ms as u32);
        if *left == 0 {
            self.now.result = Some(Decision::Time(side.opponent()));
        }
    }

    fn play(&mut self, point: Point) {
        self.undone.clear();
        self.before.push(self.now.clone());
        self.now.clocks[self.now.to_move() as usize] += CLOCK.increment_ms();
        self.now.moves.push(point);
        let decision = |winner: Option<Colour>| winner.map_or(Decision::Draw, Decision::Win);
        self.now.result = self.now.game().outcome().map(|outcome| decision(outcome.winner()));
    }

    /// Goes back to the person's last turn, and says by how many moves.
    fn undo(&mut self) -> usize {
        let Some(turn) = self.before.iter().rposition(|it| self.is_persons_turn(it)) else {
            return 0;
        };
        let moves = self.before.len() - turn;
        for _ in 0..moves {
            self.undone.push(std::mem::replace(&mut self.now, self.before.pop().unwrap()));
        }
        moves
    }

    fn redo(&mut self) {
        while let Some(sheet) = self.undone.pop() {
            self.before.push(std::mem::replace(&mut self.now, sheet));
            if self.is_persons_turn(&self.now) {
                break;
            }
        }
    }

    /// Whether the person won against the computer, if either did.
    fn score(&self) -> Option<bool> {
        let winner = self.now.result?.winner().filter(|_| self.seats[0] != self.seats[1])?;
        Some(self.seats[winner as usize] == Seat::Human)
    }
}

/// A window, with the model of the game that it plays.
struct Table {
    window: Tester,
    plain: Plain,
    /// Its own copy of the file that says which game is on show, as each tab of a browser has.
    place: Vec<u8>,
}

struct Run {
    random: Rng,
    disk: Disk,
    /// The games that have been left.
    left: Vec<Plain>,
    /// Every line that was on a board, with its game's name.
    entered: BTreeSet<(String, Vec<Point>)>,
    seen: BTreeSet<&'static str>,
}

impl Run {
    fn new_game(&mut self, window: &mut Tester) -> Plain {
        use Seat::*;
        let seats = self.random.choice([[Human, Engine], [Engine, Human], [Human, Human]]).unwrap();
        let (level, clock) = ("1".parse().unwrap(), Some(CLOCK));
        window.app.session.context.model.settings.new_game =
            Setup { size: SIZE, seats, level, clock, ..Setup::default() };
        window.key(Key::Character('n'));
        self.press(window, "Start");
        let now = Sheet { moves: Vec::new(), result: None, clocks: [60_000; 2] };
        let name = window.contest().filing.name.clone();
        Plain { name, seats, now, before: Vec::new(), undone: Vec::new() }
    }

    /// Presses a button that leads elsewhere, as often as not twice.
    fn press(&mut self, window: &mut Tester, label: &str) {
        let place = window.place_of(label);
        match self.random.u8(..4) {
            0 => window.double_click(place),
            1 => window.double_tap(place),
            _ => window.click(&[label]),
        }
    }

    fn empty_point(&mut self, game: &Game) -> Option<Point> {
        let position = game.position();
        self.random.choice(
            position.points().filter(|&it| position.stone(it).is_none()).collect::<Vec<_>>(),
        )
    }

    fn click_anywhere(&mut self, window: &mut Tester) {
        if let Some(point) = self.empty_point(window.document().game()) {
            window.click(&[&point.to_string()]);
        }
    }

    fn note(&mut self, window: &Tester) {
        // Where only the computer has moved, nothing has been entered.
        if window.contest().filing.blank {
            return;
        }
        let line = window.document().game().moves().flatten().collect();
        self.entered.insert((window.contest().filing.name.clone(), line));
    }

    fn play(&mut self, Table { window, plain, .. }: &mut Table) {
        // The strongest threat, if there is any, so that games end on the board too.
        let (game, side) = (plain.now.game(), plain.now.to_move());
        let position = game.position();
        let threats = position.points().filter_map(|it| Some((position.threat(it, side)?, it)));
        let from_centre = |it: &Point| it.column().abs_diff(SIZE / 2) + it.row().abs_diff(SIZE / 2);
        let quiet = (0..9).filter_map(|_| self.empty_point(&game)).min_by_key(from_centre);
        let point = threats.max_by_key(|it| it.0 as u8).map(|it| it.1).or(quiet).unwrap();
        window.click(&[&point.to_string()]);
        plain.play(point);
    }

    /// Lets the computer move, on its own clock.
    fn answer(&mut self, Table { window, plain, .. }: &mut Table) {
        for _ in 0..1_000 {
            if plain.now.result.is_some() || plain.is_persons_turn(&plain.now) {
                return;
            }
            window.wait(50);
            plain.spend(50);
            if let Some(point) = window.document().game().moves().nth(plain.now.moves.len()) {
                plain.play(point.unwrap());
            }
        }
        panic!("the game stalls at {:?}", plain.now);
    }

    /// Does things that must leave the game as it is, and comes back to it.
    fn wander(&mut self, table: &mut Table) {
        let (window, is_over) = (&mut table.window, table.plain.now.result.is_some());
        let mut may_play = is_over;
        for _ in 0..self.random.usize(1..14) {
            let screen = window.app.session.screens.current();
            match self.random.u8(..12) {
                0 => window.key(Key::Character('2')),
                1 => {
                    window.key(Key::Character('3'));
                    window.think(30);
                }
                2 => window.key(
                    self.random.choice([Key::PageUp, Key::PageDown, Key::Home, Key::End]).unwrap(),
                ),
                3 if window.offers("Try again") => {
                    self.press(window, "Try again");
                    self.seen.insert(if is_over { "a retry after the end" } else { "a retry" });
                    may_play = true;
                }
                4 if may_play => window.key(Key::Character('1')),
                5 if screen != Screen::Play || may_play => {
                    window.key(Key::Character(self.random.choice(['u', 'u', 'r', 'v']).unwrap()))
                }
                6 if screen == Screen::Play && may_play && window.offers("Resign") => {
                    window.click(&["Resign", "Resign"]);
                }
                7 if screen == Screen::Play && may_play => (0..9).for_each(|_| window.wait(50)),
                8 => self.restart(window, &mut table.plain),
                _ if screen == Screen::Analyse || screen == Screen::Play && may_play => {
                    self.click_anywhere(window)
                }
                _ => {}
            }
            self.note(window);
            assert_eq!(Sheet::of(window.contest()), table.plain.now.to_the_second());
        }
        if window.contest().retry.is_some() && !is_over {
            table.plain.undone.clear();
        }
        window.key(Key::Character('1'));
        window.act(PlayAction::Return);
    }

    /// Quits or kills the window, and opens another.
    fn restart(&mut self, window: &mut Tester, plain: &mut Plain) {
        let quits = self.random.bool();
        if quits {
            window.handle(Input::Quit);
        }
        window.restart();
        // A kill keeps the second that a clock shows, and quitting keeps all.
        let (clock, before) =
            (window.contest().terms.players.clock.as_ref().unwrap(), plain.now.clone());
        plain.now.clocks =
            [Colour::Black, Colour::White].map(|it| clock.left_ms(before.moves.len(), it));
        assert_eq!(plain.now.to_the_second(), before.to_the_second());
        assert!(!quits || plain.now == before);
    }

    fn step(&mut self, table: &mut Table) {
        let Table { window, plain, .. } = table;
        let is_over = plain.now.result.is_some();
        let persons_turn = plain.is_persons_turn(&plain.now);
        match self.random.u8(..40) {
            0..6 => self.wander(table),
            6..8 => self.restart(window, plain),
            8 => {
                let place = self.disk.bytes("window.json");
                let mut onlooker = Tester::on(&self.disk, "");
                onlooker.app.session.screens.review.nodes = 200;
                onlooker.key(Key::Character('3'));
                onlooker.think(60);
                self.disk.put("window.json", &place);
            }
            9 if !plain.now.moves.is_empty() => {
                window.key(Key::Delete);
                self.restart(window, plain);
                window.act(TreeAction::Restore);
            }
            _ if is_over && self.random.bool() => self.wander(table),
            roll if is_over || roll == 10 => {
                let new = self.new_game(window);
                self.left.push(std::mem::replace(plain, new));
            }
            11..15 => {
                self.seen.extend((plain.undo() > 0).then_some("an undo"));
                window.key(Key::Character('u'));
            }
            15..19 => {
                self.seen.extend((!plain.undone.is_empty()).then_some("a redo"));
                plain.redo();
                window.key(Key::Character('r'));
            }
            19..21 if plain.before.iter().any(|it| plain.is_persons_turn(it)) => {
                (0..plain.undo()).for_each(|_| window.key(Key::PageUp));
                self.seen.insert("a step back");
                self.play(table);
            }
            21..25 if persons_turn => {
                let ms = self.random.choice([300, 2_700, 55_000]).unwrap();
                window.wait(ms);
                plain.spend(ms);
            }
            25 => {
                self.press(window, "Resign");
                self.press(window, "Resign");
                let person = [Colour::Black, Colour::White]
                    .into_iter()
                    .find(|&it| plain.seats[it as usize] == Seat::Human);
                let loser = if persons_turn { plain.now.to_move() } else { person.unwrap() };
                plain.now.result = Some(Decision::Resignation(loser.opponent()));
            }
            26 => {
                ["Menu", "End in a draw", "Draw"].into_iter().for_each(|it| self.press(window, it));
                plain.now.result = Some(Decision::Draw);
            }
            _ if persons_turn => self.play(table),
            _ => self.answer(table),
        }
        assert_eq!(Sheet::of(table.window.contest()), table.plain.now.to_the_second());
        assert!(!table.window.app.session.dialogs.is_open(), "{:?}", table.window.texts());
        self.note(&table.window);
    }

    /// Checks what a new window finds in My games.
    fn check(&mut self, tables: &[Table]) {
        let games: Vec<_> = self.left.iter().chain(tables.iter().map(|it| &it.plain)).collect();
        let (mut window, mut found) = (Tester::on(&self.disk.copy(), ""), BTreeSet::new());
        window.act(Screen::Analyse);
        window.open_each_game(|window| {
            let (name, tree) = (&window.contest().filing.name, window.document().tree());
            let plain = games.iter().find(|it| it.name == *name).expect("no game is kept twice");
            assert_eq!(Sheet::of(window.contest()), plain.now.to_the_second());
            // A saved file tells other programs the same.
            let saved = window.document().to_export();
            let main_line = saved.line(NodeId::ROOT).filter_map(|it| saved.move_at(it)?.point);
            assert_eq!(
                (main_line.collect::<Vec<_>>(), saved.result()),
                (plain.now.moves.clone(), plain.now.result)
            );
            let line = |node| tree.game(node).unwrap().moves().flatten().collect();
            found.extend(tree.walk(NodeId::ROOT).map(|node| (name.clone(), line(node))));
        });
        let is_missing = |it: &&(String, Vec<Point>)| !it.1.is_empty() && !found.contains(*it);
        assert_eq!(self.entered.iter().find(is_missing), None);
        let count = |won| games.iter().filter(|it| it.score() == Some(won)).count() as u32;
        let scores = &window.app.session.context.model.settings.scores;
        let score = scores.at("1".parse().unwrap()).unwrap_or_default();
        assert_eq!(score, Score { won: count(true), lost: count(false) });
        self.seen.extend(games.iter().filter_map(|it| it.now.result).map(|result| match result {
            Decision::Time(_) => "a flag",
            Decision::Resignation(_) => "a resignation",
            Decision::Draw => "a draw",
            _ => "a five",
        }));
        self.seen.extend((score.won > 0).then_some("a win"));
        self.seen.extend((score.lost > 0).then_some("a loss"));
    }
}

fn run(seed: u64) -> BTreeSet<&'static str> {
    let (disk, left, entered, seen) = Default::default();
    let mut run = Run { random: Rng::with_seed(seed), disk, left, entered, seen };
    let mut tables = [(); 2].map(|()| {
        run.disk.remove("window.json").unwrap();
        let mut window = Tester::on(&run.disk, "");
        let plain = run.new_game(&mut window);
        Table { window, plain, place: run.disk.bytes("window.json") }
    });
    for step in 1..=STEPS {
        let table = &mut tables[step / 25 % 2];
        run.disk.put("window.json", &table.place);
        run.step(table);
        table.place = run.disk.bytes("window.json");
        if step % (STEPS / 4) == 0 {
            run.check(&tables);
        }
    }
    run.seen
}

#[test]
fn moves_result_clocks_and_score_are_the_plain_models_after_any_run() {
    let seen: BTreeSet<_> = (1..=4).flat_map(run).collect();
    for case in [
        "an undo",
        "a redo",
        "a step back",
        "a retry",
        "a retry after the end",
        "a flag",
        "a resignation",
        "a draw",
        "a five",
        "a win",
        "a loss",
    ] {
        assert!(seen.contains(case), "{case:?} never came up");
    }
}
