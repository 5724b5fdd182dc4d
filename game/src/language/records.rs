//! What is said of records that are read and written.

use stackstone_engine::Position;
use stackstone_records::{Cause, Error, Loss, MAX_BYTES, MAX_GAMES, MAX_NESTING, Notice};

use super::Language;

/// Records speak English themselves, in lower case and with no full stop.
fn sentence(text: &impl ToString) -> String {
    let mut text = text.to_string() + ".";
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

impl Language {
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::GuessedEncoding(_) | Notice::DamagedText(_) if self == Self::English => {
                sentence(notice) + " If it looks wrong, open it again and choose the encoding."
            }
            _ if self == Self::English => sentence(notice),
            Notice::Games(count) => format!("文件中有 {count} 局棋，已打开第一局。"),
            Notice::UnknownRule(name) => format!("无法识别规则“{name}”。"),
            Notice::OwnSize(size) => format!("沿用了棋谱自己的 {size}×{size} 棋盘。"),
            Notice::SkippedLine(line) => format!("第 {line} 行被当作文字，而不是着法。"),
            Notice::GuessedEncoding(name) => {
                format!("已按 {name} 编码读取。如有乱码，请重新打开并选择编码。")
            }
            Notice::DamagedText(name) => {
                format!("有些字节不符合 {name} 编码，已被替换。如有乱码，请重新打开并选择编码。")
            }
            Notice::UnknownResult(text) => format!("无法识别结果“{text}”。"),
            Notice::TrailingText(line) => format!("略去了最后一局之后的文字，从第 {line} 行起。"),
            Notice::SwallowedMove(line) => {
                format!("第 {line} 行的一手棋被当作文字，可能缺少括号。")
            }
            Notice::JoinedLines(line) => format!("第 {line} 行起的着法被当作同一局棋。"),
            Notice::ThinkTimes => "略去了每手用时。".into(),
            Notice::TrailingBytes(offset) => format!("略去了棋库的末尾，从第 {offset} 字节起。"),
            Notice::BrokenGame { number, reason, .. } => format!("略去了第 {number} 局：{reason}"),
            Notice::More(count) => format!("另有 {count} 条提示。"),
            _ => sentence(notice),
        }
    }

    pub fn losses(self, losses: &[Loss]) -> String {
        let said = losses.iter().map(|loss| {
            let what = match *loss {
                _ if self == Self::English => return sentence(loss),
                Loss::Rule(rule) => format!("规则：{}", self.rule(rule)),
                Loss::Size(size) => format!("棋盘大小 {size}"),
                Loss::SetUp => "摆子，已改写为着法".into(),
                Loss::Passes => "停着，着法已重新排序".into(),
                Loss::Stones(count) => format!("不交替的棋子，略去了 {count} 子"),
                Loss::Turn(colour) => format!("“{}”", self.to_move(colour)),
                Loss::Names => "棋手姓名".into(),
                Loss::Comments => "注释".into(),
                Loss::Decision => "对局结果".into(),
                Loss::Games(count) => format!("多局棋，略去了 {count} 局"),
                Loss::Merged(count) => format!("各自独立的对局，{count} 局已合并"),
                Loss::Variations(count) => format!("变化，略去了 {count} 个"),
                Loss::Moves(count) => format!("超出 15×15 棋盘或取走棋子的变化，略去了 {count} 手"),
                Loss::Labels => "标签".into(),
                Loss::Marks => "标记".into(),
                Loss::Details => "赛事、日期等对局信息".into(),
                Loss::Opening => "开局规则及交换和打点".into(),
                Loss::Properties => "SGF 的其他属性".into(),
                Loss::Characters(name) => format!("{name} 编码中没有的字符"),
                Loss::Length => {
                    return format!("文件超过 {} MiB，无法再在这里打开。", MAX_BYTES >> 20);
                }
                _ => return sentence(loss),
            };
            format!("此格式无法保存{what}。")
        });
        said.collect::<Vec<_>>().join(" ")
    }

    /// Why a line cannot be followed further.
    pub fn obstacle(self, error: &Error) -> String {
        let lead = self.pick("The record's line cannot be played on. ", "棋谱的这个变化无法继续。");
        format!("{lead}{}", self.record_error(error))
    }

    pub fn record_error(self, error: &Error) -> String {
        let (least, most) = (Position::MIN_SIZE, Position::MAX_SIZE);
        let cause = match &error.cause {
            _ if self == Self::English => return sentence(error),
            Cause::TooLarge => format!("棋谱最大为 {} MiB", MAX_BYTES >> 20),
            Cause::TooDeep => format!("变化最多嵌套 {MAX_NESTING} 层"),
            Cause::Empty => "棋谱是空的".into(),
            Cause::UnknownFormat => "这不是 SGF、lib、psq、rec、sav 或 h8i9 这样的坐标串".into(),
            Cause::Unclosed => "棋谱不完整，有括号没有闭合".into(),
            Cause::Unexpected(text) => format!("SGF 中不应出现“{text}”"),
            Cause::NotAMove(text) => format!("“{text}”不是着法"),
            Cause::Size(text) => format!("棋盘须为 {least} 至 {most} 路的正方形，而不是“{text}”"),
            Cause::Occupied(point) => format!("{point} 已有棋子"),
            Cause::OffBoard { point, size, .. } => format!("{point} 在 {size}×{size} 棋盘之外"),
            Cause::MoveCount { stated, found, .. } => {
                format!("棋谱标明 {stated} 手，实有 {found} 手")
            }
            Cause::TooManyPasses => "停着次数过多".into(),
            Cause::TooManyGames => format!("一次最多打开 {MAX_GAMES} 局"),
            Cause::DamagedLibrary(offset) => format!("棋库在第 {offset} 字节处损坏"),
            Cause::LibraryVersion(major, minor) => {
                format!("棋库的版本是 {major}.{minor}，目前最高支持 3.4")
            }
            Cause::BareTable => "只有数字的表格看不出坐标从哪里算起，请使用 h8 这样的坐标".into(),
            other => other.to_string(),
        };
        let line = error.line.map(|line| format!("第 {line} 行，")).unwrap_or_default();
        let number = error.move_number.map(|ply| format!("第 {ply} 手，")).unwrap_or_default();
        format!("{line}{number}{cause}。")
    }
}
