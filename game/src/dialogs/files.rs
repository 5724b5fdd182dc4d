//! Choosing a file to open or to write, by any kind of input.

use std::{
    collections::HashSet,
    path::{Component, Path, PathBuf},
};

use stackstone_records::{Encoding, FileFormat};

use super::{
    card::{Pager, answers, as_turn, card, edit},
    consequence::Consequence,
    sheet::Sheet,
};
use crate::{
    action::{Action, Errand, FileKind, ListAction, Setting},
    context::Context,
    draw::Rect,
    language::texts,
    model::cycle,
    ui::{BUTTON_HEIGHT, Button, Field, GAP, Icon, PHONE_ROW, RADIUS, TARGET, Typed, Ui},
};

const ROWS: usize = 8;
const PAGE: usize = 2 * ROWS;
const ROW: f32 = 30.0;

pub struct Files {
    errand: Errand,
    home: Option<PathBuf>,
    folder: PathBuf,
    /// Folders first, each entry with whether it is a file.
    entries: Vec<(bool, PathBuf)>,
    pager: Pager,
    pub(super) name: Typed,
    /// Whether the name is only a suggestion, which another folder may change.
    suggested: bool,
    kind: FileKind,
    /// What the user says that the file to open is in.
    encoding: Option<Encoding>,
}

impl Files {
    /// In no folder yet. A whole path can be typed all the same.
    pub fn new(errand: Errand, home: Option<PathBuf>) -> Self {
        let kind = errand.kinds().first().copied().unwrap_or(FileKind::Record(FileFormat::Sgf));
        let (folder, entries, pager, name, encoding) = Default::default();
        Self { errand, home, folder, entries, pager, name, suggested: true, kind, encoding }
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
        self.pager.rewind();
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
        let name = names.find(|name| !taken.contains(name)).filter(|_| self.errand != Errand::Open);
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

    fn accept(&self) -> Option<Consequence> {
        let (named, mut target) = (self.named(), self.named());
        let kind = self.named_kind().unwrap_or_else(|| {
            target.as_mut_os_string().push(format!(".{}", self.kind.extension()));
            self.kind
        });
        match self.errand {
            _ if self.typed().as_os_str().is_empty() => None,
            _ if self.lists_drives() && named.is_relative() => None,
            Errand::Open => Some(Consequence::Open(named, self.encoding)),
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
            Action::List(ListAction::Pick(place)) => match self
                .entries
                .get(self.pager.page() * PAGE + place)?
            {
                (false, folder) => return Some(Consequence::Browse(folder.clone())),
                (true, path) if self.errand == Errand::Open => {
                    return Some(Consequence::Open(path.clone(), self.encoding));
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
            Action::Step(Setting::Encoding, by) => {
                let all: Vec<_> = [None, Some(Encoding::UTF_8)]
                    .into_iter()
                    .chain(Encoding::CODE_PAGES.map(Some))
                    .chain(["utf-16le".parse().ok()])
                    .collect();
                self.encoding = cycle(&all, self.encoding, by);
            }
            action => self.pager.turn(as_turn(&action)?, self.pages()),
        }
        None
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PAGE)
    }

    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let (title, verb) = match self.errand {
            Errand::Open => (ui.say(texts::files_open_a_game), ui.say(texts::files_open)),
            Errand::Save => (ui.say(texts::files_save_the_game), ui.say(texts::files_save)),
            Errand::Export => (ui.say(texts::files_export_a_picture), ui.say(texts::files_export)),
            Errand::SaveReview => (ui.say(texts::files_save_the_review), ui.say(texts::files_save)),
            Errand::BackUp => (ui.say(texts::files_save_a_backup), ui.say(texts::files_save)),
        };
        ui.focus_first(Action::Field(0));
        let (label, prompt) = (ui.say(texts::files_name), ui.say(texts::files_type_name_path));
        let name = Field { number: 0, label, prompt, typed: &self.name, has_caret: true };
        let go = Button::new(verb, Action::Accept).enabled(self.accept().is_some());
        if ui.is_phone() {
            self.pager.rewind();
            let mut area = Sheet::new(title).answer(go).draw(ui, window);
            ui.field(area.cut_top(PHONE_ROW), name);
            return ui.scrolled(area, |ui, area| self.view_narrow(ui, area));
        }
        let mut area = card(ui, window, title, (580.0, ROWS as f32 * ROW + 146.0));
        self.view_folder(ui, area.cut_top(30.0));
        area.cut_top(GAP);
        self.view_entries(ui, area.cut_top(ROWS as f32 * ROW + GAP));
        area.cut_top(GAP + 2.0);
        ui.field(area.cut_top(BUTTON_HEIGHT), name);
        let width = match self.errand {
            Errand::Open => 250.0,
            Errand::Save => 240.0,
            Errand::Export => 330.0,
            Errand::BackUp | Errand::SaveReview => 120.0,
        };
        self.view_options(ui, { area }.cut_bottom(BUTTON_HEIGHT).cut_left(width));
        answers(ui, &mut area, go);
    }

    fn view_narrow(&self, ui: &mut Ui, area: &mut Rect) {
        self.view_options(ui, area.cut_top(PHONE_ROW));
        self.view_folder(ui, area.cut_top(PHONE_ROW));
        if self.entries.is_empty() {
            view_emptiness(ui, area.cut_top(PHONE_ROW));
        }
        for (place, rect) in ui.list_rows(area, self.entries.len(), TARGET) {
            view_entry(ui, rect, place, &self.entries[place]);
        }
    }

    fn view_options(&self, ui: &mut Ui, mut row: Rect) {
        if self.errand == Errand::Open {
            let label = ui.say(texts::files_encoding);
            let value =
                self.encoding.map_or(ui.say(texts::files_automatic).into(), |it| it.to_string());
            ui.text(row.cut_left(70.0), label, ui.caption());
            return ui.stepper(row, label, &value, |by| Action::Step(Setting::Encoding, by));
        }
        let name = |kind| match kind {
            FileKind::Record(format) => format.name(),
            FileKind::Review => kind.extension(),
            FileKind::Backup => ui.say(texts::files_backup),
            FileKind::Picture => ui.say(texts::files_board),
            FileKind::DiagramPng => ui.say(texts::files_diagram_png),
            FileKind::DiagramSvg => ui.say(texts::files_diagram_svg),
        };
        let choices: Vec<_> =
            self.errand.kinds().into_iter().map(|kind| (name(kind), kind.into())).collect();
        let chosen = self
            .errand
            .kinds()
            .iter()
            .position(|&kind| kind == self.named_kind().unwrap_or(self.kind));
        ui.segments(row, &choices, chosen);
    }

    fn view_folder(&self, ui: &mut Ui, mut row: Rect) {
        let up = Button::new(ui.say(texts::files_up), ListAction::Up);
        ui.button(row.cut_left(66.0), up.enabled(self.above().is_some()));
        row.cut_left(GAP + 4.0);
        if !ui.is_phone() {
            self.pager.draw(ui, &mut row, self.pages());
        }
        let drives = self.lists_drives().then(|| ui.say(texts::files_this_pc));
        let path = tail(ui, drives.unwrap_or(&self.folder.to_string_lossy()), row.w - GAP);
        ui.text(row, &path, ui.body().colour(ui.theme.faint));
    }

    fn view_entries(&self, ui: &mut Ui, area: Rect) {
        ui.outline(area, RADIUS, 1.0, ui.theme.border);
        if self.entries.is_empty() {
            view_emptiness(ui, area);
        }
        for (place, entry) in
            self.entries.iter().skip(self.pager.page() * PAGE).take(PAGE).enumerate()
        {
            let column = area.inset(5.0, 4.0).column(place / ROWS, 2, 6.0);
            let cell = Rect { h: ROW, ..column }.moved(0.0, ROW * (place % ROWS) as f32);
            view_entry(ui, cell.inset(0.0, 1.0), place, entry);
        }
    }
}

fn view_emptiness(ui: &mut Ui, area: Rect) {
    ui.text(area, ui.say(texts::files_folder_empty), ui.caption().centred());
}

fn view_entry(ui: &mut Ui, mut cell: Rect, place: usize, (is_file, path): &(bool, PathBuf)) {
    let (theme, name) = (ui.theme, name_of(path));
    if ui.control(cell, &name, ListAction::Pick(place)) {
        ui.fill(cell, RADIUS, theme.well);
    }
    let (icon, tint) =
        if *is_file { (Icon::File, theme.faint) } else { (Icon::Folder, theme.accent) };
    ui.icon(icon, cell.cut_left(32.0).centre(), tint);
    ui.text(cell, &name, ui.body());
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
