//! What is said of records that are read and written.

use stackstone_engine::Position;
use stackstone_records::{Cause, Error, Loss, MAX_BYTES, MAX_GAMES, MAX_NESTING, Notice};

use super::{Language, texts};

/// Records speak English themselves, in lower case and with no full stop.
fn sentence(text: &impl ToString) -> String {
    let mut text = text.to_string() + ".";
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

impl Language {
    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            _ if self.code() != "zh" => sentence(notice),
            Notice::Games(count) => format!("文件中有 {count} 局棋，已打开第一局。"),
            Notice::UnknownRule(name) => format!("无法识别规则“{name}”。"),
            Notice::OwnSize(size) => format!("沿用了棋谱自己的 {size}×{size} 棋盘。"),
            Notice::SkippedLine(line) => format!("第 {line} 行被当作文字，而不是着法。"),
            Notice::GuessedEncoding(name) => format!("已按 {name} 编码读取，可能有乱码。"),
            Notice::DamagedText(name) => format!("有些字节不符合 {name} 编码。"),
            Notice::UnknownResult(text) => format!("无法识别结果“{text}”。"),
            Notice::TrailingText(line) => format!("略去了最后一局之后的文字，从第 {line} 行起。"),
            Notice::SwallowedMove(line) => {
                format!("第 {line} 行的一手棋被当作文字，可能缺少括号。")
            }
            Notice::JoinedLines(line) => format!("第 {line} 行起的着法被当作同一局棋。"),
            Notice::BracketedMoves(line) => format!("第 {line} 行括号中的坐标被当作着法。"),
            Notice::ThinkTimes => "略去了每手用时。".into(),
            Notice::TrailingBytes(offset) => format!("略去了棋库的末尾，从第 {offset} 字节起。"),
            Notice::BrokenGame(number, error) => {
                format!("略去了第 {number} 局：{}", self.record_error(error))
            }
            Notice::UnknownTurn(text) => format!("无法识别 PL[{text}]，先手方已按棋子数计算。"),
            Notice::AssumedTurn(colour) => {
                format!("代码没有标明先手方，已按棋子数当作“{}”。", self.to_move(*colour))
            }
            Notice::AssumedSize(size) => format!("列表没有标明棋盘大小，已按 {size}×{size} 打开。"),
            Notice::GameALine => "每行被当作一局棋。如果是同一局，请写在一行。".into(),
            Notice::IllegalEnd(error) => {
                format!("最后一手不合法，判负，已略去：{}", self.record_error(error))
            }
            Notice::UnsureVerdict(text) => {
                format!("无法从“{text}”看出胜方：它从开局结束算起，而文件没有标明开局的手数。")
            }
            Notice::SeatOrColour(text) => {
                format!("无法从“{text}”看出胜方：双方交换过，看不出它指的是先手方还是黑方。")
            }
            Notice::Transpositions(count) => format!("有 {count} 个变化只在另一种次序下继续。"),
            Notice::More(count) => format!("另有 {count} 条提示。"),
        }
    }

    pub fn losses(self, losses: &[Loss]) -> String {
        let said = losses.iter().map(|loss| {
            let what = match *loss {
                _ if self.code() != "zh" => return sentence(loss),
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
                Loss::CodePage => {
                    return "没有可用的 Windows 编码，已用 UTF-8 保存，RenLib 会显示乱码。".into();
                }
            };
            format!("此格式无法保存{what}。")
        });
        said.collect::<Vec<_>>().join(" ")
    }

    /// Why a line cannot be followed further.
    pub fn obstacle(self, error: &Error) -> String {
        self.sentences([self.say(texts::record_obstacle), &self.record_error(error)])
    }

    pub fn record_error(self, error: &Error) -> String {
        let (least, most) = (Position::MIN_SIZE, Position::MAX_SIZE);
        let cause = match &error.cause {
            _ if self.code() != "zh" => return sentence(error),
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
            Cause::TooManyLines => "一局棋的行数过多".into(),
            Cause::NoSuchGame(count) => format!("只有 {count} 局棋"),
            Cause::UnknownEncoding(name) => format!("无法识别编码“{name}”"),
            Cause::OutOfTurn(colour) => format!("应是“{}”", self.to_move(colour.opponent())),
            Cause::NotText => "这不是棋谱，或是没有 BOM 的 UTF-16 文件".into(),
            Cause::StonesOrMoves => {
                "看不出这些坐标是着法还是摆子。着法请写成 h8i9，摆子请写成 {F6G6}{F7} 或 F6,G6/F7"
                    .into()
            }
            Cause::TwoBoards => "一个列表只能有一种规则和棋盘大小".into(),
            Cause::CutLink => "链接已损坏或不完整".into(),
            Cause::LongLink => "链接过长".into(),
            Cause::LinkWithoutMoves => "链接中没有着法，请先保存棋谱再打开".into(),
            Cause::LinkField(field) => format!("链接中的 {field} 无效"),
            Cause::Database => {
                "这里无法打开 XML 和 gzip 等文件，请用电脑上的 Stackstone 打开".into()
            }
            Cause::DamagedXml | Cause::DamagedPacking => "文件已损坏或不完整".into(),
            Cause::TooLargeUnpacked => "文件解开后过大".into(),
        };
        let line = error.line.map(|line| format!("第 {line} 行，")).unwrap_or_default();
        let number = error.move_number.map(|ply| format!("第 {ply} 手，")).unwrap_or_default();
        format!("{line}{number}{cause}。")
    }
}
