//! Taking up the games of a file, the clipboard or the command line.

use stackstone_engine::PlayerName;
use stackstone_records::{Collection, Encoding, Error, Tree};

use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Games, Message},
    host::Launch,
    language::{Language, say},
    model::{Document, Seat, Setup, flaw},
};

/// A file of many games.
struct ManyGames {
    name: String,
    games: Vec<Tree>,
    encoding: Option<Encoding>,
}

#[derive(Default)]
pub struct Opener {
    /// The one that was opened last.
    collection: Option<ManyGames>,
}

impl Opener {
    pub fn has_collection(&self) -> bool {
        self.collection.is_some()
    }

    pub fn list(&self, language: Language) -> Option<Dialog> {
        let ManyGames { name, games, .. } = self.collection.as_ref()?;
        Some(Dialog::Games(Games::of_file(language, name, games).into()))
    }

    /// Opens one game, or lists many. It says whether a game was opened.
    pub fn take(
        &mut self,
        read: Result<Collection, Error>,
        source: &str,
        encoding: Option<Encoding>,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> bool {
        let (language, setup) = (context.language(), context.model.settings.new_game.for_study());
        let Collection { mut games, notices, .. } = match read {
            Ok(collection) => collection,
            Err(error) => return refuse(source, &error, dialogs, context),
        };
        let notices: Vec<_> = notices.iter().map(|notice| language.notice(notice)).collect();
        if games.len() == 1 {
            return adopt(games.remove(0), &setup, encoding, notices, dialogs, context)
                .map_or_else(|error| refuse(source, &error, dialogs, context), |()| true);
        }
        self.collection = Some(ManyGames { name: source.into(), games, encoding });
        self.list(language).into_iter().for_each(|list| dialogs.open(list));
        if !notices.is_empty() {
            dialogs.notify(Message::new(language.pick("Opened", "已打开"), &notices));
        }
        false
    }

    /// Opens a game of the list, and says whether it could.
    pub fn pick(&self, index: usize, dialogs: &mut Dialogs, context: &mut Context) -> bool {
        let Some(ManyGames { name, games, encoding }) = &self.collection else { return false };
        let Some(tree) = games.get(index).cloned() else { return false };
        let setup = context.model.settings.new_game.for_study();
        adopt(tree, &setup, *encoding, Vec::new(), dialogs, context)
            .map_or_else(|error| refuse(name, &error, dialogs, context), |()| true)
    }

    /// Begins the game that the command line asks for. Of many, the first is opened under the list.
    pub fn launch(&mut self, launch: Launch, dialogs: &mut Dialogs, context: &mut Context) {
        let (language, setup) =
            (context.language(), setup_for(&launch, &context.model.settings.new_game));
        let Some(Collection { mut games, notices, .. }) = launch.games else {
            context.model.settings.new_game = setup;
            return context.model.begin_new(&setup, None);
        };
        let (name, encoding) =
            (language.pick("Games in the file", "文件中的对局"), launch.encoding);
        let Some(first) = (if games.len() == 1 { games.pop() } else { games.first().cloned() })
        else {
            return;
        };
        let notices = notices.iter().map(|notice| language.notice(notice)).collect();
        if let Err(error) = adopt(first, &setup, encoding, notices, dialogs, context) {
            refuse("", &error, dialogs, context);
        }
        if !games.is_empty() {
            self.collection = Some(ManyGames { name: name.into(), games, encoding });
            (dialogs.dialog, context.toast) = (self.list(language), None);
        }
    }
}

fn adopt(
    tree: Tree,
    setup: &Setup,
    encoding: Option<Encoding>,
    mut notices: Vec<String>,
    dialogs: &mut Dialogs,
    context: &mut Context,
) -> Result<(), Error> {
    flaw(&tree).map_or(Ok(()), Err)?;
    let (language, document) = (context.language(), Document::new(tree)?);
    notices.extend(document.obstacle().map(|error| language.obstacle(&error)));
    let moves = document.game().moves().len();
    context.model.begin_record(document, setup);
    context.model.contest.terms.encoding = encoding.map(|it| it.to_string());
    *dialogs = Dialogs::default();
    if notices.is_empty() {
        context.tell(say!(language, "Opened at move {moves}.", "已打开，共 {moves} 手。"));
    } else {
        dialogs.notify(Message::new(language.pick("Opened", "已打开"), &notices));
    }
    Ok(())
}

fn refuse(source: &str, error: &Error, dialogs: &mut Dialogs, context: &Context) -> bool {
    let language = context.language();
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
