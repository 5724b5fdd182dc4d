//! Leading a person through the steps of an opening rule.

use stackstone_engine::{
    Colour, Opening, OpeningAction, OpeningError, OpeningRule, OpeningStage, Zone,
};

use crate::{
    action::PlayAction,
    draw::Rect,
    language::{Language, say, texts},
    model::Contest,
    ui::{Board, Button, Panel, Theme, Ui},
};

/// More offers than this are not named in words.
const MOST_NAMED: usize = 10;
/// The numbers of offers that are on show at first, and the one that has the focus.
const FIRST_COUNTS: u8 = 8;
const USUAL_COUNT: u8 = 2;

/// Whether a player may yet be asked for a first choice of colour, and so has none.
pub fn colours_are_open(contest: &Contest) -> bool {
    let (document, tree) = (&contest.document, contest.document.tree());
    let earlier = || document.line()[..document.ply()].iter().flat_map(|&node| tree.choices(node));
    let latest = document.opening().into_iter().flat_map(|state| state.choices.clone());
    contest.stage() != OpeningStage::Over
        && !matches!(tree.opening_rule(), Some(OpeningRule::Pro | OpeningRule::LongPro))
        && !earlier().chain(latest).any(|choice| matches!(choice, OpeningAction::Take(_)))
}

/// How many stones the player who must act puts before the other chooses, if the other then does.
fn stones_before_choice(opening: &Opening) -> Option<usize> {
    let (mut ahead, player) = (opening.clone(), opening.player());
    while ahead.player() == player
        && matches!(ahead.stage(), OpeningStage::Stone(_) | OpeningStage::Declare(_))
    {
        let stones = ahead.position().points().map(OpeningAction::Play);
        stones.chain([OpeningAction::Declare(1)]).find(|&action| ahead.act(action).is_ok())?;
    }
    let stones = ahead.position().stone_count() - opening.position().stone_count();
    matches!(ahead.stage(), OpeningStage::Choice(_)).then_some(stones)
}

/// A headline for the step that is due, and how to take it.
pub fn instruction(language: Language, opening: &Opening) -> Option<(String, String)> {
    let say = |text| language.say(text).to_string();
    let side = opening.position().to_move();
    let next = say!(language, step_moves_next, side);
    Some(match opening.stage() {
        OpeningStage::Stone(zone) => stone_instruction(language, opening, zone),
        OpeningStage::Declare(_) => {
            (say(texts::step_how_many_offers), say(texts::step_black_must_offer))
        }
        OpeningStage::Choice(third_way) => {
            let more = match (third_way, opening.declared()) {
                (Some(OpeningAction::AddTwo), _) => say(texts::step_or_add_two),
                (Some(_), _) => say(texts::step_stay_black_offer),
                (None, Some(count)) => {
                    say!(language, step_offers_move_5, count)
                }
                (None, None) => String::new(),
            };
            (say(texts::step_choose_a_colour), language.sentences([next, more]))
        }
        OpeningStage::Offers(left) => {
            (say!(language, step_offer_move_5, left), say(texts::step_white_keep_one))
        }
        OpeningStage::Keep => {
            let offers: Vec<_> = opening.offers().map(|point| point.to_string()).collect();
            let named = if offers.len() <= MOST_NAMED { offers.join(" ") } else { "...".into() };
            (say(texts::step_keep_one_offer), say!(language, step_choose_black_move, named))
        }
        _ => return None,
    })
}

fn stone_instruction(language: Language, opening: &Opening, zone: Zone) -> (String, String) {
    let (position, stones) = (opening.position(), stones_before_choice(opening));
    let (number, side) = (position.stone_count() + 1, position.to_move());
    let headline = match stones {
        Some(3) => say!(language, step_lay_three_stones),
        Some(2) => say!(language, step_lay_two_more),
        _ => say!(language, step_play_move, number),
    };
    let place = match zone {
        Zone::Within(0) => say!(language, step_in_the_centre, side),
        Zone::Within(reach) => {
            let across = 2 * reach + 1;
            say!(language, step_within_the_green, side, across)
        }
        Zone::Beyond(reach) => {
            let across = 2 * reach + 1;
            say!(language, step_outside_the_red, side, across)
        }
        _ => say!(language, step_anywhere, side),
    };
    let is_even = stones.is_some() && zone != Zone::Within(0);
    let advice = if is_even { language.say(texts::step_keep_even_other) } else { "" };
    (headline, language.sentences([&place, advice]))
}

/// What the computer has chosen since the person's last turn, which no stone shows.
pub fn news(language: Language, contest: &Contest) -> Option<String> {
    let tell = |(stage, action)| {
        Some(match action {
            OpeningAction::Play(point) if stage == OpeningStage::Keep => {
                say!(language, step_computer_keeps, point)
            }
            OpeningAction::Take(side) => say!(language, step_the_computer_takes, side),
            OpeningAction::Declare(count) => say!(language, step_computer_sets_number, count),
            OpeningAction::AddTwo => say!(language, step_computer_adds_two),
            OpeningAction::OfferTen => say!(language, step_computer_stays_black),
            _ => return None,
        })
    };
    let news = language.sentences(contest.computers_steps().into_iter().filter_map(tell));
    Some(news).filter(|it| !it.is_empty())
}

/// Rings the offer that the computer has just kept.
pub fn draw_kept(ui: &mut Ui, board: &Board, contest: &Contest) {
    for step in contest.computers_steps() {
        if let (OpeningStage::Keep, OpeningAction::Play(point)) = step {
            board.ring(ui, point, Theme::MARK_BLUE);
        }
    }
}

/// Shades the square that the next stone must lie in, or must keep out of.
pub fn draw_zone(ui: &mut Ui, board: &Board, opening: &Opening) {
    let (is_barred, tint) = match opening.stage() {
        OpeningStage::Stone(Zone::Within(_)) => (false, Theme::MARK_GREEN),
        OpeningStage::Stone(Zone::Beyond(_)) => (true, Theme::MARK_RED),
        _ => return,
    };
    let is_in_square = |&point: &_| match opening.check(OpeningAction::Play(point)) {
        Err(error) => is_barred && error == OpeningError::OutsideZone(point),
        Ok(()) => !is_barred,
    };
    let centres = opening.position().points().filter(is_in_square).map(|at| board.centre(at));
    let corners = centres.map(|centre| (centre, centre)).reduce(|(low, high), ((x, y), _)| {
        ((low.0.min(x), low.1.min(y)), (high.0.max(x), high.1.max(y)))
    });
    if let Some((low, high)) = corners {
        let square = Rect::spanning(low, high).inset(-board.cell / 2.0, -board.cell / 2.0);
        ui.fill(square, board.cell / 4.0, tint.faded(0.16));
        ui.outline(square, board.cell / 4.0, 2.0, tint);
    }
}

/// The control that a person's step starts at, unless that is the board.
pub fn first_control(stage: OpeningStage) -> Option<PlayAction> {
    match stage {
        OpeningStage::Choice(_) => Some(PlayAction::Choose(OpeningAction::Take(Colour::Black))),
        OpeningStage::Declare(most) => {
            Some(PlayAction::Choose(OpeningAction::Declare(USUAL_COUNT.min(most))))
        }
        _ => None,
    }
}

/// The buttons of a step, if it is not taken on the board.
pub fn controls(panel: &mut Panel, language: Language, stage: OpeningStage, shows_all: bool) {
    let choose = |text, choice| Button::new(language.say(text), PlayAction::Choose(choice));
    match stage {
        OpeningStage::Choice(third_way) => {
            let black = choose(texts::step_take_black, OpeningAction::Take(Colour::Black));
            let white = choose(texts::step_take_white, OpeningAction::Take(Colour::White));
            let third = third_way.map(|way| match way {
                OpeningAction::AddTwo => choose(texts::step_add_two, way),
                _ => choose(texts::step_offer_ten, way),
            });
            panel.buttons([black.primary(), white.primary()].into_iter().chain(third));
        }
        OpeningStage::Declare(most) => {
            let shown = if shows_all { most } else { most.min(FIRST_COUNTS) };
            let count = |count: u8| {
                Button::new(count.to_string(), PlayAction::Choose(OpeningAction::Declare(count)))
            };
            let more = Button::new(language.say(texts::step_more_offers), PlayAction::AllCounts);
            panel.buttons((1..=shown).map(count).chain((shown < most).then_some(more)));
        }
        _ => {}
    }
}
