//! Playing a game.

mod levels;
mod view;

use stackstone_engine::{Colour, Limits, Swap2Choice, Swap2Stage as Stage};

use super::{hint::Hint, tree_actions, view::View};
use crate::{
    action::{Action, PlayAction, Screen},
    context::Context,
    draw::Rect,
    language::say,
    model::{Answer, Entry, Job, Model, Purpose, Seat, Setup},
    ui::Ui,
};

const HINT_MS: u32 = 700;
/// The computer takes at least this long over a move, unless its clock is below `HURRY_MS`.
const PACE_MS: u32 = 300;
const HURRY_MS: u32 = 20_000;

#[derive(Default)]
pub struct Play {
    hint: Hint,
}

impl Play {
    /// A person's move, if it is theirs to make.
    fn enter(&mut self, entry: Entry, action: &Action, context: &mut Context) {
        let contest = &context.model.contest;
        let (computers, live) = (contest.awaits(Seat::Engine), contest.is_live());
        let is_playable = match entry {
            Entry::Legal(point) => contest.document.game().clone().play(point).is_ok(),
            _ => true,
        };
        let may_play = contest.awaits(Seat::Human) && !contest.is_choosing() && is_playable;
        if !(may_play || computers && live) && tree_actions::follow(action, context) {
            return;
        }
        let contest = &context.model.contest;
        match entry {
            _ if computers && live => context.say("It is the computer's turn.", "现在轮到电脑。"),
            _ if computers => context.say(
                "It is the computer's turn here. Choose \"Play on from here\".",
                "此处轮到电脑，请选择“从这里继续”。",
            ),
            _ if contest.is_choosing() => {
                context.say("Choose a colour first.", "请先选择执黑还是执白。")
            }
            Entry::Pass if contest.stage() != Stage::Playing => {
                context.say("The opening's stones must be laid.", "开局的棋子必须摆完。")
            }
            _ => self.place(entry, context),
        }
    }

    fn place(&mut self, entry: Entry, context: &mut Context) {
        let tried = context.model.contest.play(entry);
        if context.report(tried) {
            self.hint = Hint::default();
            if context.model.contest.is_over() {
                context.announce_result();
            }
        }
    }
}

impl View for Play {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        if let Some(entry) = tree_actions::entry(&action) {
            self.enter(entry, &action, context);
            return None;
        }
        let contest = &mut context.model.contest;
        match action {
            Action::Undo if !contest.document.just_deleted() => contest.undo(),
            Action::Redo => contest.redo(),
            Action::Hint if contest.awaits(Seat::Human) && contest.stage() == Stage::Playing => {
                self.hint.ask(contest.document.position());
            }
            Action::Play(PlayAction::Choose(choice)) if contest.awaits(Seat::Human) => {
                contest.choose(choice)
            }
            Action::Play(PlayAction::Resign) if contest.can_resign() => {
                contest.resign();
                context.announce_result();
            }
            Action::Play(PlayAction::Resume) => contest.resume(),
            Action::Play(PlayAction::Return)
                if contest.document.tree().contains(contest.head()) =>
            {
                contest.document.show(contest.head());
            }
            Action::Play(PlayAction::Level(level)) => {
                let setup = Setup { level, ..contest.setup() };
                context.model.choose(setup);
                context.model.begin_new(&setup, None);
            }
            Action::Play(PlayAction::Review) => return Some(Screen::Review.into()),
            action => tree_actions::act(action, context),
        }
        None
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let (contest, position) = (&model.contest, model.document().position());
        if self.hint.is_awaited(position) && contest.awaits(Seat::Human) {
            return Some(Job::new(Purpose::Hint, position, Limits::new().time_ms(HINT_MS)));
        }
        let purpose = match contest.stage() {
            _ if !contest.is_live() || !contest.awaits(Seat::Engine) => return None,
            // Play was resumed from the middle of the opening.
            Stage::Opening if position.stone_count() > 0 => Purpose::Move,
            Stage::Opening if model.document().ply() == 0 => Purpose::Swap2,
            Stage::FirstChoice | Stage::LastChoice
                if position.stone_count() == model.document().ply() =>
            {
                Purpose::Swap2
            }
            // Passes that were entered elsewhere leave nothing to choose between.
            Stage::FirstChoice | Stage::LastChoice => return None,
            _ => Purpose::Move,
        };
        let purpose = purpose(contest.terms.opponent, contest.terms.seed);
        let hurried = contest.running_ms().is_some_and(|left| left < HURRY_MS);
        Some(Job {
            pace_ms: if hurried { 0 } else { PACE_MS },
            ..Job::new(purpose, position, contest.limits())
        })
    }

    /// An engine's foul is taken, and loses: it may have had nothing else.
    fn take(&mut self, purpose: Purpose, answer: Answer, context: &mut Context) {
        let language = context.language();
        let mut place = |point, context: &mut Context| self.place(Entry::Forced(point), context);
        match answer {
            Answer::Searched(thought) if purpose == Purpose::Hint => {
                self.hint.give(thought.best, thought.lines.first())
            }
            Answer::Searched(thought) => thought.best.into_iter().for_each(|it| place(it, context)),
            Answer::Chose(Swap2Choice::Open(stones)) => {
                stones.into_iter().for_each(|it| place(it, context))
            }
            Answer::Chose(choice) => {
                let reply = if let Swap2Choice::Play(point) = choice { Some(point) } else { None };
                let colour = if reply.is_some() { Colour::White } else { Colour::Black };
                context.model.contest.choose(Some(colour));
                reply.into_iter().for_each(|point| place(point, context));
                let side = language.colour(colour);
                context.tell(say!(language, "The computer takes {side}.", "电脑选择了{side}。"));
            }
            Answer::Solved(..) => {}
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        view::draw(ui, model, &self.hint, table, panel);
    }
}
