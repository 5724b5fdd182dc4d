//! `SWAP2BOARD`, and Yixin-Board's steps of Swap2 and Soosorv, in terms of the engine's [`Opening`].

use stackstone_engine::{
    Colour, Opening, OpeningAction,
    OpeningAction::{Declare, Offer, Play, Take},
    OpeningError, OpeningRule, OpeningStage, Point, Position,
};

use super::{
    brain::say,
    live::pair,
    yixin::{Further, Search},
};
use crate::program::Result;

/// The opening at the step that a command asks about. Who has swapped so far makes no difference.
pub fn opening_for(step: Search, command: &Further, board: &Position) -> Result<Opening> {
    let (rule, mut stones) = match step {
        Search::Swap2(1) => (OpeningRule::Swap2, Vec::new()),
        Search::Swap2(_) => (OpeningRule::Swap2, alternating_stones(board)),
        _ => (OpeningRule::Soosorv8, command.points.clone()?),
    };
    let wanted = match step {
        Search::Swap2(1) | Search::Soosorv(1) => 0..=0,
        Search::Swap2(2) | Search::Soosorv(2 | 3) => 3..=3,
        Search::Soosorv(4 | 5) => 4..=4,
        Search::Soosorv(_) => 5..=12,
        _ => 5..=5,
    };
    if !wanted.contains(&stones.len()) {
        return Err(format!("it can't follow {} stones", stones.len()).into());
    }
    let declared = match step {
        Search::Soosorv(4 | 5) => Some(command.number(1).ok_or("it takes the number of offers")?),
        _ => None,
    };
    let stops_at_choice = !matches!(step, Search::Soosorv(3 | 5));
    loop {
        let empty = Opening::new(rule, board.rule(), board.size())?;
        let offers = declared.unwrap_or(stones.len().saturating_sub(4) as u8);
        match replay(empty, &stones, offers, stops_at_choice) {
            // Yixin-Board lets mirror images be offered, and would wait for ever after a refusal.
            Err(OpeningError::AlreadyOffered(point, twin)) if point != twin => {
                say(&format!(
                    "MESSAGE {} mirrors {}, so they are one offer\n",
                    pair(point),
                    pair(twin)
                ))?;
                stones.retain(|&it| it != point);
            }
            replayed => return Ok(replayed?),
        }
    }
}

/// The opening that `SWAP2BOARD` has put on the board.
pub fn swap2_on(board: &Position) -> Result<Opening> {
    let empty = Opening::new(OpeningRule::Swap2, board.rule(), board.size())?;
    Ok(replay(empty, &alternating_stones(board), 0, true)?)
}

fn replay(
    mut opening: Opening,
    stones: &[Point],
    offers: u8,
    stops_at_choice: bool,
) -> std::result::Result<Opening, OpeningError> {
    let mut stones = stones.iter().copied().peekable();
    loop {
        let action = match (opening.stage(), stones.peek()) {
            (OpeningStage::Declare(_), _) => Declare(offers),
            (OpeningStage::Choice(_), None) if stops_at_choice => break,
            (OpeningStage::Choice(third_way), _) => third_way.unwrap_or(Take(Colour::White)),
            (OpeningStage::Offers(_), Some(&point)) => Offer(point),
            (_, Some(&point)) => Play(point),
            (_, None) => break,
        };
        stones.next_if(|_| matches!(action, Play(_) | Offer(_)));
        opening.act(action)?;
    }
    Ok(opening)
}

fn alternating_stones(board: &Position) -> Vec<Point> {
    let of = |colour| board.points().filter(move |&point| board.stone(point) == Some(colour));
    let mut white = of(Colour::White);
    of(Colour::Black).flat_map(|black| [Some(black), white.next()]).flatten().collect()
}

/// The messages that tell of the computer's turn.
pub fn messages(verb: Search, actions: &[OpeningAction]) -> String {
    let (name, step) = match verb {
        Search::Swap2(step) => ("SWAP2", step),
        Search::Soosorv(step) => ("SOOSORV", step),
        _ => return String::new(),
    };
    let mut number = if step == 1 { 0 } else { 3 };
    let mut lines: Vec<String> = Vec::new();
    for &action in actions {
        match action {
            Play(point) if step == 6 => lines.push(format!("MOVE5C {}", spaced(point))),
            Play(point) => {
                number += 1;
                lines.push(format!("MOVE{number} {}", spaced(point)));
            }
            Declare(count) => lines.iter_mut().for_each(|line| *line += &format!(" {count}")),
            Offer(point) => lines.push(format!("MOVE5 {}", spaced(point))),
            Take(colour) => {
                // At Soosorv's second swap the engine has Black. Everywhere else, YES takes Black.
                let swaps = (colour == Colour::Black) != (verb == Search::Soosorv(4));
                let (which, answer) =
                    (if step == 2 { 1 } else { 2 }, if swaps { "YES" } else { "NO" });
                lines.push(format!("SWAP{which} {answer}"));
            }
            _ => {}
        }
    }
    if verb == Search::Soosorv(5) {
        lines.insert(0, "MOVE5 REFRESH".into());
        lines.push("MOVE5 DONE".into());
    }
    lines.iter().map(|line| format!("MESSAGE {name} {line}\n")).collect()
}

fn spaced(point: Point) -> String {
    format!("{} {}", point.column(), point.row())
}
