//! The menu: files at the left, settings at the right.

use super::{Errand, FileAction, NewGameAction, card};
use crate::{
    app::{Action, App, Switch},
    draw::Rect,
    ui::{GAP, RADIUS, Ui},
};

const ROW: f32 = 36.0;

impl App {
    pub(super) fn view_menu(&self, ui: &mut Ui, window: Rect) {
        let file = |errand| FileAction::Begin(errand).into();
        let previous = self.previous.as_ref();
        let previous = previous
            .map(|_| (ui.say("Back to the previous game", "回到上一局"), "", Action::PreviousGame));
        let games = [
            (ui.say("New game...", "新对局…"), "N", NewGameAction::Open.into()),
            (ui.say("Open...", "打开棋谱…"), "Ctrl+O", file(Errand::Open)),
            (ui.say("Save...", "保存棋谱…"), "Ctrl+S", file(Errand::Save)),
            (ui.say("Export a picture...", "导出图片…"), "Ctrl+E", file(Errand::Export)),
            (ui.say("Copy the moves", "复制坐标串"), "Ctrl+C", Action::Copy),
            (ui.say("Paste a game", "粘贴棋谱"), "Ctrl+V", Action::Paste),
        ];
        ui.focus_first(NewGameAction::Open);
        let area = card(ui, window, ui.say("Menu", "菜单"), (520.0, 8.0 * ROW));
        ui.fill(Rect::around(area.centre(), 1.0, area.h), 0.0, ui.theme.border);
        let [mut left, mut right] = area.inset(-GAP, 0.0).columns(3.0 * GAP);
        for (label, key, action) in games.into_iter().chain(previous) {
            item(ui, left.cut_top(ROW), label, key, action);
        }
        item(ui, left.cut_bottom(ROW), ui.say("Quit", "退出"), "Ctrl+Q", Action::Quit);

        let settings = &self.settings;
        item(
            ui,
            right.cut_top(ROW),
            "Language · 语言",
            ui.say("English", "简体中文"),
            Switch::Language.into(),
        );
        for (label, on, switch) in [
            (ui.say("Dark theme", "深色主题"), settings.dark, Switch::Dark),
            (ui.say("Sound", "声音"), !settings.muted, Switch::Sound),
            (ui.say("Move numbers", "显示手数"), settings.move_numbers, Switch::MoveNumbers),
            (ui.say("Threes and fours", "显示三和四"), settings.threats, Switch::Threats),
        ] {
            ui.switch(right.cut_top(ROW).inset(0.0, 2.0), label, on, switch);
        }
        item(ui, right.cut_top(ROW), ui.say("Full screen", "全屏"), "F11", Action::FullScreen);
        item(ui, right.cut_bottom(ROW), ui.say("Help", "帮助"), "F1", Action::Help(0));
    }
}

fn item(ui: &mut Ui, row: Rect, label: &str, note: &str, action: Action) {
    let rect = row.inset(0.0, 2.0);
    let hovered = ui.control(rect, label, action);
    ui.fill(rect, RADIUS, ui.hovered(ui.theme.panel, hovered));
    ui.text(rect.inset(GAP, 0.0), label, ui.body());
    ui.text(rect.inset(GAP, 0.0), note, ui.caption().right());
}
