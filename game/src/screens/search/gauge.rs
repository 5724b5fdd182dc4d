//! The bytes that the search has in use, beside what a kept tree would need for the same nodes.

use super::{watch::Watch, words};
use crate::{
    draw::Rect,
    language::say,
    ui::{GAP, Ui},
};

/// A node of the article's tree, with its own board and room for 216 children.
const ARTICLE_NODE_BYTES: u64 = 3_656;

pub fn height(ui: &Ui) -> f32 {
    if ui.is_phone() { 44.0 } else { 36.0 }
}

pub fn draw(ui: &mut Ui, mut area: Rect, watch: &Watch) {
    let (language, theme) = (ui.language, ui.theme);
    let (in_use, owned) = watch.bytes();
    let (in_use, owned, tree) = (in_use as u64, owned as u64, watch.nodes * ARTICLE_NODE_BYTES);
    let (used, all) = (words::bytes(in_use), words::bytes(owned));
    let rows = [
        (
            ui.say("In use", "实际占用"),
            in_use,
            say!(language, "{used} of {all}", "{used} / {all}"),
            theme.accent,
        ),
        (ui.say("As a 216-child tree", "若存为 216 叉树"), tree, words::bytes(tree), theme.warning),
    ];
    let style = ui.caption().size(12.0);
    let label_width = ui.width(rows[1].0, style) + GAP;
    for (label, bytes, text, colour) in rows {
        let mut row = area.cut_top(height(ui) / 2.0);
        // A phone has no room for the bar between the words.
        let under = ui.is_phone().then(|| row.cut_bottom(3.0));
        ui.text(row.cut_left(label_width), label, style);
        ui.text(row.cut_right(124.0), &text, style.colour(theme.ink).right());
        // Both bars have one scale, so ours shrinks as the tree outgrows it.
        ui.meter(
            under.unwrap_or(row.inset(0.0, 6.0)),
            bytes as f32 / owned.max(tree) as f32,
            colour,
        );
    }
}
