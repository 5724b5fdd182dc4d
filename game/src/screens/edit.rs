//! The position editor.

use stackstone_engine::{Colour, Game, Point, Position, Rule};
use stackstone_records::{NodeId, Tree};

use super::view::View;
use crate::{
    action::{Action, EditAction, Screen},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Model, next_size},
    sound::Sound,
    ui::{Board, Button, Icon, Item, Panel, Theme, Ui},
};

pub struct Editor {
    position: Position,
    /// The position before each change, for undo.
    earlier: Vec<Position>,
    brush: Option<Colour>,
}

impl Editor {
    /// With any set-up that was left half made, or else the position on show.
    pub fn new(model: &Model) -> Self {
        let shown = model.document().position().clone();
        let tree = model.settings.set_up.as_ref().and_then(|sgf| Tree::from_sgf(sgf).ok());
        let left = tree.and_then(|tree| Some(tree.game(NodeId::ROOT).ok()?.position().clone()));
        let position = left.unwrap_or_else(|| shown.clone());
        let earlier = Vec::from_iter((position != shown).then_some(shown));
        Self { position, earlier, brush: Some(Colour::Black) }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// A stone of the brush's own colour is taken off, so that one brush can do both.
    fn paint(&mut self, point: Point) {
        let old = self.position.remove(point).ok();
        if let Some(colour) = self.brush.filter(|&colour| Some(colour) != old) {
            let _ = self.position.place(point, colour);
        }
    }

    /// Goes over to a board of this size, with the stones that fit on it if they are to be kept.
    fn rebuild(&mut self, size: u8, keep: bool) {
        let old = &self.position;
        let Ok(mut new) = Position::new(old.rule(), size) else { return };
        for (point, colour) in old.points().filter_map(|point| Some((point, old.stone(point)?))) {
            if keep {
                let _ = new.place(point, colour);
            }
        }
        new.set_to_move(old.to_move());
        self.position = new;
    }

    fn panel(&self, ui: &Ui, model: &Model) -> Panel<'static> {
        let (position, language, mut panel) = (&self.position, ui.language, Panel::new());
        panel.status(ui.say(texts::edit_edit_position), ui.say(texts::edit_lay_stones_any));
        let brushes = [
            (texts::edit_black, Some(Colour::Black)),
            (texts::edit_white, Some(Colour::White)),
            (texts::edit_eraser, None),
        ];
        let brush = |(label, brush)| {
            Item::new(ui.say(label), EditAction::Brush(brush)).chosen(brush == self.brush)
        };
        panel.choice(ui.say(texts::edit_stones), brushes.map(brush));
        let side = |side| {
            Item::new(language.to_move(side), EditAction::ToMove(side))
                .chosen(side == position.to_move())
        };
        panel.choice(ui.say(texts::edit_turn), [Colour::Black, Colour::White].map(side));
        let rule = |&rule| {
            Item::new(language.rule(rule), EditAction::Rule(rule)).chosen(rule == position.rule())
        };
        panel.choice(ui.say(texts::common_rule), Rule::ALL.iter().map(rule)).aside();
        let size = format!("{0}×{0}", position.size());
        panel.stepper(ui.say(texts::edit_board), size, EditAction::Size).aside();
        if position != model.document().position() {
            panel.buttons([Button::new(ui.say(texts::edit_start_again_from), EditAction::Reset)]);
        }
        panel.bar([
            Button::new(ui.say(texts::edit_undo), Action::Undo)
                .in_bar(Icon::Undo)
                .enabled(!self.earlier.is_empty()),
            Button::new(ui.say(texts::edit_clear_board), EditAction::Clear)
                .in_bar_as(Icon::Bin, ui.say(texts::edit_clear)),
            Button::new(ui.say(texts::common_cancel), Action::Back).in_bar(Icon::Close),
            Button::new(ui.say(texts::common_done), EditAction::Done).in_bar(Icon::Tick).primary(),
        ]);
        panel
    }
}

impl View for Editor {
    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let position = &self.position;
        let board = Board::draw(ui, table, position);
        match (self.brush, board.attend(ui)) {
            (Some(colour), Some(point)) if position.stone(point).is_none() => {
                board.preview(ui, point, colour)
            }
            (brush, Some(point)) if position.stone(point).is_some() => {
                board.offer(ui);
                if brush.is_none() {
                    board.cross(ui, point, Theme::MARK_RED)
                }
            }
            _ => {}
        }
        self.panel(ui, model).show(ui, area);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Action> {
        let before = self.position.clone();
        match action {
            Action::Point(point) => {
                self.paint(point);
                context.sound(Sound::Stone);
            }
            Action::Undo => self.position = self.earlier.pop()?,
            Action::Edit(EditAction::Reset) => {
                self.position = context.model.document().position().clone()
            }
            Action::Edit(EditAction::Brush(brush)) => self.brush = brush,
            Action::Edit(EditAction::ToMove(colour)) => self.position.set_to_move(colour),
            Action::Edit(EditAction::Rule(rule)) => self.position.set_rule(rule),
            Action::Edit(EditAction::Size(by)) => self.rebuild(next_size(before.size(), by), true),
            Action::Edit(EditAction::Clear) => self.rebuild(before.size(), false),
            Action::Edit(EditAction::Done) => {
                let model = &mut context.model;
                model.settings.set_up = None;
                if before != *model.document().position() {
                    let setup = model.settings.new_game.for_study();
                    model.begin_new(&setup, Some(&Game::from_position(before)));
                    context.say(texts::edit_position_starts_new);
                }
                return Some(Screen::Analyse.into());
            }
            _ => {}
        }
        if self.position != before {
            self.earlier.extend((action != Action::Undo).then_some(before));
            let is_new = self.position != *context.model.document().position();
            context.model.settings.set_up = is_new.then(|| Tree::new(&self.position).to_sgf());
        }
        None
    }
}
