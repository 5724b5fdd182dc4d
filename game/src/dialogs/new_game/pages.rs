//! The lists behind New game's first view.

use stackstone_engine::{
    Colour, NamedOpening, OpeningError, OpeningRule, PlayerName, Position, Rule,
};

use super::{Form, view::WIDTH};
use crate::{
    action::{FormAction, FormPage, Start, Switch},
    draw::Rect,
    language::{Language, Text, say, texts},
    model::{Model, Seat, TimeControl},
    ui::{Board, Item, Panel, Ui},
};

/// Minutes, seconds a move, and what such a game is called.
const CLOCKS: [(u16, u16, Text); 8] = [
    (1, 1, texts::new_game_bullet),
    (3, 2, texts::new_game_blitz),
    (5, 0, texts::new_game_blitz),
    (5, 3, texts::new_game_blitz),
    (10, 5, texts::new_game_rapid),
    (15, 10, texts::new_game_rapid),
    (30, 20, texts::new_game_classical),
    (60, 30, texts::new_game_classical),
];
/// Seven pictures to a row show each family of openings in two.
const PICTURES_WIDTH: f32 = 590.0;
/// Every named opening lies within this many lines.
const PICTURE_LINES: u8 = 5;

impl FormPage {
    pub(super) fn title(self) -> Text {
        match self {
            Self::Rule => texts::common_rule,
            Self::Size => texts::new_game_board,
            Self::Opening => texts::new_game_opening,
            Self::Start => texts::new_game_start_from,
            Self::Clock => texts::new_game_clock,
            Self::Computer => texts::new_game_engine,
        }
    }
}

impl Form {
    pub(super) fn draw_page(&self, ui: &mut Ui, model: &Model, window: Rect, page: FormPage) {
        let (language, setup, mut panel) = (ui.language, self.chosen(), Panel::new());
        let current = match page {
            FormPage::Rule => FormAction::Rule(setup.rule),
            FormPage::Size => FormAction::Size(setup.size),
            FormPage::Opening => FormAction::Opening(setup.opening),
            FormPage::Start if self.starts_here => FormAction::Start(Start::Here),
            FormPage::Start => FormAction::Start(setup.named.map_or(Start::Empty, Start::Named)),
            FormPage::Clock => FormAction::Clock(setup.clock),
            FormPage::Computer => FormAction::Player(setup.opponent),
        };
        let item = |title: String, choice| {
            Item::new(title, choice).chosen(choice == current).enabled(self.allows(choice))
        };
        match page {
            FormPage::Rule => {
                let item = |&rule| {
                    item(language.rule(rule).into(), FormAction::Rule(rule))
                        .detail(language.rule_in_words(rule))
                };
                panel.choice("", Rule::ALL.iter().map(item));
            }
            FormPage::Size => {
                let item = |size| item(format!("{size}×{size}"), FormAction::Size(size));
                panel.choice("", (Position::MIN_SIZE..=Position::MAX_SIZE).map(item));
                panel.note(language.say(texts::new_game_sizes));
            }
            FormPage::Opening => self.opening_rules(&mut panel, language, item),
            FormPage::Start => self.starts(&mut panel, language, item),
            FormPage::Clock => {
                let none = item(say!(language, new_game_none), FormAction::Clock(None));
                let timed = CLOCKS.map(|(minutes, gain, kind)| {
                    let clock = Some(TimeControl { minutes, increment_seconds: gain });
                    item(
                        say!(language, new_game_time_control, minutes, gain),
                        FormAction::Clock(clock),
                    )
                    .trailing(language.say(kind))
                });
                let none = none.detail(language.say(texts::new_game_untimed));
                panel.choice("", [none].into_iter().chain(timed));
            }
            FormPage::Computer => {
                let resigns = model.settings.computer_resigns;
                panel.switch(language.say(texts::menu_computer_resigns), resigns, Switch::Resigns);
                let watches = !setup.seats.contains(&Seat::Human);
                panel.switch(language.say(texts::new_game_watch), watches, FormAction::Watch);
                panel.rule();
                let item = |&player: &PlayerName| {
                    let what = if player == PlayerName::Modern {
                        texts::new_game_strongest
                    } else {
                        texts::new_game_for_teaching
                    };
                    item(player.to_string(), FormAction::Player(player)).detail(language.say(what))
                };
                let mut players = PlayerName::ALL.to_vec();
                players.sort_by_key(|&player| player != PlayerName::Modern);
                panel.choice("", players.iter().map(item));
            }
        }
        ui.focus_first(current);
        let width = if page == FormPage::Start { PICTURES_WIDTH } else { WIDTH };
        panel.show_dialog(ui, window, language.say(page.title()), width);
    }

    fn opening_rules<'a>(
        &self,
        panel: &mut Panel<'a>,
        language: Language,
        item: impl Fn(String, FormAction) -> Item<'a>,
    ) {
        // Swap2 is played most, so it comes first.
        let mut rules = OpeningRule::ALL.to_vec();
        rules.sort_by_key(|&rule| rule != OpeningRule::Swap2);
        if !rules.iter().all(|&rule| self.allows(FormAction::Opening(Some(rule)))) {
            panel.note(language.opening_refusal(OpeningError::BoardTooSmall));
        }
        let free = item(say!(language, new_game_free), FormAction::Opening(None));
        let rules = rules.into_iter().map(|rule| {
            item(language.opening_rule(rule).into(), FormAction::Opening(Some(rule)))
                .detail(language.opening_rule_in_words(rule))
        });
        let free = free.detail(language.say(texts::new_game_free_meaning));
        panel.choice("", [free].into_iter().chain(rules));
    }

    fn starts<'a>(
        &self,
        panel: &mut Panel<'a>,
        language: Language,
        item: impl Fn(String, FormAction) -> Item<'a>,
    ) {
        let plain = [
            (texts::new_game_the_empty_board, Start::Empty),
            (texts::new_game_this_position, Start::Here),
        ];
        panel.choice(
            "",
            plain.map(|(name, start)| item(language.say(name).into(), FormAction::Start(start))),
        );
        if !NamedOpening::ALL.iter().all(|&named| self.fits(named)) {
            panel.note(language.say(texts::new_game_named_need));
        }
        let families = NamedOpening::ALL.chunks(NamedOpening::ALL.len() / 2);
        for (family, name) in families.zip([texts::new_game_direct, texts::new_game_indirect]) {
            let item = |&named: &NamedOpening| {
                let item = item(named.code().into(), FormAction::Start(Start::Named(named)));
                item.detail(say!(language, opening_named, code = named.code()))
                    .picture(move |ui, rect| picture(ui, rect, named))
            };
            panel.choice(language.say(name), family.iter().map(item));
        }
    }
}

fn picture(ui: &mut Ui, rect: Rect, named: NamedOpening) {
    let Some(moves) = named.moves(15) else { return };
    let stones =
        Vec::from_iter(moves.into_iter().zip([Colour::Black, Colour::White, Colour::Black]));
    Board::excerpt(ui, rect, moves[0], PICTURE_LINES, &stones);
}
