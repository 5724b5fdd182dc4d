//! Runs the claims of the article about GoBang as experiments, and prints a Markdown table.

mod claims;
mod lab;

use std::{
    env,
    io::{self, Write},
    process::ExitCode,
};

use claims::{CLAIMS, Finding};

const USAGE: &str = "usage: stackstone-claims [--games N] [CLAIM]...

Tests the claims numbered, or all eight, with N games to a match (even; 100 by default and at most).";

struct Request {
    games: u32,
    claims: Vec<usize>,
}

fn parse(mut arguments: impl Iterator<Item = String>) -> Result<Request, String> {
    let mut request = Request { games: 100, claims: Vec::new() };
    while let Some(argument) = arguments.next() {
        if argument == "--games" {
            let games = arguments.next().and_then(|games| games.parse().ok());
            let even = games.filter(|&games| (2..=100).contains(&games) && games % 2 == 0);
            request.games = even.ok_or("--games needs an even number from 2 to 100")?;
        } else {
            let claim = argument.parse().ok().filter(|claim| (1..=CLAIMS.len()).contains(claim));
            request.claims.push(claim.ok_or(format!("`{argument}` is not a claim from 1 to 8"))?);
        }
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
    if env::args_os().any(|argument| argument == "--help" || argument == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let arguments = env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned());
    let printed = parse(arguments).and_then(|request| {
        print_table(&request, &mut io::stdout()).map_err(|error| error.to_string())
    });
    if let Err(error) = printed {
        eprintln!("stackstone-claims: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use super::*;

    fn request(line: &str) -> Result<Request, String> {
        parse(line.split_whitespace().map(String::from))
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
