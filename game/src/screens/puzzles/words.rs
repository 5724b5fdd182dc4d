//! What the puzzles say.

use super::{
    attempt::{Attempt, Phase, Turn},
    book::{Puzzle, Task},
    hints::{Clue, Stage},
    remark::Remark,
    verdict::{Ending, Finding, Shortfall, Verdict},
};
use crate::{
    action::Shelf,
    language::{Language, say, texts, winners_moves},
    model::Mastery,
    screens::explanation::Deed,
};

pub struct Words {
    pub headline: String,
    pub detail: String,
}

/// What the puzzle asks.
pub fn task(language: Language, puzzle: &Puzzle) -> Words {
    let (side, length) = (puzzle.position.to_move(), winners_moves(puzzle.win_in as i32));
    let other = side.opponent();
    let detail = match (&puzzle.task, puzzle.shelf) {
        (Task::Lesson(lesson), _) => language.say(lesson.text).into(),
        (Task::Win, _) if length == 0 => language.say(texts::puzzles_no_forced_win).into(),
        (Task::Win, Shelf::Own) => say!(language, puzzles_game_missed_win, length),
        (Task::Win, _) => say!(language, puzzles_done_threats_must, length),
        (Task::Save(_), Shelf::Own) => say!(language, puzzles_game_move_here, other, length),
        // Nothing has checked what a link says of its length.
        (Task::Save(_), Shelf::Linked) => say!(language, puzzles_leave_no_win, other),
        (Task::Save(_), _) => say!(language, puzzles_threatens_win, other, length),
    };
    let headline = match &puzzle.task {
        Task::Lesson(lesson) => language.say(lesson.title).into(),
        Task::Win => say!(language, puzzles_play_win, side),
        Task::Save(_) => say!(language, puzzles_to_defend, side),
    };
    Words { headline, detail }
}

/// How the attempt stands, unless the task is all that there is to say.
pub fn news(language: Language, puzzle: &Puzzle, attempt: &Attempt) -> Option<Words> {
    let turn = attempt.turn();
    match (&attempt.phase, &turn.clue) {
        (Phase::Over(verdict), _) => Some(verdict_words(language, verdict)),
        (Phase::Open, Some(clue)) => Some(clue_words(language, clue)),
        (Phase::Open, None) if attempt.ply() == 0 => None,
        (Phase::Open, None) => Some(turn_words(language, puzzle, turn)),
        _ => Some(Words {
            headline: language.say(texts::common_thinking).into(),
            detail: String::new(),
        }),
    }
}

fn turn_words(language: Language, puzzle: &Puzzle, turn: &Turn) -> Words {
    let is_attack = matches!(puzzle.task, Task::Win);
    let plan = turn.plan.as_ref().filter(|_| is_attack);
    let outlook = plan.map(|plan| {
        let (side, length) = (puzzle.position.to_move(), winners_moves(plan.plies()));
        say!(language, puzzles_can_win_in, side, length)
    });
    let headline = match plan {
        _ if !is_attack => texts::puzzles_defend_on,
        None => texts::puzzles_keep_going,
        Some(_) if turn.is_detour => texts::puzzles_still_winning,
        Some(_) => texts::puzzles_good_keep_going,
    };
    let moves = turn.remarks.iter().map(|it| remark(language, it));
    Words {
        headline: language.say(headline).into(),
        detail: language.sentences(moves.chain(outlook)),
    }
}

fn clue_words(language: Language, clue: &Clue) -> Words {
    let ([from, to], point) = (clue.area, clue.remark.point);
    let idea = language.say(match clue.remark.deed {
        Some(Deed::Five) => texts::puzzles_idea_five,
        Some(Deed::BlocksFour) => texts::puzzles_idea_block_four,
        _ if clue.remark.trap.is_some() => texts::puzzles_idea_trap,
        Some(Deed::OpenFour) => texts::puzzles_idea_open_four,
        Some(Deed::FourAndThree) => texts::puzzles_idea_four_three,
        Some(Deed::TwoThrees) => texts::puzzles_idea_two_threes,
        Some(Deed::BlocksThree) => texts::puzzles_idea_block_three,
        Some(Deed::Four) => texts::puzzles_idea_four,
        Some(Deed::Three) => texts::puzzles_idea_three,
        Some(Deed::Forestalls) => texts::puzzles_idea_forestall,
        _ if clue.remark.is_quiet => texts::puzzles_idea_quiet,
        _ => texts::puzzles_idea_threat,
    });
    let (headline, detail) = match clue.stage {
        Stage::Idea => (language.say(texts::puzzles_hint_idea).into(), idea.into()),
        Stage::Area => (
            language.say(texts::puzzles_hint_area).into(),
            language.sentences([idea.into(), say!(language, puzzles_area, from, to)]),
        ),
        Stage::Move => (say!(language, puzzles_hint_move, point), remark(language, &clue.remark)),
    };
    Words { headline, detail }
}

fn verdict_words(language: Language, verdict: &Verdict) -> Words {
    let (line, step) = (&verdict.line, verdict.line.step());
    let headline = language.say(match verdict.ending {
        Ending::Solved => texts::puzzles_solved,
        Ending::SolvedWithHelp => texts::puzzles_solved_with_help,
        Ending::Shown => texts::puzzles_the_solution,
        Ending::Wrong => texts::puzzles_not_the_move,
    });
    if verdict.is_at_home() {
        let findings = verdict.findings.iter().map(|it| finding(language, it));
        return Words { headline: headline.into(), detail: language.sentences(findings) };
    }
    let latest = line.so_far().filter_map(|it| Some((it.remark.side, it.number?))).last();
    let headline = match latest.zip(line.length()) {
        Some(((side, number), length)) if step.is_threat => {
            say!(language, puzzles_threat_step, side, number, length)
        }
        Some(((side, number), length)) => say!(language, puzzles_win_step, side, number, length),
        None => headline.into(),
    };
    Words { headline, detail: remark(language, &step.remark) }
}

fn finding(language: Language, finding: &Finding) -> String {
    match *finding {
        Finding::Move(ref it) => remark(language, it),
        Finding::Moral(text) => language.say(text).into(),
        Finding::Refused(error) => language.refusal(error),
        Finding::StillFive(side, point) => say!(language, puzzles_still_five, side, point),
        Finding::WinsByForce { side, plies, length: shown } => {
            let length = winners_moves(plies);
            match shown.filter(|&shown| shown != length as usize) {
                Some(shown) => say!(language, puzzles_wins_sooner_here, side, length, shown),
                None => say!(language, puzzles_wins_by_force, side, length),
            }
        }
        Finding::SlowerWin(side, plies) => {
            say!(language, puzzles_slower_win, side, length = winners_moves(plies))
        }
        Finding::Threatened(side, point) => say!(language, puzzles_threatened, side, point),
        Finding::NoWinLeft(side) => say!(language, puzzles_no_win_left, side),
        Finding::NoWinFound(side) => say!(language, puzzles_no_win_found, side),
        Finding::Shortfall(shortfall, point) => match shortfall {
            Shortfall::NoFive => say!(language, puzzles_no_five, point),
            Shortfall::NoFour => say!(language, puzzles_no_four, point),
            Shortfall::NoThree => say!(language, puzzles_no_three, point),
            Shortfall::NoFourOrThree => say!(language, puzzles_no_four_or_three, point),
            Shortfall::StoppableFour => say!(language, puzzles_stoppable_four, point),
            Shortfall::FourAlone => say!(language, puzzles_four_alone, point),
            Shortfall::ThreeAlone => say!(language, puzzles_three_alone, point),
            Shortfall::LeavesFour => say!(language, puzzles_leaves_four, point),
            Shortfall::LeavesThree => say!(language, puzzles_leaves_three, point),
            Shortfall::LeavesAttack => say!(language, puzzles_leaves_attack, point),
            Shortfall::BlockFails => say!(language, puzzles_block_fails, point),
        },
    }
}

fn remark(language: Language, &Remark { side, point, deed, trap, .. }: &Remark) -> String {
    match (deed, trap) {
        (_, Some(at)) => say!(language, puzzles_move_trap, point, at),
        (Some(Deed::Five), _) => say!(language, puzzles_move_five, side, point),
        (Some(Deed::TooLate(_)), _) => say!(language, puzzles_move_too_late, side, point),
        (Some(Deed::BlocksFour), _) => say!(language, puzzles_move_blocks_four, side, point),
        (Some(Deed::OpenFour), _) => say!(language, puzzles_move_open_four, side, point),
        (Some(Deed::FourAndThree), _) => say!(language, puzzles_move_four_three, side, point),
        (Some(Deed::TwoThrees), _) => say!(language, puzzles_move_two_threes, side, point),
        (Some(Deed::BlocksThree), _) => say!(language, puzzles_move_blocks_three, side, point),
        (Some(Deed::Four), _) => say!(language, puzzles_move_four, side, point),
        (Some(Deed::Three), _) => say!(language, puzzles_move_three, side, point),
        (Some(Deed::Forestalls), _) => {
            say!(language, puzzles_move_forestalls, side, point, other = side.opponent())
        }
        (Some(Deed::Quiet) | None, _) => say!(language, puzzles_move_plain, side, point),
    }
}

/// What a puzzle is listed as. `number` is its place on its shelf, from 1.
pub fn name(language: Language, puzzle: &Puzzle, number: usize) -> String {
    match (&puzzle.task, puzzle.shelf.is_rated()) {
        (Task::Lesson(lesson), _) => language.say(lesson.title).into(),
        (Task::Win, true) => say!(language, puzzles_name_attack, number),
        (Task::Save(_), true) => say!(language, puzzles_name_defence, number),
        _ if puzzle.shelf == Shelf::Linked => say!(language, puzzles_name_linked, number),
        (Task::Win, false) => say!(language, puzzles_name_missed, number),
        (Task::Save(_), false) => say!(language, puzzles_name_allowed, number),
    }
}

pub fn mastery(language: Language, mastery: Mastery) -> &'static str {
    language.say(match mastery {
        Mastery::Untried => texts::puzzles_untried,
        Mastery::Unsolved => texts::puzzles_unsolved,
        Mastery::WithHelp => texts::puzzles_solved_with_help,
        Mastery::Alone => texts::puzzles_solved_alone,
    })
}
