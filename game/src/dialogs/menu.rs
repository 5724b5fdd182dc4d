//! The menu: games and files, the game on show, and settings.

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Action, DialogKind, Errand, Screen, Switch, TreeAction},
    draw::Rect,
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
        let title = ui.say("Menu", "菜单");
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
            (ui.say("New game...", "新对局…"), "N", DialogKind::NewGame.into()),
            (ui.say("My games...", "我的对局…"), "G", DialogKind::MyGames.into()),
            (ui.say("Backup...", "备份…"), "", DialogKind::Backup.into()),
            (ui.say("Open...", "打开棋谱…"), "Ctrl+O", file(Errand::Open)),
            (ui.say("Save...", "保存棋谱…"), "Ctrl+S", file(Errand::Save)),
            (ui.say("Export a picture...", "导出图片…"), "Ctrl+E", file(Errand::Export)),
            (ui.say("Copy the moves", "复制坐标串"), "Ctrl+C", Action::Copy),
            (ui.say("Paste a game", "粘贴棋谱"), "Ctrl+V", Action::Paste),
        ];
        let collection =
            (ui.say("Games in the file...", "文件中的对局…"), "", DialogKind::Collection.into());
        for (label, key, action) in
            items.into_iter().chain(self.has_collection.then_some(collection))
        {
            item(ui, row(ui, area), label, key, action);
        }
    }

    fn draw_last(&self, ui: &mut Ui, row: Rect) {
        let (label, key, action) = match self.on_page {
            true => (ui.say("Copy a link", "复制链接"), "", Action::CopyLink),
            false => (ui.say("Quit", "退出"), "Ctrl+Q", Action::Quit),
        };
        item(ui, row, label, key, action);
    }

    fn draw_game(&self, ui: &mut Ui, model: &Model, area: &mut Rect) {
        let encoding = (ui.say("Encoding...", "编码..."), "", DialogKind::Encodings.into());
        let items = [
            (ui.say("Game details...", "对局信息…"), "", DialogKind::Details.into()),
            (ui.say("Comment...", "注释…"), "C", DialogKind::Comment.into()),
            (ui.say("Labels and marks", "标签和标记"), "", Screen::Marks.into()),
            (ui.say("Pass", "停一手"), "", TreeAction::Pass.into()),
            (ui.say("End in a draw", "和棋结束"), "", DialogKind::Draw.into()),
            (ui.say("Rotate", "旋转"), "", TreeAction::Rotate.into()),
            (ui.say("Mirror", "镜像"), "", TreeAction::Mirror.into()),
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
    let (settings, language) = (&model.settings, ui.say("English", "简体中文"));
    let first = row(ui, area);
    item(ui, first, "Language · 语言", "", Switch::Language.into());
    ui.text(spaced(ui, first).inset(GAP, 0.0), language, ui.caption().right());
    for (label, on, switch) in [
        (ui.say("Dark theme", "深色主题"), settings.dark, Switch::Dark),
        (ui.say("Sound", "声音"), !settings.muted, Switch::Sound),
        (ui.say("Move numbers", "显示手数"), settings.move_numbers, Switch::MoveNumbers),
        (ui.say("Threes and fours", "显示三和四"), settings.threats, Switch::Threats),
    ] {
        let row = row(ui, area);
        ui.switch(spaced(ui, row), label, on, switch);
    }
    item(ui, row(ui, area), ui.say("Full screen", "全屏"), "F11", Action::FullScreen);
}

fn help(ui: &mut Ui, row: Rect) {
    item(ui, row, ui.say("Help", "帮助"), "F1", DialogKind::Help(0).into());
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
