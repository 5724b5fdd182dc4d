//! Puzzles: the user attacks, and the engine defends.
//!
//! No solution is stored. Each move gets the engine's best defence and is then judged afresh, and
//! whoever makes five has solved the puzzle, so every winning move is as good as any other.

mod book;
mod view;

use std::collections::BTreeSet;

use book::{Puzzle, book};
use serde::{Deserialize, Serialize};
use stackstone_engine::{Limits, Verdict};

use super::Hint;
use crate::{
    app::{Action, App, Sound, Travel},
    model::{Answer, Job, Purpose, Timeline},
};

const DEFENCE_MS: u32 = 1_500;
const SOLVING_MS: u32 = 3_000;
const PACE_MS: u32 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleAction {
    Grade(u8),
    /// The puzzle at this place in the book.
    Choose(usize),
    Next,
    Restart,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    solved: BTreeSet<String>,
    current: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// The user's turn, with a win known to be there.
    Attacking,
    Defending,
    /// The defence has been played, and the solver looks for what is left of the win.
    Checking,
    /// The user's turn, with no win found. It is `certain` if there is none by threes and fours.
    Astray {
        certain: bool,
    },
    Solved,
    Lost,
}

pub struct Puzzles {
    book: Vec<Puzzle>,
    current: usize,
    progress: Progress,
    line: Timeline,
    /// The phase after each number of moves, so that undo comes back to it.
    phases: Vec<Phase>,
    hint: Hint,
}

impl Puzzles {
    pub fn new(progress: Progress) -> Self {
        let book = book();
        let current = book.iter().position(|puzzle| puzzle.key == progress.current).unwrap_or(0);
        let line = Timeline::new(book[current].game());
        Self {
            book,
            current,
            progress,
            line,
            phases: vec![Phase::Attacking],
            hint: Hint::default(),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn line(&self) -> &Timeline {
        &self.line
    }

    fn puzzle(&self) -> &Puzzle {
        &self.book[self.current]
    }

    fn is_solved(&self, index: usize) -> bool {
        self.progress.solved.contains(&self.book[index].key)
    }

    fn phase(&self) -> Phase {
        self.phases[self.line.ply()]
    }

    fn is_users_turn(&self) -> bool {
        matches!(self.phase(), Phase::Attacking | Phase::Checking | Phase::Astray { .. })
    }

    /// Notes the phase for the position on show, unless the game has ended there.
    fn enter(&mut self, phase: Phase) {
        let attacker = self.puzzle().position.to_move();
        let phase = match self.line.game().outcome() {
            Some(outcome) if outcome.winner() == Some(attacker) => Phase::Solved,
            Some(_) => Phase::Lost,
            None => phase,
        };
        self.phases.truncate(self.line.ply());
        self.phases.push(phase);
        if phase == Phase::Solved {
            self.progress.solved.insert(self.puzzle().key.clone());
        }
    }

    fn choose(&mut self, index: usize) {
        let Some(puzzle) = self.book.get(index) else { return };
        self.progress.current.clone_from(&puzzle.key);
        (self.current, self.line, self.hint) =
            (index, Timeline::new(puzzle.game()), Hint::default());
        self.enter(Phase::Attacking);
    }

    /// The first of these that is unsolved, or else the first.
    fn choose_among(&mut self, candidates: &[usize]) {
        let unsolved = candidates.iter().find(|&&index| !self.is_solved(index));
        unsolved.or(candidates.first()).into_iter().for_each(|&index| self.choose(index));
    }

    fn of_grade(&self, grade: u8) -> Vec<usize> {
        (0..self.book.len()).filter(|&index| self.book[index].grade == grade).collect()
    }

    pub fn job(&self) -> Option<Job> {
        let position = self.line.position();
        let left = self.puzzle().win_in.saturating_sub(self.line.ply() as u32);
        let solving = || Job {
            expected_plies: Some(left.max(1)),
            ..Job::new(Purpose::ForcedWin, position, Limits::new().time_ms(SOLVING_MS))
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
}

impl App {
    pub(super) fn act_in_puzzle(&mut self, action: Action) {
        let puzzles = &mut self.puzzles;
        match action {
            Action::Point(point) if puzzles.is_users_turn() => {
                let played = self.attempt(point, |app, point| app.puzzles.line.play(point));
                if played {
                    self.enter_puzzle_phase(Phase::Defending);
                }
            }
            Action::Undo | Action::Go(Travel::Back) => {
                puzzles.line.go_to(puzzles.line.ply().saturating_sub(1) / 2 * 2);
            }
            Action::Hint if puzzles.is_users_turn() => puzzles.hint.ask(puzzles.line.position()),
            Action::Puzzle(PuzzleAction::Grade(grade)) => {
                puzzles.choose_among(&puzzles.of_grade(grade))
            }
            Action::Puzzle(PuzzleAction::Choose(index)) => puzzles.choose(index),
            Action::Puzzle(PuzzleAction::Restart) | Action::Go(Travel::Start) => {
                puzzles.choose(puzzles.current)
            }
            Action::Puzzle(PuzzleAction::Next) => {
                let (here, count) = (puzzles.current, puzzles.book.len());
                puzzles.choose_among(
                    &(1..count).map(|ahead| (here + ahead) % count).collect::<Vec<_>>(),
                );
            }
            _ => {}
        }
    }

    fn enter_puzzle_phase(&mut self, phase: Phase) {
        self.puzzles.enter(phase);
        match self.puzzles.phase() {
            Phase::Solved => self.sound(Sound::Victory),
            Phase::Lost => self.sound(Sound::Defeat),
            _ => {}
        }
    }

    pub(super) fn take_puzzle_answer(&mut self, answer: Answer) {
        let puzzles = &mut self.puzzles;
        match answer {
            Answer::Searched(thought) => {
                let Some(point) = thought.best else { return };
                let phase = match thought.lines.first().and_then(|line| line.score.win_in()) {
                    Some(..0) => Phase::Attacking,
                    Some(_) => Phase::Astray { certain: true },
                    None => Phase::Checking,
                };
                self.attempt(point, |app, point| app.puzzles.line.force(point));
                self.enter_puzzle_phase(phase);
            }
            Answer::Solved(verdict, line) => {
                if puzzles.phase() == Phase::Checking {
                    let astray = Phase::Astray { certain: verdict == Verdict::None };
                    puzzles.enter(if line.is_some() { Phase::Attacking } else { astray });
                }
                if puzzles.hint.is_awaited(puzzles.line.position()) {
                    puzzles.hint.give(line.as_ref().map(|line| line.moves[0]));
                    if line.is_none() {
                        self.tell(
                            self.language()
                                .pick("No forced win was found from here.", "从这里没有找到必胜。"),
                        );
                    }
                }
            }
            Answer::Chose(_) => {}
        }
    }
}
