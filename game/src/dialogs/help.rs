//! The help: how to play, the rules, and the keys.

use stackstone_engine::Rule;

use super::{card::card, sheet::Sheet};
use crate::{
    action::DialogKind,
    draw::Rect,
    language::{Language, Text, texts},
    ui::{GAP, PHONE_ROW, Ui},
};

const PAGES: [Text; 4] =
    [texts::help_how_to_play, texts::help_rules, texts::help_keys, texts::help_controller];

const BASICS: &[(Text, Text)] = &[
    (texts::help_the_aim, texts::help_black_white_take),
    (texts::help_threes_and_fours, texts::help_four_must_blocked),
    (texts::help_seeing_them, texts::help_lightning_button_joins),
    (texts::help_getting_better, texts::help_review_shows_where),
    (texts::help_games_are_kept, texts::help_close_window_any),
];

/// It heads the first page on a phone.
const TOUCH: (Text, Text) = (texts::help_with_a_finger, texts::help_tap_point_see);

const OPENINGS: (Text, Text) = (texts::help_opening_rules, texts::help_swap2_eight_others);

const KEYS: &[(Text, Text)] = &[
    (texts::help_arrows, texts::help_move_over_board),
    (texts::help_enter_space, texts::help_put_down_stone),
    (texts::help_tab, texts::help_go_next_button),
    (texts::help_u_r, texts::help_undo_redo),
    (texts::help_pgup_pgdn_wheel, texts::help_step_through_moves),
    (texts::help_n_g_h, texts::help_new_game_my),
    (texts::help_v_c_del, texts::help_next_variation_comment),
    (texts::help_m_t, texts::help_move_numbers_threes),
    (texts::help_keys_screens, texts::help_play_analyse_review),
    (texts::help_keys_files, texts::help_open_save_export),
    (texts::help_ctrl_c_v, texts::help_copy_moves_paste),
    (texts::help_esc_f1_f11, texts::help_menu_close_help),
];

const BUTTONS: &[(Text, Text)] = &[
    (texts::help_d_pad_left, texts::help_move_over_board_buttons),
    (texts::help_a, texts::help_put_down_stone_press),
    (texts::help_b, texts::help_close_open_menu),
    (texts::help_x, texts::common_undo),
    (texts::help_y, texts::common_hint),
    (texts::help_l_r, texts::help_step_through_the_moves),
    (texts::help_select, texts::help_hop_between_board),
    (texts::help_start, texts::common_menu),
];

fn entries(language: Language, page: usize) -> Vec<(&'static str, &'static str)> {
    let say = |text| language.say(text);
    let table = match page {
        0 => BASICS,
        1 => {
            let rules =
                Rule::ALL.iter().map(|&rule| (language.rule(rule), language.rule_in_words(rule)));
            return rules.chain([(say(OPENINGS.0), say(OPENINGS.1))]).collect();
        }
        2 => KEYS,
        _ => BUTTONS,
    };
    table.iter().map(|&(term, meaning)| (say(term), say(meaning))).collect()
}

pub fn view(ui: &mut Ui, window: Rect, page: usize) {
    ui.focus_first(DialogKind::Help(page));
    let title = ui.say(texts::common_help);
    let tabs: Vec<_> = (0..)
        .zip(PAGES)
        .map(|(index, name)| (ui.say(name), DialogKind::Help(index).into()))
        .collect();
    if ui.is_phone() {
        let mut area = Sheet::new(title).draw(ui, window);
        ui.segments(area.cut_top(PHONE_ROW), &tabs, Some(page));
        return ui.scrolled(area.inset(2.0, 0.0), |ui, area| view_stacked(ui, area, page));
    }
    let mut area = card(ui, window, title, (580.0, 420.0));
    ui.segments(area.cut_top(36.0), &tabs, Some(page));
    area.cut_top(2.0 * GAP);
    for (index, (term, meaning)) in entries(ui.language, page).into_iter().enumerate() {
        if index > 0 {
            let space = area.cut_top(if page < 2 { 19.0 } else { 11.0 });
            ui.fill(Rect::around(space.centre(), space.w, 1.0), 0.0, ui.theme.well);
        }
        let mut text = area;
        ui.paragraph(&mut text.cut_left(150.0), term, ui.body().bold());
        ui.paragraph(&mut text, meaning, ui.body());
        area.cut_top(text.y - area.y);
    }
}

/// Each meaning under its term, for a narrow page.
fn view_stacked(ui: &mut Ui, area: &mut Rect, page: usize) {
    let (term, meaning) = TOUCH;
    let touch = (page == 0).then(|| (ui.say(term), ui.say(meaning)));
    for (term, meaning) in touch.into_iter().chain(entries(ui.language, page)) {
        area.cut_top(1.5 * GAP);
        ui.paragraph(area, term, ui.body().bold());
        ui.paragraph(area, meaning, ui.body());
    }
}
