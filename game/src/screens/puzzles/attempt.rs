//! One sitting at a puzzle: the user's moves, the engine's answers, and how it stands.
//!
//! No win is stored. Each move gets the engine's best defence and is then judged afresh, and
//! whoever makes five has solved the puzzle, so every winning move is as good as any other. The
//! engine is given nodes and not time, so that a slow or sleeping machine costs no rating.

use std::mem::replace;

use stackstone_engine::{Colour, Error, Game, Limits, Outcome, Point, Threat, parse_pos};

use super::{
    book::{Puzzle, Task},
    hints::{Clue, Stage},
    line::passed,
    quest::Quest,
    remark::Remark,
    verdict::{Ending, Finding, Verdict},
};
use crate::{
    action::Shelf,
    context::Context,
    language::texts,
    model::{Answer, Job, Purpose, PuzzleEvent, Thought, Variation},
    sound::Sound,
};

const PACE_MS: u32 = 350;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    Hint,
    Solution,
}

pub enum Phase {
    /// The user's turn.
    Open,
    /// The solver looks for the user's win: for help, or else to learn a link's length.
    Planning(Quest, Option<Help>),
    /// The search looks for the move to help with, where the solver cannot give it.
    Advising(Help),
    /// The search looks for the answer to a try, which may be known to be wrong.
    Replying {
        is_wrong: bool,
    },
    /// The try has been answered, and the solver looks for what is left of the win.
    Checking {
        quest: Quest,
        is_proven: bool,
    },
    /// The solver looks for the opponent's win against the try.
    Testing(Quest),
    /// The solver looks for the threat that this defence stops.
    Tracing {
        quest: Quest,
        point: Point,
        ending: Ending,
    },
    Over(Verdict),
}

/// What is known at one of the user's turns.
#[derive(Default)]
pub struct Turn {
    /// The user's last move and the answer to it.
    pub remarks: Vec<Remark>,
    /// The win from here, or the defence's best line.
    pub plan: Option<Variation>,
    pub clue: Option<Clue>,
    /// Whether the win is no nearer than at the turn before.
    pub is_detour: bool,
}

pub struct Attempt {
    /// It may be a try and its answer beyond the last turn.
    game: Game,
    /// At least one.
    turns: Vec<Turn>,
    pub phase: Phase,
}

impl Attempt {
    pub fn new(puzzle: &Puzzle) -> Self {
        let phase = match puzzle.task {
            Task::Win if puzzle.win_in == 0 => {
                Phase::Planning(Quest::new(&puzzle.position, None), None)
            }
            _ => Phase::Open,
        };
        Self { game: puzzle.game(), turns: vec![Turn::default()], phase }
    }

    /// Goes on from what [`moves`](Self::moves) gave.
    pub fn resumed(puzzle: &Puzzle, moves: &str) -> Self {
        let mut attempt = Self::new(puzzle);
        let moves: Vec<_> = parse_pos(moves).map_while(Result::ok).collect();
        for pair in moves.chunks_exact(2).filter(|_| !matches!(puzzle.task, Task::Lesson(_))) {
            let mut game = attempt.game.clone();
            if pair.iter().any(|&point| game.play(point).is_err()) || game.outcome().is_some() {
                break;
            }
            attempt.game = game;
            attempt.open_turn(None, puzzle);
        }
        attempt
    }

    /// The moves up to the last turn as a pos string, unless the puzzle has been solved.
    pub fn moves(&self) -> String {
        let count = if self.is_solved() { 0 } else { self.ply() };
        self.game.moves().take(count).flatten().map(|point| point.to_string()).collect()
    }

    /// What is on the board.
    pub fn game(&self) -> &Game {
        self.verdict().map_or(&self.game, |verdict| &verdict.line.step().game)
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        if let Phase::Over(verdict) = &self.phase { Some(verdict) } else { None }
    }

    pub fn is_solved(&self) -> bool {
        self.verdict()
            .is_some_and(|it| matches!(it.ending, Ending::Solved | Ending::SolvedWithHelp))
    }

    pub fn turn(&self) -> &Turn {
        &self.turns[self.turns.len() - 1]
    }

    fn turn_mut(&mut self) -> &mut Turn {
        self.turns.last_mut().expect("the first turn stays")
    }

    /// The moves up to the last turn.
    pub fn ply(&self) -> usize {
        2 * (self.turns.len() - 1)
    }

    pub fn is_users_turn(&self) -> bool {
        matches!(self.phase, Phase::Open | Phase::Planning(..) | Phase::Advising(_))
    }

    /// Whether a point on the board is taken as a move. After a wrong try it is the next one.
    pub fn takes_moves(&self) -> bool {
        self.is_users_turn()
            || self.verdict().is_some_and(|it| it.ending == Ending::Wrong && it.is_at_home())
    }

    /// The game at the last turn, and the moves since.
    fn since_turn(&self) -> (Game, Vec<Point>) {
        let (mut before, moves) = (self.game.clone(), self.game.moves().skip(self.ply()));
        while before.moves().len() > self.ply() && before.undo() {}
        (before, moves.flatten().collect())
    }

    /// How long the win, or the threat, should be at the last turn.
    fn plies_left(&self, puzzle: &Puzzle) -> Option<u32> {
        let spent = if matches!(puzzle.task, Task::Win) { self.ply() as u32 } else { 0 };
        let planned = self.turn().plan.as_ref().and_then(|plan| plan.score.win_in());
        let planned = planned.filter(|_| matches!(puzzle.task, Task::Win)).map(i32::unsigned_abs);
        planned.or(puzzle.win_in.checked_sub(spent)).filter(|&plies| plies > 0)
    }

    /// Begins the turn that follows a try and its answer.
    fn open_turn(&mut self, plan: Option<Variation>, puzzle: &Puzzle) {
        let (mut game, moves) = self.since_turn();
        let mut scores = plan.iter().map(|plan| plan.score);
        let remark = |&point: &Point| {
            let remark = Remark::of(game.position(), point, scores.next());
            let _ = game.append(point);
            remark
        };
        let remarks = moves.iter().map(remark).collect();
        let lengths = plan.as_ref().zip(self.plies_left(puzzle));
        let is_detour = lengths.is_some_and(|(plan, left)| plan.plies().unsigned_abs() >= left);
        self.turns.push(Turn { remarks, plan, clue: None, is_detour });
        self.phase = Phase::Open;
    }

    /// Takes back a try that is under way or has ended, or else the last right move.
    pub fn undo(&mut self) {
        if self.is_users_turn() && self.turns.len() > 1 {
            self.turns.pop();
        }
        self.back_to_turn();
    }

    fn back_to_turn(&mut self) {
        (self.game, self.phase) = (self.since_turn().0, Phase::Open);
    }

    fn end(&mut self, verdict: Verdict, puzzle: &Puzzle, context: &mut Context) {
        let (event, sound) = match verdict.ending {
            Ending::Solved => (PuzzleEvent::Solved, Sound::Victory),
            Ending::SolvedWithHelp => (PuzzleEvent::SolvedWithHelp, Sound::Victory),
            Ending::Shown => (PuzzleEvent::Hinted, Sound::Stone),
            Ending::Wrong => (PuzzleEvent::WrongTry, Sound::Defeat),
        };
        puzzle.note(event, &mut context.model.progress);
        context.sound(sound);
        self.phase = Phase::Over(verdict);
    }

    pub fn play(&mut self, point: Point, puzzle: &Puzzle, context: &mut Context) {
        if !self.takes_moves() {
            return;
        }
        // The stones of a wrong try and its answer are still on show. The try's own takes it back.
        if self.game().position().stone(point).is_some() {
            if self.verdict().is_some_and(|it| it.point == point) {
                return self.back_to_turn();
            }
            context.report(self.game().clone().play(point).or(Err(Error::Occupied(point))));
            return;
        }
        self.back_to_turn();
        let (before, side) = (self.game.clone(), self.game.position().to_move());
        match (self.game.play(point), &puzzle.task) {
            (Err(foul @ Error::Foul(..)), Task::Lesson(_)) => {
                return self.end(Verdict::refused(&before, point, foul), puzzle, context);
            }
            (played, _) if !context.report(played) => return,
            _ => {}
        }
        let (solved, left) = (solved(puzzle, context), self.plies_left(puzzle));
        let makes = before.position().threat(point, side);
        self.phase = match &puzzle.task {
            Task::Lesson(lesson) if lesson.is_answer(before.position(), point) => {
                return self.end(Verdict::lesson(solved, lesson, &before, point), puzzle, context);
            }
            _ if self.game.outcome().is_some() => return self.end_game(puzzle, context),
            Task::Lesson(_) => Phase::Replying { is_wrong: true },
            Task::Win => Phase::Replying { is_wrong: false },
            // A four only puts the question off.
            Task::Save(_) if matches!(makes, Some(Threat::Four | Threat::OpenFour)) => {
                Phase::Replying { is_wrong: false }
            }
            Task::Save(saves) if self.has_book(puzzle) && saves.contains(&point) => {
                self.tracing(point, solved, puzzle)
            }
            Task::Save(_) => Phase::Testing(Quest::new(self.game.position(), left)),
        };
    }

    /// Whether the book's saves are known to be all that hold here.
    fn has_book(&self, puzzle: &Puzzle) -> bool {
        puzzle.shelf == Shelf::Defence && self.ply() == 0
    }

    fn tracing(&self, point: Point, ending: Ending, puzzle: &Puzzle) -> Phase {
        let quest = Quest::new(passed(&self.since_turn().0).position(), self.plies_left(puzzle));
        Phase::Tracing { quest, point, ending }
    }

    /// For a game that is over. A full board is good enough for a defence.
    fn end_game(&mut self, puzzle: &Puzzle, context: &mut Context) {
        let winner: Option<Colour> = self.game.outcome().and_then(Outcome::winner);
        let is_defence = matches!(puzzle.task, Task::Save(_));
        if winner.map_or(is_defence, |it| it == puzzle.position.to_move()) {
            self.end(Verdict::played_out(solved(puzzle, context), &self.game), puzzle, context);
        } else {
            self.end_wrong(None, puzzle, context);
        }
    }

    fn end_wrong(&mut self, outlook: Option<Finding>, puzzle: &Puzzle, context: &mut Context) {
        let (before, moves) = self.since_turn();
        let verdict = Verdict::answered(&puzzle.task, &before, moves[0], &moves[1..], outlook);
        self.end(verdict, puzzle, context);
    }

    pub fn ask_for(&mut self, help: Help, puzzle: &Puzzle, context: &mut Context) {
        if !self.is_users_turn() && (self.verdict().is_none() || self.is_solved()) {
            return;
        }
        self.back_to_turn();
        let (position, plan) = (self.game.position().clone(), self.turn().plan.clone());
        let point = match (&puzzle.task, &plan) {
            (Task::Lesson(lesson), _) => {
                position.points().find(|&at| lesson.is_answer(&position, at))
            }
            (Task::Save(saves), _) if self.ply() == 0 && !saves.is_empty() => Some(saves[0]),
            (_, plan) => plan.as_ref().map(|plan| plan.moves[0]),
        };
        match (point, help, &puzzle.task, &plan) {
            (None, _, Task::Win, _) => {
                let quest = Quest::new(&position, self.plies_left(puzzle));
                self.phase = Phase::Planning(quest, Some(help));
            }
            (None, ..) => self.phase = Phase::Advising(help),
            (Some(point), Help::Hint, task, _) => {
                puzzle.note(PuzzleEvent::Hinted, &mut context.model.progress);
                // A lesson's own text is the idea.
                let first = if matches!(task, Task::Lesson(_)) { Stage::Area } else { Stage::Idea };
                match &mut self.turn_mut().clue {
                    Some(clue) => clue.advance(),
                    none => {
                        *none = Some(Clue::new(first, &position, point, plan.map(|it| it.score)))
                    }
                }
            }
            (Some(point), _, Task::Lesson(lesson), _) => {
                self.end(
                    Verdict::lesson(Ending::Shown, lesson, &self.game, point),
                    puzzle,
                    context,
                );
            }
            (_, _, Task::Win, Some(win)) => {
                self.end(Verdict::solution(&self.game, win), puzzle, context)
            }
            (Some(point), ..) => self.phase = self.tracing(point, Ending::Shown, puzzle),
        }
    }

    pub fn job(&self, nodes: u64) -> Option<Job> {
        let search =
            || Job::new(Purpose::Defence, self.game.position(), Limits::new().nodes(nodes));
        match &self.phase {
            Phase::Open | Phase::Over(_) => None,
            Phase::Advising(_) => Some(search()),
            Phase::Replying { .. } => Some(Job { pace_ms: PACE_MS, ..search() }),
            // The try is to be seen before its answer.
            Phase::Testing(quest) if quest.win.is_none() => {
                Some(Job { pace_ms: PACE_MS, ..quest.job(nodes) })
            }
            Phase::Planning(quest, _)
            | Phase::Checking { quest, .. }
            | Phase::Testing(quest)
            | Phase::Tracing { quest, .. } => Some(quest.job(nodes)),
        }
    }

    pub fn take(&mut self, answer: Answer, puzzle: &mut Puzzle, context: &mut Context) {
        match (answer, &mut self.phase) {
            (Answer::Searched(thought), &mut Phase::Advising(help)) => {
                self.take_advice(thought, help, puzzle, context);
            }
            (Answer::Searched(thought), &mut Phase::Replying { is_wrong }) => {
                self.take_reply(thought, is_wrong, puzzle, context);
            }
            (
                Answer::Solved(verdict, win),
                Phase::Planning(quest, _)
                | Phase::Checking { quest, .. }
                | Phase::Testing(quest)
                | Phase::Tracing { quest, .. },
            ) => {
                let is_over = quest.take(verdict, win);
                if is_over {
                    self.conclude_quest(puzzle, context);
                }
            }
            _ => {}
        }
    }

    fn take_advice(
        &mut self,
        thought: Thought,
        help: Help,
        puzzle: &Puzzle,
        context: &mut Context,
    ) {
        let is_defence = matches!(puzzle.task, Task::Save(_));
        let will_do = |line: &Variation| line.score.win_in().map_or(is_defence, |plies| plies > 0);
        self.phase = Phase::Open;
        self.turn_mut().plan = thought.lines.into_iter().next().filter(will_do);
        if self.turn().plan.is_some() {
            self.ask_for(help, puzzle, context);
        } else {
            context.say(if is_defence {
                texts::puzzles_no_defence_here
            } else {
                texts::puzzles_no_forced_win
            });
        }
    }

    fn take_reply(
        &mut self,
        thought: Thought,
        is_wrong: bool,
        puzzle: &Puzzle,
        context: &mut Context,
    ) {
        let line = thought.lines.into_iter().next();
        let win_in = line.as_ref().and_then(|line| line.score.win_in());
        if let Some(win) = line.filter(|_| win_in > Some(0)) {
            self.phase = Phase::Testing(Quest::shortening(self.game.position(), win));
            return;
        }
        let tried = self.game.moves().last().flatten();
        let is_planned = self.turn().plan.as_ref().is_some_and(|plan| Some(plan.moves[0]) == tried);
        if !thought.best.is_some_and(|point| context.report(self.game.append(point))) || is_wrong {
            self.end_wrong(None, puzzle, context);
        } else if self.game.outcome().is_some() {
            self.end_game(puzzle, context);
        } else if matches!(puzzle.task, Task::Save(_)) {
            self.open_turn(None, puzzle);
        } else {
            let expected = self.plies_left(puzzle).map(|plies| plies.saturating_sub(2).max(1));
            let quest = Quest::new(self.game.position(), expected);
            self.phase = Phase::Checking { quest, is_proven: is_planned || win_in.is_some() };
        }
    }

    fn conclude_quest(&mut self, puzzle: &mut Puzzle, context: &mut Context) {
        let ((before, moves), side) = (self.since_turn(), puzzle.position.to_move());
        match replace(&mut self.phase, Phase::Open) {
            Phase::Planning(Quest { win, .. }, help) => {
                if let Some(win) = win.as_ref().filter(|_| puzzle.win_in == 0 && self.ply() == 0) {
                    puzzle.win_in = win.plies().unsigned_abs();
                }
                self.turn_mut().plan = win;
                match help {
                    Some(help) if self.turn().plan.is_none() => self.phase = Phase::Advising(help),
                    Some(help) => self.ask_for(help, puzzle, context),
                    None => {}
                }
            }
            Phase::Checking { quest, is_proven } if is_proven || quest.win.is_some() => {
                let is_planned =
                    self.turn().plan.as_ref().is_some_and(|it| it.moves[0] == moves[0]);
                self.open_turn(quest.win, puzzle);
                let Turn { remarks, plan, is_detour, .. } = self.turn();
                // A position may be so good that it survives a wasted move, but that is no answer.
                if let Some(plan) =
                    plan.as_ref().filter(|_| *is_detour && !is_planned && remarks[0].is_idle())
                {
                    let outlook = Finding::SlowerWin(side, plan.plies());
                    self.turns.pop();
                    self.end_wrong(Some(outlook), puzzle, context);
                }
            }
            Phase::Checking { quest, .. } => {
                let outlook =
                    if quest.is_ruled_out { Finding::NoWinLeft } else { Finding::NoWinFound };
                self.end_wrong(Some(outlook(side)), puzzle, context);
            }
            Phase::Testing(Quest { win: Some(win), .. }) => {
                self.end(Verdict::refuted(&puzzle.task, &before, moves[0], &win), puzzle, context);
            }
            Phase::Testing(_) if self.has_book(puzzle) => {
                self.phase = Phase::Replying { is_wrong: true }
            }
            Phase::Testing(_) => {
                self.phase = self.tracing(moves[0], solved(puzzle, context), puzzle)
            }
            Phase::Tracing { quest, point, ending } => {
                let holds = ending != Ending::Shown || self.has_book(puzzle);
                let verdict = Verdict::defence(ending, &before, point, quest.win.as_ref(), holds);
                self.end(verdict, puzzle, context);
            }
            other => self.phase = other,
        }
    }
}

fn solved(puzzle: &Puzzle, context: &Context) -> Ending {
    if context.model.progress.is_helped(&puzzle.key) {
        Ending::SolvedWithHelp
    } else {
        Ending::Solved
    }
}
