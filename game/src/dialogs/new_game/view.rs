//! New game's first view.

use stackstone_engine::{Colour, OpeningError, OpeningRule, PlayerName};

use super::{COMPUTER_FIRST, Form, PERSON_FIRST};
use crate::{
    action::{Action, FormAction, FormPage, Side},
    draw::Rect,
    language::{Language, say, texts},
    model::{Level, Model, Seat, Setup},
    ui::{Button, Field, GAP, Icon, Item, Panel, RADIUS, Role, State, Ui},
};

pub(super) const WIDTH: f32 = 420.0;
const TILE_HEIGHT: f32 = 48.0;
const SIDE_HEIGHT: f32 = 62.0;
const PAGES: [FormPage; 6] = {
    use FormPage::*;
    [Rule, Size, Opening, Start, Clock, Computer]
};

impl Form {
    pub(in crate::dialogs) fn draw(&self, ui: &mut Ui, model: &Model, window: Rect) {
        if let Some(page) = self.page {
            return self.draw_page(ui, model, window, page);
        }
        let (language, is_opposed) = (ui.language, self.is_opposed());
        let mut panel = Panel::new();
        let opponents = [(texts::new_game_computer, false), (texts::new_game_friend, true)];
        panel.choice(
            "",
            opponents.map(|(name, is_friend)| {
                Item::new(language.say(name), FormAction::Friend(is_friend))
                    .chosen(is_friend != is_opposed)
            }),
        );
        if is_opposed {
            self.levels(&mut panel, language, model);
            self.sides(&mut panel, language);
        } else if !(self.starts_here && self.is_document) {
            self.friends(&mut panel, language);
        }
        panel.gap();
        panel.flow(|ui, area| {
            let gap = GAP / 2.0;
            for pair in PAGES.chunks(2) {
                let row = area.cut_top(TILE_HEIGHT);
                for (rect, &page) in row.columns::<2>(gap).into_iter().zip(pair) {
                    self.tile(ui, rect, page);
                }
            }
        });
        let is_playable = self.chosen().is_playable();
        if !is_playable {
            let style = ui.caption().colour(ui.theme.danger);
            panel.styled(language.opening_refusal(OpeningError::BoardTooSmall), style).pin();
        }
        let start = Button::new(ui.say(texts::new_game_start), Action::Accept);
        panel.bar([start.primary().enabled(is_playable)]);
        ui.focus_first(Action::Accept);
        panel.show_dialog(ui, window, language.say(texts::new_game_new_game), WIDTH);
    }

    fn levels(&self, panel: &mut Panel, language: Language, model: &Model) {
        let Setup { level: chosen, opponent, .. } = self.setup;
        if opponent != PlayerName::Modern {
            return;
        }
        let score = model.settings.scores.at(chosen).map(|score| language.score(score));
        let name = Vec::from_iter([language.level(chosen.number())].into_iter().chain(score));
        let item = |level: Level| {
            let item = Item::new(level.to_string(), FormAction::Level(level));
            item.spoken(language.level_name(level.number())).chosen(level == chosen)
        };
        panel.choice(name.join(" · "), Level::all().map(item));
    }

    /// Whether the first player may yet end up with White.
    fn has_swaps(&self) -> bool {
        !matches!(self.chosen().opening, None | Some(OpeningRule::Pro | OpeningRule::LongPro))
    }

    /// What the first player and the second are called.
    fn seat_names(&self, language: Language) -> [&'static str; 2] {
        match self.has_swaps() {
            true => [0, 1].map(|player| language.player(player)),
            false => [Colour::Black, Colour::White].map(|colour| language.colour(colour)),
        }
    }

    fn sides<'a>(&'a self, panel: &mut Panel<'a>, language: Language) {
        let (Setup { seats, by_lot, .. }, [first, second]) =
            (self.chosen(), self.seat_names(language));
        let sides = [
            (Side::First, first, !by_lot && seats == PERSON_FIRST),
            (
                Side::Lot,
                language.say(texts::new_game_by_lot),
                by_lot && seats.contains(&Seat::Human),
            ),
            (Side::Second, second, !by_lot && seats == COMPUTER_FIRST),
        ];
        panel.gap();
        panel.custom(SIDE_HEIGHT, move |ui, row| {
            for (rect, (side, name, is_chosen)) in
                row.columns::<3>(GAP / 2.0).into_iter().zip(sides)
            {
                side_tile(ui, rect, (side, name), is_chosen, self.allows(FormAction::Side(side)));
            }
        });
    }

    fn friends<'a>(&'a self, panel: &mut Panel<'a>, language: Language) {
        let by_lot = self.chosen().by_lot;
        let labels = match by_lot {
            true => [texts::new_game_one_player, texts::new_game_other_player]
                .map(|it| language.say(it)),
            false => self.seat_names(language),
        };
        for (number, (typed, label)) in self.names.iter().zip(labels).enumerate() {
            let (prompt, has_caret) =
                (language.say(texts::new_game_name), self.caret == Some(number));
            panel.field(Field { number, label, prompt, typed, has_caret });
        }
        if self.allows(FormAction::Lot) {
            panel.switch(language.say(texts::new_game_draw_lots), by_lot, FormAction::Lot);
        }
    }

    /// What is chosen on a page, and the way there.
    fn tile(&self, ui: &mut Ui, rect: Rect, page: FormPage) {
        let (theme, name, value) = (ui.theme, ui.say(page.title()), self.value(ui.language, page));
        let is_allowed = self.allows(FormAction::Page(page));
        let hovered = ui.control(rect, name, FormAction::Page(page)) && is_allowed;
        ui.spoken(&value);
        let face = rect.inset(0.0, 2.0);
        ui.fill(face, RADIUS, ui.hovered(theme.panel, hovered));
        ui.outline(face, RADIUS, 1.0, theme.border);
        let mut inner = face.inset(0.0, 3.0);
        inner.cut_left(10.0);
        let arrow = inner.cut_right(24.0);
        if is_allowed {
            ui.icon(Icon::Next, arrow.centre(), theme.faint);
        } else {
            ui.state(State::Disabled);
        }
        ui.label(inner.cut_top(17.0), name, ui.caption().size(11.5));
        ui.label(inner, &value, ui.body().colour(if is_allowed { theme.ink } else { theme.faint }));
    }

    fn value(&self, language: Language, page: FormPage) -> String {
        let (setup, (rule, size)) = (self.chosen(), self.rule_and_size());
        match page {
            FormPage::Rule => language.rule(rule).into(),
            FormPage::Size => format!("{size}×{size}"),
            FormPage::Opening => match setup.opening {
                Some(rule) => language.opening_rule(rule).into(),
                None => say!(language, new_game_free),
            },
            FormPage::Start => match setup.named {
                Some(named) => language.named_opening(named),
                None if self.starts_here => say!(language, new_game_this_position),
                None => say!(language, new_game_the_empty_board),
            },
            FormPage::Clock => match setup.clock {
                Some(it) => say!(
                    language,
                    new_game_clock_short,
                    minutes = it.minutes,
                    gain = it.increment_seconds
                ),
                None => say!(language, new_game_none),
            },
            FormPage::Computer if !setup.seats.contains(&Seat::Human) => {
                say!(language, new_game_watching)
            }
            FormPage::Computer if setup.opponent == PlayerName::Modern => {
                say!(language, new_game_usual)
            }
            FormPage::Computer => setup.opponent.to_string(),
        }
    }
}

fn side_tile(
    ui: &mut Ui,
    rect: Rect,
    (side, name): (Side, &str),
    is_chosen: bool,
    is_allowed: bool,
) {
    let (theme, hovered) = (ui.theme, ui.control(rect, name, FormAction::Side(side)));
    ui.role(Role::Radio);
    ui.state(if is_allowed { State::Toggle { on: is_chosen } } else { State::Disabled });
    if is_chosen {
        ui.fill(rect, RADIUS, theme.panel.towards(theme.accent, 0.15));
        ui.outline(rect, RADIUS, 2.0, theme.accent);
    } else {
        ui.fill(rect, RADIUS, ui.hovered(theme.well, hovered && is_allowed));
    }
    let mut inner = rect.inset(GAP / 2.0, 5.0);
    let centre = inner.cut_top(30.0).centre();
    match side {
        Side::First => ui.token(centre, 12.0, Colour::Black),
        Side::Second => ui.token(centre, 12.0, Colour::White),
        Side::Lot => ui.stone_pair(centre, 10.0),
    }
    let style =
        ui.body().size(13.5).centred().colour(if is_allowed { theme.ink } else { theme.faint });
    ui.label(inner, name, if is_chosen { style.bold() } else { style });
}
