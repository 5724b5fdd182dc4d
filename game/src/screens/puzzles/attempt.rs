//! One try at a puzzle: the user's moves, the engine's answers, and how it stands.
//!
//! No win is stored. Each move gets the engine's best defence and is then judged afresh, and
//! whoever makes five has solved the puzzle, so every winning move is as good as any other.

use stackstone_engine::{Attack, Game, Limits, Point, Threat, Verdict, parse_pos};

use super::book::{Puzzle, Task};
use crate::{
    action::Shelf,
    context::Context,
    language::texts,
    model::{Answer, Job, Purpose, Variation},
    screens::hint::Hint,
    sound::Sound,
};

const DEFENCE_MS: u32 = 1_500;
const SOLVING_MS: u32 = 3_000;
const PACE_MS: u32 = 350;

#[derive(Clone, Debug, PartialEq)]
pub enum Phase {
    /// The user's turn, with the task still to be done.
    Open,
    /// The engine's turn.
    Replying,
    /// The defence has been played, and the solver looks for what is left of the win.
    Checking,
    /// The user's turn, with no win found. It is `certain` if there is none by threats.
    Astray {
        certain: bool,
    },
    /// The user has defended, and the solver looks for a win against that.
    Testing,
    Solved,
    /// With how the opponent wins, where the board does not show it.
    Lost(Option<Variation>),
}

pub struct Attempt {
    pub game: Game,
    /// The phase after each number of moves, so that undo comes back to it.
    phases: Vec<Phase>,
    pub hint: Hint,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        let phase = if puzzle.shelf == Shelf::Linked { Phase::Checking } else { Phase::Open };
        Self { game: puzzle.game(), phases: vec![phase], hint: Hint::default() }
    }

    /// Goes on from what [`moves`](Self::moves) gave. How it stands there is worked out afresh.
    pub fn resumed(puzzle: &Puzzle, moves: &str) -> Self {
        let mut attempt = Self::new(puzzle);
        let mut game = attempt.game.clone();
        let is_legal = parse_pos(moves).all(|point| point.and_then(|it| game.append(it)).is_ok());
        if is_legal && game.outcome().is_none() {
            let own = if matches!(puzzle.task, Task::Win) { Phase::Checking } else { Phase::Open };
            let phases = [Phase::Replying, own].into_iter().cycle();
            attempt.phases.extend(phases.take(game.moves().len()));
            attempt.game = game;
        }
        attempt
    }

    /// The moves of a try that is under way, as a pos string.
    pub fn moves(&self) -> String {
        let count = match self.phase() {
            Phase::Solved | Phase::Lost(_) => 0,
            Phase::Testing => self.ply() - 1,
            _ => self.ply(),
        };
        self.game.moves().take(count).flatten().map(|point| point.to_string()).collect()
    }

    pub fn ply(&self) -> usize {
        self.game.moves().len()
    }

    pub fn phase(&self) -> &Phase {
        &self.phases[self.ply()]
    }

    pub fn is_users_turn(&self) -> bool {
        matches!(self.phase(), Phase::Open | Phase::Checking | Phase::Astray { .. })
    }

    /// Notes the phase for the position on show, unless the game has ended there.
    fn enter(&mut self, phase: Phase, puzzle: &Puzzle, context: &mut Context) {
        let phase = match self.game.outcome() {
            Some(outcome) if outcome.winner() == Some(puzzle.position.to_move()) => Phase::Solved,
            Some(_) => Phase::Lost(None),
            None => phase,
        };
        if phase == Phase::Solved {
            context.model.progress.solved.insert(puzzle.key.clone());
            context.sound(Sound::Victory);
        } else if matches!(phase, Phase::Lost(_)) {
            context.sound(Sound::Defeat);
        }
        self.phases.truncate(self.ply());
        self.phases.push(phase);
    }

    pub fn play(&mut self, point: Point, puzzle: &Puzzle, context: &mut Context) {
        let (before, is_first) = (self.game.position().clone(), self.ply() == 0);
        if !self.is_users_turn() || !context.report(self.game.play(point)) {
            return;
        }
        let makes = before.threat(point, before.to_move());
        let phase = match &puzzle.task {
            Task::Lesson(lesson) if lesson.is_answer(&before, point) => Phase::Solved,
            Task::Lesson(_) => Phase::Lost(None),
            Task::Win => Phase::Replying,
            // A four only puts the question off.
            Task::Save(_) if matches!(makes, Some(Threat::Four | Threat::OpenFour)) => {
                Phase::Replying
            }
            Task::Save(saves) if is_first && saves.contains(&point) => Phase::Solved,
            Task::Save(_) => Phase::Testing,
        };
        self.enter(phase, puzzle, context);
    }

    pub fn undo(&mut self) {
        while self.game.undo() && self.ply() % 2 == 1 {}
    }

    pub fn ask_for_hint(&mut self, puzzle: &Puzzle, context: &mut Context) {
        if !self.is_users_turn() {
            return;
        }
        let position = self.game.position();
        self.hint.ask(position);
        match &puzzle.task {
            Task::Win => {}
            Task::Lesson(lesson) => {
                self.hint.give(position.points().find(|&at| lesson.is_answer(position, at)), None)
            }
            Task::Save(saves) if self.ply() == 0 => self.hint.give(saves.first().copied(), None),
            Task::Save(_) => {
                self.hint.give(None, None);
                context.say(texts::puzzles_restart_puzzle_hint);
            }
        }
    }

    pub fn job(&self, puzzle: &Puzzle) -> Option<Job> {
        let position = self.game.position();
        let left = puzzle.win_in.saturating_sub(self.ply() as u32).max(1);
        let (purpose, limits) = (Purpose::ForcedWin(Attack::AllThreats), Limits::new());
        let solving = |expected_plies| Job {
            expected_plies,
            ..Job::new(purpose, position, limits.time_ms(SOLVING_MS))
        };
        match self.phase() {
            Phase::Replying => {
                let job = Job::new(Purpose::Defence, position, limits.time_ms(DEFENCE_MS));
                Some(Job { pace_ms: PACE_MS, ..job })
            }
            Phase::Testing => Some(solving(None)),
            Phase::Checking => Some(solving(Some(left))),
            _ => self.hint.is_awaited(position).then(|| solving(Some(left))),
        }
    }

    pub fn take(&mut self, answer: Answer, puzzle: &mut Puzzle, context: &mut Context) {
        match answer {
            Answer::Searched(thought) => {
                let Some(point) = thought.best else { return };
                let phase = match thought.lines.first().and_then(|line| line.score.win_in()) {
                    _ if matches!(puzzle.task, Task::Save(_)) => Phase::Open,
                    Some(..0) => Phase::Open,
                    Some(_) => Phase::Astray { certain: true },
                    None => Phase::Checking,
                };
                context.report(self.game.append(point));
                self.enter(phase, puzzle, context);
            }
            Answer::Solved(_, line) if *self.phase() == Phase::Testing => {
                // The book's other first moves have all been beaten, if not in the time that is here.
                let loses = line.is_some() || puzzle.shelf == Shelf::Defence && self.ply() == 1;
                self.enter(if loses { Phase::Lost(line) } else { Phase::Solved }, puzzle, context);
            }
            Answer::Solved(verdict, line) => {
                if *self.phase() == Phase::Checking {
                    if let Some(line) = line.as_ref().filter(|_| self.ply() == 0) {
                        puzzle.win_in = line.plies().unsigned_abs();
                    }
                    let astray = Phase::Astray { certain: verdict == Verdict::None };
                    self.enter(if line.is_some() { Phase::Open } else { astray }, puzzle, context);
                }
                if self.hint.is_awaited(self.game.position()) {
                    self.hint.give(line.as_ref().map(|line| line.moves[0]), line.as_ref());
                    if line.is_none() {
                        context.say(texts::puzzles_no_forced_win);
                    }
                }
            }
            Answer::Reviewed(_) | Answer::Opened(_) | Answer::Proved(..) => {}
        }
    }
}
