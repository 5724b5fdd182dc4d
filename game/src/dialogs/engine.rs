//! How much the analysis shows and takes, and what it remembers.

use super::{consequence::Consequence, message::Message};
use crate::{
    action::{Action, DialogKind, EngineAction},
    context::Context,
    draw::Rect,
    language::{Language, say, texts},
    model::{Model, Settings},
    ui::{Button, Item, Panel, Ui},
};

const WIDTH: f32 = 420.0;
const MIB: u64 = 1 << 20;

pub(super) fn act(action: Action, context: &mut Context) -> Option<Consequence> {
    let (Action::Engine(action), model) = (action, &mut context.model) else { return None };
    match action {
        EngineAction::Lines(count) => model.settings.lines = Some(count),
        EngineAction::Threads(count) => model.settings.threads = Some(count),
        EngineAction::Table(mib) => model.settings.table_mib = Some(mib),
        EngineAction::Battery => model.settings.spares_battery = Some(!model.spares_battery()),
        EngineAction::Forget => {
            model.memory.clear();
            context.say(texts::engine_memory_cleared);
        }
    }
    None
}

pub fn ask_to_forget(language: Language) -> Message {
    Message::new(language.say(texts::engine_clear_title), &[say!(language, engine_clear_warning)])
        .asking(language.say(texts::engine_clear), Consequence::Act(EngineAction::Forget.into()))
}

pub(super) fn view(ui: &mut Ui, window: Rect, model: &Model) {
    let (language, mut panel) = (ui.language, Panel::new());
    let number = |chosen: u8, action: fn(u8) -> EngineAction| {
        move |count: u8| Item::new(count.to_string(), action(count)).chosen(count == chosen)
    };
    let lines = (1..=Settings::MOST_LINES).map(number(model.settings.lines(), EngineAction::Lines));
    panel.choice(language.say(texts::tools_lines), lines);
    let threads = model.thread_choices();
    if threads.len() > 1 {
        let choice = number(model.analysis_threads(), EngineAction::Threads);
        panel.choice(language.say(texts::engine_threads), threads.into_iter().map(choice));
    }
    let table = |mib: u16| {
        Item::new(mib.to_string(), EngineAction::Table(mib))
            .chosen(mib == model.analysis_table_mib())
    };
    panel.choice(language.say(texts::engine_table), model.table_choices().into_iter().map(table));
    panel.switch(
        language.say(texts::engine_battery),
        model.spares_battery(),
        EngineAction::Battery,
    );
    panel.note(language.say(texts::engine_battery_meaning));
    panel.rule();
    panel.heading(language.say(texts::engine_memory));
    if let Some(size) = model.memory.size() {
        let (positions, used, limit) =
            (size.positions, size.bytes.div_ceil(MIB), model.memory.limit() / MIB);
        panel.note(say!(language, engine_memory_size, positions, used, limit));
    }
    panel.buttons([Button::new(language.say(texts::engine_clear_memory), DialogKind::Forget)]);
    panel.show_dialog(ui, window, language.say(texts::engine_settings), WIDTH);
}
