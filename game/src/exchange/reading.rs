//! Having files read, and handing on what comes of it.

use std::path::{Path, PathBuf};

use stackstone_records::{Cause, Collection, Encoding, Error, Reader};

use super::{
    Exchange, LookPurpose,
    job::{Content, Outcome, ReadReport},
    opening::{Opened, Opener, Origin, setup_for},
    queue::{Aim, Order},
};
use crate::{
    context::Context,
    dialogs::{Dialog, Dialogs, Message, name_of},
    host::Launch,
    language::{say, texts},
    model::{Consultation, Record, ReferenceFile},
};

impl Exchange {
    pub fn open_path(
        &mut self,
        aim: Aim,
        path: PathBuf,
        encoding: Option<Encoding>,
        context: &mut Context,
    ) {
        self.look(path, LookPurpose::Read(aim, Box::default(), encoding), context);
    }

    /// Opens a file's content, or pasted text.
    pub fn open_bytes(
        &mut self,
        (origin, bytes): (Origin, Vec<u8>),
        encoding: Option<Encoding>,
        context: &mut Context,
    ) {
        let is_reference = std::mem::take(&mut self.awaits_reference)
            && matches!(origin, Origin::File(_))
            && !self.opener.is_in_batch();
        let aim = if is_reference { Aim::Refer } else { Aim::Open };
        let reader = Reader::new().encoding(encoding).locale(self.locale(&context.model));
        self.read(Order { aim, origin, file: None }, bytes.into(), reader, context);
    }

    pub(super) fn read_file(
        &mut self,
        aim: Aim,
        (path, content): (&Path, Content),
        (reader, encoding): (Reader, Option<Encoding>),
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let reader = reader.encoding(encoding).locale(self.locale(&context.model));
        let encoding = encoding.map(|it| it.to_string());
        let file = path.to_str().map(|path| ReferenceFile { path: path.into(), encoding });
        if matches!(aim, Aim::Refer) {
            dialogs.dialog.take_if(|dialog| matches!(dialog, Dialog::Files(_)));
        }
        self.read(
            Order { aim, origin: Origin::File(name_of(path)), file },
            content,
            reader,
            context,
        );
    }

    fn read(&mut self, order: Order, content: Content, reader: Reader, context: &mut Context) {
        if matches!(order.aim, Aim::Refer) {
            context.model.reference.is_on_show = true;
            (self.has_recalled, self.turns_to_reference) = (true, true);
        }
        self.queue.push(order, content, reader, context);
    }

    /// Opens what follows `#` in a link.
    pub fn open_link(
        &mut self,
        fragment: &str,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let reader = Reader::new();
        let outcome = match reader.read_fragment(fragment).map(Collection::from) {
            Ok(read) => {
                Outcome::Record(Record::new(String::new(), read, (reader, Vec::new())).into())
            }
            Err(error) => Outcome::Refused(error, None),
        };
        self.take(
            Order { aim: Aim::Open, origin: Origin::Link, file: None },
            outcome,
            dialogs,
            context,
        )
    }

    /// Begins the game that the command line asks for.
    pub fn launch(
        &mut self,
        launch: Launch,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let setup = setup_for(&launch, &context.model.settings.new_game);
        let reader = Reader::new().rule(launch.rule).size(launch.size);
        if let Some(read) = launch.games {
            let origin = launch.file_name.map_or(Origin::Text, Origin::File);
            let record = Record::new(origin.name().into(), read, (reader, launch.content));
            let order = Order { aim: Aim::Launch(setup), origin, file: None };
            return self.opener.take(record, order, dialogs, context);
        } else if let Some(path) = launch.path {
            self.look(
                path,
                LookPurpose::Read(Aim::Launch(setup), reader.into(), launch.encoding),
                context,
            );
        } else {
            context.model.settings.new_game = setup;
            context.model.begin_new(&setup, None);
        }
        Opened::Nothing
    }

    /// Takes what came of a reading.
    pub fn finish(
        &mut self,
        report: ReadReport,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let done = self.queue.finish(report, dialogs, context);
        done.map_or(Opened::Nothing, |(order, outcome)| self.take(order, outcome, dialogs, context))
    }

    fn take(
        &mut self,
        order: Order,
        outcome: Outcome,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) -> Opened {
        let (language, is_reference) =
            (context.language(), matches!(order.aim, Aim::Refer | Aim::Recall));
        let cause = match outcome {
            Outcome::Record(record) => return self.opener.take(*record, order, dialogs, context),
            Outcome::Backup(_) if is_reference => language.record_error(&Error {
                cause: Cause::UnknownFormat,
                line: None,
                move_number: None,
            }),
            Outcome::Backup(backup) => {
                self.opened_backup = Some(backup.map(|backup| *backup));
                self.opener.count_file("", (0, &[]), dialogs, context);
                return Opened::Nothing;
            }
            Outcome::Refused(error, bytes) => {
                if let Some(bytes) = bytes.filter(|_| !is_reference) {
                    self.opener.offer_encodings(&order.origin, bytes, dialogs);
                }
                let is_beyond_page = self.page.is_some() && error.cause == Cause::TooLarge;
                let advice =
                    if is_beyond_page { language.say(texts::open_larger_on_desktop) } else { "" };
                language.sentences([&language.record_error(&error)[..], advice])
            }
            Outcome::Unreadable(error) => error.to_string(),
        };
        self.refuse(order.aim, &order.origin, cause, dialogs, context);
        Opened::Nothing
    }

    pub(super) fn refuse(
        &mut self,
        aim: Aim,
        origin: &Origin,
        cause: String,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        match aim {
            Aim::Recall => {
                context.model.settings.reference = None;
                let title = context.language().say(texts::reference_could_not_reopen);
                dialogs.notify(Message::new(title, &[origin.name().into(), cause]));
            }
            // The list stays as it was read first.
            Aim::Settle => context.tell(say!(context.language(), open_list_unchanged)),
            _ => self.opener.refuse(origin, cause, dialogs, context),
        }
    }

    /// Puts right the text of the game on show, and that of the listed games of its file.
    pub fn read_again(&mut self, encoding: Encoding, context: &mut Context) -> bool {
        if !Opener::read_again(encoding, context) {
            return false;
        }
        let name = &context.model.contest.terms.file.name;
        let listed = self.opener.collection.as_ref().filter(|record| record.name == *name);
        if let Some((reader, bytes)) = listed.and_then(|record| record.original.as_ref()) {
            let order = Order { aim: Aim::Settle, origin: Origin::File(name.clone()), file: None };
            self.queue.push(order, bytes.clone().into(), reader.settled(Some(encoding)), context);
        }
        true
    }

    /// Reads the reference from before the restart, once it is first wanted.
    pub fn recall_reference(&mut self, context: &mut Context) {
        let model = &mut context.model;
        if !std::mem::replace(&mut self.has_recalled, true)
            && !model.reference.is_open()
            && let Some(ReferenceFile { path, encoding }) = model.settings.reference.clone()
        {
            model.reference.is_on_show = true;
            self.open_path(
                Aim::Recall,
                path.into(),
                encoding.and_then(|it| it.parse().ok()),
                context,
            );
        }
    }

    /// Stops reading a reference. Any earlier one stays.
    pub fn cancel_reference(&mut self, context: &mut Context) {
        self.queue.stop_reference(context);
        if context.model.reference.record().is_none() {
            self.close_reference(context);
        }
    }

    pub fn close_reference(&mut self, context: &mut Context) {
        self.queue.stop_reference(context);
        (context.model.reference, context.model.settings.reference) =
            (Consultation::default(), None);
    }

    /// Cancels the openings if the user has closed their bar.
    pub fn heed_cancel(&mut self, dialogs: &mut Dialogs) {
        if self.queue.heed_cancel(dialogs) {
            self.opener.expect(0);
        }
    }

    /// Says whether a bar has moved.
    pub fn show_progress(&mut self, dialogs: &mut Dialogs, context: &mut Context) -> bool {
        self.queue.show_progress(dialogs, context)
    }

    /// When the progress of a reading is next to be shown.
    pub fn due_ms(&self, now_ms: u64) -> Option<u64> {
        self.queue.due_ms(now_ms)
    }
}
