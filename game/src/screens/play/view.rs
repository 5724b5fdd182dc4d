//! How a game looks.

use super::{Play, ending::Ending, levels, opening, players, sheet};
use crate::{
    action::{Action, DialogKind, PlayAction, Travel, TreeAction},
    draw::Rect,
    language::{Language, say, texts},
    model::{Contest, Model, Seat},
    screens::{parts, position},
    ui::{Button, Icon, Panel, Ui},
};

/// So much of a comment is shown here. Analyse has all of it.
const COMMENT_LETTERS: usize = 300;
/// A game has too little to say for two columns.
const WIDEST: f32 = 460.0;

impl Play {
    pub(super) fn view(&self, ui: &mut Ui, model: &Model, table: Rect, area: Rect) {
        let (language, contest, document) = (ui.language, &model.contest, model.document());
        let ending = Ending::of(language, model);
        self.view_board(ui, model, table, ending.as_ref());

        let mut panel = Panel::new();
        panel.custom(players::HEIGHT, |ui, rect| players::draw(ui, rect, contest)).pin();
        if let Some(ending) = &ending {
            panel.flow(|ui, area| ending.draw(ui, area));
            panel.buttons(ending.buttons(language).chain(levels::next(language, model)));
        } else {
            self.status(&mut panel, language, model);
            levels::offer_first(&mut panel, language, model);
        }
        let has_strayed =
            !contest.is_at_head() && document.line().last() != Some(&document.end().node);
        if contest.retry.is_some() || has_strayed {
            panel.buttons([Button::new(ui.say(texts::play_back_game), PlayAction::Return)]);
        }
        if let Some(point) = document.refused_foul().filter(|_| contest.lone_human().is_none()) {
            panel.buttons([Button::new(
                say!(language, moves_enter_foul_which, point),
                TreeAction::Foul(point),
            )]);
        }
        let comment = document.tree().comment(document.cursor());
        if !comment.trim().is_empty() {
            let mut inner = Panel::new();
            inner.text(match comment.char_indices().nth(COMMENT_LETTERS) {
                Some((end, _)) => say!(language, play_long_comment, start = &comment[..end]),
                None => comment.into_owned(),
            });
            panel.card(None, inner);
        }
        panel.list(sheet::list(language, document)).optional();
        panel.bar(bar(language, contest));
        panel.show(ui, area.inset((area.w - WIDEST).max(0.0) / 2.0, 0.0));
    }

    fn view_board(&self, ui: &mut Ui, model: &Model, table: Rect, ending: Option<&Ending>) {
        let (contest, position) = (&model.contest, model.document().position());
        let board = match is_record(contest) {
            true => position::draw_document(ui, table, model),
            false => {
                position::draw_line(ui, table, model, ending.map_or(position::GOLD, Ending::band))
            }
        };
        opening::draw_kept(ui, &board, contest);
        self.hint.draw_win(ui, &board, position);
        self.hint.draw(ui, &board, position);
        let step = contest.opening().filter(|_| contest.awaits(Seat::Human));
        step.into_iter().for_each(|opening| opening::draw_zone(ui, &board, opening));
        match step.and_then(|opening| opening::first_control(opening.stage())) {
            Some(control) => ui.focus_first(control),
            None => {
                board.invite(ui, position, contest.awaits(Seat::Human).then(|| position.to_move()))
            }
        }
    }

    fn status(&self, panel: &mut Panel, language: Language, model: &Model) {
        let (contest, document) = (&model.contest, model.document());
        let (position, news) = (document.position(), opening::news(language, contest));
        let advice = match self.hint.in_words(language, position) {
            None if self.hint.is_awaited(position) => Some(say!(language, play_looking_hint)),
            advice => advice,
        };
        let step = contest.opening().filter(|_| contest.awaits(Seat::Human));
        if let Some((headline, how)) = step.and_then(|it| opening::instruction(language, it)) {
            let name = parts::named_opening(language, document)
                .map(|name| say!(language, play_opening_is, name));
            let (lead, rest) = (news.into_iter().chain(name), advice.unwrap_or(how));
            panel.status(headline, language.sentences(lead.chain([rest])));
            return opening::controls(panel, language, contest.stage(), self.shows_all_counts);
        }
        let name = players::given_name(contest, position.to_move());
        let headline = match contest.awaits(Seat::Engine) {
            true if contest.is_live() => say!(language, common_thinking),
            true => say!(language, play_the_computer_waits),
            false if contest.lone_human().is_some() => say!(language, play_your_move),
            false => name.map_or(language.to_move(position.to_move()), |name| {
                say!(language, play_name_to_move, name)
            }),
        };
        let (ply, moves) = (document.ply(), document.last_ply());
        let more = match () {
            _ if ply < moves && !contest.is_at_head() => say!(language, play_move_of, ply, moves),
            _ if contest.retry.is_some() => say!(language, play_second_try_game),
            _ if levels::is_first_start(model) => say!(language, play_choose_level_just),
            _ => news.unwrap_or_else(|| parts::opening(language, document)),
        };
        match advice.as_ref().and_then(|it| it.split_once('\n')) {
            // A hint is what the user has asked for, so it takes the headline's place.
            Some((hint, why)) => panel.status(hint.to_owned(), why.to_owned()),
            None => {
                let plain = format!("{}\n{more}", parts::rule_and_size(language, position));
                panel.status(headline, advice.unwrap_or(plain.trim_end().into()))
            }
        };
    }
}

/// Whether the moves are a record's, to be looked through, and not the user's to take back.
fn is_record(contest: &Contest) -> bool {
    !contest.terms.is_own && contest.retry.is_none()
}

fn bar<'a>(language: Language, contest: &Contest) -> Vec<Button<'a>> {
    let button = |text, action: Action, icon| Button::new(language.say(text), action).in_bar(icon);
    let document = &contest.document;
    let mut bar = Vec::from(match is_record(contest) && !document.just_deleted() {
        true => [
            button(texts::moves_back, Travel::Back.into(), Icon::Previous)
                .enabled(document.ply() > 0),
            button(texts::moves_forward, Travel::Forward.into(), Icon::Next)
                .enabled(document.has_next()),
        ],
        false => [
            button(texts::common_undo, Action::Undo, Icon::Undo)
                .enabled(contest.can_undo() || document.just_deleted()),
            button(texts::play_redo, Action::Redo, Icon::Redo).enabled(contest.can_redo()),
        ],
    });
    if !contest.is_over() {
        let can_hint = contest.awaits(Seat::Human);
        bar.push(button(texts::common_hint, Action::Hint, Icon::Bulb).enabled(can_hint));
        bar.push(match contest.is_live() {
            true => button(texts::play_resign, DialogKind::Resign.into(), Icon::Flag)
                .enabled(contest.can_resign()),
            false => Button::new(language.say(texts::play_play_on_from), PlayAction::Resume)
                .in_bar_as(Icon::Play, language.say(texts::play_play_on)),
        });
    }
    bar.push(
        Button::new(language.say(texts::play_new_game), DialogKind::NewGame)
            .in_bar_as(Icon::Plus, language.say(texts::play_new)),
    );
    bar
}
