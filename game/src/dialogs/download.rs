//! Choosing what a web page saves. The browser then settles where the file goes.

use stackstone_records::FileFormat;

use crate::{
    action::{Errand, FileKind},
    draw::Rect,
    language::{Language, texts},
    ui::{Button, Panel, Ui},
};

const WIDTH: f32 = 320.0;

pub fn view(ui: &mut Ui, window: Rect, errand: Errand) {
    let title = match errand {
        Errand::Export => ui.say(texts::download_export_a_picture),
        _ => ui.say(texts::download_save_the_game),
    };
    let mut panel = Panel::new();
    for (place, kind) in errand.kinds().into_iter().enumerate() {
        let button = Button::new(name(ui.language, kind), kind);
        panel.buttons([if place == 0 { button.primary() } else { button }]);
    }
    panel.show_dialog(ui, window, title, WIDTH);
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
