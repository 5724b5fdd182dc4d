//! Lessons of one move. The engine's rules judge each, so any move that does the job will do.

use stackstone_engine::{Point, Position, Rule, Threat};

use super::{
    remark::{Remark, making},
    verdict::Shortfall,
};
use crate::{
    language::{Text, texts},
    screens::explanation::Deed,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    Make(Threat),
    /// Leave the opponent no point that makes this.
    Stop(Threat),
    FourAndThree,
    /// Make a four that Black could stop only by a foul.
    ForceFoul,
}

pub struct Lesson {
    pub moves: &'static str,
    pub title: Text,
    pub text: Text,
    /// Why the answer works.
    pub moral: Text,
    goal: Goal,
}

const BASICS: [Lesson; 6] = [
    Lesson {
        moves: "h8g8i8h9j8i7k8j10",
        title: texts::lesson_make_five,
        text: texts::lesson_make_five_text,
        moral: texts::lesson_make_five_moral,
        goal: Goal::Make(Threat::Five),
    },
    Lesson {
        moves: "f9g9h8h9j7i9g6j9",
        title: texts::lesson_block_a_four,
        text: texts::lesson_block_a_four_text,
        moral: texts::lesson_block_a_four_moral,
        goal: Goal::Stop(Threat::Five),
    },
    Lesson {
        moves: "h8h9i8i6j8k10",
        title: texts::lesson_make_open_four,
        text: texts::lesson_make_open_four_text,
        moral: texts::lesson_make_open_four_moral,
        goal: Goal::Make(Threat::OpenFour),
    },
    Lesson {
        moves: "h8h9i8j6",
        title: texts::lesson_make_open_three,
        text: texts::lesson_make_open_three_text,
        moral: texts::lesson_make_open_three_moral,
        goal: Goal::Make(Threat::Three),
    },
    Lesson {
        moves: "h8h9j7g9f6i9",
        title: texts::lesson_block_open_three,
        text: texts::lesson_block_open_three_text,
        moral: texts::lesson_block_open_three_moral,
        goal: Goal::Stop(Threat::OpenFour),
    },
    Lesson {
        moves: "h8g8i8h9j8i6k9m11k10j12",
        title: texts::lesson_make_four_three,
        text: texts::lesson_make_four_three_text,
        moral: texts::lesson_make_four_three_moral,
        goal: Goal::FourAndThree,
    },
];

const FOULS: [Lesson; 3] = [
    Lesson {
        moves: "f8e8g8g9h8h6j8l8k8k9k7i10k6j5k5f6",
        title: texts::lesson_six_foul,
        text: texts::lesson_six_foul_text,
        moral: texts::lesson_six_foul_moral,
        goal: Goal::Make(Threat::Five),
    },
    Lesson {
        moves: "h8g8i8h9j8i6k9m11k10j12e4c7f4j3g5d11g6m4",
        title: texts::lesson_two_threes_foul,
        text: texts::lesson_two_threes_foul_text,
        moral: texts::lesson_two_threes_foul_moral,
        goal: Goal::FourAndThree,
    },
    Lesson {
        moves: "h8k7i8l6j9m5j10f11n4",
        title: texts::lesson_force_a_foul,
        text: texts::lesson_force_a_foul_text,
        moral: texts::lesson_force_a_foul_moral,
        goal: Goal::ForceFoul,
    },
];

pub fn lessons(rule: Rule) -> impl Iterator<Item = &'static Lesson> {
    BASICS.iter().chain(FOULS.iter().filter(move |_| rule == Rule::Renju))
}

impl Lesson {
    pub fn is_defence(&self) -> bool {
        matches!(self.goal, Goal::Stop(_))
    }

    /// Whether this move, in the lesson's position, does what it asks.
    pub fn is_answer(&self, before: &Position, point: Point) -> bool {
        let (mover, mut after) = (before.to_move(), before.clone());
        let makes = before.threat(point, mover);
        match self.goal {
            Goal::Make(threat) => makes == Some(threat),
            Goal::Stop(threat) => {
                after.play(point).is_ok() && making(&after, mover.opponent(), threat).is_empty()
            }
            _ if makes != Some(Threat::Four) => false,
            Goal::FourAndThree => Remark::of(before, point, None).deed == Some(Deed::FourAndThree),
            Goal::ForceFoul => Remark::of(before, point, None).trap.is_some(),
        }
    }

    /// What is wrong with a move that is no answer, and `makes` this.
    pub fn shortfall(&self, makes: Option<Threat>) -> Option<Shortfall> {
        Some(match (self.goal, makes) {
            (Goal::Make(Threat::Five), _) => Shortfall::NoFive,
            (Goal::Stop(Threat::Five), _) => Shortfall::LeavesFour,
            (Goal::Stop(_), _) => Shortfall::LeavesThree,
            (_, Some(Threat::OpenFour | Threat::Five)) => return None,
            (Goal::Make(Threat::Three), _) => Shortfall::NoThree,
            (Goal::FourAndThree, Some(Threat::Four)) => Shortfall::FourAlone,
            (Goal::FourAndThree, Some(_)) => Shortfall::ThreeAlone,
            (Goal::FourAndThree, None) => Shortfall::NoFourOrThree,
            (_, Some(Threat::Four)) => Shortfall::StoppableFour,
            (_, _) => Shortfall::NoFour,
        })
    }
}
