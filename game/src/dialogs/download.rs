//! Choosing what a web page saves. The browser then settles where the file goes.

use stackstone_records::FileFormat;

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Errand, FileKind},
    draw::Rect,
    language::Language,
    ui::{Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 320.0;
const ROW: f32 = 46.0;

pub fn view(ui: &mut Ui, window: Rect, errand: Errand) {
    let title = match errand {
        Errand::Export => ui.say("Export a picture", "导出图片"),
        _ => ui.say("Save the game", "保存棋谱"),
    };
    let kinds = errand.kinds();
    kinds.first().into_iter().for_each(|&kind| ui.focus_first(kind));
    let (count, language) = (kinds.len() as f32, ui.language);
    let buttons = kinds.into_iter().enumerate().map(|(place, kind)| {
        let button = Button::new(name(language, kind), kind);
        if place == 0 { button.primary() } else { button }
    });
    if ui.is_phone() {
        let area = Sheet::new(title).holding(count * PHONE_ROW).draw(ui, window);
        return ui.scrolled(area, |ui, area| buttons.for_each(|it| ui.button_row(area, [it])));
    }
    let mut area = card(ui, window, title, (WIDTH, count * (ROW + GAP) - GAP));
    for button in buttons {
        ui.button(area.cut_top(ROW), button);
        area.cut_top(GAP);
    }
}

fn name(language: Language, kind: FileKind) -> &'static str {
    match kind {
        FileKind::Record(FileFormat::Sgf) => {
            language.pick("SGF, with everything", "SGF（完整内容）")
        }
        FileKind::Record(FileFormat::Lib) => language.pick("RenLib library", "RenLib 棋库"),
        FileKind::Record(FileFormat::Psq) => language.pick("psq, for Piskvork", "psq（Piskvork）"),
        FileKind::Record(FileFormat::Pos) => language.pick("pos, the moves alone", "pos（坐标串）"),
        FileKind::Review => language.pick("SGF, with the review", "SGF（含复盘）"),
        FileKind::Backup => language.pick("Backup", "备份"),
        FileKind::Picture => language.pick("Board", "棋盘图"),
        FileKind::DiagramPng => language.pick("Diagram PNG", "棋谱图 PNG"),
        FileKind::DiagramSvg => language.pick("Diagram SVG", "棋谱图 SVG"),
    }
}
