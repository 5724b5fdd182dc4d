//! Playing a game.

mod view;

use stackstone_engine::{Colour, Limits, Point, Position, Swap2Choice};

use crate::{
    app::{Action, App, Sound},
    language::say,
    model::{Answer, Job, Purpose, Seat, Stage},
};

const HINT_MS: u32 = 700;
/// The computer takes at least this long over a move, unless its clock is below `HURRY_MS`.
const PACE_MS: u32 = 300;
const HURRY_MS: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayAction {
    /// Swap2's choice: a colour, or `None` to add two stones.
    Choose(Option<Colour>),
    Resign,
    /// Plays on from an earlier move.
    Resume,
    Review,
}

/// A hint, which holds for one position only.
#[derive(Default)]
pub struct Hint {
    asked_for: Option<Position>,
    point: Option<Point>,
}

impl Hint {
    pub fn ask(&mut self, position: &Position) {
        if self.asked_for.as_ref() != Some(position) {
            *self = Self { asked_for: Some(position.clone()), point: None };
        }
    }

    pub fn is_awaited(&self, position: &Position) -> bool {
        self.asked_for.as_ref() == Some(position) && self.point.is_none()
    }

    pub fn give(&mut self, point: Option<Point>) {
        self.point = point;
        self.asked_for.take_if(|_| point.is_none());
    }

    pub fn point(&self, position: &Position) -> Option<Point> {
        self.point.filter(|_| self.asked_for.as_ref() == Some(position))
    }
}

impl App {
    pub(super) fn act_in_play(&mut self, action: Action) {
        let (language, contest) = (self.language(), &mut self.contest);
        match action {
            Action::Point(_) if contest.awaits(Seat::Engine) && contest.is_live() => {
                self.tell(language.pick("It is the computer's turn.", "现在轮到电脑。"));
            }
            Action::Point(_) if contest.awaits(Seat::Engine) => self.tell(language.pick(
                "It is the computer's turn here. Choose \"Play on from here\".",
                "此处轮到电脑，请选择“从这里继续”。",
            )),
            Action::Point(_) if contest.is_choosing() => {
                self.tell(language.pick("Choose a colour first.", "请先选择执黑还是执白。"));
            }
            Action::Point(point) => self.place(point),
            Action::Go(travel) => contest.go_to(travel.from(contest.line().ply())),
            Action::Undo => contest.undo(),
            Action::Redo => contest.redo(),
            Action::Hint if contest.awaits(Seat::Human) && contest.stage() == Stage::Playing => {
                self.hint.ask(contest.line().position());
            }
            Action::Play(PlayAction::Choose(choice)) if contest.awaits(Seat::Human) => {
                contest.choose(choice)
            }
            Action::Play(PlayAction::Resign) if contest.can_resign() => {
                contest.resign();
                self.announce_result();
            }
            Action::Play(PlayAction::Resume) => contest.resume(),
            Action::Play(PlayAction::Review) => self.show(super::Screen::Review),
            _ => {}
        }
    }

    fn place(&mut self, point: Point) {
        if self.attempt(point, |app, point| app.contest.play(point)) {
            self.hint = Hint::default();
            if self.contest.is_over() {
                self.announce_result();
            }
        }
    }

    fn winner(&self) -> Option<Colour> {
        match self.contest.line().game().outcome() {
            Some(outcome) => outcome.winner(),
            None => self.contest.ending()?.winner(),
        }
    }

    pub fn announce_result(&mut self) {
        let human = self.contest.lone_human();
        let lost = human.is_some_and(|human| self.winner() == Some(human.opponent()));
        self.sound(if lost { Sound::Defeat } else { Sound::Victory });
    }

    pub(super) fn play_job(&self) -> Option<Job> {
        let (contest, position) = (&self.contest, self.contest.line().position());
        if contest.awaits(Seat::Human) && self.hint.is_awaited(position) {
            return Some(Job::new(Purpose::Hint, position, Limits::new().time_ms(HINT_MS)));
        }
        let purpose = match contest.stage() {
            _ if !contest.is_live() || !contest.awaits(Seat::Engine) || self.dialog.is_some() => {
                return None;
            }
            // Play was resumed from the middle of the opening.
            Stage::Opening if position.stone_count() > 0 => Purpose::Move,
            Stage::Opening | Stage::FirstChoice | Stage::LastChoice => Purpose::Swap2,
            Stage::TwoMore | Stage::Playing => Purpose::Move,
        };
        let job = Job::new(purpose(contest.opponent, contest.seed), position, contest.limits());
        let hurried = contest.running_ms().is_some_and(|left| left < HURRY_MS);
        Some(Job { pace_ms: if hurried { 0 } else { PACE_MS }, ..job })
    }

    pub(super) fn take_play_answer(&mut self, purpose: Purpose, answer: Answer) {
        let language = self.language();
        match answer {
            Answer::Searched(thought) if purpose == Purpose::Hint => self.hint.give(thought.best),
            Answer::Searched(thought) => {
                thought.best.into_iter().for_each(|point| self.place(point))
            }
            Answer::Chose(Swap2Choice::Open(stones)) => {
                stones.into_iter().for_each(|point| self.place(point))
            }
            Answer::Chose(choice) => {
                let reply = if let Swap2Choice::Play(point) = choice { Some(point) } else { None };
                let colour = if reply.is_some() { Colour::White } else { Colour::Black };
                self.contest.choose(Some(colour));
                reply.into_iter().for_each(|point| self.place(point));
                let side = language.colour(colour);
                self.tell(say!(language, "The computer takes {side}.", "电脑选择了{side}。"));
            }
            Answer::Solved(..) => {}
        }
    }
}
