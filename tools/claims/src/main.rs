//! Runs the claims of the article about GoBang as experiments, and prints a Markdown table.

mod claims;
mod lab;

use std::io::{self, Write};

use claims::{CLAIMS, Finding};
use clap::{Parser, builder::RangedU64ValueParser};

/// Runs the claims of the article about GoBang as experiments, and prints a Markdown table
#[derive(Parser)]
#[command(version)]
struct Request {
    /// The games to a match: an even number, at most 100
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = even_games)]
    games: u32,
    /// The numbers of the claims to test
    #[arg(default_values_t = 1..=CLAIMS.len())]
    #[arg(value_parser = RangedU64ValueParser::<usize>::from(1..=CLAIMS.len() as u64))]
    claims: Vec<usize>,
}

fn even_games(text: &str) -> Result<u32, &'static str> {
    let games = text.parse().ok().filter(|games| (2..=100).contains(games) && games % 2 == 0);
    games.ok_or("it must be an even number from 2 to 100")
}

fn print_table(request: &Request, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "| | The article says | Measured here | Verdict |\n|---|---|---|---|")?;
    for &number in &request.claims {
        for Finding { claim, measured, verdict } in CLAIMS[number - 1](request.games) {
            writeln!(out, "| {number} | {claim} | {measured} | {verdict} |")?;
        }
    }
    Ok(())
}

fn main() -> io::Result<()> {
    print_table(&Request::parse(), &mut io::stdout())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(line: &str) -> Result<Request, String> {
        Request::try_parse_from(["claims"].into_iter().chain(line.split(' ')))
            .map_err(|error| error.to_string())
    }

    #[test]
    fn the_table_has_a_row_for_each_finding() {
        let mut table = Vec::new();
        print_table(&request("2").unwrap(), &mut table).unwrap();
        let table = String::from_utf8(table).unwrap();
        let verdicts: Vec<_> =
            table.lines().skip(2).filter_map(|row| row.split('|').nth(4)).collect();
        assert_eq!(verdicts, [" holds ", " holds "]);
    }

    #[test]
    fn bad_arguments_are_named() {
        assert!(request("8").is_err_and(|error| error.contains("'8'")));
        assert!(request("--games 3").is_err_and(|error| error.contains("even")));
    }
}
