//! The moves as a plain score sheet, two to a row.

use crate::{
    action::Travel,
    draw::Rect,
    language::{Language, texts},
    model::Document,
    ui::{GAP, List, Ui},
};

pub fn list(language: Language, document: &Document) -> List<'_> {
    let list = List::custom(document.last_ply().div_ceil(2), move |ui, row, rect| {
        let plies = (2 * row + 1..=document.last_ply()).zip(rect.columns::<2>(0.0));
        plies.for_each(|(ply, cell)| entry(ui, cell, document, ply));
    });
    let current = document.ply().saturating_sub(1) / 2;
    list.dense().framed().current(Some(current)).empty(language.say(texts::moves_no_moves_yet))
}

fn entry(ui: &mut Ui, cell: Rect, document: &Document, ply: usize) {
    let (theme, played) = (ui.theme, document.tree().move_at(document.line()[ply]));
    let name = match played.map(|it| it.point) {
        Some(Some(point)) => point.to_string(),
        Some(None) => ui.say(texts::moves_pass).into(),
        None => ui.say(texts::moves_no_move).into(),
    };
    let number = document.number(ply).map(|it| it.to_string()).unwrap_or_default();
    let hovered = ui.hotspot(cell, &format!("{number}. {name}"), Travel::To(ply));
    let mut face = ui.face(cell);
    if ply == document.ply() {
        ui.fill(face, 6.0, theme.panel.towards(theme.accent, 0.16));
    } else if hovered {
        ui.fill(face, 6.0, theme.well);
    }
    ui.text(face.cut_left(28.0), &number, ui.caption().size(12.0).right());
    let stone = face.cut_left(3.0 * GAP).centre();
    played.into_iter().for_each(|it| ui.token(stone, 5.5, it.colour));
    let ink = if ply <= document.ply() { theme.ink } else { theme.faint };
    ui.label(face, &name, ui.body().colour(ink));
}
