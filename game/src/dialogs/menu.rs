//! The menu: a short first page in three groups, and a page each for what is needed less.

use super::consequence::Consequence;
use crate::{
    action::{Action, DialogKind, Errand, MenuPage, Switch, TreeAction},
    draw::Rect,
    language::{Language, Text, texts},
    model::{Model, ThemeChoice},
    ui::{Device, Icon, Item, Panel, Ui},
};

const WIDTH: f32 = 340.0;
const SETTINGS_WIDTH: f32 = 440.0;

pub struct Menu {
    pub page: Option<MenuPage>,
    /// Whether the screen beneath shows the tree of moves.
    pub over_tree: bool,
    /// Whether a file of many games has been opened.
    pub has_collection: bool,
    /// Whether the game is on a web page, which has links and is not quit.
    pub on_page: bool,
}

/// Makes entries in the user's language, with their keys where there is a keyboard.
struct Entries {
    language: Language,
    has_keys: bool,
}

impl Entries {
    fn item(
        &self,
        icon: Icon,
        label: Text,
        key: &'static str,
        action: impl Into<Action>,
    ) -> Item<'static> {
        let item = Item::new(self.language.say(label), action).icon(icon);
        if self.has_keys { item.trailing(key) } else { item }
    }

    fn page(&self, icon: Icon, page: MenuPage) -> Item<'static> {
        Item::new(self.language.say(title(page)), page).icon(icon)
    }
}

fn title(page: MenuPage) -> Text {
    match page {
        MenuPage::Files => texts::menu_files,
        MenuPage::Record => texts::menu_record,
        MenuPage::Settings => texts::menu_settings,
    }
}

impl Menu {
    pub(super) fn act(&mut self, action: Action) -> Option<Consequence> {
        match action {
            Action::MenuPage(page) => self.page = Some(page),
            // The other keys for the tree do nothing under the menu.
            Action::Tree(TreeAction::Pass | TreeAction::Rotate | TreeAction::Mirror) => {
                return Some(Consequence::Close(Some(action)));
            }
            _ => {}
        }
        None
    }

    pub(super) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        let entries = Entries { language: ui.language, has_keys: ui.device() == Device::Mouse };
        let mut panel = Panel::new();
        let groups = match self.page {
            None => self.first_page(&entries, model),
            Some(MenuPage::Files) => self.files(&entries),
            Some(MenuPage::Record) => record(&entries, model),
            Some(MenuPage::Settings) => {
                settings(&mut panel, &entries, model);
                Vec::new()
            }
        };
        for (number, group) in groups.into_iter().filter(|it| !it.is_empty()).enumerate() {
            if number > 0 {
                panel.rule();
            }
            group.into_iter().for_each(|item| _ = panel.item(item));
        }
        let width = if self.page == Some(MenuPage::Settings) { SETTINGS_WIDTH } else { WIDTH };
        panel.show_dialog(ui, window, ui.say(self.page.map_or(texts::common_menu, title)), width);
    }

    fn first_page(&self, entries: &Entries, model: &Model) -> Vec<Vec<Item<'static>>> {
        let games = vec![
            entries.item(Icon::Plus, texts::menu_new_game, "N", DialogKind::NewGame),
            entries.item(Icon::Grid, texts::menu_my_games, "G", DialogKind::MyGames),
            entries.page(Icon::Folder, MenuPage::Files),
        ];
        let (contest, mut game) = (&model.contest, Vec::new());
        if self.over_tree {
            let pass = entries.item(Icon::Skip, texts::menu_pass, "", TreeAction::Pass);
            let draw = entries.item(Icon::Equal, texts::menu_end_draw, "", DialogKind::Draw);
            game.extend((!contest.is_over()).then_some(pass));
            game.extend(contest.is_live().then_some(draw));
            game.push(entries.page(Icon::Pencil, MenuPage::Record));
        }
        let mut program = vec![
            entries.page(Icon::Sliders, MenuPage::Settings),
            entries.item(Icon::Help, texts::common_help, "F1", DialogKind::Help(0)),
        ];
        if !self.on_page {
            program.push(entries.item(Icon::Power, texts::menu_quit, "Ctrl+Q", Action::Quit));
        }
        vec![games, game, program]
    }

    fn files(&self, entries: &Entries) -> Vec<Vec<Item<'static>>> {
        let file = DialogKind::Files;
        let mut inward = vec![
            entries.item(Icon::Folder, texts::menu_open, "Ctrl+O", file(Errand::Open)),
            entries.item(Icon::Fork, texts::menu_reference, "", file(Errand::Refer)),
            entries.item(Icon::Paste, texts::menu_paste_a_game, "Ctrl+V", Action::Paste),
        ];
        if self.has_collection {
            inward.push(entries.item(
                Icon::Grid,
                texts::menu_games_file,
                "",
                DialogKind::Collection,
            ));
        }
        let mut outward = vec![
            entries.item(Icon::File, texts::menu_save, "Ctrl+S", file(Errand::Save)),
            entries.item(
                Icon::Picture,
                texts::menu_export_a_picture,
                "Ctrl+E",
                file(Errand::Export),
            ),
            entries.item(Icon::Copy, texts::menu_copy_the_moves, "Ctrl+C", Action::Copy),
        ];
        if self.on_page {
            outward.push(entries.item(Icon::Link, texts::menu_copy_a_link, "", Action::CopyLink));
        }
        let backup = entries.item(Icon::Restore, texts::menu_backup, "", DialogKind::Backup);
        vec![inward, outward, vec![backup]]
    }
}

fn record(entries: &Entries, model: &Model) -> Vec<Vec<Item<'static>>> {
    let mut texts =
        vec![entries.item(Icon::Pencil, texts::menu_game_details, "", DialogKind::Details)];
    if model.contest.terms.file.can_read_again() {
        texts.push(entries.item(Icon::File, texts::menu_encoding, "", DialogKind::Encodings));
    }
    let board = vec![
        entries.item(Icon::Rotate, texts::menu_rotate, "", TreeAction::Rotate),
        entries.item(Icon::Mirror, texts::menu_mirror, "", TreeAction::Mirror),
    ];
    vec![texts, board]
}

fn settings(panel: &mut Panel, entries: &Entries, model: &Model) {
    let (language, settings) = (entries.language, &model.settings);
    let name = |it: Language| {
        Item::new(it.say(texts::language_name), Switch::Language(it)).chosen(it == language)
    };
    panel.choice(language.say(texts::menu_language), Language::all().map(name));
    panel.note(language.say(texts::language_origin));
    let themes = [
        (texts::menu_theme_system, ThemeChoice::System),
        (texts::menu_theme_light, ThemeChoice::Light),
        (texts::menu_theme_dark, ThemeChoice::Dark),
    ];
    let theme = |(name, it)| {
        Item::new(language.say(name), Switch::Theme(it)).chosen(it == settings.theme())
    };
    panel.choice(language.say(texts::menu_theme), themes.map(theme));
    panel.gap();
    for (label, on, switch) in [
        (texts::menu_sound, !settings.muted, Switch::Sound),
        (texts::menu_move_numbers, settings.move_numbers, Switch::MoveNumbers),
        (texts::menu_threes_and_fours, settings.threats, Switch::Threats),
        (texts::menu_computer_resigns, settings.computer_resigns, Switch::Resigns),
    ] {
        panel.switch(language.say(label), on, switch);
    }
    let full = Item::new(language.say(texts::menu_full_screen), Action::FullScreen);
    panel.item(if entries.has_keys { full.trailing("F11") } else { full });
}
