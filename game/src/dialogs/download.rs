//! Choosing what a web page saves. The browser then settles where the file goes.

use stackstone_records::FileFormat;

use super::card::card;
use crate::{
    action::{Errand, FileKind},
    draw::Rect,
    language::Language,
    ui::{Button, GAP, Ui},
};

const WIDTH: f32 = 320.0;
const ROW: f32 = 46.0;

pub fn view(ui: &mut Ui, window: Rect, errand: Errand) {
    let title = match errand {
        Errand::Export => ui.say("Export a picture", "导出图片"),
        Errand::Open | Errand::Save => ui.say("Save the game", "保存棋谱"),
    };
    let kinds = errand.kinds();
    kinds.first().into_iter().for_each(|&kind| ui.focus_first(kind));
    let mut area = card(ui, window, title, (WIDTH, kinds.len() as f32 * (ROW + GAP) - GAP));
    for (place, kind) in kinds.into_iter().enumerate() {
        let button = Button::new(name(ui.language, kind), kind);
        ui.button(area.cut_top(ROW), if place == 0 { button.primary() } else { button });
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
        FileKind::Record(format) => format.name(),
        FileKind::Picture => language.pick("Board", "棋盘图"),
        FileKind::DiagramPng => language.pick("Diagram PNG", "棋谱图 PNG"),
        FileKind::DiagramSvg => language.pick("Diagram SVG", "棋谱图 SVG"),
    }
}
