//! Choosing what a web page saves. The browser then settles where the file goes.

use stackstone_records::FileFormat;

use super::{card::card, sheet::Sheet};
use crate::{
    action::{Errand, FileKind},
    draw::Rect,
    language::{Language, texts},
    ui::{Button, GAP, PHONE_ROW, Ui},
};

const WIDTH: f32 = 320.0;
const ROW: f32 = 46.0;

pub fn view(ui: &mut Ui, window: Rect, errand: Errand) {
    let title = match errand {
        Errand::Export => ui.say(texts::download_export_a_picture),
        _ => ui.say(texts::download_save_the_game),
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
        FileKind::Record(FileFormat::Sgf) => language.say(texts::download_sgf_with_everything),
        FileKind::Record(FileFormat::Lib) => language.say(texts::download_renlib_library),
        FileKind::Record(FileFormat::Psq) => language.say(texts::download_psq_for_piskvork),
        FileKind::Record(FileFormat::Pos) => language.say(texts::download_pos_moves_alone),
        FileKind::Review => language.say(texts::download_sgf_review),
        FileKind::Backup => language.say(texts::download_backup),
        FileKind::Picture => language.say(texts::download_board),
        FileKind::DiagramPng => language.say(texts::download_diagram_png),
        FileKind::DiagramSvg => language.say(texts::download_diagram_svg),
    }
}
