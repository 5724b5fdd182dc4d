//! How full the search's memory is, beside what a kept tree would need for the same nodes.

use stackstone_engine::Occupancy;

use super::{
    watch::{Watch, owned_bytes},
    words,
};
use crate::{
    draw::Rect,
    language::{Language, say, texts},
    ui::{GAP, Ui},
};

/// A node of the article's tree, with its own board and room for 216 children.
const ARTICLE_NODE_BYTES: u64 = 3_656;
const ROW: f32 = 19.0;
/// With less room than this between its words, a bar goes under them.
const LEAST_BAR: f32 = 60.0;

/// A buffer's name, the share of it that is in use if that can change, and that in words.
type Bar = (&'static str, Option<f32>, String);

pub fn height(watch: &Watch) -> f32 {
    ROW * if watch.buffers().is_some() { 5.0 } else { 2.0 }
}

fn bars(language: Language, watch: &Watch) -> Vec<Bar> {
    let Some([stack, arena]) = watch.buffers() else {
        let (in_use, owned) = (watch.player().bytes_in_use(), watch.bytes());
        let [used, all] = [in_use, owned].map(|bytes| words::bytes(bytes as u64));
        let text = say!(language, search_used_of_all, used, all);
        return vec![(
            language.say(texts::search_in_use),
            Some(in_use as f32 / owned as f32),
            text,
        )];
    };
    let bar = |name, buffer: Occupancy| {
        let share = buffer.used as f32 / buffer.capacity.max(1) as f32;
        let [used, all] = [buffer.used, buffer.capacity].map(|count| words::count(count as u64));
        let bytes = words::bytes(owned_bytes(buffer) as u64);
        (name, Some(share), say!(language, search_used_of_all_bytes, used, all, bytes))
    };
    let rest = words::bytes(watch.other_bytes as u64);
    vec![
        // The engine is up to a node ahead of what is on show.
        bar(language.say(texts::search_node_stack), Occupancy { used: watch.stack.len(), ..stack }),
        bar(language.say(texts::search_move_arena), arena),
        bar(language.say(texts::search_table), watch.table()),
        (language.say(texts::search_the_rest), None, say!(language, search_board_and_more, rest)),
    ]
}

pub fn draw(ui: &mut Ui, mut area: Rect, watch: &Watch) {
    let (language, theme, style) = (ui.language, ui.theme, ui.caption().size(12.0));
    let bars = bars(language, watch);
    let names = bars.iter().map(|bar| ui.width(bar.0, style)).fold(0.0, f32::max) + GAP;
    let texts = bars.iter().map(|bar| ui.width(&bar.2, style)).fold(130.0, f32::max) + GAP;
    for (name, share, text) in bars {
        let mut row = area.cut_top(ROW);
        let under = (row.w - names - texts < LEAST_BAR).then(|| row.cut_bottom(3.0));
        ui.text(row.cut_left(names), name, style);
        ui.label(row.cut_right(texts), &text, style.colour(theme.ink).right());
        let Some(share) = share else { continue };
        let colour = if share < 1.0 { theme.accent } else { theme.warning };
        ui.meter(under.unwrap_or(row.inset(0.0, 6.5)), share, colour);
    }
    let (ours, tree) = (watch.bytes() as u64, watch.nodes * ARTICLE_NODE_BYTES);
    let [ours, tree] = [ours, tree].map(words::bytes);
    let text = say!(language, search_all_kept_tree, ours, tree);
    ui.label(area, &text, style);
}
