//! Taking up the games of a file, the clipboard or the command line.

use stackstone_engine::PlayerName;
use stackstone_records::{Collection, Error, NodeId, Notice, Tree};

use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Games, Message},
    host::Launch,
    language::{Language, say},
    model::{Document, FileFacts, Seat, Setup, flaw},
};

#[derive(Default)]
pub struct Opener {
    /// The file of many games that was opened last.
    collection: Option<(FileFacts, Vec<Tree>)>,
}

impl Opener {
    pub fn has_collection(&self) -> bool {
        self.collection.is_some()
    }

    pub fn list(&self, language: Language) -> Option<Dialog> {
        let (file, games) = self.collection.as_ref()?;
        let title =
            if file.name.is_empty() { language.pick("Games", "对局列表") } else { &file.name };
        Some(Dialog::Games(Games::of_file(language, title, games).into()))
    }

    /// Opens one game, or lists many. It says whether a game was opened.
    pub fn take(
        &mut self,
        read: Result<Collection, Error>,
        file: FileFacts,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> bool {
        let (language, setup) = (context.language(), context.model.settings.new_game.for_study());
        let Collection { mut games, notices, .. } = match read {
            Ok(collection) => collection,
            Err(error) => return refuse(&file, &error, dialogs, language),
        };
        if games.len() == 1 {
            return adopt(games.remove(0), &file, &setup, &notices, dialogs, context);
        }
        self.collection = Some((file, games));
        self.list(language).into_iter().for_each(|list| dialogs.open(list));
        report(None, &notices, None, dialogs, context);
        false
    }

    /// Opens a link's game at a node, and says whether it could.
    pub fn follow(
        &self,
        Collection { mut games, notices, .. }: Collection,
        at: Option<NodeId>,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> bool {
        let setup = context.model.settings.new_game.for_study();
        let opened =
            adopt(games.remove(0), &FileFacts::default(), &setup, &notices, dialogs, context);
        if let Some(node) = at.filter(|_| opened) {
            context.model.contest.document.show(node);
            let moves = context.model.document().game().moves().len();
            context.tell(say!(
                context.language(),
                "Opened at move {moves}.",
                "已打开，停在第 {moves} 手。"
            ));
        }
        opened
    }

    /// Opens a game of the list, and says whether it could.
    pub fn pick(&self, index: usize, dialogs: &mut Dialogs, context: &mut Context) -> bool {
        let Some((file, games)) = &self.collection else { return false };
        let setup = context.model.settings.new_game.for_study();
        games
            .get(index)
            .is_some_and(|tree| adopt(tree.clone(), file, &setup, &[], dialogs, context))
    }

    /// Begins the game that the command line asks for. Of many, the first is opened under the list.
    pub fn launch(&mut self, launch: Launch, dialogs: &mut Dialogs, context: &mut Context) {
        let (language, setup) =
            (context.language(), setup_for(&launch, &context.model.settings.new_game));
        let Some(Collection { mut games, notices, .. }) = launch.games else {
            context.model.settings.new_game = setup;
            return context.model.begin_new(&setup, None);
        };
        let file = FileFacts::new(launch.file_name.unwrap_or_default(), launch.encoding);
        if let Some(first) = if games.len() == 1 { games.pop() } else { games.first().cloned() } {
            adopt(first, &file, &setup, &notices, dialogs, context);
        }
        if !games.is_empty() {
            self.collection = Some((file, games));
            (dialogs.dialog, context.toast) = (self.list(language), None);
        }
    }
}

/// Makes a record the game on show, or says why it cannot be. It returns whether it did.
fn adopt(
    tree: Tree,
    file: &FileFacts,
    setup: &Setup,
    notices: &[Notice],
    dialogs: &mut Dialogs,
    context: &mut Context,
) -> bool {
    let language = context.language();
    let document = match flaw(&tree).map_or_else(|| Document::new(tree), Err) {
        Ok(document) => document,
        Err(error) => return refuse(file, &error, dialogs, language),
    };
    let obstacle = document.obstacle();
    let moves = document.game().moves().len();
    context.model.begin_record(document, file.clone(), setup);
    *dialogs = Dialogs::default();
    let done = say!(language, "Opened at move {moves}.", "已打开，共 {moves} 手。");
    report(Some(done), notices, obstacle, dialogs, context);
    true
}

/// Tells of an opening: in passing, unless something must be read.
fn report(
    done: Option<String>,
    notices: &[Notice],
    obstacle: Option<Error>,
    dialogs: &mut Dialogs,
    context: &mut Context,
) {
    let language = context.language();
    let is_routine =
        |notice: &Notice| matches!(notice, Notice::ThinkTimes | Notice::GuessedEncoding(_));
    let said = notices.iter().map(|notice| language.notice(notice));
    if obstacle.is_some() || !notices.iter().all(is_routine) {
        let said: Vec<_> = said.chain(obstacle.map(|error| language.obstacle(&error))).collect();
        dialogs.notify(Message::new(language.pick("Opened", "已打开"), &said));
    } else if done.is_some() || !notices.is_empty() {
        context.tell(done.into_iter().chain(said).collect::<Vec<_>>().join(" "));
    }
}

fn refuse(file: &FileFacts, error: &Error, dialogs: &mut Dialogs, language: Language) -> bool {
    let source =
        if file.name.is_empty() { language.pick("The clipboard", "剪贴板") } else { &file.name };
    let title = language.pick("Could not open it", "无法打开");
    dialogs.notify(Message::new(title, &[source.into(), language.record_error(error)]));
    false
}

fn setup_for(launch: &Launch, last: &Setup) -> Setup {
    let usual = Setup::default();
    // A record is opened to be looked at, unless the computer is mentioned.
    let opposed = launch.games.is_none() || launch.level.is_some() || launch.player.is_some();
    let seats = match launch.seats {
        [None, None] if opposed => usual.seats,
        [Some(Seat::Human), None] => usual.seats,
        [None, Some(Seat::Human)] => [Seat::Engine, Seat::Human],
        seats => seats.map(|seat| seat.unwrap_or(Seat::Human)),
    };
    Setup {
        rule: launch.rule.unwrap_or(usual.rule),
        size: launch.size.unwrap_or(usual.size),
        seats,
        opponent: launch.player.unwrap_or(PlayerName::Modern),
        level: launch.level.unwrap_or(last.level),
        ..usual
    }
}
