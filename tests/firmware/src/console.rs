//! A person at a handheld: presses buttons, and knows only what the screen shows.

use std::time::Instant;

use embedded_graphics::{
    pixelcolor::Rgb888,
    prelude::{PixelColor, Point as Pixel},
};
use stackstone_engine::{
    Colour, Engine, Game, Limits, Outcome, Player, Point, Position, Progress, Rule, Small,
};
use stackstone_ports::handheld::{Button, Cell, Ink, Label, Mark, Skin};

use crate::{
    picture::{Picture, is_alike},
    process::{PATIENCE, checkout},
};

const MENU_ROWS: i32 = 7;
const STATUS: usize = 0;
const DETAIL: usize = 1;

/// A machine that runs the handheld game.
pub trait Console: Sized {
    /// Its display's.
    type Colour: PixelColor + Into<Rgb888>;
    /// The skin that it should be using.
    const SKIN: Skin<Self::Colour>;

    /// Presses and releases a button.
    fn press(&mut self, button: Button);

    /// Lets a moment pass, and takes a screenshot.
    fn look(&mut self) -> Picture;

    /// Looks until `find` finds something.
    fn wait_for<T>(&mut self, what: &str, mut find: impl FnMut(&Picture) -> Option<T>) -> T {
        let began = Instant::now();
        loop {
            let picture = self.look();
            if let Some(found) = find(&picture) {
                return found;
            }
            if began.elapsed() > PATIENCE / 5 {
                picture.save(&checkout("ports/target/failure.png"), 4);
                panic!("the screen never showed {what}: see ports/target/failure.png");
            }
        }
    }

    /// Waits for the status, and for the line below it to start with `detail`.
    fn wait_for_status(&mut self, status: &str, detail: &str) -> Picture {
        self.wait_for(&format!("{status}, {detail}"), |picture| {
            let [shown, below] = [STATUS, DETAIL].map(|at| picture.read(Self::SKIN.panel[at]));
            (shown == status && below.starts_with(detail)).then(|| picture.clone())
        })
    }

    /// Waits for the menu's chosen row to read otherwise than `before`, and gives it.
    fn chosen_row(&mut self, before: &str) -> String {
        let skin = Self::SKIN;
        let row =
            |at| Label { at: skin.menu.at + Pixel::new(0, at * skin.menu_pitch), ..skin.menu };
        let highlight = (skin.palette)(Ink::LoudText).into();
        let mut last = None;
        self.wait_for("a menu", |picture| {
            let is_lit = |row: &Label| is_alike(picture.get(row.at), highlight);
            let mut lit = (0..MENU_ROWS).map(row).filter(is_lit);
            let words = lit.next().filter(|_| lit.next().is_none()).map(|row| picture.read(row));
            // A row that reads the same twice is not half painted.
            let is_steady = std::mem::replace(&mut last, words.clone()) == words;
            words.filter(|words| is_steady && words != before && !words.contains('?'))
        })
    }

    /// Presses a button until the menu's chosen row holds `words`.
    fn press_until(&mut self, button: Button, words: &str) {
        let mut row = self.chosen_row("");
        for _ in 0..10 {
            if row.contains(words) {
                return;
            }
            self.press(button);
            row = self.chosen_row(&row);
        }
        panic!("the menu has no {words}");
    }

    /// From the menu, changes settings by name and starts a game.
    fn new_game(&mut self, settings: &[(&str, &str)]) {
        for (name, value) in settings {
            self.press_until(Button::Down, name);
            self.press_until(Button::Right, value);
        }
        self.press_until(Button::Up, "New game");
        self.press(Button::Select);
    }

    /// Waits for the stones of `position` and no others, and gives the cells.
    fn wait_for_board(&mut self, position: &Position) -> Vec<(Point, Cell)> {
        self.wait_for("the position", |picture| {
            let cells = picture.cells(&Self::SKIN, position)?;
            cells.iter().all(|&(at, cell)| cell.stone == position.stone(at)).then_some(cells)
        })
    }

    /// Waits for the cursor to be anywhere but `before`, and gives where.
    fn cursor(&mut self, board: &Position, before: Option<Point>) -> Point {
        self.wait_for("the cursor", |picture| {
            let cells = picture.cells(&Self::SKIN, board)?;
            let mut cursors =
                cells.iter().filter(|(_, cell)| cell.cursor_row && cell.cursor_column);
            let &(cursor, _) = cursors.next().filter(|_| cursors.next().is_none())?;
            let is_whole = cells.iter().all(|(at, cell)| {
                cell.stone.is_some()
                    || cell.cursor_row == (at.row() == cursor.row())
                        && cell.cursor_column == (at.column() == cursor.column())
            });
            (is_whole && Some(cursor) != before).then_some(cursor)
        })
    }

    /// Steers the cursor to a point.
    fn go_to(&mut self, board: &Position, to: Point) {
        let mut at = self.cursor(board, None);
        while at != to {
            self.press(match (at.column().cmp(&to.column()), at.row() < to.row()) {
                (std::cmp::Ordering::Less, _) => Button::Right,
                (std::cmp::Ordering::Greater, _) => Button::Left,
                (_, true) => Button::Up,
                (_, false) => Button::Down,
            });
            at = self.cursor(board, Some(at));
        }
    }

    /// Places a stone, and follows it in `game`.
    fn place(&mut self, game: &mut Game, point: Point) {
        self.go_to(game.position(), point);
        self.press(Button::Select);
        game.play(point).unwrap();
    }

    /// Waits for the engine's move, which must be legal, and follows it in `game`.
    fn await_reply(&mut self, game: &mut Game) {
        let position = game.position();
        let reply = self.wait_for("a reply", |picture| {
            let cells = picture.cells(&Self::SKIN, position)?;
            let mut new = cells.iter().filter(|&&(at, cell)| cell.stone != position.stone(at));
            let &(point, cell) = new.next().filter(|_| new.next().is_none())?;
            (cell.stone == Some(position.to_move())).then_some(point)
        });
        game.play(reply).unwrap();
    }

    /// From the menu, plays a whole game against the engine, and checks how its end is shown.
    /// Gives the screen as it was in the middle, and at the end.
    fn play_a_game(&mut self, rule: Rule, side: Colour, level: &str) -> [Picture; 2] {
        let side_name = side.to_string();
        self.new_game(&[("Play", &side_name), ("Level", level), ("Rule", rule.name())]);
        let mut game = Game::new(rule, 15).unwrap();
        let mut engine = Box::new(Engine::<Small>::new());
        let mut turns = Vec::new();
        while game.outcome().is_none() {
            if game.position().to_move() == side {
                turns.push(self.wait_for_status("Your move", ""));
                engine.start(game.position(), Limits::new().nodes(20_000)).unwrap();
                while engine.step(&mut [], u32::MAX, 0) == Progress::Pending {}
                self.place(&mut game, engine.best_move().unwrap());
            } else {
                self.await_reply(&mut game);
            }
        }
        let outcome = game.outcome().unwrap();
        let status = match outcome.winner() {
            Some(winner) if winner == side => "You win!",
            Some(_) => "You lose",
            None => "Draw",
        };
        self.wait_for_status(status, "");
        let cells = self.wait_for_board(game.position());
        if let Outcome::Five(_, row) = outcome {
            for (point, cell) in cells {
                assert_eq!(cell.mark == Some(Mark::Winning), row.points().any(|at| at == point));
            }
        }
        [turns.swap_remove(turns.len() * 3 / 4), self.look()]
    }
}
