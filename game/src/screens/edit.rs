//! The position editor.

use stackstone_engine::{Colour, Game, Point, Position, Rule};
use stackstone_records::{NodeId, Tree};

use super::{parts, view::View};
use crate::{
    action::{Action, EditAction, Screen},
    context::Context,
    draw::Rect,
    language::texts,
    model::{Model, cycle, next_size},
    sound::Sound,
    ui::{BUTTON_HEIGHT, Board, Button, GAP, Icon, Theme, Ui},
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

    fn view_settings(&self, ui: &mut Ui, panel: &mut Rect) {
        let (position, language) = (&self.position, ui.language);
        let mut field = |ui: &mut Ui, label| {
            if ui.is_phone() {
                return ui.named_row(panel, label);
            }
            ui.text(panel.cut_top(24.0), label, ui.caption());
            Rect { h: BUTTON_HEIGHT, ..panel.cut_top(BUTTON_HEIGHT + GAP) }
        };
        let brushes = [
            (ui.say(texts::edit_black), Some(Colour::Black)),
            (ui.say(texts::edit_white), Some(Colour::White)),
            (ui.say(texts::edit_eraser), None),
        ];
        let rect = field(ui, ui.say(texts::edit_stones));
        let chosen = brushes.iter().position(|brush| brush.1 == self.brush);
        ui.segments(
            rect,
            &brushes.map(|(label, brush)| (label, EditAction::Brush(brush).into())),
            chosen,
        );
        let rect = field(ui, ui.say(texts::edit_turn));
        let names = [Colour::Black, Colour::White].map(|side| (language.to_move(side), side));
        let sides =
            names.each_ref().map(|(name, side)| (&name[..], EditAction::ToMove(*side).into()));
        ui.segments(rect, &sides, Some(position.to_move() as usize));
        let (rule, size) = (ui.say(texts::common_rule), ui.say(texts::edit_board));
        let rect = field(ui, rule);
        ui.stepper(rect, rule, language.rule(position.rule()), EditAction::Rule);
        let rect = field(ui, size);
        ui.stepper(rect, size, &format!("{0}×{0}", position.size()), EditAction::Size);
    }
}

impl View for Editor {
    fn draw(&self, ui: &mut Ui, model: &Model, table: Rect, mut panel: Rect) {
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
        let headline = (ui.say(texts::edit_edit_position), ui.theme.ink);
        let advice = ui.say(texts::edit_lay_stones_any);
        let content = |ui: &mut Ui, area: &mut Rect| {
            parts::status(ui, area, headline, advice, 2);
            self.view_settings(ui, area);
            if position != model.document().position() {
                let label = ui.say(texts::edit_start_again_from);
                parts::offer(ui, area, Button::new(label, EditAction::Reset));
            }
        };
        let cancel = Button::new(ui.say(texts::common_cancel), Action::Back).in_bar(Icon::Close);
        let done =
            Button::new(ui.say(texts::common_done), EditAction::Done).in_bar(Icon::Tick).primary();
        let undo = Button::new(ui.say(texts::edit_undo), Action::Undo)
            .in_bar(Icon::Undo)
            .enabled(!self.earlier.is_empty());
        let clear = Button::new(ui.say(texts::edit_clear_board), EditAction::Clear)
            .in_bar_as(Icon::Bin, ui.say(texts::edit_clear));
        if ui.is_phone() {
            return ui.panel(panel, [cancel, undo, clear, done], content);
        }
        content(ui, &mut panel);
        ui.buttons(&mut panel, [cancel, done]);
        ui.buttons(&mut panel, [undo, clear]);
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
            Action::Edit(EditAction::Rule(by)) => {
                self.position.set_rule(cycle(Rule::ALL, before.rule(), by))
            }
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
