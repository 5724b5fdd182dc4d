//! Leading a person through the steps of an opening rule.

use stackstone_engine::{
    Colour, Opening, OpeningAction, OpeningError, OpeningRule, OpeningStage, Zone,
};

use crate::{
    action::PlayAction,
    draw::Rect,
    language::{Language, say},
    model::Contest,
    screens::parts,
    ui::{BUTTON_HEIGHT, Board, Button, GAP, PHONE_ROW, Theme, Ui},
};

/// More offers than this are not named in words.
const MOST_NAMED: usize = 10;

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
    let pick = |english, chinese| language.pick(english, chinese).to_string();
    let side = language.colour(opening.position().to_move());
    let next = say!(language, "{side} moves next.", "接下来轮到{side}。");
    Some(match opening.stage() {
        OpeningStage::Stone(zone) => stone_instruction(language, opening, zone),
        OpeningStage::Declare(_) => (
            pick("How many offers?", "请声明打点数"),
            pick(
                "Black must offer so many fifth moves, so more is worse for Black.",
                "黑方须给出这么多个第 5 手打点，越多对黑方越不利。",
            ),
        ),
        OpeningStage::Choice(third_way) => {
            let more = match (third_way, opening.declared()) {
                (Some(OpeningAction::AddTwo), _) => pick(
                    " Or add two stones, and let the other choose.",
                    "也可以再下两子，让对方选色。",
                ),
                (Some(_), _) => pick(
                    " Or stay Black, and offer ten fifth moves.",
                    "也可以继续执黑，给出十个打点。",
                ),
                (None, Some(count)) => {
                    say!(language, " Offers for move 5: {count}.", "第 5 手有 {count} 个打点。")
                }
                (None, None) => String::new(),
            };
            (pick("Choose a colour", "请选择颜色"), next + &more)
        }
        OpeningStage::Offers(left) => (
            say!(language, "Offer move 5: {left} to go", "请给出打点，还差 {left} 个"),
            pick(
                "White will keep one. Mirror images count as the same offer.",
                "白方将留下其中一个。对称的点只算一个。",
            ),
        ),
        OpeningStage::Keep => {
            let offers: Vec<_> = opening.offers().map(|point| point.to_string()).collect();
            let named = if offers.len() <= MOST_NAMED { offers.join(" ") } else { "...".into() };
            (
                pick("Keep one offer", "请留下一个打点"),
                say!(language, "Choose Black's move 5: {named}", "选择黑方的第 5 手：{named}"),
            )
        }
        _ => return None,
    })
}

fn stone_instruction(language: Language, opening: &Opening, zone: Zone) -> (String, String) {
    let (position, stones) = (opening.position(), stones_before_choice(opening));
    let (number, side) = (position.stone_count() + 1, language.colour(position.to_move()));
    let headline = match stones {
        Some(3) => say!(language, "Lay three stones", "请摆三子"),
        Some(2) => say!(language, "Lay two more stones", "请再摆两子"),
        _ => say!(language, "Play move {number}", "请下第 {number} 手"),
    };
    let place = match zone {
        Zone::Within(0) => say!(language, "in the centre", "下在天元"),
        Zone::Within(reach) => {
            let across = 2 * reach + 1;
            say!(
                language,
                "within the green {across}×{across}",
                "下在绿色的 {across}×{across} 之内"
            )
        }
        Zone::Beyond(reach) => {
            let across = 2 * reach + 1;
            say!(language, "outside the red {across}×{across}", "下在红色的 {across}×{across} 之外")
        }
        _ => say!(language, "anywhere", "位置不限"),
    };
    let mut detail = say!(language, "{side}, {place}.", "{side}的棋子，{place}。");
    if stones.is_some() && zone != Zone::Within(0) {
        detail += language.pick(
            " Keep it even: the other player picks a colour.",
            "局面要均衡，因为由对方选色。",
        );
    }
    (headline, detail)
}

/// What the computer says of a choice of its own, which no stone shows.
pub fn announcement(language: Language, choice: OpeningAction) -> Option<String> {
    Some(match choice {
        OpeningAction::Take(colour) => {
            let side = language.colour(colour);
            say!(language, "The computer takes {side}.", "电脑选择了{side}。")
        }
        OpeningAction::Declare(count) => {
            say!(
                language,
                "The computer sets the number of offers at {count}.",
                "电脑声明 {count} 个打点。"
            )
        }
        OpeningAction::AddTwo => say!(language, "The computer adds two stones.", "电脑再下两子。"),
        OpeningAction::OfferTen => {
            say!(
                language,
                "The computer stays Black, and offers ten.",
                "电脑继续执黑，给出十个打点。"
            )
        }
        _ => return None,
    })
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
        OpeningStage::Declare(_) => Some(PlayAction::Count(1)),
        _ => None,
    }
}

/// The buttons of a step, off the top of `area`. `count` is the number of offers in hand.
pub fn controls(ui: &mut Ui, area: &mut Rect, stage: OpeningStage, count: u8) {
    let choose = |label, choice| Button::new(label, PlayAction::Choose(choice));
    match stage {
        OpeningStage::Choice(third_way) => {
            let black = choose(ui.say("Take Black", "执黑"), OpeningAction::Take(Colour::Black));
            let white = choose(ui.say("Take White", "执白"), OpeningAction::Take(Colour::White));
            let third = third_way.map(|way| match way {
                OpeningAction::AddTwo => choose(ui.say("Add two stones", "再下两子"), way),
                _ => choose(ui.say("Offer ten", "十个打点"), way),
            });
            let colours = [black.primary(), white.primary()];
            if ui.is_phone() {
                return ui.button_row(area, colours.into_iter().chain(third));
            }
            halves(ui, area).into_iter().zip(colours).for_each(|(rect, it)| ui.button(rect, it));
            third.into_iter().for_each(|button| parts::offer(ui, area, button));
        }
        OpeningStage::Declare(_) => {
            let [left, right] = halves(ui, area);
            ui.stepper(left, ui.say("Offers", "打点数"), &count.to_string(), PlayAction::Count);
            ui.button(right, Button::new(ui.say("Declare", "声明"), PlayAction::Declare).primary());
        }
        _ => {}
    }
}

fn halves(ui: &Ui, area: &mut Rect) -> [Rect; 2] {
    if ui.is_phone() {
        return area.cut_top(PHONE_ROW).columns(0.0);
    }
    Rect { h: BUTTON_HEIGHT, ..area.cut_top(BUTTON_HEIGHT + GAP) }.columns(GAP)
}
