//! The lines of a list that say what they hold: `Rule: Renju`, `Size: 13` and `Position: h8i9`.

use stackstone_engine::Rule;

use crate::{
    board::{Wishes, side},
    draft::Draft,
    error::{Cause, Error},
    notice::Notice,
    playok::tag,
    rule_names::rule_named,
    text::{Line, excerpt, fold},
};

enum Key {
    Rule,
    Size,
    Position,
}

fn label<'a>(line: &Line<'a>) -> Option<(Key, &'a str)> {
    let (key, value) = tag(line).or_else(|| line.text.split_once([':', '：', '=']))?;
    let key = match fold(key).trim() {
        "rule" | "rules" | "规则" | "規則" | "ルール" => Key::Rule,
        "size" | "board size" | "boardsize" | "棋盘大小" => Key::Size,
        "position" | "pos" | "局面" => Key::Position,
        _ => return None,
    };
    Some((key, value.trim()))
}

/// What a list says of the board of all its games.
#[derive(Default)]
pub(super) struct Labels {
    rule: Option<Rule>,
    size: Option<u8>,
    unknown_rule: Option<String>,
}

impl Labels {
    pub(super) fn of<'a>(lines: impl Iterator<Item = Line<'a>>) -> Result<Self, Error> {
        let mut labels = Self::default();
        for line in lines {
            let differs = match label(&line) {
                Some((Key::Rule, name)) => match rule_named(name) {
                    Some(rule) => labels.rule.replace(rule).is_some_and(|it| it != rule),
                    None => {
                        labels.unknown_rule = Some(excerpt(name));
                        false
                    }
                },
                Some((Key::Size, text)) => {
                    let size = side(&fold(text).splitn(3, 'x').collect::<Vec<_>>(), line.number)?;
                    labels.size.replace(size).is_some_and(|it| it != size)
                }
                Some((Key::Position, _)) | None => false,
            };
            if differs {
                return Err(Cause::TwoBoards.at(line.number));
            }
        }
        Ok(labels)
    }

    pub(super) fn draft(&self, wishes: &Wishes) -> Result<Draft, Error> {
        let mut draft = Draft::new(wishes, self.rule, self.size)?;
        let unknown = self.unknown_rule.clone().filter(|_| wishes.rule.is_none());
        draft.lost_details |= unknown.is_some();
        draft.notices.extend(unknown.map(Notice::UnknownRule));
        Ok(draft)
    }
}

/// What is left of a line once its label has been read.
pub(super) fn unlabelled(line: Line) -> Option<Line> {
    match label(&line) {
        Some((Key::Position, text)) => (!text.is_empty()).then_some(Line { text, ..line }),
        Some((Key::Rule | Key::Size, _)) => None,
        None => Some(line),
    }
}
