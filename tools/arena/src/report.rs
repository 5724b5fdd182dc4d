//! What the games add up to.

use std::{collections::HashMap, fmt};

use crate::{
    games_file::Header,
    referee::Played,
    statistics::{Pairs, Sprt},
    usage::Usage,
};

pub struct Report<'a> {
    pub header: &'a Header,
    pub games: &'a [Played],
    pub sprt: Sprt,
}

impl Report<'_> {
    /// The openings that have been played with both colours.
    pub fn pairs(&self) -> Pairs {
        let (mut pairs, mut halves) = (Pairs::default(), HashMap::new());
        for game in self.games {
            if let Some(other) = halves.insert(game.index / 2, game.half_points()) {
                pairs.0[other + game.half_points()] += 1;
            }
        }
        pairs
    }

    /// The standing, in one line.
    pub fn progress(&self) -> String {
        let (pairs, [first, second]) = (self.pairs(), [0, 1].map(|side| self.usage(side)));
        let elo = pairs.elo().map(|elo| format!(", Elo {elo}")).unwrap_or_default();
        let [first, second] = [first, second].map(|usage| per_move_ms(usage.used_us, &usage));
        let (standing, ratio) = (self.standing(), self.sprt.ratio(pairs));
        format!("{standing}{elo}, log ratio {ratio:+.2}, {first:.0} and {second:.0} ms a move")
    }

    fn standing(&self) -> String {
        let count = |winner| self.games.iter().filter(|game| game.winner == winner).count();
        let half_points: usize = self.games.iter().map(Played::half_points).sum();
        let percent = 50.0 * half_points as f64 / self.games.len().max(1) as f64;
        format!("+{} ={} -{}, {percent:.1}%", count(Some(0)), count(None), count(Some(1)))
    }

    fn usage(&self, side: usize) -> Usage {
        let mut total = Usage::default();
        self.games.iter().for_each(|game| total.add(&game.usage[side]));
        total
    }

    fn side_row(&self, side: usize) -> String {
        let usage = self.usage(side);
        let forfeits = self.games.iter().filter(|game| game.forfeiter() == Some(side)).count();
        let (mean, longest) = (per_move_ms(usage.used_us, &usage), usage.longest_us as f64 / 1e3);
        let measured =
            |value: f64| if usage.peak_kib > 0 { format!("{value:.1}") } else { "-".into() };
        let cpu = measured(per_move_ms(usage.cpu_us, &usage));
        let peak = measured(usage.peak_kib as f64 / 1024.0);
        let (late, name) = (usage.late, &self.header.names[side]);
        format!(
            "{mean:>7.1}  {cpu:>6}  {longest:>7.1}  {late:>4}  {forfeits:>8}  {peak:>8}  {name}"
        )
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([first, second], pairs) = (&self.header.names, self.pairs());
        writeln!(f, "{first} against {second}: {}", self.header.conditions)?;
        write!(f, "games  {}: {}", self.games.len(), self.standing())?;
        if let Some((error, elo)) = pairs.score_error().zip(pairs.elo()) {
            writeln!(f, " ± {:.1}", 100.0 * error)?;
            writeln!(f, "pairs  {:?} scored 0, 0.5, 1, 1.5 and 2", pairs.0)?;
            write!(f, "Elo    {elo}, at 95%")?;
        }
        writeln!(f, "\nSPRT   {}\n", self.sprt.describe(pairs))?;
        writeln!(f, "ms/move  CPU ms  longest  late  forfeits  peak MiB")?;
        (0..2).try_for_each(|side| writeln!(f, "{}", self.side_row(side)))?;
        for game in self.games {
            if let Some(side) = game.forfeiter() {
                writeln!(
                    f,
                    "game {}: {}: {}",
                    game.index + 1,
                    self.header.names[side],
                    game.reason
                )?;
            }
        }
        Ok(())
    }
}

fn per_move_ms(total_us: u64, usage: &Usage) -> f64 {
    total_us as f64 / 1e3 / usage.moves.max(1) as f64
}
