//! `convert`: a game in another format.

use std::io::{self, Write};

use stackstone_records::Format;

use crate::{
    args::{Args, Result},
    game::{GameOptions, game_usage},
};

const USAGE: &str = concat!(
    "\
Usage: stackstone-cli convert --to FORMAT [OPTIONS] GAME

Prints the main line of the first game in GAME, which may be SGF, psq, rec, sav or a pos string.
What FORMAT cannot hold is named on standard error.

  --to FORMAT   sgf, psq or pos
",
    game_usage!()
);

pub fn run(args: &mut Args) -> Result {
    let (mut game, mut format) = (GameOptions::default(), None);
    while let Some(arg) = args.next(USAGE)? {
        match arg.flag() {
            "--to" => format = Some(format_named(&args.value::<String>()?)?),
            _ => game.take(arg, args)?,
        }
    }
    let format = format.ok_or("--to is missing: give sgf, psq or pos (see --help)")?;
    let written = game.record()?.write(format);
    for loss in &written.losses {
        writeln!(io::stderr(), "warning: {loss}")?;
    }
    let out = &mut io::stdout();
    Ok(out.write_all(written.text.as_bytes()).and_then(|()| out.flush())?)
}

fn format_named(name: &str) -> Result<Format> {
    let format = Format::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
    Ok(*format.ok_or(format!("--to {name}: the format must be sgf, psq or pos"))?)
}
