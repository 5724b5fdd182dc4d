//! Taking up the games of files, links, the clipboard or the command line.

use std::path::Path;

use stackstone_engine::PlayerName;
use stackstone_records::{
    Cause, Collection, Encoding, Error, NodeId, Notice, Reader, Source, Tree, link::Puzzle,
};

use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Encodings, Games, Message, Reading},
    host::Launch,
    language::{Language, say, texts},
    model::{Change, Document, FileFacts, Fingerprint, Seat, Setup, flaw},
};

/// Of files that come together, one with more games than this is listed, and not put in My games.
const MOST_GAMES_KEPT: usize = 200;

/// Where a record comes from.
#[derive(Clone, Default)]
pub enum Origin {
    File(String),
    Link,
    #[default]
    Text,
}

/// What is to be shown after an opening.
pub enum Opened {
    Nothing,
    Game,
    /// The puzzle at the end of this game.
    Puzzle(Tree, Puzzle),
}

/// A record that has been read.
struct Record {
    /// Empty where there was no file.
    name: String,
    /// Kept only while the text of some game is in doubt.
    bytes: Vec<u8>,
    games: Vec<Tree>,
    sources: Vec<Source>,
    /// Whether the file has other games, if only broken ones.
    has_many: bool,
}

impl Record {
    fn new(origin: Origin, bytes: &[u8], collection: Collection) -> Self {
        let Collection { games, sources, notices, .. } = collection;
        let is_broken =
            |notice: &Notice| matches!(notice, Notice::BrokenGame(..) | Notice::More(_));
        let is_in_doubt = sources.iter().any(|source| source.doubt.is_some());
        Self {
            name: if let Origin::File(name) = origin { name } else { String::new() },
            bytes: if is_in_doubt { bytes.into() } else { Vec::new() },
            has_many: games.len() > 1 || notices.iter().any(is_broken),
            games,
            sources,
        }
    }

    fn facts(&self, index: usize) -> FileFacts {
        let source = &self.sources[index];
        // One game must not be saved under the name of the file that holds the others.
        let part = if self.has_many { format!("-game-{}", source.number) } else { String::new() };
        let stem = Path::new(&self.name).file_stem().map(|it| format!("{}{part}", it.display()));
        FileFacts::new(self.name.clone(), stem, source, &self.bytes)
    }

    /// Reads the games that are in doubt again.
    fn settle(&mut self, encoding: Encoding) {
        let Ok(again) = Reader::new().encoding(Some(encoding)).read_trees(&self.bytes) else {
            return;
        };
        for (mut tree, source) in again.games.into_iter().zip(again.sources) {
            if let Ok(index) = self.sources.binary_search_by_key(&source.number, |it| it.number)
                && self.sources[index].doubt.is_some()
                && self.games[index].size() == tree.size()
            {
                if self.games[index].states_rule() {
                    tree.set_rule(self.games[index].rule());
                }
                (self.games[index], self.sources[index]) = (tree, source);
            }
        }
    }
}

/// Files that came together, and are reported on together.
#[derive(Default)]
struct Batch {
    files_left: usize,
    games: usize,
    remarks: Vec<String>,
}

#[derive(Default)]
pub struct Opener {
    /// The file of many games that was opened last.
    collection: Option<Record>,
    batch: Option<Batch>,
}

impl Opener {
    pub fn has_collection(&self) -> bool {
        self.collection.is_some()
    }

    pub fn list(&self, language: Language) -> Option<Dialog> {
        let Record { name, games, .. } = self.collection.as_ref()?;
        let title = if name.is_empty() { language.say(texts::open_games) } else { name };
        Some(Dialog::Games(Games::of_file(language, title, games).into()))
    }

    /// The next so many files come together.
    pub fn expect(&mut self, files: usize) {
        self.batch = (files > 1).then(|| Batch { files_left: files, ..Batch::default() });
    }

    pub fn is_in_batch(&self) -> bool {
        self.batch.is_some()
    }

    /// Opens one game, or lists many. `bytes` are what was read.
    pub fn take(
        &mut self,
        read: Result<Collection, Error>,
        (origin, bytes): (Origin, &[u8]),
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (language, setup) = (context.language(), context.model.settings.new_game.for_study());
        let collection = match read {
            Ok(collection) => collection,
            Err(error) => {
                // In a wrong encoding, half a character can pass for a bracket.
                if let (Origin::File(name), None) = (&origin, &self.batch)
                    && matches!(error.cause, Cause::Unexpected(_) | Cause::Unclosed)
                    && str::from_utf8(bytes).is_err()
                {
                    let reading = Reading::Refused(name.clone(), bytes.into());
                    dialogs.open(Dialog::Encodings(Encodings::new(bytes, None, reading).into()));
                }
                self.refuse(&origin, language.record_error(&error), dialogs, context);
                return Opened::Nothing;
            }
        };
        match self.batch.is_some() {
            true => self.keep_all(collection, (origin, bytes), dialogs, context),
            false => self.show(collection, (origin, bytes), &setup, dialogs, context),
        }
    }

    fn show(
        &mut self,
        mut collection: Collection,
        (origin, bytes): (Origin, &[u8]),
        setup: &Setup,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (notices, shown) = (collection.notices.clone(), collection.shown);
        if let (Some(puzzle), 1) = (collection.puzzle.take(), collection.games.len()) {
            return Opened::Puzzle(collection.games.remove(0), puzzle);
        }
        let mut record = Record::new(origin.clone(), bytes, collection);
        if record.games.len() > 1 {
            self.collection = Some(record);
            self.list(context.language()).into_iter().for_each(|list| dialogs.open(list));
            report(None, &notices, None, dialogs, context);
            return Opened::Nothing;
        }
        let game = (record.games.remove(0), record.facts(0));
        self.adopt(game, (&origin, shown, &notices), setup, dialogs, context)
    }

    /// Puts the games of one file of several in My games.
    fn keep_all(
        &mut self,
        collection: Collection,
        (origin, bytes): (Origin, &[u8]),
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (language, setup) = (context.language(), context.model.settings.new_game.for_study());
        let notices = collection.notices.iter().filter(|notice| !is_routine(notice));
        let mut remarks: Vec<String> = notices.map(|notice| language.notice(notice)).collect();
        let (record, mut kept) = (Record::new(origin, bytes, collection), 0);
        if record.games.len() > MOST_GAMES_KEPT {
            let count = record.games.len();
            remarks.push(say!(language, open_games_too_many, count));
        } else {
            for (index, tree) in record.games.iter().enumerate() {
                match document_of(tree.clone()) {
                    Ok(document) => {
                        context.model.begin_record(document, record.facts(index), &setup);
                        kept += 1;
                    }
                    Err(error) => remarks.push(language.record_error(&error)),
                }
            }
        }
        self.count_file(&record.name, (kept, &remarks), dialogs, context);
        if kept > 0 { Opened::Game } else { Opened::Nothing }
    }

    /// Notes how many games one file of several gave, and after the last one reports on them all.
    pub fn count_file(
        &mut self,
        name: &str,
        (games, remarks): (usize, &[String]),
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let Some(batch) = &mut self.batch else { return };
        (batch.files_left, batch.games) = (batch.files_left - 1, batch.games + games);
        batch
            .remarks
            .extend((!remarks.is_empty()).then(|| format!("{name}: {}", remarks.join(" "))));
        let Some(Batch { games, remarks, .. }) = self.batch.take_if(|it| it.files_left == 0) else {
            return;
        };
        let language = context.language();
        let done = say!(language, open_games_added, games);
        dialogs.dismiss();
        match remarks.is_empty() {
            true => context.tell(done),
            false => {
                let text = [vec![done], remarks].concat();
                dialogs.notify(Message::new(language.say(texts::open_opened), &text));
            }
        }
    }

    /// Says why something could not be opened.
    pub fn refuse(
        &mut self,
        origin: &Origin,
        cause: String,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let language = context.language();
        let title = language.say(texts::open_could_not_open);
        dialogs.notify(match origin {
            Origin::File(name) if self.batch.is_some() => {
                return self.count_file(name, (0, &[cause]), dialogs, context);
            }
            Origin::File(name) => Message::new(title, &[name.clone(), cause]),
            Origin::Link => Message::new(language.say(texts::open_could_not_open_link), &[cause]),
            Origin::Text => {
                Message::new(title, &[language.say(texts::open_the_clipboard).into(), cause])
            }
        });
    }

    /// Opens a game of the list.
    pub fn pick(&mut self, index: usize, dialogs: &mut Dialogs, context: &mut Context) -> Opened {
        let Some(record) = self.collection.as_ref().filter(|it| index < it.games.len()) else {
            return Opened::Nothing;
        };
        let origin =
            if record.name.is_empty() { Origin::Text } else { Origin::File(record.name.clone()) };
        let game = (record.games[index].clone(), record.facts(index));
        let setup = context.model.settings.new_game.for_study();
        self.adopt(game, (&origin, None, &[]), &setup, dialogs, context)
    }

    /// Begins the game that the command line asks for. Of many, the first is opened under the list.
    pub fn launch(
        &mut self,
        launch: Launch,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let setup = setup_for(&launch, &context.model.settings.new_game);
        let Some(collection) = launch.games else {
            context.model.settings.new_game = setup;
            context.model.begin_new(&setup, None);
            return Opened::Nothing;
        };
        let origin = launch.file_name.map_or(Origin::Text, Origin::File);
        let opened = self.show(collection, (origin, &launch.content), &setup, dialogs, context);
        if let Some(record) = &self.collection
            && let Ok(document) = document_of(record.games[0].clone())
        {
            context.model.begin_record(document, record.facts(0), &setup);
        }
        opened
    }

    /// Makes a record the game on show, at a node or else at its end, or says why it cannot be.
    fn adopt(
        &mut self,
        (tree, file): (Tree, FileFacts),
        (origin, shown, notices): (&Origin, Option<NodeId>, &[Notice]),
        setup: &Setup,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let language = context.language();
        let document = match document_of(tree) {
            Ok(document) => document,
            Err(error) => {
                self.refuse(origin, language.record_error(&error), dialogs, context);
                return Opened::Nothing;
            }
        };
        let obstacle = document.obstacle();
        context.model.begin_record(document, file, setup);
        let document = &mut context.model.contest.document;
        if let Some(node) = shown.filter(|&node| document.tree().contains(node)) {
            document.show(node);
        }
        let moves = document.game().moves().len();
        let done = say!(language, open_opened_at_move, moves);
        *dialogs = Dialogs::default();
        // The strip under the board tells of a doubt.
        let notices: Vec<_> = notices.iter().filter(|it| !is_doubt(it)).cloned().collect();
        report(Some(done), &notices, obstacle, dialogs, context);
        Opened::Game
    }

    /// Puts right the text of the game on show, and that of the listed games of its file.
    pub fn read_again(&mut self, encoding: Encoding, context: &mut Context) -> bool {
        let contest = &mut context.model.contest;
        let (mut file, tree) = (contest.terms.file.clone(), contest.document.tree());
        let [wrong, right] = [file.encoding(), encoding].map(|it| file.read_again(it, tree.size()));
        // In the wrong encoding a text may swallow its closing bracket, and the moves after it.
        let length = |tree: &Tree| tree.walk(NodeId::ROOT).count();
        let keeps_moves =
            |right: &Tree| wrong.as_ref().is_none_or(|it| length(it) <= length(right));
        let Some(mut right) = right.filter(keeps_moves) else {
            let language = context.language();
            context.tell(say!(language, open_cannot_read, encoding));
            return false;
        };
        file.settle(encoding);
        let (mut corrected, origin) = (tree.clone(), Fingerprint::of_tree(&right));
        if wrong.is_some_and(|wrong| corrected.correct_text(&wrong, &right)) {
            contest.document.annotate(Change::Major, |tree, _| *tree = corrected);
            contest.terms.file = file;
        } else {
            // The guess had changed the game itself. Whatever was added to that stays in My games.
            if tree.states_rule() {
                right.set_rule(tree.rule());
            }
            let Ok(document) = Document::new(right) else { return false };
            let setup = context.model.settings.new_game.for_study();
            context.model.begin_record(document, file, &setup);
        }
        let terms = &mut context.model.contest.terms;
        terms.origins.push(origin);
        if let Some(record) = self.collection.as_mut().filter(|it| it.name == terms.file.name) {
            record.settle(encoding);
        }
        true
    }
}

fn document_of(tree: Tree) -> Result<Document, Error> {
    flaw(&tree).map_or_else(|| Document::new(tree), Err)
}

fn is_doubt(notice: &Notice) -> bool {
    matches!(notice, Notice::GuessedEncoding(_) | Notice::DamagedText(_))
}

fn is_routine(notice: &Notice) -> bool {
    is_doubt(notice) || matches!(notice, Notice::ThinkTimes | Notice::AssumedTurn(_))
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
    let said = notices.iter().map(|notice| language.notice(notice));
    if obstacle.is_some() || !notices.iter().all(is_routine) {
        let said: Vec<_> = said.chain(obstacle.map(|error| language.obstacle(&error))).collect();
        dialogs.notify(Message::new(language.say(texts::open_opened), &said));
    } else if done.is_some() || !notices.is_empty() {
        let advice = notices.iter().any(is_doubt).then(|| say!(language, open_encoding_advice));
        context.tell(done.into_iter().chain(said).chain(advice).collect::<Vec<_>>().join(" "));
    }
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
