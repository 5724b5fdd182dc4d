//! Puzzles: the user attacks, and the engine defends.
//!
//! No solution is stored. Each move gets the engine's best defence and is then judged afresh, and
//! whoever makes five has solved the puzzle, so every winning move is as good as any other.

mod book;
mod view;

use book::{Puzzle, UNGRADED, book};
use stackstone_engine::{Attack, Game, Limits, Verdict};

use super::{hint::Hint, view::View};
use crate::{
    action::{Action, PuzzleAction, Travel},
    context::Context,
    draw::Rect,
    exchange::link,
    language::say,
    model::{Answer, Job, Model, Progress, Purpose},
    sound::Sound,
    ui::Ui,
};

const DEFENCE_MS: u32 = 1_500;
const SOLVING_MS: u32 = 3_000;
const PACE_MS: u32 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The user's turn, with a win known to be there.
    Attacking,
    Defending,
    /// The defence has been played, and the solver looks for what is left of the win.
    Checking,
    /// The user's turn, with no win found. It is `certain` if there is none by threats.
    Astray {
        certain: bool,
    },
    Solved,
    Lost,
}

pub struct Puzzles {
    book: Vec<Puzzle>,
    current: usize,
    game: Game,
    /// The phase after each number of moves, so that undo comes back to it.
    phases: Vec<Phase>,
    hint: Hint,
}

impl Puzzles {
    pub fn new(progress: &Progress) -> Self {
        let mut book = book();
        let current = place_in(&mut book, &progress.current).unwrap_or(0);
        let (game, phases) = (book[current].game(), vec![first_phase(&book[current])]);
        Self { book, current, game, phases, hint: Hint::default() }
    }

    /// Takes up the puzzle with this key, or says why it is none.
    pub fn take_up(&mut self, key: &str, context: &mut Context) -> Result<(), String> {
        let index = place_in(&mut self.book, key).ok_or_else(|| {
            say!(
                context.language(),
                "A puzzle needs legal moves, and a game that is not over.",
                "习题的着法必须合法，且对局尚未结束。"
            )
        })?;
        self.choose(&[index], context);
        Ok(())
    }

    /// What follows `#` in a link to this puzzle.
    pub fn link(&self) -> String {
        let Puzzle { key, position, .. } = self.puzzle();
        link::of_puzzle(key.rsplit(' ').next().unwrap_or_default(), position)
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    fn puzzle(&self) -> &Puzzle {
        &self.book[self.current]
    }

    fn is_solved(&self, index: usize, progress: &Progress) -> bool {
        progress.solved.contains(&self.book[index].key)
    }

    fn phase(&self) -> Phase {
        self.phases[self.ply()]
    }

    fn is_users_turn(&self) -> bool {
        matches!(self.phase(), Phase::Attacking | Phase::Checking | Phase::Astray { .. })
    }

    /// Notes the phase for the position on show, unless the game has ended there.
    fn enter(&mut self, phase: Phase, context: &mut Context) {
        let phase = match self.game.outcome() {
            Some(outcome) if outcome.winner() == Some(self.puzzle().position.to_move()) => {
                context.model.progress.solved.insert(self.puzzle().key.clone());
                context.sound(Sound::Victory);
                Phase::Solved
            }
            Some(_) => {
                context.sound(Sound::Defeat);
                Phase::Lost
            }
            None => phase,
        };
        self.phases.truncate(self.ply());
        self.phases.push(phase);
    }

    /// Takes up the first of these that is unsolved, or else the first.
    fn choose(&mut self, candidates: &[usize], context: &mut Context) {
        let progress = &mut context.model.progress;
        let unsolved = candidates.iter().find(|&&index| !self.is_solved(index, progress));
        let Some(&index) = unsolved.or(candidates.first()) else { return };
        progress.current.clone_from(&self.book[index].key);
        (self.current, self.game, self.hint) = (index, self.book[index].game(), Hint::default());
        self.enter(first_phase(&self.book[index]), context);
    }

    fn of_grade(&self, grade: u8) -> Vec<usize> {
        (0..self.book.len()).filter(|&index| self.book[index].grade == grade).collect()
    }
}

/// Where a puzzle is in the book. One that is not there is added.
fn place_in(book: &mut Vec<Puzzle>, key: &str) -> Option<usize> {
    book.iter().position(|puzzle| puzzle.key == key).or_else(|| {
        book.push(Puzzle::of_key(key)?);
        Some(book.len() - 1)
    })
}

fn first_phase(puzzle: &Puzzle) -> Phase {
    if puzzle.grade == UNGRADED { Phase::Checking } else { Phase::Attacking }
}

impl View for Puzzles {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let (here, count) = (self.current, self.book.len());
        match action {
            Action::Point(point) if self.is_users_turn() => {
                let played = context.report(self.game.play(point));
                if played {
                    self.enter(Phase::Defending, context);
                }
            }
            Action::Undo | Action::Go(Travel::Back) => {
                while self.game.undo() && self.ply() % 2 == 1 {}
            }
            Action::Hint if self.is_users_turn() => self.hint.ask(self.game.position()),
            Action::Puzzle(PuzzleAction::Grade(grade)) => {
                self.choose(&self.of_grade(grade), context)
            }
            Action::Puzzle(PuzzleAction::Choose(index)) => self.choose(&[index], context),
            Action::Puzzle(PuzzleAction::Restart) | Action::Go(Travel::Start) => {
                self.choose(&[here], context)
            }
            Action::Puzzle(PuzzleAction::Next) => {
                self.choose(
                    &(1..count).map(|ahead| (here + ahead) % count).collect::<Vec<_>>(),
                    context,
                );
            }
            _ => {}
        }
        None
    }

    fn job(&self, _: &Model) -> Option<Job> {
        let position = self.game.position();
        let left = self.puzzle().win_in.saturating_sub(self.ply() as u32);
        let solving = || Job {
            expected_plies: Some(left.max(1)),
            ..Job::new(
                Purpose::ForcedWin(Attack::AllThreats),
                position,
                Limits::new().time_ms(SOLVING_MS),
            )
        };
        match self.phase() {
            Phase::Defending => {
                let job = Job::new(Purpose::Defence, position, Limits::new().time_ms(DEFENCE_MS));
                Some(Job { pace_ms: PACE_MS, ..job })
            }
            Phase::Checking => Some(solving()),
            _ => self.hint.is_awaited(position).then(solving),
        }
    }

    fn take(&mut self, _: Purpose, answer: Answer, context: &mut Context) {
        match answer {
            Answer::Searched(thought) => {
                let Some(point) = thought.best else { return };
                let phase = match thought.lines.first().and_then(|line| line.score.win_in()) {
                    Some(..0) => Phase::Attacking,
                    Some(_) => Phase::Astray { certain: true },
                    None => Phase::Checking,
                };
                context.report(self.game.append(point));
                self.enter(phase, context);
            }
            Answer::Solved(verdict, line) => {
                if self.phase() == Phase::Checking {
                    if let Some(line) = line.as_ref().filter(|_| self.ply() == 0) {
                        self.book[self.current].win_in = line.plies().unsigned_abs();
                    }
                    let astray = Phase::Astray { certain: verdict == Verdict::None };
                    self.enter(if line.is_some() { Phase::Attacking } else { astray }, context);
                }
                if self.hint.is_awaited(self.game.position()) {
                    self.hint.give(line.as_ref().map(|line| line.moves[0]), line.as_ref());
                    if line.is_none() {
                        context.say("No forced win was found from here.", "从这里没有找到必胜。");
                    }
                }
            }
            Answer::Opened(_) | Answer::Proved(_) => {}
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
