//! What the analysis can do beside its best lines.

use super::consequence::Consequence;
use crate::{
    action::{Action, DialogKind, Screen, StudyAction, Switch, TreeAction},
    draw::Rect,
    language::{Text, texts},
    model::Model,
    ui::{Item, Panel, Ui},
};

const WIDTH: f32 = 660.0;

pub(super) fn act(action: Action) -> Option<Consequence> {
    let is_entry = matches!(action, Action::Study(_) | Action::Tree(_) | Action::Show(_));
    is_entry.then_some(Consequence::Close(Some(action)))
}

pub(super) fn view(ui: &mut Ui, window: Rect, model: &Model) {
    let (document, language, mut panel) = (model.document(), ui.language, Panel::new());
    let item = |text: Text, action: Action| Item::new(language.say(text), action);
    let is_open = document.game().outcome().is_none();
    panel.heading(language.say(texts::tools_engine));
    for (text, action) in [
        (texts::tools_threat, StudyAction::Threat.into()),
        (texts::tools_find_win_fours, StudyAction::Fours.into()),
        (texts::tools_survey, StudyAction::Survey.into()),
        (texts::tools_find_most_balanced, StudyAction::Balance.into()),
        (texts::tools_leave_moves_out, StudyAction::LeaveOut.into()),
        (texts::analyse_watch_the_search, Screen::Search.into()),
    ] {
        panel.item(item(text, action).enabled(is_open));
    }
    panel.item(item(texts::tools_engine_settings, DialogKind::Engine.into()));

    panel.heading(language.say(texts::tools_position));
    panel.item(item(texts::analyse_play_from_here, StudyAction::PlayOn.into()).enabled(is_open));
    panel.item(item(texts::analyse_edit_position, Screen::Edit.into()));
    panel.item(item(texts::marks_labels_and_marks, Screen::Marks.into()));

    panel.heading(language.say(texts::moves_moves)).aside();
    let is_variation = !document.is_played(document.line()[document.last_ply()]);
    for (text, action, is_enabled) in [
        (texts::moves_make_main_line, TreeAction::Promote, is_variation),
        (texts::moves_delete_from_move, TreeAction::Delete, document.ply() > 0),
        (texts::moves_undo_the_deletion, TreeAction::Restore, document.can_restore()),
        (texts::moves_fold_all, TreeAction::FoldAll(true), true),
        (texts::moves_unfold_all, TreeAction::FoldAll(false), true),
    ] {
        panel.item(item(text, action.into()).enabled(is_enabled)).aside();
    }

    panel.heading(language.say(texts::tools_on_the_board)).aside();
    let settings = &model.settings;
    for (text, is_on, switch) in [
        (texts::moves_move_numbers, settings.move_numbers, Switch::MoveNumbers),
        (texts::moves_threes_and_fours, settings.threats, Switch::Threats),
    ] {
        panel.switch(language.say(text), is_on, switch).aside();
    }
    panel.show_dialog(ui, window, language.say(texts::tools_analysis_tools), WIDTH);
}
