//! The help: the screen that is on show, the rules, and the controls of the device in the user's hand.

use stackstone_engine::Rule;

use crate::{
    action::{DialogKind, Screen},
    draw::Rect,
    language::{Text, texts},
    ui::{Device, GAP, Item, Panel, Ui},
};

const WIDTH: f32 = 520.0;
/// The share of a row that a key's name has.
const KEY_SHARE: f32 = 0.32;

/// A term, and what is said of it.
type Entry = (Text, Text);

const PLAY: &[Entry] = &[
    (texts::help_the_aim, texts::help_black_white_take),
    (texts::help_threes_and_fours, texts::help_four_must_blocked),
    (texts::help_seeing_them, texts::help_marks_meaning),
    (texts::help_getting_better, texts::help_hint_and_review),
];
const ANALYSE: &[Entry] = &[
    (texts::help_best_moves, texts::help_best_moves_text),
    (texts::help_own_moves, texts::help_own_moves_text),
    (texts::help_forced_wins, texts::help_forced_wins_text),
];
const REVIEW: &[Entry] = &[
    (texts::help_graph, texts::help_graph_text),
    (texts::help_mistakes, texts::help_mistakes_text),
    (texts::help_forced_wins, texts::help_win_in_text),
];
const PUZZLES: &[Entry] = &[
    (texts::help_solving, texts::help_solving_text),
    (texts::help_stuck, texts::help_stuck_text),
    (texts::help_threes_and_fours, texts::help_four_must_blocked),
];

const FINGER: &[Entry] = &[
    (texts::help_tap, texts::help_tap_text),
    (texts::help_tap_again, texts::help_tap_again_text),
    (texts::help_drag, texts::help_drag_text),
    (texts::help_hold, texts::help_hold_text),
];
const BUTTONS: &[Entry] = &[
    (texts::help_d_pad_left, texts::help_move_over_board_buttons),
    (texts::help_a, texts::help_put_down_stone_press),
    (texts::help_b, texts::help_close_open_menu),
    (texts::help_x, texts::common_undo),
    (texts::help_y, texts::common_hint),
    (texts::help_l_r, texts::help_step_through_the_moves),
    (texts::help_select, texts::help_hop_between_board),
    (texts::help_start, texts::common_menu),
];
const CURSOR_KEYS: &[Entry] = &[
    (texts::help_arrows, texts::help_move_over_board),
    (texts::help_enter_space, texts::help_put_down_stone),
    (texts::help_u_r, texts::help_undo_redo),
    (texts::help_h, texts::common_hint),
];
const STUDY_KEYS: &[Entry] = &[
    (texts::help_left_right, texts::help_step_through_moves),
    (texts::help_up_down, texts::help_other_variation),
    (texts::help_shift_arrows, texts::help_move_cursor),
    (texts::help_enter_space, texts::help_put_down_stone),
    (texts::help_v_c_del, texts::help_next_variation_comment),
];
const COMMON_KEYS: &[Entry] = &[
    (texts::help_tab, texts::help_go_next_button),
    (texts::help_n_g, texts::help_new_game_my),
    (texts::help_m_t, texts::help_move_numbers_threes),
    (texts::help_keys_screens, texts::help_play_analyse_review),
    (texts::help_keys_files, texts::help_open_save_export),
    (texts::help_ctrl_c_v, texts::help_copy_moves_paste),
    (texts::help_esc_f1_f11, texts::help_menu_close_help),
];

pub struct Help {
    pub page: usize,
    /// The tab that it was opened from.
    pub screen: Screen,
    /// Whether the game is on a web page.
    pub on_page: bool,
}

impl Help {
    pub(super) fn draw(&self, ui: &mut Ui, window: Rect) {
        let (language, device, mut panel) = (ui.language, ui.device(), Panel::new());
        let (topic, advice, keys) = match self.screen {
            Screen::Play => (texts::help_how_to_play, PLAY, CURSOR_KEYS),
            Screen::Puzzles => (texts::tab_puzzles, PUZZLES, CURSOR_KEYS),
            Screen::Review => (texts::tab_review, REVIEW, STUDY_KEYS),
            _ => (texts::tab_analyse, ANALYSE, STUDY_KEYS),
        };
        let (controls, inputs) = match device {
            Device::Finger => (texts::help_touch, FINGER.to_vec()),
            Device::Controller => (texts::help_controller, BUTTONS.to_vec()),
            Device::Mouse => (texts::help_keys, [keys, COMMON_KEYS].concat()),
        };
        let tab = |(page, name)| {
            Item::new(language.say(name), DialogKind::Help(page)).chosen(page == self.page)
        };
        panel.tabs([topic, texts::help_rules, controls].into_iter().enumerate().map(tab)).pin();

        let say = |&(term, meaning): &Entry| (language.say(term), language.say(meaning));
        let entries: Vec<_> = match self.page {
            0 if self.screen == Screen::Play => {
                let kept = if self.on_page {
                    texts::help_kept_in_browser
                } else {
                    texts::help_kept_on_disk
                };
                let placing = (device == Device::Finger)
                    .then_some(&(texts::help_placing, texts::help_placing_text));
                let (aim, rest) = advice.split_at(1);
                aim.iter()
                    .chain(placing)
                    .chain(rest)
                    .chain(&[(texts::help_games_are_kept, kept)])
                    .map(say)
                    .collect()
            }
            0 => advice.iter().map(say).collect(),
            1 => {
                let rules = Rule::ALL
                    .iter()
                    .map(|&rule| (language.rule(rule), language.rule_in_words(rule)));
                rules
                    .chain([say(&(texts::help_opening_rules, texts::help_swap2_eight_others))])
                    .collect()
            }
            _ => inputs.iter().map(say).collect(),
        };
        let is_table = self.page > 1 && device != Device::Finger;
        for (term, meaning) in entries {
            panel.flow(move |ui, area| entry(ui, area, (term, meaning), is_table));
        }
        // Every page is as high, so that the tabs keep still.
        panel.custom(1.0, |_, _| {}).grow();
        ui.focus_first(DialogKind::Help(self.page));
        panel.show_dialog(ui, window, language.say(texts::common_help), WIDTH);
    }
}

/// A meaning under its term, or in a table beside it, off the top of `area`.
fn entry(ui: &mut Ui, area: &mut Rect, (term, meaning): (&str, &str), is_table: bool) {
    let mut text = area.inset(GAP / 2.0, 0.0);
    text.cut_top(if is_table { GAP / 2.0 } else { GAP });
    let mut head = if is_table { text.cut_left(text.w * KEY_SHARE) } else { text };
    head.cut_right(GAP);
    ui.paragraph(&mut head, term, ui.body().bold());
    text.cut_top(if is_table { 0.0 } else { head.y - text.y });
    ui.paragraph(&mut text, meaning, ui.body());
    area.cut_top(text.y.max(head.y) - area.y);
}
