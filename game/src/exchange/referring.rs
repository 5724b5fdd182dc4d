//! Standing a file beside the game, and looking at one of its games.

use std::sync::Arc;

use stackstone_records::Notice;

use super::opening::{Opened, document_of, is_doubt, report};
use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Games},
    language::{say, texts},
    model::{Consultation, Model, Record, ReferenceFile},
};

/// Makes it the reference, also after a restart if it has a file.
pub fn choose(record: Arc<Record>, file: Option<ReferenceFile>, model: &mut Model) {
    model.reference = Consultation::of(record, true, true);
    model.settings.reference = file;
}

/// A library or a collection that is opened is the reference too, unless the user has chosen one.
pub fn offer(record: &Arc<Record>, model: &mut Model) {
    let is_free = !model.reference.is_chosen && model.reference.arriving.is_none();
    if is_free && model.settings.reference.is_none() {
        model.reference = Consultation::of(record.clone(), false, record.games.is_library());
    }
}

/// A file that is too large to be the game.
pub fn choose_instead(
    record: Arc<Record>,
    file: Option<ReferenceFile>,
    dialogs: &mut Dialogs,
    context: &mut Context,
) -> Opened {
    *dialogs = Dialogs::default();
    let done = say!(context.language(), reference_stands_beside, name = &record.name[..]);
    report_on(&record, Some(done), dialogs, context);
    choose(record, file, &mut context.model);
    Opened::Reference
}

/// Tells what the reader had to say, but for what a search by position makes up for.
pub fn report_on(
    record: &Record,
    done: Option<String>,
    dialogs: &mut Dialogs,
    context: &mut Context,
) {
    let language = context.language();
    let notices = record.notices.iter().filter(|it| !matches!(it, Notice::Transpositions(_)));
    let (doubts, others): (Vec<_>, Vec<_>) = notices.cloned().partition(is_doubt);
    let advice =
        |doubt| [language.notice(doubt), language.say(texts::reference_encoding_advice).into()];
    let said = Vec::from_iter(done.into_iter().chain(doubts.first().into_iter().flat_map(advice)));
    let said = (!said.is_empty()).then(|| language.sentences(said.iter().map(String::as_str)));
    report(said, &others, None, dialogs, context);
}

/// The games that reach the position.
pub fn list(model: &Model) -> Option<Dialog> {
    let (record, games) = (model.reference.record()?, &model.reference.findings().games);
    let list = Games::of_position(
        model.language(),
        record.clone(),
        games.iter().map(|it| it.game()).collect(),
    );
    Some(Dialog::Games(list.into()))
}

/// Shows a game in the place of the user's for a while, turned as theirs is, and at their position.
pub fn visit(game: usize, dialogs: &mut Dialogs, context: &mut Context) {
    let (language, reference) = (context.language(), &context.model.reference);
    let occurrence = reference.findings().games.iter().copied().find(|it| it.game() == game);
    let Some((record, occurrence)) = reference.record().cloned().zip(occurrence) else { return };
    if !record.fits(game) {
        return context.tell(say!(language, open_game_too_large));
    }
    let (mut tree, node) = record.games.game_at(occurrence);
    if !tree.states_rule() {
        tree.set_rule(context.model.document().position().rule());
    }
    let file = record.facts(game, &tree);
    match document_of(tree) {
        Ok(mut document) => {
            document.show(node);
            context.model.visit_record(document, file);
            dialogs.dismiss();
        }
        Err(error) => context.tell(language.record_error(&error)),
    }
}
