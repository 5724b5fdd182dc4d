//! Playing a game.

mod levels;
mod opening;
mod view;

use stackstone_engine::{Limits, OpeningAction, OpeningStage, Point};

use super::{explanation::is_foul, hint::Hint, tree_actions, view::View};
use crate::{
    action::{Action, PlayAction, Screen},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Answer, Entry, Job, Model, Players, Purpose, Seat, Setup},
    sound::Sound,
    ui::Ui,
};

const HINT_MS: u32 = 700;
/// The computer takes at least this long over a move, unless its clock is below `HURRY_MS`.
const PACE_MS: u32 = 300;
const HURRY_MS: u32 = 20_000;

/// The number of offers that a declaration starts from.
const USUAL_OFFERS: u8 = 2;

#[derive(Default)]
pub struct Play {
    hint: Hint,
    /// The number of offers in hand, once the user has changed it.
    offers: Option<u8>,
}

impl Play {
    /// A person's move, if it is theirs to make.
    fn enter(&mut self, entry: Entry, action: &Action, context: &mut Context) {
        let contest = &context.model.contest;
        if contest.awaits(Seat::Human) && contest.stage() != OpeningStage::Over {
            return match (entry, contest.stage()) {
                (Entry::Legal(at), OpeningStage::Offers(_)) => {
                    open(OpeningAction::Offer(at), context)
                }
                (Entry::Legal(at), _) => open(OpeningAction::Play(at), context),
                _ => context.say(texts::play_opening_stones_must),
            };
        }
        let (computers, live) = (contest.awaits(Seat::Engine), contest.is_live());
        let is_playable = match entry {
            Entry::Legal(point) => contest.document.game().clone().play(point).is_ok(),
            _ => true,
        };
        let may_play = contest.awaits(Seat::Human) && is_playable;
        if !(may_play || computers && live) && tree_actions::follow(action, context) {
            return;
        }
        match entry {
            _ if computers && live => context.say(texts::play_computer_turn),
            _ if computers => context.say(texts::play_computer_turn_here),
            _ => self.place(entry, context),
        }
    }

    /// The number of offers in hand, within what the rule allows.
    fn offers(&self, stage: OpeningStage) -> u8 {
        let most = if let OpeningStage::Declare(most) = stage { most } else { u8::MAX };
        self.offers.unwrap_or(USUAL_OFFERS).clamp(1, most)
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

    /// An engine chooses a foul only where it has nothing else. Then it passes, if the game has
    /// room for that.
    fn place_for_engine(&mut self, point: Point, context: &mut Context) {
        let mut game = context.model.document().game().clone();
        if is_foul(game.position(), point) && game.pass().is_ok() {
            self.place(Entry::Pass, context);
            context.say(texts::play_black_passes_since);
        } else {
            self.place(Entry::Forced(point), context);
        }
    }
}

/// Takes a step of the opening, or says why it is not allowed.
fn open(action: OpeningAction, context: &mut Context) {
    match (context.model.contest.open(action), action) {
        (Ok(()), OpeningAction::Play(_) | OpeningAction::Offer(_)) => context.sound(Sound::Stone),
        (Ok(()), _) => {}
        (Err(error), _) => {
            context.tell(context.language().opening_refusal(error));
            context.sound(Sound::Refusal);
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
            Action::Hint
                if contest.awaits(Seat::Human) && contest.stage() == OpeningStage::Over =>
            {
                self.hint.ask(contest.document.position());
            }
            Action::Play(PlayAction::Choose(choice)) if contest.awaits(Seat::Human) => {
                open(choice, context)
            }
            Action::Play(PlayAction::Count(by)) => {
                self.offers = Some(self.offers(contest.stage()).saturating_add_signed(by));
            }
            Action::Play(PlayAction::Declare) => {
                let declaration = OpeningAction::Declare(self.offers(contest.stage()));
                return Some(PlayAction::Choose(declaration).into());
            }
            Action::Play(PlayAction::Resign) if contest.can_resign() => {
                contest.resign();
                self.hint = Hint::default();
                context.announce_result();
            }
            Action::Play(PlayAction::Resume) => contest.resume(),
            Action::Play(PlayAction::Return) => contest.return_to_game(),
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
        if !contest.is_live() || !contest.awaits(Seat::Engine) {
            return None;
        }
        let &Players { opponent, seed, .. } = contest.players();
        let state = model.document().opening().filter(|_| contest.stage() != OpeningStage::Over);
        let purpose = state.map_or(Purpose::Move(opponent, seed), |state| {
            Purpose::Opening(opponent, seed, state.choices.len())
        });
        let hurried = contest.running_ms().is_some_and(|left| left < HURRY_MS);
        Some(Job {
            opening: state.map(|state| state.opening.clone()),
            pace_ms: if hurried { 0 } else { PACE_MS },
            ..Job::new(purpose, position, contest.limits())
        })
    }

    fn take(&mut self, purpose: Purpose, answer: Answer, context: &mut Context) {
        let language = context.language();
        match answer {
            Answer::Searched(thought) if purpose == Purpose::Hint => {
                self.hint.give(thought.best, thought.lines.first())
            }
            Answer::Searched(thought) => {
                thought.best.into_iter().for_each(|it| self.place_for_engine(it, context))
            }
            Answer::Opened(actions) => {
                for action in actions {
                    open(action, context);
                    opening::announcement(language, action)
                        .into_iter()
                        .for_each(|it| context.tell(it));
                }
            }
            Answer::Reviewed(_) | Answer::Solved(..) | Answer::Proved(..) => {}
        }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        view::draw(ui, model, &self.hint, self.offers(model.contest.stage()), table, panel);
    }
}
