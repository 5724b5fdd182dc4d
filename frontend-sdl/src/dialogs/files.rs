//! Choosing a file to open or to write, by any kind of input.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
};

use stackstone_records::{Format, Reader};

use super::{Dialog, answers, card};
use crate::{
    app::App,
    draw::Rect,
    language::say,
    ui::{BUTTON_HEIGHT, Button, GAP, Icon, RADIUS, Ui},
};

const ROWS: usize = 8;
const PAGE: usize = 2 * ROWS;
const ROW: f32 = 30.0;
const LONGEST_NAME: usize = 1_000;
const PICTURE: &str = "png";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Open,
    Save,
    Export,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileAction {
    Begin(Errand),
    /// The entry at this place on the page.
    Pick(usize),
    Up,
    Turn(i8),
    Format(Format),
    Type(String),
    Erase,
    Accept,
    Replace,
}

pub struct Files {
    errand: Errand,
    folder: PathBuf,
    /// Folders first, each entry with whether it is a file.
    entries: Vec<(bool, PathBuf)>,
    page: usize,
    name: String,
    /// Whether the name is only a suggestion, which typing replaces.
    suggested: bool,
    format: Format,
}

impl Files {
    fn enter(&mut self, folder: &Path) -> io::Result<()> {
        let shown = |entry: &fs::DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
        let paths = fs::read_dir(folder)?.flatten().filter(shown).map(|entry| entry.path());
        self.entries = paths.map(|path| (!path.is_dir(), path)).collect();
        self.entries.sort_by_cached_key(|(is_file, path)| (*is_file, name_of(path).to_lowercase()));
        (self.folder, self.page) = (folder.canonicalize().unwrap_or(folder.into()), 0);
        if self.suggested && self.errand != Errand::Open {
            let mut names = (1..).map(|number| format!("game-{number}.{}", self.extension()));
            self.name = names.find(|name| !self.folder.join(name).exists()).unwrap_or_default();
        }
        Ok(())
    }

    fn extension(&self) -> &'static str {
        if self.errand == Errand::Export { PICTURE } else { self.format.name() }
    }

    /// What the name stands for: it may be a whole path, or start at `~`.
    fn named(&self) -> PathBuf {
        let name = Path::new(self.name.trim());
        let from_home = name.strip_prefix("~").ok().zip(dirs::home_dir());
        from_home.map_or_else(|| self.folder.join(name), |(rest, home)| home.join(rest))
    }

    /// The file to write, which gains its extension if it lacks it, and the format unless a picture.
    fn target(&self) -> (PathBuf, Option<Format>) {
        let mut path = self.named();
        let format =
            (self.errand == Errand::Save).then(|| Format::of_path(&path).unwrap_or(self.format));
        let extension = format.map_or(PICTURE, Format::name);
        if !path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension)) {
            path.as_mut_os_string().push(format!(".{extension}"));
        }
        (path, format)
    }

    fn edit(&mut self, action: FileAction) {
        match action {
            FileAction::Type(text) => {
                if std::mem::take(&mut self.suggested) {
                    self.name.clear();
                }
                let room = LONGEST_NAME.saturating_sub(self.name.len());
                self.name.extend(text.chars().filter(|letter| !letter.is_control()).take(room));
            }
            FileAction::Erase if std::mem::take(&mut self.suggested) => self.name.clear(),
            FileAction::Erase => drop(self.name.pop()),
            FileAction::Turn(by) => {
                self.page = self.page.saturating_add_signed(by.into()).min(self.pages() - 1)
            }
            FileAction::Format(format) => {
                self.format = format;
                if Format::of_path(&self.name).is_some() {
                    self.name =
                        Path::new(&self.name).with_extension(format.name()).display().to_string();
                }
            }
            _ => {}
        }
    }

    fn pages(&self) -> usize {
        self.entries.len().div_ceil(PAGE).max(1)
    }

    pub(super) fn view(&self, ui: &mut Ui, window: Rect) {
        let (title, verb) = match self.errand {
            Errand::Open => (ui.say("Open a game", "打开棋谱"), ui.say("Open", "打开")),
            Errand::Save => (ui.say("Save the game", "保存棋谱"), ui.say("Save", "保存")),
            Errand::Export => (ui.say("Export a picture", "导出图片"), ui.say("Export", "导出")),
        };
        ui.focus_first(FileAction::Accept);
        let mut area = card(ui, window, title, (560.0, ROWS as f32 * ROW + 146.0));
        self.view_folder(ui, area.cut_top(30.0));
        area.cut_top(GAP);
        self.view_entries(ui, area.cut_top(ROWS as f32 * ROW + GAP));
        area.cut_top(GAP + 2.0);
        self.view_name(ui, area.cut_top(BUTTON_HEIGHT));
        if self.errand == Errand::Save {
            let formats: Vec<_> = Format::ALL
                .iter()
                .map(|&format| (format.name(), FileAction::Format(format).into()))
                .collect();
            let chosen = Format::ALL.iter().position(|&format| Some(format) == self.target().1);
            ui.segments({ area }.cut_bottom(BUTTON_HEIGHT).cut_left(190.0), &formats, chosen);
        }
        answers(
            ui,
            &mut area,
            Button::new(verb, FileAction::Accept).enabled(!self.name.trim().is_empty()),
        );
    }

    fn view_folder(&self, ui: &mut Ui, mut row: Rect) {
        let up = Button::new(ui.say("Up", "上一级"), FileAction::Up);
        ui.button(row.cut_left(66.0), up.enabled(self.folder.parent().is_some()));
        row.cut_left(GAP + 4.0);
        if self.pages() > 1 {
            let mut pager = row.cut_right(130.0);
            let back = Button::new(ui.say("Previous page", "上一页"), FileAction::Turn(-1))
                .icon(Icon::Previous);
            let on =
                Button::new(ui.say("Next page", "下一页"), FileAction::Turn(1)).icon(Icon::Next);
            ui.button(pager.cut_left(32.0), back.enabled(self.page > 0));
            ui.button(pager.cut_right(32.0), on.enabled(self.page + 1 < self.pages()));
            ui.text(
                pager,
                &format!("{} / {}", self.page + 1, self.pages()),
                ui.caption().centred(),
            );
        }
        let path = tail(ui, &self.folder.display().to_string(), row.w - GAP);
        ui.text(row, &path, ui.body().colour(ui.theme.faint));
    }

    fn view_entries(&self, ui: &mut Ui, area: Rect) {
        let theme = ui.theme;
        ui.outline(area, RADIUS, 1.0, theme.border);
        if self.entries.is_empty() {
            ui.text(area, ui.say("This folder is empty", "此文件夹是空的"), ui.caption().centred());
        }
        for (place, (is_file, path)) in
            self.entries.iter().skip(self.page * PAGE).take(PAGE).enumerate()
        {
            let column = area.inset(5.0, 4.0).column(place / ROWS, 2, 6.0);
            let mut cell =
                Rect { h: ROW, ..column }.moved(0.0, ROW * (place % ROWS) as f32).inset(0.0, 1.0);
            let name = name_of(path);
            if ui.control(cell, &name, FileAction::Pick(place)) {
                ui.fill(cell, RADIUS, theme.well);
            }
            let (icon, tint) =
                if *is_file { (Icon::File, theme.faint) } else { (Icon::Folder, theme.accent) };
            ui.icon(icon, cell.cut_left(32.0).centre(), tint);
            ui.text(cell, &name, ui.body());
        }
    }

    fn view_name(&self, ui: &mut Ui, field: Rect) {
        let (theme, inner) = (ui.theme, field.inset(10.0, 7.0));
        ui.fill(field, RADIUS, theme.well);
        ui.outline(field, RADIUS, 1.0, theme.accent.faded(0.7));
        let name = tail(ui, &self.name, inner.w - 4.0);
        let mut typed = Rect { w: ui.width(&name, ui.body()), ..inner };
        if name.is_empty() {
            let prompt = ui.say("Type a name or a path", "输入文件名或路径");
            ui.text(inner.moved(4.0, 0.0), prompt, ui.body().colour(theme.faint));
        } else if self.suggested {
            ui.fill(typed.inset(-2.0, 0.0), 3.0, theme.accent.faded(0.22));
        }
        ui.text(inner, &name, ui.body());
        typed.cut_left(typed.w);
        ui.fill(Rect { w: 1.5, ..typed }.moved(1.0, 0.0), 0.0, theme.ink);
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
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

impl App {
    pub fn browse(&mut self, action: FileAction) {
        if action == FileAction::Replace {
            self.close_dialog();
        }
        match (action, &mut self.dialog) {
            (FileAction::Begin(errand), _) => self.begin_browsing(errand),
            (FileAction::Up, Some(Dialog::Files(files))) => {
                let parent = files.folder.parent().unwrap_or(&files.folder).to_owned();
                self.enter_folder(&parent);
            }
            (FileAction::Pick(place), Some(Dialog::Files(files))) => {
                match files.entries.get(files.page * PAGE + place).cloned() {
                    Some((false, folder)) => self.enter_folder(&folder),
                    Some((true, path)) if files.errand == Errand::Open => self.open_chosen(&path),
                    Some((true, path)) => (files.name, files.suggested) = (name_of(&path), false),
                    None => {}
                }
            }
            (FileAction::Accept, Some(Dialog::Files(files))) if !files.name.trim().is_empty() => {
                let (named, (target, format)) = (files.named(), files.target());
                if named.is_dir() {
                    (files.name, files.suggested) = (String::new(), true);
                    self.enter_folder(&named);
                } else if files.errand == Errand::Open {
                    self.open_chosen(&named);
                } else if target.exists() {
                    self.ask_to_replace(&target, format);
                } else {
                    self.save_chosen(&target, format);
                }
            }
            (FileAction::Replace, Some(Dialog::Files(files))) => {
                let (target, format) = files.target();
                self.save_chosen(&target, format);
            }
            (action, Some(Dialog::Files(files))) => files.edit(action),
            _ => {}
        }
    }

    fn begin_browsing(&mut self, errand: Errand) {
        let (folder, entries, page, name) = Default::default();
        let mut files =
            Files { errand, folder, entries, page, name, suggested: true, format: Format::Sgf };
        let last = self.settings.folder.as_ref().map(PathBuf::from);
        let places = [last, dirs::document_dir(), dirs::home_dir(), env::current_dir().ok()];
        // If none of them can be read, a path can still be typed.
        let _ = places.iter().flatten().any(|place| files.enter(place).is_ok());
        self.dialog = Some(Dialog::Files(files));
    }

    fn enter_folder(&mut self, folder: &Path) {
        if let Some(Dialog::Files(files)) = &mut self.dialog
            && let Err(error) = files.enter(folder)
        {
            self.tell(format!("{}: {error}", folder.display()));
        }
    }

    fn remember_folder_of(&mut self, path: &Path) {
        if let Some(folder) = path.parent().filter(|folder| folder.is_dir()).and_then(Path::to_str)
        {
            self.settings.folder = Some(folder.into());
        }
    }

    fn open_chosen(&mut self, path: &Path) {
        self.remember_folder_of(path);
        self.open(path);
    }

    fn save_chosen(&mut self, path: &Path, format: Option<Format>) {
        self.remember_folder_of(path);
        self.save(path, format);
    }

    fn ask_to_replace(&mut self, path: &Path, format: Option<Format>) {
        let (language, name) = (self.language(), name_of(path));
        let mut text = vec![say!(language, "{name} exists already.", "{name} 已存在。")];
        if let Some(format) = format {
            if path.is_file() && Reader::new().read_file(path).is_ok_and(|opened| opened.partial) {
                text.push(say!(
                    language,
                    "It holds other games, variations or details, which would be lost.",
                    "其中还有其他对局、变化或信息，替换后将会丢失。"
                ));
            }
            text.push(language.losses(&self.record().write(format).losses));
        }
        let yes = (language.pick("Replace", "替换"), FileAction::Replace.into());
        self.ask(language.pick("Replace the file?", "替换文件？"), &text, Some(yes));
    }
}
