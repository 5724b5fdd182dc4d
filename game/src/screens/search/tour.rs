//! The guided tour: a few sentences on each part of the view, while that part is ringed.

use crate::{
    draw::Rect,
    language::Language,
    ui::{RADIUS, Ui},
};

/// The step that the tour goes to, so that there is a stack and a tree to look at.
pub const EXAMPLE_STEP: u64 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Board,
    Stack,
    Tree,
    Buttons,
    Settings,
}

impl Sight {
    pub const ALL: [Self; 5] =
        [Self::Board, Self::Stack, Self::Tree, Self::Buttons, Self::Settings];

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// A heading, and the sentences under it.
    pub fn tell(self, language: Language) -> (String, String) {
        let (english, chinese) = match self {
            Self::Board => (
                "The computer looks ahead by trying moves on one board and taking them back. Those moves will show as numbered stones. Blue marks the likeliest ones.",
                "电脑在同一个棋盘上试下着法再收回，以此向前看。有数字的棋子是正在试的着法，色块是最可能的下一手。",
            ),
            Self::Stack => (
                "The node stack has a row for each move being tried. MAX wants a high value, and is sure of α. MIN wants a low one, and is sure of β.",
                "这是节点栈，每个正在试的着法占一行。MAX 要高分，至少能得到 α；MIN 要低分，至多让出 β。",
            ),
            Self::Tree => (
                "The tree shows where the search has been. The search itself keeps only the path to where it is now, so it needs little memory.",
                "这里显示搜索走过的树。搜索时只保留从根到当前节点的一条线，所以只需很少的内存。",
            ),
            Self::Buttons => (
                "Step shows the next thing that happens, and why. Run goes on by itself. The scissors jump to the next cut-off, where moves are skipped.",
                "“单步”显示下一步和它的原因，“运行”自动继续。“剪枝”跳到下一次省去着法之处。",
            ),
            Self::Settings => (
                "Here you choose the player and its depth. Begin with minimax and alpha-beta. Then modern is the real engine, whose parts you can switch off.",
                "在这里选择算法和深度。先看 minimax 和 alpha-beta，再看完整的引擎 modern，它的每种技术都可以关闭。",
            ),
        };
        let (tour, place, all) =
            (language.pick("Tour", "入门"), self as usize + 1, Self::ALL.len());
        (format!("{tour} {place}/{all}"), language.pick(english, chinese).into())
    }

    /// Rings `rect`, which holds this sight, if the tour has come to it.
    pub fn ring(self, ui: &mut Ui, rect: Rect, tour: Option<Self>) {
        if tour == Some(self) {
            ui.outline(rect, RADIUS + 2.0, 3.0, ui.theme.warning);
        }
    }
}
