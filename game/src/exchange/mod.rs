//! Games in and out: files, the clipboard and pictures.

mod assumptions;
mod job;
mod opening;
mod pictures;
mod queue;
mod reading;
pub mod referring;
mod saving;

use std::{
    collections::VecDeque,
    io,
    path::{Path, PathBuf},
};

pub use assumptions::view_assumptions;
pub use job::{Content, ReadJob, ReadReport};
use opening::Opener;
pub use opening::{Opened, Origin};
pub use pictures::{Scene, caption};
pub use queue::Aim;
use queue::Queue;
use saving::Draft;
pub use saving::copy;
use stackstone_records::{Encoding, Reader};

use crate::{
    action::{Errand, FileKind},
    context::Context,
    dialogs::{Dialog, Dialogs, Files, Message, name_of},
    host::{Found, Request},
    language::{Language, say, texts},
    model::Model,
    store::{Backup, Flaw},
};

/// Why the host was asked to look at a path.
pub enum LookPurpose {
    /// To list it, or if it cannot be, the last of these.
    Browse(Vec<PathBuf>),
    Read(Aim, Box<Reader>, Option<Encoding>),
    /// It may be a folder to go to. If not, this is to be written.
    Save(PathBuf, FileKind),
}

/// What the host has been asked about files, and what is to be done with each answer.
#[derive(Default)]
pub struct Exchange {
    pub opener: Opener,
    /// The address of the web page that the game is on.
    pub page: Option<String>,
    /// A file that was opened, and is for the storage to take in.
    pub opened_backup: Option<Result<Backup, Flaw>>,
    /// Whether the file that a web page's user is choosing is to be the reference.
    pub awaits_reference: bool,
    /// Whether a reference has been chosen, and is for the session to turn to.
    pub turns_to_reference: bool,
    queue: Queue,
    /// Whether the reference from before the restart has been asked for.
    has_recalled: bool,
    /// The backup that is being saved.
    backup: Vec<u8>,
    /// The system's locale.
    locale: String,
    home: Option<PathBuf>,
    folders: Vec<PathBuf>,
    looks: VecDeque<(PathBuf, LookPurpose)>,
    /// What will be written if the user agrees.
    asked: Option<Draft>,
    writes: VecDeque<Draft>,
}

impl Exchange {
    pub fn new(
        home: Option<PathBuf>,
        folders: Vec<PathBuf>,
        page: Option<String>,
        locale: String,
    ) -> Self {
        Self { home, folders, page, locale, ..Self::default() }
    }

    /// A file dialog, in the folder that was used last or else the first that can be read.
    pub fn browse(&mut self, errand: Errand, context: &mut Context) -> Dialog {
        let last = context.model.settings.folder.as_ref().map(PathBuf::from);
        let mut places: Vec<_> = self.folders.iter().rev().cloned().chain(last).collect();
        if let Some(first) = places.pop() {
            self.look(first, LookPurpose::Browse(places), context);
        }
        Dialog::Files(Files::new(errand, self.home.clone()).into())
    }

    pub fn look(&mut self, path: PathBuf, purpose: LookPurpose, context: &mut Context) {
        context.ask(Request::Look(path.clone()));
        self.looks.push_back((path, purpose));
    }

    /// What hints at the encodings of the user's files.
    fn locale(&self, model: &Model) -> &str {
        let language = model.language();
        let was_chosen = language != model.locale && language != Language::ENGLISH;
        if was_chosen { language.code() } else { &self.locale }
    }

    /// Has the user say where a backup is to go, or hands it to a web page.
    pub fn save_backup(&mut self, bytes: Vec<u8>, dialogs: &mut Dialogs, context: &mut Context) {
        if self.page.is_none() {
            self.backup = bytes;
            return dialogs.open(self.browse(Errand::BackUp, context));
        }
        let day = context.model.date.split(' ').next().unwrap_or_default();
        let name = format!("backup-{day}.{}", FileKind::Backup.extension());
        dialogs.dismiss();
        self.write(Draft::of_bytes(name.into(), bytes), context);
    }

    fn draft(
        &self,
        path: PathBuf,
        kind: FileKind,
        old: Option<&[u8]>,
        scene: Scene,
        model: &Model,
    ) -> Result<Draft, String> {
        let bytes = match kind {
            FileKind::Record(format) => {
                return Draft::of_record(
                    path,
                    format,
                    old,
                    scene.own.as_ref(),
                    (model, self.locale(model)),
                );
            }
            FileKind::Picture => scene.picture(model),
            FileKind::DiagramPng => scene.diagram_png(model),
            FileKind::DiagramSvg => scene.diagram_svg(model),
            FileKind::Review => return Ok(Draft::of_review(path, old.is_some(), model)),
            FileKind::Backup => Ok(self.backup.clone()),
        };
        Ok(Draft::of_bytes(path, bytes.map_err(|error| error.to_string())?))
    }

    /// Takes what the host found.
    pub fn found(
        &mut self,
        found: io::Result<Found>,
        scene: Scene,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let Some((path, purpose)) = self.looks.pop_front() else { return };
        match (found, purpose) {
            (Ok(Found::Folder { .. }), LookPurpose::Read(aim, ..))
                if self.opener.is_in_batch() || matches!(aim, Aim::Recall) =>
            {
                let cause = say!(context.language(), exchange_is_a_folder);
                self.refuse(aim, &Origin::File(name_of(&path)), cause, dialogs, context);
            }
            (Ok(Found::Folder { path, folders, files }), purpose) => {
                if matches!((&purpose, &dialogs.dialog), (LookPurpose::Read(..), None)) {
                    dialogs.open(Dialog::Files(Files::new(Errand::Open, self.home.clone()).into()));
                }
                if let Some(Dialog::Files(dialog)) = &mut dialogs.dialog {
                    dialog.enter(path, folders, files, !matches!(purpose, LookPurpose::Browse(_)));
                }
            }
            (found, LookPurpose::Browse(mut others)) => match (others.pop(), found) {
                (Some(next), _) => self.look(next, LookPurpose::Browse(others), context),
                (None, Err(error)) => context.tell(format!("{}: {error}", path.display())),
                (None, Ok(_)) => {}
            },
            (Ok(Found::File(content)), LookPurpose::Read(aim, reader, encoding)) => {
                if !matches!(aim, Aim::Recall) {
                    remember_folder_of(&path, context);
                }
                self.read_file(aim, (&path, content), (*reader, encoding), dialogs, context);
            }
            (Err(error), LookPurpose::Read(aim, ..)) => {
                let origin = Origin::File(path.display().to_string());
                self.refuse(aim, &origin, error.to_string(), dialogs, context);
            }
            (_, LookPurpose::Save(target, kind)) if target != path => {
                self.look(target.clone(), LookPurpose::Save(target, kind), context);
            }
            (found, LookPurpose::Save(target, kind)) => {
                let old = match found {
                    Ok(Found::File(content)) => {
                        Some(saving::old_content(content, &path, kind, &context.model))
                    }
                    Err(error) if error.kind() == io::ErrorKind::NotFound => None,
                    _ => Some(Vec::new()),
                };
                match self.draft(target, kind, old.as_deref(), scene, &context.model) {
                    Ok(draft) if old.is_none() => self.write(draft, context),
                    Ok(draft) => {
                        dialogs.notify(draft.question(context.language()));
                        self.asked = Some(draft);
                    }
                    Err(cause) => dialogs.notify(failure(&path, cause, context)),
                }
            }
        }
    }

    /// Hands a web page a file, named as the game's own was, or else after the moment.
    pub fn download(
        &mut self,
        kind: FileKind,
        scene: Scene,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let model = &context.model;
        let own = model.contest.terms.file.stem.clone().filter(|_| scene.own.is_none());
        let minute = model.date.rsplit_once(':').map_or("", |parts| parts.0);
        let dated = format!("game-{}", minute.replace(':', "").replace(' ', "-"));
        let stem = own.unwrap_or(dated);
        let path = PathBuf::from(format!("{stem}.{}", kind.extension()));
        match self.draft(path.clone(), kind, None, scene, model) {
            Ok(draft) => self.write(draft, context),
            Err(cause) => dialogs.notify(failure(&path, cause, context)),
        }
    }

    /// Copies a link with this part after `#`, or says that none can be made.
    pub fn copy_link(&self, fragment: Option<String>, context: &mut Context) {
        let Some((page, fragment)) = self.page.as_ref().zip(fragment) else {
            return context.say(texts::exchange_game_too_large);
        };
        context.ask(Request::Copy(format!("{page}#{fragment}")));
        context.say(texts::exchange_link_copied);
    }

    /// Writes the file that the user was asked about.
    pub fn replace(&mut self, path: &Path, context: &mut Context) {
        if let Some(draft) = self.asked.take_if(|draft| draft.path == path) {
            self.write(draft, context);
        }
    }

    fn write(&mut self, mut draft: Draft, context: &mut Context) {
        context.ask(Request::Write(draft.path.clone(), std::mem::take(&mut draft.bytes)));
        self.writes.push_back(draft);
    }

    pub fn written(
        &mut self,
        written: io::Result<()>,
        dialogs: &mut Dialogs,
        context: &mut Context,
    ) {
        let Some(draft) = self.writes.pop_front() else { return };
        if let Err(error) = written {
            return dialogs.notify(failure(&draft.path, error.to_string(), context));
        }
        dialogs.dialog.take_if(|dialog| matches!(dialog, Dialog::Files(_)));
        remember_folder_of(&draft.path, context);
        draft.note_origin(&mut context.model);
        let (language, name) = (context.language(), draft.path.display());
        let done = match draft.encoding {
            None => say!(language, exchange_saved, name),
            Some(page) => say!(language, exchange_saved_text, name, page),
        };
        if draft.losses.is_empty() {
            context.tell(done);
        } else {
            let title = language.say(texts::exchange_saved_with_losses);
            dialogs.notify(Message::new(title, &[done, language.losses(&draft.losses)]));
        }
    }
}

fn failure(path: &Path, cause: String, context: &Context) -> Message {
    let title = context.language().say(texts::exchange_could_not_save);
    Message::new(title, &[path.display().to_string(), cause])
}

fn remember_folder_of(path: &Path, context: &mut Context) {
    if let Some(folder) = path.parent().and_then(Path::to_str) {
        context.model.settings.folder = Some(folder.into());
    }
}
