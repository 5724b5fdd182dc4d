//! Choosing a file to open or to write, by any kind of input.

use std::{
    collections::HashSet,
    path::{Component, Path, PathBuf},
};

use stackstone_records::{Encoding, FileFormat};

use super::{consequence::Consequence, typing::edit};
use crate::{
    action::{Action, Errand, FileKind, ListAction},
    context::Context,
    draw::Rect,
    language::{Language, texts},
    ui::{Button, Field, GAP, Icon, Item, List, Panel, Typed, Ui},
};

const WIDTH: f32 = 580.0;

pub struct Files {
    errand: Errand,
    home: Option<PathBuf>,
    folder: PathBuf,
    /// Folders first, each entry with whether it is a file.
    entries: Vec<(bool, PathBuf)>,
    pub(super) name: Typed,
    /// Whether the name is only a suggestion, which another folder may change.
    suggested: bool,
    kind: FileKind,
    /// What the user says that the file to open is in.
    encoding: Option<Encoding>,
    /// Whether the encodings stand in the place of the entries.
    lists_encodings: bool,
}

impl Files {
    /// In no folder yet. A whole path can be typed all the same.
    pub fn new(errand: Errand, home: Option<PathBuf>) -> Self {
        let kind = errand.kinds().first().copied().unwrap_or(FileKind::Record(FileFormat::Sgf));
        let (folder, entries, name, encoding, lists_encodings) = Default::default();
        Self {
            errand,
            home,
            folder,
            entries,
            name,
            suggested: true,
            kind,
            encoding,
            lists_encodings,
        }
    }

    /// Shows a folder. `was_named` says whether it is what the user typed.
    pub fn enter(
        &mut self,
        path: PathBuf,
        folders: Vec<PathBuf>,
        files: Vec<PathBuf>,
        was_named: bool,
    ) {
        let entries =
            folders.into_iter().map(|it| (false, it)).chain(files.into_iter().map(|it| (true, it)));
        self.entries = entries.filter(|entry| !name_of(&entry.1).starts_with('.')).collect();
        self.entries.sort_by_cached_key(|(is_file, path)| (*is_file, name_of(path).to_lowercase()));
        self.folder = path;
        self.suggested |= was_named;
        self.suggest();
    }

    fn suggest(&mut self) {
        let taken: HashSet<_> = self.entries.iter().map(|entry| name_of(&entry.1)).collect();
        let stem = match self.errand {
            Errand::BackUp => "backup",
            Errand::SaveReview => "review",
            _ => "game",
        };
        let mut names = (1..).map(|number| format!("{stem}-{number}.{}", self.kind.extension()));
        let name = names.find(|name| !taken.contains(name)).filter(|_| !self.errand.reads());
        if self.suggested {
            self.name = Typed::suggestion(&name.unwrap_or_default());
        }
    }

    /// Where Up leads. Above a drive of Windows is the empty path, which lists the drives.
    fn above(&self) -> Option<&Path> {
        let is_on_drive = matches!(self.folder.components().next(), Some(Component::Prefix(_)));
        self.folder.parent().or(is_on_drive.then_some(Path::new("")))
    }

    fn lists_drives(&self) -> bool {
        self.folder.as_os_str().is_empty() && !self.entries.is_empty()
    }

    /// The name, less the quotes that Windows' "Copy as path" puts round one.
    fn typed(&self) -> &Path {
        let text = self.name.text().trim();
        Path::new(text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(text))
    }

    /// What the name stands for: it may be a whole path, or start at `~`.
    fn named(&self) -> PathBuf {
        let name = self.typed();
        let from_home = name.strip_prefix("~").ok().zip(self.home.as_ref());
        from_home.map_or_else(|| self.folder.join(name), |(rest, home)| home.join(rest))
    }

    /// What the name's own extension asks for, if it has one of ours.
    fn named_kind(&self) -> Option<FileKind> {
        let extension = self.typed().extension()?;
        [self.kind]
            .into_iter()
            .chain(self.errand.kinds())
            .find(|kind| extension.eq_ignore_ascii_case(kind.extension()))
    }

    fn read(&self, path: PathBuf) -> Consequence {
        match self.errand {
            Errand::Refer => Consequence::Refer(path, self.encoding),
            _ => Consequence::Open(path, self.encoding),
        }
    }

    fn accept(&self) -> Option<Consequence> {
        let (named, mut target) = (self.named(), self.named());
        let kind = self.named_kind().unwrap_or_else(|| {
            target.as_mut_os_string().push(format!(".{}", self.kind.extension()));
            self.kind
        });
        match self.errand {
            _ if self.typed().as_os_str().is_empty() => None,
            _ if self.lists_drives() && named.is_relative() => None,
            errand if errand.reads() => Some(self.read(named)),
            _ => Some(Consequence::Save { named, target, kind }),
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Consequence> {
        match action {
            Action::Accept => return self.accept(),
            Action::Text(change) => self.suggested &= !edit(&mut self.name, change, context),
            Action::List(ListAction::Up) => {
                return Some(Consequence::Browse(self.above()?.into()));
            }
            Action::List(ListAction::Encodings) => self.lists_encodings ^= true,
            Action::List(ListAction::Pick(place)) if self.lists_encodings => {
                (self.encoding, self.lists_encodings) = (*encodings().get(place)?, false);
            }
            Action::List(ListAction::Pick(place)) => match self.entries.get(place)? {
                (false, folder) => return Some(Consequence::Browse(folder.clone())),
                (true, path) if self.errand.reads() => {
                    return Some(self.read(path.clone()));
                }
                (true, path) => (self.name, self.suggested) = (Typed::line(&name_of(path)), false),
            },
            Action::Kind(kind) => {
                if self.named_kind().is_some() {
                    let name = self.typed().with_extension(kind.extension());
                    self.name = Typed::line(&name.to_string_lossy());
                }
                self.kind = kind;
                self.suggest();
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let (title, verb) = match self.errand {
            Errand::Open => (ui.say(texts::files_open_a_game), ui.say(texts::files_open)),
            Errand::Refer => (ui.say(texts::reference_choose), ui.say(texts::files_open)),
            Errand::Save => (ui.say(texts::files_save_the_game), ui.say(texts::files_save)),
            Errand::Export => (ui.say(texts::files_export_a_picture), ui.say(texts::files_export)),
            Errand::SaveReview => (ui.say(texts::files_save_the_review), ui.say(texts::files_save)),
            Errand::BackUp => (ui.say(texts::files_save_a_backup), ui.say(texts::files_save)),
        };
        ui.focus_first(Action::Field(0));
        let (label, prompt) = (ui.say(texts::files_name), ui.say(texts::files_type_name_path));
        let name = Field { number: 0, label, prompt, typed: &self.name, has_caret: true };
        let go = Button::new(verb, Action::Accept).enabled(self.accept().is_some());
        let mut panel = Panel::new();
        let (language, encodings) = (ui.language, encodings());
        let list = if self.lists_encodings {
            List::new(encodings.len(), move |place| {
                let item =
                    Item::new(encoding_name(language, encodings[place]), ListAction::Pick(place));
                item.chosen(encodings[place] == self.encoding)
            })
        } else {
            panel.custom(ui.row_height(), |ui, row| self.view_folder(ui, row));
            List::new(self.entries.len(), |place| {
                let (is_file, path) = &self.entries[place];
                let icon = if *is_file { Icon::File } else { Icon::Folder };
                Item::new(name_of(path), ListAction::Pick(place)).icon(icon)
            })
        };
        panel.list(list.empty(ui.say(texts::files_folder_empty)).framed());
        if self.errand.reads() {
            let encoding = Item::new(ui.say(texts::files_encoding), ListAction::Encodings);
            panel.item(
                encoding
                    .trailing(encoding_name(ui.language, self.encoding))
                    .onward()
                    .chosen(self.lists_encodings),
            );
        } else if let kinds @ [_, _, ..] = &self.errand.kinds()[..] {
            let chosen = self.named_kind().unwrap_or(self.kind);
            let item = |&kind| Item::new(kind_name(ui.language, kind), kind).chosen(kind == chosen);
            panel.choice("", kinds.iter().map(item));
        }
        panel.bare_field(name);
        panel.bar([Button::new(ui.say(texts::common_cancel), Action::Back), go.primary()]);
        panel.show_dialog(ui, window, title, WIDTH);
    }

    fn view_folder(&self, ui: &mut Ui, mut row: Rect) {
        let label = ui.say(texts::files_up);
        let width = (ui.width(label, ui.body()) + 3.0 * GAP).max(66.0);
        ui.button(
            row.cut_left(width),
            Button::new(label, ListAction::Up).enabled(self.above().is_some()),
        );
        row.cut_left(GAP + 4.0);
        let drives = self.lists_drives().then(|| ui.say(texts::files_this_pc));
        let path = tail(ui, drives.unwrap_or(&self.folder.to_string_lossy()), row.w - GAP);
        ui.text(row, &path, ui.body().colour(ui.theme.faint));
    }
}

/// `None` leaves it to the file, or to a guess.
fn encodings() -> Vec<Option<Encoding>> {
    let named = Encoding::CODE_PAGES.map(Some).into_iter().chain(["utf-16le".parse().ok()]);
    [None, Some(Encoding::UTF_8)].into_iter().chain(named).collect()
}

fn encoding_name(language: Language, encoding: Option<Encoding>) -> String {
    encoding.map_or(language.say(texts::files_automatic).into(), |it| it.to_string())
}

fn kind_name(language: Language, kind: FileKind) -> &'static str {
    match kind {
        FileKind::Picture => language.say(texts::files_board),
        FileKind::DiagramPng => language.say(texts::files_diagram_png),
        FileKind::DiagramSvg => language.say(texts::files_diagram_svg),
        _ => kind.extension(),
    }
}

/// A drive has no name but its path.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

/// As much of the end of a text as fits.
fn tail(ui: &mut Ui, text: &str, width: f32) -> String {
    let mut room = width - ui.width("...", ui.body());
    let overflow = text.char_indices().rev().find(|(_, letter)| {
        room -= ui.width(&letter.to_string(), ui.body());
        room < 0.0
    });
    overflow
        .map_or(text.into(), |(index, letter)| format!("...{}", &text[index + letter.len_utf8()..]))
}
