//! Puzzles: lessons, wins to find and wins to stop, and the choice of one among them.

mod attempt;
mod book;
mod choosing;
mod hints;
mod lessons;
mod line;
mod marks;
mod quest;
mod rating_card;
mod remark;
mod shelves;
#[cfg(test)]
mod tests;
mod verdict;
mod view;
mod words;

use attempt::{Attempt, Help, Phase};
use book::{Puzzle, Task, book};
use stackstone_engine::Game;
use stackstone_records::{Tree, link};

use super::view::View;
use crate::{
    action::{Action, PuzzleAction, Shelf, Travel},
    context::Context,
    draw::Rect,
    language::{say, texts},
    model::{Answer, Job, Model, Progress, Purpose, PuzzleEvent},
    ui::Ui,
};

/// For each search. It is five times what the book's wins took to prove.
const NODES: u64 = 100_000;

pub struct Puzzles {
    book: Vec<Puzzle>,
    /// How many of the user's mistakes the book has taken in.
    mistakes_read: usize,
    current: usize,
    attempt: Attempt,
    /// Those that have been on show since the start, in order, so that none comes straight back.
    passed: Vec<usize>,
    shows_options: bool,
    /// Of the actions whose result is to be read at the top of the panel.
    news_count: u32,
    pub nodes: u64,
}

impl Puzzles {
    pub fn new(progress: &Progress) -> Self {
        let (book, (mistakes_read, current, passed, shows_options, news_count)) =
            (book(), Default::default());
        let attempt = Attempt::new(&book[0]);
        let mut puzzles = Self {
            book,
            mistakes_read,
            current,
            attempt,
            passed,
            shows_options,
            news_count,
            nodes: NODES,
        };
        puzzles.read_mistakes(progress);
        puzzles.current = puzzles.place_of(&progress.current).unwrap_or(0);
        puzzles.passed.push(puzzles.current);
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
        self.choose(index, &mut context.model.progress);
        Ok(())
    }

    /// What follows `#` in a link to this puzzle.
    pub fn link(&self) -> String {
        let Puzzle { position, task, shelf, win_in, .. } = self.puzzle();
        let task = match task {
            // Every player has the book's own.
            Task::Save(saves) if *shelf != Shelf::Defence => {
                link::Puzzle::Defence { saves: saves.clone(), win_in: *win_in }
            }
            _ => link::Puzzle::Win,
        };
        link::of_puzzle(self.puzzle().moves(), position, &task)
    }

    pub fn game(&self) -> &Game {
        self.attempt.game()
    }

    /// The game on show, for Analyse, which gives an unsolved puzzle away.
    pub fn lend(&self, progress: &mut Progress) -> &Game {
        if !self.attempt.is_solved() && self.puzzle().shelf != Shelf::Lessons {
            self.puzzle().note(PuzzleEvent::Analysed, progress);
        }
        self.game()
    }

    fn puzzle(&self) -> &Puzzle {
        &self.book[self.current]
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

    fn choose(&mut self, index: usize, progress: &mut Progress) {
        progress.current.clone_from(&self.book[index].key);
        (self.current, self.attempt) = (index, Attempt::new(&self.book[index]));
        self.passed.retain(|&it| it != index);
        self.passed.push(index);
    }

    fn carry_out(&mut self, action: PuzzleAction, context: &mut Context) {
        let (puzzle, progress) = (&self.book[self.current], &mut context.model.progress);
        match action {
            PuzzleAction::Solution => return self.attempt.ask_for(Help::Solution, puzzle, context),
            PuzzleAction::Restart => return self.choose(self.current, progress),
            PuzzleAction::Options => return self.shows_options ^= true,
            PuzzleAction::Shelf(shelf) if shelf == puzzle.shelf => return,
            PuzzleAction::Rule(rule) if rule == puzzle.rule() => return,
            PuzzleAction::Challenge(challenge) if challenge == progress.challenge => return,
            PuzzleAction::Challenge(challenge) => progress.challenge = challenge,
            _ => {}
        }
        match self.destination(action, progress) {
            Some(index) => self.choose(index, progress),
            None => context.say(texts::puzzles_review_game_played),
        }
    }
}

impl View for Puzzles {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let puzzle = &self.book[self.current];
        let is_news =
            !matches!(action, Action::Puzzle(PuzzleAction::Options) | Action::Go(Travel::To(_)));
        self.news_count = self.news_count.wrapping_add(is_news.into());
        match (action, &mut self.attempt.phase) {
            (Action::Point(point), _) => self.attempt.play(point, puzzle, context),
            (Action::Go(travel), Phase::Over(verdict)) => verdict.line.go(travel),
            (Action::Undo | Action::Go(Travel::Back), _) => self.attempt.undo(),
            (Action::Go(Travel::Start), _) => return Some(PuzzleAction::Restart.into()),
            (Action::Hint, _) => self.attempt.ask_for(Help::Hint, puzzle, context),
            (Action::Puzzle(action), _) => self.carry_out(action, context),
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
        if (progress.current.is_empty() || has_changed && self.puzzle().rule() != rule)
            && let Some(index) = self.first_of(rule, progress)
        {
            self.choose(index, progress);
        }
        progress.attempt = self.attempt.moves();
    }

    fn job(&self, _: &Model) -> Option<Job> {
        self.attempt.job(self.nodes)
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        self.attempt.take(answer, &mut self.book[self.current], context);
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
