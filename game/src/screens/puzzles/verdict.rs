//! How a try has ended: what is said of it, and the line that shows it.

use stackstone_engine::{Colour, Error, Game, Point, Threat};

use super::{
    book::Task,
    lessons::Lesson,
    line::{Line, Step, passed, plain_win},
    remark::Remark,
};
use crate::{
    language::Text,
    model::Variation,
    screens::explanation::{Deed, has_four},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Solved,
    SolvedWithHelp,
    /// The solution was asked for.
    Shown,
    Wrong,
}

/// One sentence of an explanation.
#[derive(Clone, Debug)]
pub enum Finding {
    Move(Remark),
    /// How a try falls short of its task.
    Shortfall(Shortfall, Point),
    /// Why a lesson's answer works.
    Moral(Text),
    Refused(Error),
    StillFive(Colour, Point),
    /// In `plies` against any defence. The line has a `length` if it runs to the five.
    WinsByForce {
        side: Colour,
        plies: i32,
        length: Option<usize>,
    },
    /// The user still has a win of so many plies, which is no nearer than before.
    SlowerWin(Colour, i32),
    /// Where the win would have begun.
    Threatened(Colour, Point),
    /// There is no win by threats.
    NoWinLeft(Colour),
    NoWinFound(Colour),
}

impl Finding {
    fn win(side: Colour, win: &Variation, line: &Line) -> Self {
        Self::WinsByForce { side, plies: win.plies(), length: line.length() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortfall {
    NoFive,
    NoFour,
    NoThree,
    NoFourOrThree,
    StoppableFour,
    FourAlone,
    ThreeAlone,
    LeavesFour,
    LeavesThree,
    LeavesAttack,
    BlockFails,
}

pub struct Verdict {
    pub ending: Ending,
    pub findings: Vec<Finding>,
    pub line: Line,
    /// The step that the findings speak of.
    pub home: usize,
    /// The move that is marked as right or wrong.
    pub point: Point,
}

impl Verdict {
    fn new(ending: Ending, point: Point, findings: Vec<Finding>, line: Line, home: usize) -> Self {
        Self { ending, findings, line: Line { shown: home, ..line }, home, point }
    }

    pub fn is_at_home(&self) -> bool {
        self.line.shown == self.home
    }

    /// A foul in a lesson. No stone is played.
    pub fn refused(before: &Game, point: Point, error: Error) -> Self {
        let remark = Remark::of(before.position(), point, None);
        let steps = vec![Step { game: before.clone(), remark, number: None, is_threat: false }];
        Self::new(Ending::Wrong, point, vec![Finding::Refused(error)], Line { steps, shown: 0 }, 0)
    }

    /// A wrong try that the opponent wins against.
    pub fn refuted(task: &Task, before: &Game, point: Point, win: &Variation) -> Self {
        let mut verdict = Self::answered(task, before, point, &[], None);
        let (line, other) = (&mut verdict.line, before.position().to_move().opponent());
        line.extend(&line.steps[0].game.clone(), &win.moves, Some((other, Some(win.score))));
        let answer = line.steps[1].remark.clone();
        verdict.findings.extend(match answer.deed {
            Some(Deed::Five) => vec![Finding::StillFive(other, answer.point)],
            _ => vec![Finding::Move(answer), Finding::win(other, win, line)],
        });
        Self::new(Ending::Wrong, point, verdict.findings, verdict.line, 1)
    }

    /// A wrong try, with the opponent's answer if it has one, and what is left after that.
    pub fn answered(
        task: &Task,
        before: &Game,
        point: Point,
        answer: &[Point],
        outlook: Option<Finding>,
    ) -> Self {
        let (mut line, position) = (Line::default(), before.position());
        line.extend(before, &[&[point], answer].concat(), None);
        let remark = line.steps[0].remark.clone();
        let makes = position.threat(point, remark.side);
        let shortfall = match (task, remark.deed) {
            (Task::Lesson(lesson), _) => lesson.shortfall(makes),
            _ if has_four(position, remark.side) => Some(Shortfall::NoFive),
            (_, None) => Some(Shortfall::LeavesFour),
            (Task::Save(_), Some(Deed::BlocksThree)) => Some(Shortfall::BlockFails),
            (Task::Save(_), _) => Some(Shortfall::LeavesAttack),
            (Task::Win, _) => remark.is_idle().then_some(Shortfall::NoFourOrThree),
        };
        let first = shortfall.map_or(Finding::Move(remark), |it| Finding::Shortfall(it, point));
        let answer = line.steps.get(1).map(|step| Finding::Move(step.remark.clone()));
        let (findings, home) = ([Some(first), answer, outlook], line.steps.len() - 1);
        Self::new(Ending::Wrong, point, findings.into_iter().flatten().collect(), line, home)
    }

    /// A lesson's answer, and the five that it leads to or prevents.
    pub fn lesson(ending: Ending, lesson: &Lesson, before: &Game, point: Point) -> Self {
        let (mut line, mut after, side) =
            (Line::default(), before.clone(), before.position().to_move());
        let _ = after.play(point);
        let moves = [vec![point], plain_win(&after, side)].concat();
        line.extend(before, &moves, Some((side, None)).filter(|_| !lesson.is_defence()));
        if lesson.is_defence() {
            line.extend_by_threat(before, &plain_win(&passed(before), side.opponent()), None);
        }
        let findings =
            vec![Finding::Move(line.steps[0].remark.clone()), Finding::Moral(lesson.moral)];
        Self::new(ending, point, findings, line, 0)
    }

    /// A defence, and the threat that it was played against. `holds` if it has been tested.
    pub fn defence(
        ending: Ending,
        before: &Game,
        point: Point,
        threat: Option<&Variation>,
        holds: bool,
    ) -> Self {
        let (mut line, other) = (Line::default(), before.position().to_move().opponent());
        line.extend(before, &[point], None);
        let mut findings = vec![Finding::Move(line.steps[0].remark.clone())];
        if let Some(threat) = threat {
            line.extend_by_threat(before, &threat.moves, Some(threat.score));
            findings.push(Finding::Threatened(other, threat.moves[0]));
        }
        findings.extend(holds.then_some(Finding::NoWinFound(other)));
        Self::new(ending, point, findings, line, 0)
    }

    /// The way to a five, from its first move.
    pub fn solution(before: &Game, win: &Variation) -> Self {
        let (mut line, side) = (Line::default(), before.position().to_move());
        line.extend(before, &win.moves, Some((side, Some(win.score))));
        let mut findings = vec![Finding::Move(line.steps[0].remark.clone())];
        if before.position().threat(win.moves[0], side) != Some(Threat::Five) {
            findings.push(Finding::win(side, win, &line));
        }
        Self::new(Ending::Shown, win.moves[0], findings, line, 0)
    }

    /// A game that the user has played to its end, with the moves that decided it.
    pub fn played_out(ending: Ending, game: &Game) -> Self {
        let (mut line, start) = (Line::default(), Game::from_position(game.start_position()));
        let (side, moves) =
            (start.position().to_move(), game.moves().flatten().collect::<Vec<_>>());
        line.extend(&start, &moves, Some((side, None)));
        let mut own = line.steps.iter().step_by(2).map(|step| &step.remark).rev();
        let (last, four) = (own.next(), own.next());
        let point = last.map_or(moves[0], |it| it.point);
        let decisive = [own.find(|it| it.is_fork()), four, last].into_iter().flatten();
        let (findings, home) = (decisive.cloned().map(Finding::Move).collect(), moves.len() - 1);
        Self::new(ending, point, findings, line, home)
    }
}
