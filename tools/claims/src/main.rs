//! Runs the claims of the article about GoBang as experiments, and prints a Markdown table.

// Our programs read their arguments and report errors alike.
#[path = "../../../frontend-cli/src/args.rs"]
mod args;
mod claims;
mod lab;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Arg, Args, Result};
use claims::{CLAIMS, Finding};

const USAGE: &str = "usage: stackstone-claims [--games N] [CLAIM]...

Tests the claims numbered, or all eight, with N games to a match (even; 100 by default and at most).";

struct Request {
    games: u32,
    claims: Vec<usize>,
}

fn parse(args: &mut Args) -> Result<Request> {
    let mut request = Request { games: 100, claims: Vec::new() };
    while let Some(arg) = args.next(USAGE)? {
        match arg {
            Arg::Operand(text) => {
                let text = text.to_string_lossy();
                let claim = text.parse().ok().filter(|claim| (1..=CLAIMS.len()).contains(claim));
                request.claims.push(claim.ok_or(format!("`{text}` is not a claim from 1 to 8"))?);
            }
            _ if arg.flag() == "--games" => request.games = args.number(2, 100)?,
            _ => return Err(arg.unexpected()),
        }
    }
    if request.games % 2 == 1 {
        return Err("--games needs an even number from 2 to 100".into());
    }
    if request.claims.is_empty() {
        request.claims.extend(1..=CLAIMS.len());
    }
    Ok(request)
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

fn main() -> ExitCode {
    args::run(|args| Ok(print_table(&parse(args)?, &mut io::stdout())?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(line: &str) -> std::result::Result<Request, String> {
        parse(&mut Args::new(line.split_whitespace())).map_err(|error| error.to_string())
    }

    #[test]
    fn the_table_has_a_row_for_each_finding() {
        let mut table = Vec::new();
        print_table(&request("2 8").unwrap(), &mut table).unwrap();
        let table = String::from_utf8(table).unwrap();
        let verdicts: Vec<_> =
            table.lines().skip(2).filter_map(|row| row.split('|').nth(4)).collect();
        assert_eq!(verdicts, [" holds ", " holds ", " not tested "]);
    }

    #[test]
    fn bad_arguments_are_named() {
        assert!(request("9").is_err_and(|error| error.contains("`9`")));
        assert!(request("--games 3").is_err_and(|error| error.contains("even")));
    }
}
