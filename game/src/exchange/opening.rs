//! Taking up the games of files, links, the clipboard or the command line.

use std::sync::Arc;

use stackstone_engine::PlayerName;
use stackstone_records::{Encoding, Error, NodeId, Notice, Tree, link::Puzzle};

use super::{
    queue::{Aim, Order},
    referring,
};
use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Encodings, Games, Message, Reading},
    host::Launch,
    language::{Language, say, texts},
    model::{Change, Document, Fingerprint, Record, Seat, Setup, flaw},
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

impl Origin {
    /// Empty where there was no file.
    pub fn name(&self) -> &str {
        if let Self::File(name) = self { name } else { "" }
    }
}

/// What is to be shown after an opening.
pub enum Opened {
    Nothing,
    Game,
    /// The reference, beside the game that was on show.
    Reference,
    /// The puzzle at the end of this game.
    Puzzle(Tree, Puzzle),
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
    pub(super) collection: Option<Arc<Record>>,
    batch: Option<Batch>,
}

impl Opener {
    pub fn has_collection(&self) -> bool {
        self.collection.is_some()
    }

    pub fn list(&self, language: Language) -> Option<Dialog> {
        Some(Dialog::Games(Games::of_file(language, self.collection.clone()?).into()))
    }

    /// The next so many files come together.
    pub fn expect(&mut self, files: usize) {
        self.batch = (files > 1).then(|| Batch { files_left: files, ..Batch::default() });
    }

    pub fn is_in_batch(&self) -> bool {
        self.batch.is_some()
    }

    /// Opens one game, lists many, or stands them beside the game.
    pub fn take(
        &mut self,
        record: Record,
        order: Order,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (record, model) = (Arc::new(record), &mut context.model);
        let setup = match order.aim {
            Aim::Open if self.batch.is_some() => return self.keep_all(&record, dialogs, context),
            Aim::Open => model.settings.new_game.for_study(),
            Aim::Launch(setup) => setup,
            Aim::Refer => {
                referring::report_on(&record, None, dialogs, context);
                referring::choose(record, order.file, &mut context.model);
                return Opened::Nothing;
            }
            Aim::Recall => {
                let is_on_show = model.reference.is_on_show;
                referring::choose(record, order.file, model);
                model.reference.is_on_show = is_on_show;
                return Opened::Nothing;
            }
            Aim::Settle => {
                let Some(old) = self.collection.replace(record.clone()) else {
                    return Opened::Nothing;
                };
                model.reference.renew(&old, record);
                return Opened::Nothing;
            }
        };
        if record.is_collection() {
            referring::offer(&record, model);
            // The command line's first game is opened under the list.
            if let (Aim::Launch(_), true) = (order.aim, record.fits(0)) {
                drop(begin(&record, 0, &setup, context));
            }
            self.collection = Some(record.clone());
            self.list(context.language()).into_iter().for_each(|list| dialogs.open(list));
            report(None, &record.notices, None, dialogs, context);
            return Opened::Nothing;
        } else if !record.fits(0) {
            return referring::choose_instead(record, order.file, dialogs, context);
        } else if let Some(puzzle) = record.puzzle.clone() {
            return Opened::Puzzle(record.games.tree(0), puzzle);
        } else if record.games.is_library() {
            referring::offer(&record, model);
        }
        self.adopt((&record, 0), &order.origin, &setup, dialogs, context)
    }

    /// Puts the games of one file of several in My games.
    fn keep_all(
        &mut self,
        record: &Record,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (language, setup) = (context.language(), context.model.settings.new_game.for_study());
        let notices = record.notices.iter().filter(|notice| !is_routine(notice));
        let mut remarks: Vec<String> = notices.map(|notice| language.notice(notice)).collect();
        let (count, mut kept) = (record.games.game_count(), 0);
        if count > MOST_GAMES_KEPT {
            remarks.push(say!(language, open_games_too_many, count));
        } else {
            for index in 0..count {
                match record.fits(index).then(|| begin(record, index, &setup, context)) {
                    Some(Ok(())) => kept += 1,
                    Some(Err(error)) => remarks.push(language.record_error(&error)),
                    None => remarks.push(say!(language, open_game_too_large)),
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

    /// Offers the encodings for a file that could not be read in the one that was guessed.
    pub fn offer_encodings(&self, origin: &Origin, bytes: Vec<u8>, dialogs: &mut Dialogs) {
        if let (Origin::File(name), None) = (origin, &self.batch) {
            let reading = Reading::Refused(name.clone(), bytes.clone());
            dialogs.open(Dialog::Encodings(Encodings::new(&bytes, None, reading).into()));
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
        let Some(record) = self.collection.clone().filter(|it| index < it.games.game_count())
        else {
            return Opened::Nothing;
        };
        if !record.fits(index) {
            return referring::choose_instead(record, None, dialogs, context);
        }
        let origin =
            if record.name.is_empty() { Origin::Text } else { Origin::File(record.name.clone()) };
        let setup = context.model.settings.new_game.for_study();
        self.adopt((&record, index), &origin, &setup, dialogs, context)
    }

    /// Makes a game of a record the game on show, or says why it cannot be.
    fn adopt(
        &mut self,
        (record, index): (&Record, usize),
        origin: &Origin,
        setup: &Setup,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let language = context.language();
        if let Err(error) = begin(record, index, setup, context) {
            self.refuse(origin, language.record_error(&error), dialogs, context);
            return Opened::Nothing;
        }
        let (document, is_alone) = (&mut context.model.contest.document, !record.is_collection());
        let obstacle = document.obstacle();
        if let Some(node) = record.shown.filter(|&node| is_alone && document.tree().contains(node))
        {
            document.show(node);
        }
        let moves = document.game().moves().len();
        let done = say!(language, open_opened_at_move, moves);
        *dialogs = Dialogs::default();
        // The strip under the board tells of a doubt, and the list has told of all the rest.
        let notices = record.notices.iter().filter(|it| is_alone && !is_doubt(it));
        report(Some(done), &Vec::from_iter(notices.cloned()), obstacle, dialogs, context);
        Opened::Game
    }

    /// Puts right the text of the game on show.
    pub fn read_again(encoding: Encoding, context: &mut Context) -> bool {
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
        context.model.contest.terms.origins.push(origin);
        true
    }
}

pub(super) fn document_of(tree: Tree) -> Result<Document, Error> {
    flaw(&tree).map_or_else(|| Document::new(tree), Err)
}

fn begin(record: &Record, index: usize, setup: &Setup, context: &mut Context) -> Result<(), Error> {
    let tree = record.games.tree(index);
    let file = record.facts(index, &tree);
    document_of(tree).map(|document| context.model.begin_record(document, file, setup))
}

pub(super) fn is_doubt(notice: &Notice) -> bool {
    matches!(notice, Notice::GuessedEncoding(_) | Notice::DamagedText(_))
}

fn is_routine(notice: &Notice) -> bool {
    is_doubt(notice) || matches!(notice, Notice::ThinkTimes | Notice::AssumedTurn(_))
}

/// Tells of an opening: in passing, unless something must be read.
pub(super) fn report(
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

pub(super) fn setup_for(launch: &Launch, last: &Setup) -> Setup {
    let usual = Setup::default();
    // A record is opened to be looked at, unless the computer is mentioned.
    let opposed = !launch.has_record() || launch.level.is_some() || launch.player.is_some();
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
