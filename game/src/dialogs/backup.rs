//! Saving a backup, or restoring one.

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Action, DialogKind, Errand},
    draw::Rect,
    ui::{BUTTON_HEIGHT, Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 420.0;

pub fn view(ui: &mut Ui, window: Rect, on_page: bool) {
    let place = match on_page {
        true => ui.say(
            "Only this browser has your games, scores and puzzles. They go if the site's data is \
             cleared, which Safari does after a week without a visit.",
            "你的对局、战绩和习题进度只保存在这个浏览器中。清除网站数据后就会丢失，Safari 在一周未访问后会自动清除。",
        ),
        false => ui.say(
            "Only this computer has your games, scores and puzzles.",
            "你的对局、战绩和习题进度只保存在这台电脑上。",
        ),
    };
    let purpose = ui.say(
        "A backup is one file with all of them. Restoring it, here or on another device, adds what \
         is missing and removes nothing.",
        "备份文件包含全部内容。在这里或其他设备上恢复时，只会加入缺少的内容，不会删除任何内容。",
    );
    let (title, text) = (ui.say("Backup", "备份"), format!("{place}\n{purpose}"));
    let buttons = [
        Button::new(ui.say("Restore a backup", "恢复备份"), DialogKind::Files(Errand::Open)),
        Button::new(ui.say("Save a backup", "保存备份"), Action::BackUp).primary(),
    ];
    ui.focus_first(Action::BackUp);
    if ui.is_phone() {
        let height = ui.height(&text, Sheet::width(window), ui.body()) + 2.0 * GAP;
        let mut area = Sheet::new(title).holding(height + PHONE_ROW).draw(ui, window);
        let mut row = area.cut_bottom(PHONE_ROW);
        ui.scrolled(area, |ui, area| ui.paragraph(area, &text, ui.body()));
        return ui.button_row(&mut row, buttons);
    }
    let height = ui.height(&text, WIDTH, ui.body());
    let mut area = card(ui, window, title, (WIDTH, height + 20.0 + BUTTON_HEIGHT));
    let row = area.cut_bottom(BUTTON_HEIGHT);
    row.columns::<2>(GAP).into_iter().zip(buttons).for_each(|(rect, it)| ui.button(rect, it));
    ui.paragraph(&mut area, &text, ui.body());
}
