//! Games in and out: files, the clipboard and pictures.

use std::{error::Error as StdError, path::Path};

use stackstone_engine::Position;
use stackstone_records::{
    Cause, Error, Format, Loss, MAX_BYTES, MAX_NESTING, Notice, Opened, Reader, Record,
};

use super::{App, Effect};
use crate::{
    language::{Language, say},
    model::{Contest, Seat, Setup, write_atomically},
    screens::Screen,
};

impl App {
    /// Makes a record the game in progress.
    pub(super) fn adopt(&mut self, opened: Opened, setup: &Setup) {
        let (language, screen) = (self.language(), self.screen);
        let contest = Contest::of_record(opened.record, setup, self.draw_seed());
        let moves = contest.line().moves().len();
        self.begin(contest);
        if matches!(screen, Screen::Analyse | Screen::Review) {
            self.show(screen);
        }
        let notices: Vec<_> = opened.notices.iter().map(|notice| language.notice(notice)).collect();
        if notices.is_empty() {
            self.tell(say!(language, "Opened at move {moves}.", "已打开，共 {moves} 手。"));
        } else {
            self.notify(language.pick("Opened", "已打开"), &notices);
        }
    }

    fn take_record(&mut self, read: Result<Opened, Error>, source: &str) {
        let language = self.language();
        match read {
            Ok(opened) => {
                let setup =
                    Setup { seats: [Seat::Human; 2], clock: None, ..self.settings.new_game };
                self.adopt(opened, &setup);
            }
            Err(error) => {
                let title = language.pick("Could not open it", "无法打开");
                self.notify(title, &[source.into(), language.record_error(&error)]);
            }
        }
        self.keep();
    }

    pub fn open(&mut self, path: &Path) {
        // Reading a pipe or a device could hold up the window for ever.
        let read = if path.is_file() || !path.exists() {
            Reader::new().read_file(path)
        } else {
            Reader::new().read(b"\0")
        };
        self.take_record(read, &path.display().to_string());
    }

    pub fn paste(&mut self, text: &str) {
        let read = Reader::new().like(self.shown_line().position()).read(text.as_bytes());
        self.take_record(read, self.language().pick("The clipboard", "剪贴板"));
    }

    pub(super) fn copy(&mut self) {
        let language = self.language();
        let written = Record::new(self.shown_line().game().clone()).write(Format::Pos);
        self.effects.push(Effect::Copy(written.text.trim_end().into()));
        self.dialog = None;
        let done = language.pick("Copied as a pos string.", "已复制为坐标串。");
        self.tell(format!("{done} {}", language.losses(&written.losses)));
    }

    /// The game on show, with all that is known of it.
    pub fn record(&self) -> Record {
        let shown = self.shown_line().whole_game();
        Some(self.contest.record())
            .filter(|record| record.game == shown)
            .unwrap_or(Record::new(shown))
    }

    /// Writes the game on show, or with no format a picture of the board.
    pub fn save(&mut self, path: &Path, format: Option<Format>) {
        let (language, name) = (self.language(), path.display());
        match self.write(path, format) {
            Ok(losses) => {
                self.dialog = None;
                let done = say!(language, "Saved {name}", "已保存 {name}");
                if losses.is_empty() {
                    self.tell(done);
                } else {
                    let title = language.pick("Saved, but not everything", "已保存，但不完整");
                    self.notify(title, &[done, language.losses(&losses)]);
                }
            }
            Err(error) => {
                let title = language.pick("Could not save", "无法保存");
                self.notify(title, &[name.to_string(), error.to_string()]);
            }
        }
    }

    fn write(&self, path: &Path, format: Option<Format>) -> Result<Vec<Loss>, Box<dyn StdError>> {
        let (bytes, losses) = match format.map(|format| self.record().write(format)) {
            Some(written) => (written.text.into_bytes(), written.losses),
            None => (self.picture()?, Vec::new()),
        };
        write_atomically(path, &bytes)?;
        Ok(losses)
    }
}

/// Records speak English themselves, in lower case and with no full stop.
fn sentence(text: &impl ToString) -> String {
    let mut text = text.to_string() + ".";
    text.get_mut(..1).map(str::make_ascii_uppercase);
    text
}

impl Language {
    fn notice(self, notice: &Notice) -> String {
        match notice {
            _ if self == Self::English => sentence(notice),
            Notice::Games(count) => format!("文件中有 {count} 局棋，已打开第一局。"),
            Notice::Variations(count) => format!("已打开主线，略去了 {count} 个变化。"),
            Notice::LateSetUp(moves) => format!("第 {moves} 手后有摆子，对局从那里开始。"),
            Notice::UnknownRule(name) => format!("无法识别规则“{name}”。"),
            Notice::OwnSize(size) => format!("沿用了棋谱自己的 {size}×{size} 棋盘。"),
            Notice::SkippedLine(line) => format!("第 {line} 行被当作文字，而不是着法。"),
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
                _ => return sentence(loss),
            };
            format!("此格式无法保存{what}。")
        });
        said.collect::<Vec<_>>().join(" ")
    }

    fn record_error(self, error: &Error) -> String {
        let (least, most) = (Position::MIN_SIZE, Position::MAX_SIZE);
        let cause = match &error.cause {
            _ if self == Self::English => return sentence(error),
            Cause::TooLarge => format!("棋谱最大为 {} MiB", MAX_BYTES >> 20),
            Cause::TooDeep => format!("变化最多嵌套 {MAX_NESTING} 层"),
            Cause::Empty => "棋谱是空的".into(),
            Cause::UnknownFormat => "这不是 SGF、psq、rec、sav 或 h8i9 这样的坐标串".into(),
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
            other => other.to_string(),
        };
        let line = error.line.map(|line| format!("第 {line} 行，")).unwrap_or_default();
        let number = error.move_number.map(|ply| format!("第 {ply} 手，")).unwrap_or_default();
        format!("{line}{number}{cause}。")
    }
}
