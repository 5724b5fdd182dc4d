//! Lessons of one move. The engine's rules judge each, so any move that does the job will do.

use stackstone_engine::{Colour, Point, Position, Rule, Threat};

use crate::screens::explanation::Explanation;

/// In English and in Chinese.
type Text = (&'static str, &'static str);

#[derive(Clone, Copy)]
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
    goal: Goal,
}

const BASICS: [Lesson; 6] = [
    Lesson {
        moves: "h8g8i8h9j8i7k8j10",
        title: ("Make five", "连成五子"),
        text: (
            "Four in a row is a four: one more stone wins. Black has one.",
            "四子相连叫作“四”，再下一子即胜。黑方已有一个。",
        ),
        goal: Goal::Make(Threat::Five),
    },
    Lesson {
        moves: "f9g9h8h9j7i9g6j9",
        title: ("Block a four", "挡住冲四"),
        text: (
            "White has a four, and wins next move unless Black blocks it.",
            "白方已经冲四，黑方不挡就会输。",
        ),
        goal: Goal::Stop(Threat::Five),
    },
    Lesson {
        moves: "h8h9i8i6j8k10",
        title: ("Make an open four", "做成活四"),
        text: (
            "A four with both ends open cannot be stopped. Make one for Black.",
            "两端都没被堵的四是挡不住的。请为黑方做一个。",
        ),
        goal: Goal::Make(Threat::OpenFour),
    },
    Lesson {
        moves: "h8h9i8j6",
        title: ("Make an open three", "做成活三"),
        text: (
            "An open three is one stone short of an open four. Make one for Black.",
            "活三再下一子就是活四。请为黑方做一个。",
        ),
        goal: Goal::Make(Threat::Three),
    },
    Lesson {
        moves: "h8h9j7g9f6i9",
        title: ("Block an open three", "挡住活三"),
        text: (
            "Black must stop White's three now, before it is an open four.",
            "黑方必须现在挡住白方的活三，否则它会变成活四。",
        ),
        goal: Goal::Stop(Threat::OpenFour),
    },
    Lesson {
        moves: "h8g8i8h9j8i6k9m11k10j12",
        title: ("Make a four-three", "做成四三"),
        text: (
            "One black stone can make a four and an open three. White cannot block both.",
            "黑方一子可以同时做出冲四和活三，白方无法兼顾。",
        ),
        goal: Goal::FourAndThree,
    },
];

const FOULS: [Lesson; 3] = [
    Lesson {
        moves: "f8e8g8g9h8h6j8l8k8k9k7i10k6j5k5f6",
        title: ("Six is a foul", "长连是禁手"),
        text: (
            "Black may not make six in a row. Win with exactly five.",
            "黑方不得下出长连。请恰好连成五子。",
        ),
        goal: Goal::Make(Threat::Five),
    },
    Lesson {
        moves: "h8g8i8h9j8i6k9m11k10j12e4c7f4j3g5d11g6m4",
        title: ("Two threes are a foul", "三三是禁手"),
        text: (
            "Black may not make two open threes, or two fours. Make a four-three.",
            "黑方不得下三三或四四，但可以下四三。请做一个。",
        ),
        goal: Goal::FourAndThree,
    },
    Lesson {
        moves: "h8k7i8l6j9m5j10f11n4",
        title: ("Force a foul", "抓禁手"),
        text: (
            "White wins with a four that Black could block only at the red cross.",
            "白方冲四，让黑方只能挡在红叉的禁手点上，即可取胜。",
        ),
        goal: Goal::ForceFoul,
    },
];

pub fn lessons(rule: Rule) -> impl Iterator<Item = &'static Lesson> {
    BASICS.iter().chain(FOULS.iter().filter(move |_| rule == Rule::Renju))
}

impl Lesson {
    /// Whether this move, in the lesson's position, does what it asks.
    pub fn is_answer(&self, before: &Position, point: Point) -> bool {
        let (mover, mut after) = (before.to_move(), before.clone());
        if after.play(point).is_err() {
            return false;
        }
        let making = |colour, threat| -> Vec<_> {
            after.points().filter(|&at| after.threat(at, colour) == Some(threat)).collect()
        };
        match self.goal {
            Goal::Make(threat) => before.threat(point, mover) == Some(threat),
            Goal::Stop(threat) => making(mover.opponent(), threat).is_empty(),
            Goal::FourAndThree => Explanation::of(before, point, None)
                .is_some_and(|explanation| explanation.is_four_and_three()),
            Goal::ForceFoul => {
                making(Colour::White, Threat::Five).iter().any(|&at| after.foul(at).is_some())
            }
        }
    }
}
