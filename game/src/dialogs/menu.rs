//! The menu: games and files, the game on show, and settings.

use super::card::card;
use crate::{
    action::{Action, DialogKind, Errand, Screen, Switch, TreeAction},
    draw::Rect,
    model::Model,
    ui::{GAP, RADIUS, Ui},
};

const ROW: f32 = 36.0;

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
        let area = card(ui, window, ui.say("Menu", "菜单"), (664.0, 9.0 * ROW));
        let [files, game, settings] = area.inset(-GAP, 0.0).columns(2.0 * GAP);
        for column in [game, settings] {
            ui.fill(Rect { w: 1.0, ..column }.moved(-GAP, 0.0), 0.0, ui.theme.border);
        }
        self.draw_files(ui, files);
        self.draw_game(ui, game);
        draw_settings(ui, model, settings);
    }

    fn draw_files(&self, ui: &mut Ui, mut area: Rect) {
        let file = |errand| DialogKind::Files(errand).into();
        let items = [
            (ui.say("New game...", "新对局…"), "N", DialogKind::NewGame.into()),
            (ui.say("My games...", "我的对局…"), "G", DialogKind::MyGames.into()),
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
            item(ui, area.cut_top(ROW), label, key, action);
        }
        let (label, key, action) = match self.on_page {
            true => (ui.say("Copy a link", "复制链接"), "", Action::CopyLink),
            false => (ui.say("Quit", "退出"), "Ctrl+Q", Action::Quit),
        };
        item(ui, area.cut_bottom(ROW), label, key, action);
    }

    fn draw_game(&self, ui: &mut Ui, mut area: Rect) {
        for (label, key, action) in [
            (ui.say("Game details...", "对局信息…"), "", DialogKind::Details.into()),
            (ui.say("Comment...", "注释…"), "C", DialogKind::Comment.into()),
            (ui.say("Labels and marks", "标签和标记"), "", Screen::Marks.into()),
            (ui.say("Pass", "停一手"), "", TreeAction::Pass.into()),
            (ui.say("End in a draw", "和棋结束"), "", TreeAction::Draw.into()),
            (ui.say("Rotate", "旋转"), "", TreeAction::Rotate.into()),
            (ui.say("Mirror", "镜像"), "", TreeAction::Mirror.into()),
        ] {
            let row = area.cut_top(ROW);
            if self.over_tree {
                item(ui, row, label, key, action);
            } else {
                ui.text(row.inset(GAP, 0.0), label, ui.body().colour(ui.theme.faint.faded(0.6)));
            }
        }
    }
}

fn draw_settings(ui: &mut Ui, model: &Model, mut area: Rect) {
    let (settings, language) = (&model.settings, ui.say("English", "简体中文"));
    item(ui, area.cut_top(ROW), "Language · 语言", language, Switch::Language.into());
    for (label, on, switch) in [
        (ui.say("Dark theme", "深色主题"), settings.dark, Switch::Dark),
        (ui.say("Sound", "声音"), !settings.muted, Switch::Sound),
        (ui.say("Move numbers", "显示手数"), settings.move_numbers, Switch::MoveNumbers),
        (ui.say("Threes and fours", "显示三和四"), settings.threats, Switch::Threats),
    ] {
        ui.switch(area.cut_top(ROW).inset(0.0, 2.0), label, on, switch);
    }
    item(ui, area.cut_top(ROW), ui.say("Full screen", "全屏"), "F11", Action::FullScreen);
    item(ui, area.cut_bottom(ROW), ui.say("Help", "帮助"), "F1", DialogKind::Help(0).into());
}

fn item(ui: &mut Ui, row: Rect, label: &str, note: &str, action: Action) {
    let rect = row.inset(0.0, 2.0);
    let hovered = ui.control(rect, label, action);
    ui.fill(rect, RADIUS, ui.hovered(ui.theme.panel, hovered));
    ui.text(rect.inset(GAP, 0.0), label, ui.body());
    ui.text(rect.inset(GAP, 0.0), note, ui.caption().right());
}
