//! A review's verdicts in words.

use stackstone_review::{Fault, Mistake};

use super::Language;

impl Language {
    pub fn mistake(self, mistake: &Mistake) -> String {
        if self.code() != "zh" {
            return mistake.to_string();
        }
        let [side, other] = [mistake.mover, mistake.mover.opponent()].map(|it| self.colour(it));
        let (better, length) =
            (mistake.better(), |plies: u16| format!("{} 步", super::winners_moves(plies.into())));
        let percent = |permille: u16| ((permille + 5) / 10).clamp(1, 99);
        match mistake.fault {
            Fault::MissedWin { plies: 1 } => format!("{side}错过了 {better} 的五连。"),
            Fault::MissedWin { plies } => {
                format!("{side}错过了从 {better} 开始的 {}必胜。", length(plies))
            }
            Fault::AllowedWin { reply: None, .. } => format!("禁手判负。应下 {better}。"),
            Fault::AllowedWin { plies: 1, reply } if reply == Some(better) => {
                format!("{side}必须在 {better} 挡住冲四。")
            }
            Fault::AllowedWin { plies, reply } if reply == Some(better) => {
                format!("这手棋让{other} {}必胜。{side}应先占 {better}。", length(plies))
            }
            Fault::AllowedWin { plies, reply: Some(reply) } => {
                format!("这手棋让{other}从 {reply} 起 {}必胜。应下 {better}。", length(plies))
            }
            Fault::HastenedLoss { plies, reply } => {
                format!(
                    "这手棋让{other}从 {reply} 起 {}必胜。下 {better} 可以坚持更久。",
                    length(plies)
                )
            }
            Fault::LostGround { from, to } => {
                format!("{side}的胜率从 {}% 降到 {}%。应下 {better}。", percent(from), percent(to))
            }
            Fault::Unbalanced { lead } => {
                format!("对方可以选择胜率 {}% 的一方。下 {better} 更均衡。", percent(lead))
            }
        }
    }
}
