//! The middle of the panel for an engine: its stack, its iterations, its memory or its techniques.

use stackstone_engine::Technique;

use super::{SearchView, setup::Subject, techniques, view::field, watch::Watch, words};
use crate::{
    action::SearchAction,
    draw::Rect,
    language::texts,
    ui::{GAP, PHONE_ROW, Ui},
};

const TABS_HEIGHT: f32 = 30.0;
const LINE_HEIGHT: f32 = 20.0;
const SWITCH_HEIGHT: f32 = 26.0;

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

    fn name(self, ui: &Ui) -> &'static str {
        match self {
            Self::Stack => ui.say(texts::search_stack),
            Self::Depths => ui.say(texts::search_depths),
            Self::Memory => ui.say(texts::search_memory),
            Self::Techniques => ui.say(texts::search_parts),
        }
    }
}

impl SearchView {
    /// Takes the row of tabs off the top of `area`, where there is a choice.
    pub(super) fn view_tabs(&self, ui: &mut Ui, area: &mut Rect, panes: &[Pane], shown: Pane) {
        if panes.len() > 1 {
            let all = Pane::all_for(self.setup.subject).iter().enumerate();
            let tabs = all.filter(|(_, pane)| panes.contains(pane));
            let tabs = tabs.map(|(at, pane)| (pane.name(ui), SearchAction::Pane(at).into()));
            let tabs = Vec::from_iter(tabs);
            let row = area.cut_top(if ui.is_phone() { PHONE_ROW } else { TABS_HEIGHT });
            ui.segments(row, &tabs, panes.iter().position(|&pane| pane == shown));
            area.cut_top(4.0);
        }
    }

    /// Takes the pane off the top of `area`. The stack is the caller's to draw, since it fills what is left.
    pub(super) fn view_pane(&self, ui: &mut Ui, area: &mut Rect, watch: &Watch, pane: Pane) {
        match pane {
            Pane::Stack => {}
            Pane::Depths => view_iterations(ui, area, watch),
            Pane::Memory => self.view_memory(ui, area, watch),
            Pane::Techniques => {
                for &technique in Technique::ALL {
                    let row = area.cut_top(if ui.is_phone() { PHONE_ROW } else { SWITCH_HEIGHT });
                    let name = techniques::name(ui.language, technique);
                    ui.switch(
                        row,
                        name,
                        self.setup.uses(technique),
                        SearchAction::Switch(technique),
                    );
                    describe(ui, area, techniques::purpose(ui.language, technique));
                }
            }
        }
    }

    fn view_memory(&self, ui: &mut Ui, area: &mut Rect, watch: &Watch) {
        field(ui, area, ui.say(texts::search_profile), self.setup.profile(), SearchAction::Profile);
        describe(ui, area, ui.say(texts::search_engine_built_machine));
        if let Some(buffers) = watch.buffers().filter(|_| self.setup.subject == Subject::MODERN) {
            let [frames, moves] = buffers.map(|buffer| words::count(buffer.capacity as u64));
            field(ui, area, ui.say(texts::search_frames), &frames, SearchAction::Frames);
            describe(ui, area, ui.say(texts::search_node_stack_room));
            field(ui, area, ui.say(texts::search_arena), &moves, SearchAction::Moves);
            describe(ui, area, ui.say(texts::search_room_moves_wait));
        }
        let table = watch.table();
        let bytes = words::bytes((table.capacity * table.item_bytes) as u64);
        field(ui, area, ui.say(texts::search_table), &bytes, SearchAction::Table);
        describe(ui, area, techniques::purpose(ui.language, Technique::Table));
    }
}

/// A sentence about the control above, off the top of `area`.
pub fn describe(ui: &mut Ui, area: &mut Rect, text: &str) {
    let style = ui.caption().size(12.0);
    let height = ui.height(text, area.w - 2.0 * GAP, style);
    ui.paragraph(&mut area.cut_top(height).inset(GAP, 0.0), text, style);
    area.cut_top(GAP);
}

/// A row for each depth that has been searched to its end.
fn view_iterations(ui: &mut Ui, area: &mut Rect, watch: &Watch) {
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
            ui.text(cell, &text, style.right());
        }
    }
}
