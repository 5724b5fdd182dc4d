//! Puzzles: lessons, wins to find and wins to stop, and the choice of one among them.

mod attempt;
mod book;
mod lessons;
mod shelves;
#[cfg(test)]
mod tests;
mod view;

use attempt::Attempt;
use book::{Puzzle, Task, book};
use stackstone_engine::{Game, Rule};
use stackstone_records::{Tree, link};

use super::view::View;
use crate::{
    action::{Action, PuzzleAction, Shelf, Travel},
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Answer, Job, Model, Progress, Purpose, cycle},
    ui::Ui,
};

pub struct Puzzles {
    book: Vec<Puzzle>,
    /// How many of the user's mistakes the book has taken in.
    mistakes_read: usize,
    current: usize,
    attempt: Attempt,
}

impl Puzzles {
    pub fn new(progress: &Progress) -> Self {
        let book = book();
        let mut puzzles =
            Self { attempt: Attempt::new(&book[0]), book, mistakes_read: 0, current: 0 };
        puzzles.read_mistakes(progress);
        puzzles.current = puzzles.place_of(&progress.current).unwrap_or(0);
        let is_same = puzzles.puzzle().key == progress.current;
        puzzles.attempt =
            Attempt::resumed(puzzles.puzzle(), if is_same { &progress.attempt } else { "" });
        puzzles
    }

    /// Takes up the puzzle of a link, or says why it is none.
    pub fn take_up(
        &mut self,
        game: &Tree,
        task: &link::Puzzle,
        context: &mut Context,
    ) -> Result<(), String> {
        let index = Puzzle::key_of(game, task)
            .and_then(|key| self.place_of(&key))
            .ok_or_else(|| say!(context.language(), puzzles_puzzle_needs_legal))?;
        // It is to stay on show, whatever rule the user has played since.
        context.model.progress.rule = None;
        self.choose(&[index], &mut context.model.progress);
        Ok(())
    }

    /// What follows `#` in a link to this puzzle.
    pub fn link(&self) -> String {
        let Puzzle { key, position, task, shelf, win_in } = self.puzzle();
        let task = match task {
            // Every player has the book's own.
            Task::Save(saves) if *shelf != Shelf::Defence => {
                link::Puzzle::Defence { saves: saves.clone(), win_in: *win_in }
            }
            _ => link::Puzzle::Win,
        };
        link::of_puzzle(key.rsplit(' ').next().unwrap_or_default(), position, &task)
    }

    pub fn game(&self) -> &Game {
        &self.attempt.game
    }

    fn puzzle(&self) -> &Puzzle {
        &self.book[self.current]
    }

    fn is_solved(&self, index: usize, progress: &Progress) -> bool {
        progress.solved.contains(&self.book[index].key)
    }

    /// Where a puzzle is in the book. One that is not there is added.
    fn place_of(&mut self, key: &str) -> Option<usize> {
        self.book.iter().position(|puzzle| puzzle.key == key).or_else(|| {
            self.book.push(Puzzle::of_key(key)?);
            Some(self.book.len() - 1)
        })
    }

    fn read_mistakes(&mut self, progress: &Progress) {
        let lines = progress.mistakes.iter().skip(self.mistakes_read);
        for puzzle in lines.filter_map(|line| Puzzle::of_line(line, Shelf::Own)) {
            if self.book.iter().all(|it| it.shelf != Shelf::Own || it.key != puzzle.key) {
                self.book.push(puzzle);
            }
        }
        self.mistakes_read = progress.mistakes.len();
    }

    /// Takes up the first of these that is unsolved, or else the first.
    fn choose(&mut self, candidates: &[usize], progress: &mut Progress) {
        let unsolved = candidates.iter().find(|&&index| !self.is_solved(index, progress));
        let Some(&index) = unsolved.or(candidates.first()) else { return };
        progress.current.clone_from(&self.book[index].key);
        (self.current, self.attempt) = (index, Attempt::new(&self.book[index]));
    }

    fn of_rule(&self, rule: Rule) -> Vec<usize> {
        (0..self.book.len()).filter(|&index| self.book[index].rule() == rule).collect()
    }

    fn on_shelf(&self, rule: Rule, shelf: Shelf) -> Vec<usize> {
        self.of_rule(rule).into_iter().filter(|&index| self.book[index].shelf == shelf).collect()
    }

    /// The puzzles that an action leads to, the most wanted first.
    fn candidates(&self, action: PuzzleAction) -> Vec<usize> {
        let (here, rule, shelf) = (self.current, self.puzzle().rule(), self.puzzle().shelf);
        match action {
            PuzzleAction::Shelf(shelf) => self.on_shelf(rule, shelf),
            PuzzleAction::Rule(by) => {
                let rule = cycle(Rule::ALL, rule, by);
                let alike = self.on_shelf(rule, shelf);
                if alike.is_empty() { self.of_rule(rule) } else { alike }
            }
            PuzzleAction::Leap(by) => {
                let members = self.on_shelf(rule, shelf);
                let place =
                    members.partition_point(|&index| index < here).saturating_add_signed(by);
                vec![members[place.min(members.len() - 1)]]
            }
            PuzzleAction::Choose(index) => vec![index],
            PuzzleAction::Restart => vec![here],
            PuzzleAction::Next => {
                let mut all = self.of_rule(rule);
                let passed = all.partition_point(|&index| index <= here);
                all.rotate_left(passed);
                all
            }
        }
    }
}

impl View for Puzzles {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let puzzle = &self.book[self.current];
        match action {
            Action::Point(point) => self.attempt.play(point, puzzle, context),
            Action::Undo | Action::Go(Travel::Back) => self.attempt.undo(),
            Action::Hint => self.attempt.ask_for_hint(puzzle, context),
            Action::Go(Travel::Start) => return Some(PuzzleAction::Restart.into()),
            Action::Puzzle(action) => match &self.candidates(action)[..] {
                [] => context.say(texts::puzzles_review_game_played),
                candidates => self.choose(candidates, &mut context.model.progress),
            },
            _ => {}
        }
        None
    }

    /// Goes to the puzzles of the rule that the user plays, at first and when that has changed.
    fn follow(&mut self, model: &mut Model) {
        let (rule, progress) = (model.contest.document.position().rule(), &mut model.progress);
        self.read_mistakes(progress);
        let has_changed =
            progress.rule.replace(rule.to_string()).is_some_and(|it| it != rule.name());
        if progress.current.is_empty() || has_changed && self.puzzle().rule() != rule {
            // Whoever has solved a lesson under one rule need not take it again.
            let moves = |key: &str| key.rsplit(' ').next().map(str::to_owned);
            let known: Vec<_> = progress.solved.iter().filter_map(|key| moves(key)).collect();
            let mut all = self.of_rule(rule);
            all.sort_by_key(|&index| {
                moves(&self.book[index].key).is_some_and(|it| known.contains(&it))
            });
            self.choose(&all, progress);
        }
        progress.attempt = self.attempt.moves();
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.attempt.job(self.puzzle())
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        self.attempt.take(answer, &mut self.book[self.current], context);
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
