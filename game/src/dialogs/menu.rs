//! The menu: games and files, the game on show, and settings.

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Action, DialogKind, Errand, Screen, Switch, TreeAction},
    draw::Rect,
    language::texts,
    model::Model,
    ui::{GAP, RADIUS, TARGET, Ui},
};

const ROW: f32 = 36.0;
/// The least width for three columns on a phone.
const THREE_COLUMNS: f32 = 600.0;

pub struct Menu {
    /// Whether the screen beneath shows the tree of moves.
    pub over_tree: bool,
    /// Whether a file of many games has been opened.
    pub has_collection: bool,
    /// Whether the game is on a web page, which has links and is not quit.
    pub on_page: bool,
}

impl Menu {
    pub(super) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        ui.focus_first(DialogKind::NewGame);
        let title = ui.say(texts::common_menu);
        if ui.is_phone() {
            let area = Sheet::new(title).draw(ui, window);
            return ui.scrolled(area, |ui, area| self.draw_narrow(ui, model, area));
        }
        let area = card(ui, window, title, (664.0, 10.0 * ROW));
        let [mut files, mut game, mut settings] = area.inset(-GAP, 0.0).columns(2.0 * GAP);
        for column in [game, settings] {
            ui.fill(Rect { w: 1.0, ..column }.moved(-GAP, 0.0), 0.0, ui.theme.border);
        }
        self.draw_files(ui, &mut files);
        self.draw_last(ui, files.cut_bottom(ROW));
        self.draw_game(ui, model, &mut game);
        draw_settings(ui, model, &mut settings);
        help(ui, settings.cut_bottom(ROW));
    }

    /// Two columns, with the settings beside them where there is room, or else below.
    fn draw_narrow(&self, ui: &mut Ui, model: &Model, area: &mut Rect) {
        let (whole, count) =
            (area.inset(-GAP / 2.0, 0.0), if area.w < THREE_COLUMNS { 2 } else { 3 });
        let [mut files, mut game, mut settings] = [0, 1, 2].map(|it| whole.column(it, count, 0.0));
        self.draw_files(ui, &mut files);
        self.draw_game(ui, model, &mut game);
        help(ui, row(ui, &mut game));
        self.draw_last(ui, row(ui, &mut files));
        let end = files.y.max(game.y);
        if count == 2 {
            settings = Rect { y: end + GAP, ..whole };
            ui.fill(Rect { h: 1.0, ..settings }.moved(0.0, -GAP / 2.0), 0.0, ui.theme.border);
        }
        draw_settings(ui, model, &mut settings);
        area.y = end.max(settings.y);
    }

    fn draw_files(&self, ui: &mut Ui, area: &mut Rect) {
        let file = |errand| DialogKind::Files(errand).into();
        let items = [
            (ui.say(texts::menu_new_game), "N", DialogKind::NewGame.into()),
            (ui.say(texts::menu_my_games), "G", DialogKind::MyGames.into()),
            (ui.say(texts::menu_backup), "", DialogKind::Backup.into()),
            (ui.say(texts::menu_open), "Ctrl+O", file(Errand::Open)),
            (ui.say(texts::menu_save), "Ctrl+S", file(Errand::Save)),
            (ui.say(texts::menu_export_a_picture), "Ctrl+E", file(Errand::Export)),
            (ui.say(texts::menu_copy_the_moves), "Ctrl+C", Action::Copy),
            (ui.say(texts::menu_paste_a_game), "Ctrl+V", Action::Paste),
        ];
        let collection = (ui.say(texts::menu_games_file), "", DialogKind::Collection.into());
        for (label, key, action) in
            items.into_iter().chain(self.has_collection.then_some(collection))
        {
            item(ui, row(ui, area), label, key, action);
        }
    }

    fn draw_last(&self, ui: &mut Ui, row: Rect) {
        let (label, key, action) = match self.on_page {
            true => (ui.say(texts::menu_copy_a_link), "", Action::CopyLink),
            false => (ui.say(texts::menu_quit), "Ctrl+Q", Action::Quit),
        };
        item(ui, row, label, key, action);
    }

    fn draw_game(&self, ui: &mut Ui, model: &Model, area: &mut Rect) {
        let encoding = (ui.say(texts::menu_encoding), "", DialogKind::Encodings.into());
        let items = [
            (ui.say(texts::menu_game_details), "", DialogKind::Details.into()),
            (ui.say(texts::menu_comment), "C", DialogKind::Comment.into()),
            (ui.say(texts::menu_labels_and_marks), "", Screen::Marks.into()),
            (ui.say(texts::menu_pass), "", TreeAction::Pass.into()),
            (ui.say(texts::menu_end_draw), "", DialogKind::Draw.into()),
            (ui.say(texts::menu_rotate), "", TreeAction::Rotate.into()),
            (ui.say(texts::menu_mirror), "", TreeAction::Mirror.into()),
        ];
        let was_guessed = model.contest.terms.file.can_read_again();
        for (label, key, action) in items.into_iter().chain(was_guessed.then_some(encoding)) {
            let row = row(ui, area);
            if self.over_tree && (action != DialogKind::Draw.into() || model.contest.is_live()) {
                item(ui, row, label, key, action);
            } else {
                ui.label(row.inset(GAP, 0.0), label, ui.body().colour(ui.theme.faint.faded(0.6)));
            }
        }
    }
}

fn draw_settings(ui: &mut Ui, model: &Model, area: &mut Rect) {
    let (settings, language) = (&model.settings, ui.say(texts::language_name));
    let first = row(ui, area);
    item(ui, first, ui.say(texts::menu_language), "", Switch::Language.into());
    ui.text(spaced(ui, first).inset(GAP, 0.0), language, ui.caption().right());
    for (label, on, switch) in [
        (ui.say(texts::menu_dark_theme), settings.dark, Switch::Dark),
        (ui.say(texts::menu_sound), !settings.muted, Switch::Sound),
        (ui.say(texts::menu_move_numbers), settings.move_numbers, Switch::MoveNumbers),
        (ui.say(texts::menu_threes_and_fours), settings.threats, Switch::Threats),
    ] {
        let row = row(ui, area);
        ui.switch(spaced(ui, row), label, on, switch);
    }
    item(ui, row(ui, area), ui.say(texts::menu_full_screen), "F11", Action::FullScreen);
}

fn help(ui: &mut Ui, row: Rect) {
    item(ui, row, ui.say(texts::common_help), "F1", DialogKind::Help(0).into());
}

fn row(ui: &Ui, area: &mut Rect) -> Rect {
    area.cut_top(if ui.is_phone() { TARGET } else { ROW })
}

/// The control in a row. On a phone they touch.
fn spaced(ui: &Ui, row: Rect) -> Rect {
    if ui.is_phone() { row } else { row.inset(0.0, 2.0) }
}

fn item(ui: &mut Ui, row: Rect, label: &str, key: &str, action: Action) {
    let rect = spaced(ui, row);
    let hovered = ui.control(rect, label, action);
    ui.fill(rect, RADIUS, ui.hovered(ui.theme.panel, hovered));
    ui.label(rect.inset(GAP, 0.0), label, ui.body());
    if !ui.is_phone() {
        ui.text(rect.inset(GAP, 0.0), key, ui.caption().right());
    }
}
