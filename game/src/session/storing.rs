//! The session's dealings with the storage: what it asks for, and what it does with the answers.

use super::Session;
use crate::{
    action::Screen,
    dialogs::{Dialog, Dialogs, Games, Message, questions},
    host::Request,
    language::{say, texts},
    model::{Change, Contest, Model, Purpose, Stamp},
    store::{Backup, Flaw, GameFolder, Place, Restored, StoreAnswer, StoredGame},
};

impl Session {
    /// Has whatever changed stored, and reports any trouble.
    pub(super) fn store(&mut self) {
        let tab = match self.screens.current() {
            Screen::Edit => Screen::Edit,
            screen => screen.tab(),
        };
        let model = &mut self.context.model;
        model.keep_score();
        self.keeper.keep(model, tab, self.context.now_ms);
        self.tend_memory(self.is_quitting || self.job().is_none());
        let model = &self.context.model;
        let language = model.language();
        let mut troubles: Vec<_> =
            self.keeper.take_troubles().iter().map(|it| it.explain(language)).collect();
        troubles.dedup();
        if !troubles.is_empty() {
            self.dialogs.notify(Message::new(language.say(texts::store_stored_files), &troubles));
        }
        if self.is_quitting && self.keeper.is_idle() {
            self.is_quitting = false;
            match self.keeper.has_failed() {
                true => self.dialogs.ask_once(questions::quit(language)),
                false => self.context.ask(Request::Quit),
            }
        }
    }

    /// Has the memory of positions follow the line on show, on the screens that use it.
    pub(super) fn attend_to_line(&mut self) {
        let is_hinted = self.job().is_some_and(|job| job.purpose == Purpose::Hint);
        if is_hinted || matches!(self.screens.current(), Screen::Analyse | Screen::Review) {
            let Model { contest: Contest { document, .. }, memory, .. } = &mut self.context.model;
            memory.attend(&document.game_at(document.last_ply()), document.position());
        }
    }

    pub(super) fn tend_memory(&mut self, hurry: bool) {
        self.keeper.tend(&mut self.context.model.memory, self.context.now_ms, hurry);
        self.context.requests.extend(self.keeper.take_jobs().map(Request::Store));
    }

    /// As [`settle`](Self::settle), with nothing held back.
    pub fn store_all(&mut self) {
        let contest = &mut self.context.model.contest;
        if contest.players().clock.is_some() {
            contest.document.mark(Change::Minor);
        }
        self.keeper.hurry();
        self.settle();
        self.tend_memory(true);
    }

    /// Whether something that the user made has failed to be stored, or waits to be.
    pub fn has_unstored_work(&self) -> bool {
        let is_held_back = self.context.model.document().unsaved == Change::Major;
        self.keeper.has_failed() || self.keeper.is_retrying() || is_held_back
    }

    /// When something that waits to be stored is due.
    pub fn store_due_ms(&self) -> Option<u64> {
        let Model { contest, memory, .. } = &self.context.model;
        [self.resized_ms, self.keeper.due_ms(contest), memory.due_ms()].into_iter().flatten().min()
    }

    pub(super) fn list_games(&mut self, folder: GameFolder) {
        self.store_all();
        self.keeper.list(folder, false);
        self.dialogs.open(Dialog::Games(Games::of_folder(folder).into()));
    }

    pub(super) fn restore(&mut self, backup: Result<Backup, Flaw>) {
        let language = self.context.language();
        let cause = match backup {
            Ok(backup) => {
                self.store_all();
                return self.keeper.restore(backup, &mut self.context.model);
            }
            Err(Flaw::Damaged) => {
                say!(language, store_damaged_cut_short)
            }
            Err(Flaw::Newer) => {
                say!(language, store_from_newer_stackstone)
            }
        };
        let title = language.say(texts::store_could_not_restore);
        self.dialogs.notify(Message::new(title, &[cause]));
    }

    pub(super) fn take_stored(&mut self, answer: StoreAnswer) {
        let Self { context, dialogs, .. } = self;
        match (answer, &mut dialogs.dialog) {
            (StoreAnswer::Written(stamp, name), _) => {
                let clashed = context.model.refile(stamp, name);
                if clashed {
                    context.say(texts::store_another_window_changed);
                }
            }
            // A dialog may be editing the version that is on show.
            (StoreAnswer::Overtaken(stamp, game), None) => self.catch_up(stamp, game),
            (StoreAnswer::Memory(report, _), _) => context.model.memory.receive(report),
            (StoreAnswer::Scores(scores), _) => context.model.settings.scores.0.extend(scores.0),
            (StoreAnswer::Summaries(folder, listed), Some(Dialog::Games(games))) => {
                games.add(context.language(), folder, listed)
            }
            (StoreAnswer::Opened(Some(game)), Some(Dialog::Games(_))) => {
                let mut contest = game.take_up(context.model.draw_writer());
                contest.return_to_game();
                context.model.begin(contest);
                *dialogs = Dialogs::default();
                self.show_opened();
            }
            (StoreAnswer::Opened(None), Some(Dialog::Games(games))) => {
                if let Some(folder) = games.folder() {
                    **games = Games::of_folder(folder);
                    self.keeper.list(folder, false);
                }
            }
            (StoreAnswer::BackedUp(bytes), Some(Dialog::Backup { .. })) => {
                self.exchange.save_backup(bytes, dialogs, context)
            }
            (StoreAnswer::Restored(restored), _) => self.report_restored(restored),
            _ => {}
        }
    }

    /// Shows the version that another window has made, if this one has entered nothing since `stamp`.
    fn catch_up(&mut self, stamp: Stamp, game: StoredGame) {
        let model = &mut self.context.model;
        if model.contest.filing.stamp != stamp || model.document().unsaved == Change::Major {
            return;
        }
        let mut contest = game.take_up(model.draw_writer());
        if !model.contest.is_at_head() {
            Place::of(&model.contest).show(&mut contest.document);
        }
        // The game is being played over there.
        contest.wait_for_user();
        model.contest = contest;
        self.context.say(texts::store_game_gone_on);
    }

    fn report_restored(&mut self, Restored { games, new }: Restored) {
        let language = self.context.language();
        let text = say!(language, store_restored_count, new, games);
        self.dialogs.dismiss();
        self.dialogs.notify(Message::new(language.say(texts::store_backup_restored), &[text]));
        // Storing the game on show finds out whether it is one of those.
        self.context.model.contest.document.mark(Change::Minor);
    }
}
