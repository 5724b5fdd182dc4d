//! Hands each action, answer and moment to the part that it is for, and stores what comes of it.

mod loading;
mod opening;
mod storing;

use std::borrow::Cow;

use stackstone_memory::{Memory, USUAL_LIMIT};
use stackstone_records::Tree;

use self::loading::Loading;
use crate::{
    action::{Action, DialogKind, Errand, KeypadAction, Screen, Switch},
    context::Context,
    dialogs::{
        Consequence, Details, Dialog, Dialogs, Form, Help, Label, Menu, Source, engine, questions,
    },
    draw::{Fonts, Weight},
    exchange::{self, Aim, Exchange, LookPurpose, Origin, Scene, referring},
    host::{Event, Host, Launch, Request},
    language::Language,
    model::{Brain, Change, Effort, Job, Machine, Model, Purpose},
    screens::Screens,
    store::{GameFolder, Keeper, Stored},
};

/// A window's size is stored when it has been still for this long.
const STILL_MS: u64 = 200;
/// The memory of positions shares a browser's quota with the user's games.
const PAGE_MEMORY_BYTES: u64 = 32 << 20;

pub struct Session {
    pub context: Context,
    pub screens: Screens,
    pub dialogs: Dialogs,
    pub fonts: Fonts,
    keeper: Keeper,
    exchange: Exchange,
    brain: Brain,
    loading: Loading,
    /// When the window's new size is to be stored.
    resized_ms: Option<u64>,
    /// Whether the user has asked to quit, which waits until the storage has answered.
    is_quitting: bool,
    /// Whether the window may look different. Whoever draws it clears this.
    pub changed: bool,
}

impl Session {
    pub fn new(host: Host, mut stored: Stored, mut launch: Launch) -> Self {
        let keeper = Keeper::new(&mut stored);
        let mut model =
            Model::new(stored.settings, Language::of_locale(&host.locale), host.date, host.seed);
        model.progress = stored.progress;
        model.settings.language = launch.language.take().or(model.settings.language);
        let (cores, is_page, is_handheld) = (host.cores, host.page.is_some(), host.is_handheld);
        model.machine = Machine { cores, is_page, is_handheld };
        model.memory = Memory::new(if is_page { PAGE_MEMORY_BYTES } else { USUAL_LIMIT });
        if let Some(game) = stored.game {
            model.contest = game.take_up(model.draw_writer());
            if host.has_company {
                model.contest.wait_for_user();
            }
        }
        let mut session = Self {
            screens: Screens::new(&model),
            context: Context::new(model),
            dialogs: Dialogs::default(),
            fonts: crate::fonts::built_in().with(host.lettering),
            keeper,
            exchange: Exchange::new(
                host.home,
                host.folders,
                host.page,
                host.locale.split(':').next().unwrap_or_default().into(),
            ),
            brain: Brain::new(),
            loading: Loading::new(host.lends_weights),
            resized_ms: None,
            is_quitting: false,
            changed: true,
        };
        let link = launch.link.take();
        if link.is_some() || launch == Launch::default() {
            let tab = stored.window.tab;
            let screen = if tab == Screen::Edit { tab } else { tab.tab() };
            session.screens.show(screen, &mut session.context.model);
        } else {
            let opened =
                session.exchange.launch(launch, &mut session.dialogs, &mut session.context);
            session.follow(opened);
        }
        link.into_iter().for_each(|fragment| session.open_link(&fragment));
        session.settle();
        session
    }

    pub fn act(&mut self, action: Action) {
        (self.context.toast, self.exchange.awaits_reference) = (None, false);
        self.loading.wants_search = false;
        let mut next = Some(action);
        while let Some(action) = next {
            next = self.route(action);
        }
        self.settle();
    }

    /// Returns any action that follows from this one.
    fn route(&mut self, action: Action) -> Option<Action> {
        let Self { context, screens, dialogs, .. } = self;
        match action {
            Action::Open(DialogKind::Menu) if dialogs.is_open() => dialogs.close(),
            Action::Back if dialogs.is_open() => dialogs.back(),
            Action::Open(kind) => self.open(kind),
            Action::Switch(switch) => flip(switch, &mut context.model),
            Action::Copy => {
                dialogs.dismiss();
                exchange::copy(Tree::from(&*screens.shown_game(&context.model)), context);
            }
            Action::CopyLink => {
                dialogs.dismiss();
                self.exchange.copy_link(screens.link(&context.model), context);
            }
            Action::Paste => context.ask(Request::Paste),
            Action::FullScreen => context.ask(Request::FullScreen),
            Action::BackUp => self.keeper.back_up(&context.model),
            Action::Quit => {
                self.is_quitting = true;
                self.store_all();
            }
            _ if dialogs.is_open() => {
                let consequence = dialogs.act(action, context)?;
                return self.conclude(consequence);
            }
            Action::Reference(action) => return self.consult(action),
            Action::Keypad(KeypadAction::Open) if screens.typed().is_some() => {
                dialogs.open_keypad()
            }
            Action::Rule(rule) => context.model.contest.set_rule(rule),
            Action::Show(Screen::Search) if !self.loading.is_over() => {
                self.loading.wants_search = true
            }
            Action::Show(screen) => screens.show(screen, &mut context.model),
            action => return screens.act(action, context),
        }
        None
    }

    fn open(&mut self, kind: DialogKind) {
        let (model, over_tree) = (&self.context.model, self.screens.current().shows_tree());
        let on_page = self.exchange.page.is_some();
        let is_in_doubt =
            model.contest.terms.file.is_in_doubt() && self.screens.own_game(model).is_none();
        let form = || Form::new(model, self.screens.own_game(model).as_deref());
        let dialog = match kind {
            DialogKind::Menu => Dialog::Menu(Menu {
                page: None,
                over_tree,
                has_collection: self.exchange.opener.has_collection(),
                on_page,
            }),
            DialogKind::Help(page) => {
                Dialog::Help(Help { page, screen: self.screens.current().tab(), on_page })
            }
            DialogKind::NewGame => {
                self.keeper.read_scores();
                Dialog::NewGame(form().into())
            }
            DialogKind::PlayOn => Dialog::NewGame(form().playing_on().into()),
            DialogKind::Files(errand) if on_page && errand.reads() => {
                self.exchange.awaits_reference = errand == Errand::Refer;
                self.dialogs.dismiss();
                return self.context.ask(Request::Choose);
            }
            // A guess must not become a file's text.
            DialogKind::Files(Errand::Save | Errand::SaveReview) if is_in_doubt => {
                return self.offer_encodings(Some(kind.into()));
            }
            DialogKind::Encodings if over_tree && model.contest.terms.file.can_read_again() => {
                return self.offer_encodings(None);
            }
            DialogKind::Encodings => return,
            DialogKind::Files(errand) if on_page => Dialog::Download(errand),
            DialogKind::Files(errand) => {
                if errand == Errand::Export {
                    // Measuring it has the host asked for any font that it needs.
                    self.fonts.width(&exchange::caption(model.document()), 1.0, Weight::Regular);
                }
                self.exchange.browse(errand, &mut self.context)
            }
            DialogKind::MyGames => return self.list_games(GameFolder::Kept),
            DialogKind::Backup => {
                self.store_all();
                Dialog::Backup { on_page }
            }
            DialogKind::Collection => match self.exchange.opener.list(model.language()) {
                Some(list) => list,
                None => return,
            },
            DialogKind::ReferenceGames => match referring::list(model) {
                Some(list) => list,
                None => return,
            },
            _ if !over_tree => return,
            DialogKind::Resign if model.contest.can_resign() => {
                return self.dialogs.ask(questions::resign(model.language(), &model.contest));
            }
            DialogKind::Draw if model.contest.is_live() => {
                return self.dialogs.ask(questions::draw(model.language()));
            }
            DialogKind::Resign | DialogKind::Draw => return,
            DialogKind::Forget => {
                return self.dialogs.ask_once(engine::ask_to_forget(model.language()));
            }
            DialogKind::Engine => Dialog::Engine,
            DialogKind::Tools => Dialog::Tools,
            DialogKind::Details => Dialog::Details(Details::new(model.document()).into()),
            DialogKind::Label(point) => Dialog::Label(Label::new(model.document(), point)),
        };
        self.dialogs.open(dialog);
    }

    fn conclude(&mut self, consequence: Consequence) -> Option<Action> {
        let Self { context, dialogs, exchange, .. } = self;
        let language = context.language();
        match consequence {
            Consequence::Close(next) => {
                dialogs.close();
                return next;
            }
            Consequence::Browse(path) => {
                exchange.look(path, LookPurpose::Browse(Vec::new()), context)
            }
            Consequence::Open(path, encoding) => {
                exchange.open_path(Aim::Open, path, encoding, context)
            }
            Consequence::Refer(path, encoding) => {
                exchange.open_path(Aim::Refer, path, encoding, context)
            }
            Consequence::OpenAs(name, bytes, encoding) => {
                dialogs.dismiss();
                exchange.open_bytes((Origin::File(name), bytes), Some(encoding), context);
            }
            Consequence::ReadAgain(encoding, next) => {
                dialogs.dismiss();
                return exchange.read_again(encoding, context).then_some(next)?;
            }
            Consequence::Save { named, target, kind } => {
                exchange.look(named, LookPurpose::Save(target, kind), context)
            }
            Consequence::Download(kind) => {
                dialogs.close();
                let own = self.screens.own_game(&context.model).map(Cow::into_owned);
                exchange.download(kind, Scene { own, fonts: &mut self.fonts }, dialogs, context);
            }
            Consequence::Replace(path) => exchange.replace(&path, context),
            Consequence::OpenGame(Source::Stored(folder, name)) => self.keeper.open(folder, name),
            Consequence::OpenGame(Source::File(index)) => {
                let opened = exchange.opener.pick(index, dialogs, context);
                self.follow(opened);
            }
            Consequence::OpenGame(Source::Reference(game)) => {
                referring::visit(game, dialogs, context)
            }
            Consequence::AskToDelete(folder, name, listed) => {
                dialogs.notify(questions::delete(language, folder, name, listed))
            }
            Consequence::Delete(folder, name) => {
                if let Some(Dialog::Games(games)) = &mut dialogs.dialog {
                    games.remove(&name);
                }
                if folder == GameFolder::Kept {
                    context.model.forget(&name);
                }
                self.keeper.delete(folder, name);
            }
            Consequence::List(folder) => self.list_games(folder),
            Consequence::ListComments(folder) => self.keeper.list(folder, true),
            Consequence::Act(action) => return Some(action),
            Consequence::Type(edit) => return self.screens.act(edit, context),
            Consequence::Quit => context.ask(Request::Quit),
        }
        None
    }

    pub fn remember_window(&mut self, size: (u32, u32)) {
        if self.keeper.window_size.replace(size) != Some(size) {
            self.resized_ms = Some(self.context.now_ms + STILL_MS);
        }
    }

    pub fn receive(&mut self, event: Event) {
        let Self { context, dialogs, exchange, fonts, .. } = self;
        match event {
            Event::Stored(report) => match self.keeper.receive(report) {
                Some(answer) => self.take_stored(answer),
                // Most reports are of nothing that shows.
                None if !self.keeper.has_news() && !self.is_quitting => return,
                None => {}
            },
            Event::Found(found) => {
                let scene = Scene {
                    own: self.screens.own_game(&context.model).map(Cow::into_owned),
                    fonts,
                };
                exchange.found(found, scene, dialogs, context);
            }
            Event::Read(report) => {
                let opened = exchange.finish(report, dialogs, context);
                self.follow(opened);
            }
            Event::Written(written) => exchange.written(written, dialogs, context),
            Event::Font(file, index) => fonts.add(file, index),
            Event::LanguageFont(code, file) => {
                fonts.add_script(Language::of_locale(&code).code(), file)
            }
            Event::Weights(weights) => self.take_weights(weights),
            Event::Delayed(delay) => self.take_delay(delay),
            Event::SystemTheme { is_dark } => context.model.is_system_dark = is_dark,
            Event::Failed(cause) => context.tell(cause),
        }
        self.settle();
    }

    /// After anything that may have changed the model: lets the screen catch up, and stores it all.
    fn settle(&mut self) {
        if let Some(backup) = self.exchange.opened_backup.take() {
            self.restore(backup);
        }
        self.attend_to_reference();
        self.attend_to_line();
        self.screens.view_mut().follow(&mut self.context.model);
        self.store();
        self.follow_loading();
        self.brain.drop_unless(self.job().as_ref());
        self.brain.set_effort(match self.screens.current() {
            Screen::Analyse => self.context.model.analysis_effort(),
            _ => Effort::LIGHT,
        });
        (self.resized_ms, self.changed) = (None, true);
    }

    /// What the engine should be working on.
    pub fn job(&self) -> Option<Job> {
        self.wanted_job().filter(|job| self.loading.allows(job))
    }

    /// The computer's move waits for a dialog.
    fn wanted_job(&self) -> Option<Job> {
        let waits = |job: &Job| matches!(job.purpose, Purpose::Move(..) | Purpose::Opening(..));
        self.screens
            .view()
            .job(&self.context.model)
            .filter(|job| !(self.dialogs.is_open() && waits(job)))
    }

    fn is_listing(&self) -> bool {
        self.keeper.is_listing() && matches!(self.dialogs.dialog, Some(Dialog::Games(_)))
    }

    /// Takes one short step of whatever there is to do.
    pub fn work(&mut self) {
        let now_ms = self.context.now_ms;
        let answer = self.brain.pursue(self.job(), now_ms, &mut self.context.model.memory);
        self.changed |= self.screens.study.refresh(&mut self.brain, &self.context.model);
        self.tend_memory(false);
        if let Some((purpose, answer)) = answer {
            self.screens.view_mut().take(purpose, answer, &mut self.context);
            self.settle();
        }
        self.changed |= self.exchange.show_progress(&mut self.dialogs, &mut self.context);
        if self.is_listing() {
            self.keeper.list_more();
            self.settle();
        }
        let is_watched = self.screens.current() == Screen::Search && !self.dialogs.is_open();
        self.changed |= if is_watched {
            self.screens.search.pursue(now_ms)
        } else {
            self.screens.search.pause()
        };
    }

    /// Runs the clock, and lets a message fade.
    pub fn pass_time(&mut self, now_ms: u64) {
        let before_ms = self.context.now_ms;
        let now_ms = now_ms.max(before_ms);
        self.context.now_ms = now_ms;
        self.changed |= self.context.toast.take_if(|toast| toast.until_ms <= now_ms).is_some();
        self.follow_loading();
        if self.store_due_ms().is_some_and(|due_ms| due_ms <= now_ms) {
            self.settle();
        }
        let Some(before) = self.running_clock_ms() else { return };
        self.context.model.contest.spend(u32::try_from(now_ms - before_ms).unwrap_or(u32::MAX));
        let after = self.running_clock_ms();
        if after.is_none() {
            self.context.announce_result();
        }
        // Each second that is shown is stored.
        if after.map(|ms| ms.div_ceil(1000)) != Some(before.div_ceil(1000)) {
            self.context.model.contest.document.mark(Change::Minor);
            self.settle();
        }
    }

    /// How long nothing will happen without input; `None` for ever.
    pub fn idle_ms(&self) -> Option<u64> {
        let Context { toast, now_ms, .. } = &self.context;
        let due = [
            self.job().map(|_| self.brain.due_ms().unwrap_or(0)),
            self.is_listing().then_some(0),
            toast.as_ref().map(|toast| toast.until_ms),
            self.running_clock_ms().map(|left| now_ms + u64::from(left % 1000 + 1)),
            self.screens.search.due_ms(),
            self.store_due_ms(),
            self.loading.due_ms(*now_ms),
            self.exchange.due_ms(*now_ms),
        ];
        due.into_iter().flatten().min().map(|at| at.saturating_sub(*now_ms))
    }

    /// The game waits while another screen or a dialog is up, and for the engine's weights.
    fn running_clock_ms(&self) -> Option<u32> {
        let is_on_show = self.screens.current() == Screen::Play && !self.dialogs.is_open();
        self.context.model.contest.running_ms().filter(|_| is_on_show && !self.loading.is_waiting())
    }
}

fn flip(switch: Switch, model: &mut Model) {
    let settings = &mut model.settings;
    match switch {
        Switch::Language(language) => settings.language = Some(language),
        Switch::Theme(choice) => settings.theme = Some(choice),
        Switch::Sound => settings.muted ^= true,
        Switch::MoveNumbers => settings.move_numbers ^= true,
        Switch::Threats => settings.threats ^= true,
        Switch::Resigns => settings.computer_resigns ^= true,
    }
}
