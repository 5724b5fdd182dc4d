//! Playing a game.

mod ending;
mod levels;
mod opening;
mod players;
mod resigning;
mod sheet;
mod view;

pub use opening::draw_zone;
pub use players::name_and_role;
use stackstone_engine::{OpeningAction, OpeningStage, Point};

use super::{explanation::is_foul, hint::Hint, tree_actions, view::View};
use crate::{
    action::{Action, PlayAction, Screen},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Answer, Change, Entry, Job, Model, Players, Purpose, Seat, Setup},
    sound::Sound,
    ui::Ui,
};

/// The computer takes at least this long over a move, unless its clock is below `HURRY_MS`.
const PACE_MS: u32 = 300;
const HURRY_MS: u32 = 20_000;
/// The height of the players, a result or a question, and a row of buttons.
const WITH_BUTTONS: f32 = 178.0;

#[derive(Default)]
pub struct Play {
    hint: Hint,
    /// Whether a declaration lists every number of offers that it allows.
    shows_all_counts: bool,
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
            Action::Hint if contest.awaits(Seat::Human) => self.hint.ask(contest),
            Action::Play(PlayAction::Choose(choice)) if contest.awaits(Seat::Human) => {
                self.shows_all_counts = false;
                open(choice, context)
            }
            Action::Play(PlayAction::AllCounts) => self.shows_all_counts = true,
            Action::Play(PlayAction::Rematch) if contest.is_over() => context.model.rematch(),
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

    fn follow(&mut self, model: &mut Model) {
        self.hint.follow(&model.contest);
    }

    fn job(&self, model: &Model) -> Option<Job> {
        let (contest, position) = (&model.contest, model.document().position());
        if self.hint.is_awaited(position) && contest.awaits(Seat::Human) {
            return self.hint.job();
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
        let contest = &context.model.contest;
        let is_untouched = contest.filing.blank && contest.document.unsaved < Change::Major;
        let may_resign = context.model.settings.computer_resigns && contest.lone_human().is_some();
        match answer {
            answer if !matches!(purpose, Purpose::Move(..) | Purpose::Opening(..)) => {
                self.hint.take(answer)
            }
            Answer::Searched(thought) if may_resign && resigning::is_lost(contest, &thought) => {
                context.model.contest.concede();
                context.announce_result();
            }
            Answer::Searched(thought) => {
                thought.best.into_iter().for_each(|it| self.place_for_engine(it, context))
            }
            Answer::Opened(actions) => actions.into_iter().for_each(|it| open(it, context)),
            Answer::Reviewed(_) | Answer::Solved(..) | Answer::Proved(..) => {}
        }
        // A game in which only the computer has moved is not yet worth a place in My games.
        let contest = &mut context.model.contest;
        if is_untouched && contest.players().has(Seat::Human) && !contest.is_over() {
            contest.document.unsaved = contest.document.unsaved.min(Change::New);
        }
    }

    /// The board takes no input while such buttons are due, so it can give way to them.
    fn panel_height(&self, model: &Model) -> f32 {
        let contest = &model.contest;
        let is_choosing =
            contest.awaits(Seat::Human) && opening::first_control(contest.stage()).is_some();
        if is_choosing || contest.is_over() && contest.terms.is_own { WITH_BUTTONS } else { 0.0 }
    }

    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, panel: Rect) {
        self.view(ui, model, table, panel);
    }
}
