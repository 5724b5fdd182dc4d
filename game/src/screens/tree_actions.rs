//! What can be done to the tree of moves from any of its views.

use stackstone_engine::Symmetry;
use stackstone_records::Decision;

use crate::{
    action::{Action, Travel, TreeAction},
    context::Context,
    language::{say, texts},
    model::Entry,
};

/// The move that an action enters, if it enters one.
pub fn entry(action: &Action) -> Option<Entry> {
    match *action {
        Action::Point(point) => Some(Entry::Legal(point)),
        Action::Tree(TreeAction::Foul(point)) => Some(Entry::Forced(point)),
        Action::Tree(TreeAction::Pass) => Some(Entry::Pass),
        _ => None,
    }
}

/// Follows the move that the tree has on a point, whatever the rules say of it.
pub fn follow(action: &Action, context: &mut Context) -> bool {
    let document = &mut context.model.contest.document;
    let &Action::Point(point) = action else { return false };
    let Some(child) = document.child_at(point) else { return false };
    document.show(child);
    if document.cursor() == child {
        context.report(Ok(()));
    } else {
        tell_obstacle(context);
    }
    true
}

pub fn act(action: Action, context: &mut Context) {
    let (language, contest) = (context.language(), &mut context.model.contest);
    let is_on_record = contest.is_on_record();
    let document = &mut contest.document;
    let action = match action {
        Action::Undo if document.just_deleted() => TreeAction::Restore,
        Action::Undo => return act(Travel::Back.into(), context),
        Action::Redo => return act(Travel::Forward.into(), context),
        Action::Go(travel) => {
            let target = travel.from(document.ply());
            if travel == Travel::Forward {
                document.list_sequel();
            }
            document.go_to(target);
            if target > document.ply() {
                tell_obstacle(context);
            }
            return;
        }
        Action::Tree(action) => action,
        _ => return,
    };
    match action {
        TreeAction::Variation(by) => {
            document.nearest_fork().into_iter().for_each(|ply| document.switch_variation(ply, by));
        }
        TreeAction::Show(node) if document.tree().contains(node) => {
            document.show(node);
            if document.cursor() != node {
                tell_obstacle(context);
            }
        }
        TreeAction::Fold(head) if document.tree().contains(head) => document.toggle_fold(head),
        TreeAction::FoldAll(is_folded) => document.fold_all(is_folded),
        TreeAction::Promote if !document.is_played(document.line()[document.last_ply()]) => {
            match contest.promote() {
                true => context.say(texts::tree_now_main_line),
                false => context.say(texts::tree_moves_were_played),
            }
        }
        TreeAction::Delete if is_on_record => context.say(texts::tree_finished_game_keeps),
        TreeAction::Delete => {
            let moves = document.tree().walk(document.cursor()).count();
            if document.delete() {
                context.tell(say!(language, tree_deleted_moves_undo, moves));
            }
        }
        TreeAction::Restore => document.restore(),
        TreeAction::Rotate => document.transform(Symmetry::CLOCKWISE),
        TreeAction::Mirror => document.transform(Symmetry::LEFT_RIGHT),
        TreeAction::Draw if contest.is_live() => {
            contest.decide(Decision::Draw);
            context.say(texts::tree_game_ends_here);
        }
        _ => {}
    }
}

fn tell_obstacle(context: &mut Context) {
    if let Some(error) = context.model.document().obstacle() {
        context.tell(context.language().obstacle(&error));
    }
}
