//! What the view can run on to.

use stackstone_engine::{EventKind, Reason, Technique};

use super::{setup::Setup, techniques, watch::Watch};
use crate::language::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    CutOff,
    Use(Technique),
    WinAtSight,
    FullStack,
    FullArena,
    /// The solver's only one.
    Proof,
}

impl Stop {
    /// Those of `modern`.
    pub fn all() -> Vec<Self> {
        let uses = Technique::ALL.iter().copied().map(Self::Use);
        let others = [Self::WinAtSight, Self::FullStack, Self::FullArena];
        [Self::CutOff].into_iter().chain(uses).chain(others).collect()
    }

    /// The stop that the step on show is, if it is one.
    pub fn at(watch: &Watch) -> Option<Self> {
        match watch.reason {
            None => matches!(watch.happening()?, EventKind::CutOff(_)).then_some(Self::CutOff),
            Some(Reason::WinAtSight { .. }) => Some(Self::WinAtSight),
            Some(Reason::StackFull { .. }) => Some(Self::FullStack),
            Some(Reason::ArenaFull { .. }) => Some(Self::FullArena),
            Some(Reason::Proven) => Some(Self::Proof),
            Some(reason) => reason.technique().map(Self::Use),
        }
    }

    pub fn name(self, language: Language) -> &'static str {
        match self {
            Self::CutOff => language.pick("Cut-off", "剪枝"),
            Self::Use(technique) => techniques::name(language, technique),
            Self::WinAtSight => language.pick("Win at sight", "一望即胜"),
            Self::FullStack => language.pick("Full stack", "节点栈已满"),
            Self::FullArena => language.pick("Full arena", "着法池已满"),
            Self::Proof => language.pick("Proof", "得证"),
        }
    }

    #[rustfmt::skip]
    pub fn purpose(self, language: Language) -> &'static str {
        match self {
            Self::CutOff => language.pick("A node's other moves cannot matter, and are skipped.", "一个节点的其余着法无须再看。"),
            Self::Use(technique) => techniques::purpose(language, technique),
            Self::WinAtSight => language.pick("The threats on the board win with no search.", "棋盘上的威胁无须搜索就能取胜。"),
            Self::FullStack => language.pick("No frame is left for another move.", "没有空的栈帧再试着法。"),
            Self::FullArena => language.pick("No room is left for a node's list of moves.", "放不下一个节点的全部着法。"),
            Self::Proof => language.pick("A node wins against every defence.", "一个节点无论怎样防守都能取胜。"),
        }
    }

    /// What to say when the search has run to its end in place of this stop.
    pub fn missed(self, language: Language, watch: &Watch, setup: &Setup) -> String {
        let name = self.name(language);
        if watch.passed.contains(&self) {
            return say!(
                language,
                "The stop \"{name}\" did not come again.",
                "之后没有再出现“{name}”。"
            );
        }
        let (english, chinese) = self.advice(setup);
        let advice = language.pick(english, chinese);
        say!(
            language,
            "The stop \"{name}\" never came. {advice}",
            "这次搜索没有出现“{name}”。{advice}"
        )
    }

    #[rustfmt::skip]
    fn advice(self, setup: &Setup) -> (&'static str, &'static str) {
        match self {
            Self::CutOff if !setup.subject.has_bounds() =>
                ("This player makes none, but alpha-beta does.", "这个算法不剪枝，请选 alpha-beta。"),
            Self::Use(technique) if !setup.uses(technique) =>
                ("It is switched off under Parts.", "它已在“技术”中关闭。"),
            Self::Use(Technique::Network) if setup.profile() != "desktop" =>
                ("Only the profile desktop has one.", "只有 desktop 规格才有。"),
            Self::Use(Technique::Aspiration) if setup.depth() < Some(5) =>
                ("It needs a depth of 5 or more.", "深度至少要到 5。"),
            Self::FullStack => ("Choose fewer frames under Memory.", "请在“内存”中减少栈帧。"),
            Self::FullArena => ("Choose a smaller arena under Memory.", "请在“内存”中缩小着法池。"),
            Self::Proof => ("Try a position with more threats.", "请换一个威胁更多的局面。"),
            _ => ("Try a greater depth, or another position.", "请加大深度，或者换一个局面。"),
        }
    }
}
