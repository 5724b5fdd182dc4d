//! The middle of the panel for an engine: its stack, its iterations, its memory or its techniques.

use stackstone_engine::Technique;

use super::{SearchView, setup::Subject, techniques, watch::Watch, words};
use crate::{
    action::SearchAction,
    draw::Rect,
    language::{Language, Text, texts},
    ui::{Item, Panel, Ui},
};

const LINE_HEIGHT: f32 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Stack,
    Depths,
    Memory,
    Techniques,
}

impl Pane {
    pub fn all_for(subject: Subject) -> &'static [Self] {
        match subject {
            Subject::MODERN => &[Self::Stack, Self::Depths, Self::Memory, Self::Techniques],
            Subject::Solver => &[Self::Stack, Self::Memory],
            Subject::Player(_) => &[Self::Stack],
        }
    }

    fn name(self) -> Text {
        match self {
            Self::Stack => texts::search_stack,
            Self::Depths => texts::search_depths,
            Self::Memory => texts::search_memory,
            Self::Techniques => texts::search_parts,
        }
    }
}

impl SearchView {
    /// Only where there is a choice.
    pub(super) fn add_tabs(&self, panel: &mut Panel, language: Language, shown: Pane) {
        if let panes @ [_, _, ..] = Pane::all_for(self.setup.subject) {
            panel.tabs(panes.iter().enumerate().map(|(at, &pane)| {
                Item::new(language.say(pane.name()), SearchAction::Pane(at)).chosen(pane == shown)
            }));
        }
    }

    pub(super) fn add_techniques(&self, panel: &mut Panel, language: Language) {
        for &technique in Technique::ALL {
            let name = techniques::name(language, technique);
            panel.switch(name, self.setup.uses(technique), SearchAction::Switch(technique));
            panel.note(techniques::purpose(language, technique));
        }
    }

    pub(super) fn add_memory(&self, panel: &mut Panel, language: Language, watch: &Watch) {
        let mut setting =
            |name, value: &str, step: fn(i8) -> SearchAction, purpose: &'static str| {
                panel.stepper(language.say(name), value.to_owned(), step);
                panel.note(purpose);
            };
        let purpose = language.say(texts::search_engine_built_machine);
        setting(texts::search_profile, self.setup.profile(), SearchAction::Profile, purpose);
        if let Some(buffers) = watch.buffers().filter(|_| self.setup.subject == Subject::MODERN) {
            let [frames, moves] = buffers.map(|buffer| words::count(buffer.capacity as u64));
            let purpose = language.say(texts::search_node_stack_room);
            setting(texts::search_frames, &frames, SearchAction::Frames, purpose);
            let purpose = language.say(texts::search_room_moves_wait);
            setting(texts::search_arena, &moves, SearchAction::Moves, purpose);
        }
        let (table, purpose) = (watch.table(), techniques::purpose(language, Technique::Table));
        let bytes = words::bytes((table.capacity * table.item_bytes) as u64);
        setting(texts::search_table, &bytes, SearchAction::Table, purpose);
    }
}

/// A row for each depth that has been searched to its end.
pub fn view_iterations(ui: &mut Ui, area: &mut Rect, watch: &Watch) {
    let (language, heading, body) = (ui.language, ui.caption().size(12.0), ui.body().size(12.0));
    let headings =
        [texts::search_depth, texts::search_move, texts::search_score, texts::search_nodes];
    let headings = headings.map(|text| language.say(text).to_owned());
    let rows = (1u32..).zip(&watch.iterations).map(|(depth, it)| {
        let score = words::score(language, it.score);
        ([depth.to_string(), it.best.to_string(), score, words::count(it.nodes)], body)
    });
    for (texts, style) in [(headings, heading)].into_iter().chain(rows) {
        let cells = area.cut_top(LINE_HEIGHT).inset(4.0, 0.0).columns::<4>(0.0);
        for (cell, text) in cells.into_iter().zip(texts) {
            ui.label(cell, &text, style.right());
        }
    }
}
