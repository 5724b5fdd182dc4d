//! The help: how to play, the rules, and the keys.

use stackstone_engine::Rule;

use super::{card::card, sheet::Sheet};
use crate::{
    action::DialogKind,
    draw::Rect,
    language::Language,
    ui::{GAP, PHONE_ROW, Ui},
};

type Text = (&'static str, &'static str);

const PAGES: [Text; 4] =
    [("How to play", "玩法"), ("Rules", "规则"), ("Keys", "键盘"), ("Controller", "手柄")];

const BASICS: &[(Text, Text)] = &[
    (
        ("The aim", "目标"),
        (
            "Black and White take turns to put a stone on a crossing, Black first. Five in a row \
             wins: across, down or slanting.",
            "黑白双方轮流在交叉点上落子，黑方先行。横、竖或斜向连成五子即胜。",
        ),
    ),
    (
        ("Threes and fours", "三和四"),
        (
            "A four must be blocked at once. So must a three that is open at both ends. To win, \
             make two such threats with one stone.",
            "冲四必须立刻挡住，两端都没被堵的活三也一样。一子同时做出两个威胁，就能取胜。",
        ),
    ),
    (
        ("Seeing them", "标记"),
        (
            "The lightning button joins them up, Black's in blue and White's in orange. A 5 wins, a \
             4 makes a four that cannot be stopped, and a dot one that can.",
            "闪电按钮会把三和四连线标出，黑方为蓝色，白方为橙色。5 表示成五，4 表示挡不住的四，小点表示可以挡住的四。",
        ),
    ),
    (
        ("Getting better", "提高"),
        (
            "Review shows where a game turned. A move from an earlier position starts a variation. \
             \"Win in 3\" counts the winner's own moves.",
            "复盘会指出对局的转折点。在之前的局面落子会另起一个变化。“3 步胜”只计胜方的步数。",
        ),
    ),
    (
        ("Games are kept", "自动保存"),
        (
            "Close the window at any time, and the game will come back where it was. My games, in \
             the menu, has the others. To open a record, drop it on the window.",
            "随时可以关闭窗口，下次会回到原处。其他对局都在菜单的“我的对局”中。把棋谱文件拖到窗口上即可打开。",
        ),
    ),
];

/// It heads the first page on a phone.
const TOUCH: (Text, Text) = (
    ("With a finger", "触屏操作"),
    (
        "Tap a point to see the stone there, and slide to correct it. Tap it again, or press the \
         button, to play it. Drag the panel up for more, and the list of moves sideways to step \
         through them.",
        "点一下棋盘可预览落子位置，滑动可以调整。再点一次或按下按钮才会落子。向上拖动面板可查看更多，左右拖动着法列表可逐手浏览。",
    ),
);

const OPENINGS: (Text, Text) = (
    ("Opening rules", "开局规则"),
    (
        "Swap2 and eight others even out Black's head start. Choose one in New game, and the panel \
         leads you through each step.",
        "Swap2 等九种开局规则可以抵消黑方的先行优势。在“新对局”中选择一种，面板会逐步提示。",
    ),
);

const KEYS: &[(Text, Text)] = &[
    (
        ("Arrows", "方向键"),
        ("Move over the board; its edge leads to the panel", "在棋盘上移动，越过边缘即进入面板"),
    ),
    (("Enter, Space", "Enter、空格"), ("Put down a stone, or press a button", "落子或按下按钮")),
    (("Tab", "Tab"), ("Go to the next button", "移到下一个按钮")),
    (("U, R", "U、R"), ("Undo, redo", "悔棋、重做")),
    (
        ("PgUp, PgDn, wheel", "PgUp、PgDn、滚轮"),
        ("Step through the moves; Home and End go all the way", "逐手浏览，Home 和 End 跳到两端"),
    ),
    (("N, G, H", "N、G、H"), ("New game, My games, hint", "新对局、我的对局、提示")),
    (
        ("V, C, Del", "V、C、Del"),
        ("Next variation, comment, delete from here on", "下一个变化、注释、删除此手及之后的着法"),
    ),
    (("M, T", "M、T"), ("Move numbers, threes and fours", "显示手数、显示三和四")),
    (("1, 2, 3, 4", "1、2、3、4"), ("Play, analyse, review, puzzles", "对局、分析、复盘、习题")),
    (("Ctrl+O, S, E", "Ctrl+O、S、E"), ("Open, save, export a picture", "打开、保存、导出图片")),
    (("Ctrl+C, V", "Ctrl+C、V"), ("Copy the moves, paste a game", "复制坐标串、粘贴棋谱")),
    (
        ("Esc, F1, F11", "Esc、F1、F11"),
        ("Menu or close, help, full screen", "菜单或关闭、帮助、全屏"),
    ),
];

const BUTTONS: &[(Text, Text)] = &[
    (
        ("D-pad, left stick", "方向键、左摇杆"),
        ("Move over the board and the buttons", "在棋盘和按钮之间移动"),
    ),
    (
        ("A", "A"),
        ("Put down a stone, press a button, or type in a field", "落子、按下按钮或输入文字"),
    ),
    (("B", "B"), ("Close, or open the menu", "关闭，或打开菜单")),
    (("X", "X"), ("Undo", "悔棋")),
    (("Y", "Y"), ("Hint", "提示")),
    (("L, R", "L、R"), ("Step through the moves", "逐手浏览")),
    (("Select", "Select"), ("Hop between the board and the panel", "在棋盘和面板之间切换")),
    (("Start", "Start"), ("Menu", "菜单")),
];

fn entries(language: Language, page: usize) -> Vec<Text> {
    let pick = |(english, chinese): Text| language.pick(english, chinese);
    let table = match page {
        0 => BASICS,
        1 => {
            let rules =
                Rule::ALL.iter().map(|&rule| (language.rule(rule), language.rule_in_words(rule)));
            return rules.chain([(pick(OPENINGS.0), pick(OPENINGS.1))]).collect();
        }
        2 => KEYS,
        _ => BUTTONS,
    };
    table.iter().map(|&(term, meaning)| (pick(term), pick(meaning))).collect()
}

pub fn view(ui: &mut Ui, window: Rect, page: usize) {
    ui.focus_first(DialogKind::Help(page));
    let title = ui.say("Help", "帮助");
    let tabs: Vec<_> = (0..)
        .zip(PAGES)
        .map(|(index, name)| (ui.say(name.0, name.1), DialogKind::Help(index).into()))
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
    let touch = (page == 0).then(|| (ui.say(term.0, term.1), ui.say(meaning.0, meaning.1)));
    for (term, meaning) in touch.into_iter().chain(entries(ui.language, page)) {
        area.cut_top(1.5 * GAP);
        ui.paragraph(area, term, ui.body().bold());
        ui.paragraph(area, meaning, ui.body());
    }
}
