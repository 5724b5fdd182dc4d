//! `convert`: games in another format.

use std::{
    fs,
    io::{self, IsTerminal, Write},
    path::{Path, PathBuf},
};

use clap::Args;
use stackstone_files::{Flush, read, replace};
use stackstone_records::{Collection, Encoding, FileFormat, Loss, Tree, Writer};

use crate::{
    game::{GameOptions, locale},
    program::Result,
};

const FORMATS: &str = "sgf, lib, psq or pos";

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    game: GameOptions,
    /// sgf, lib, psq or pos [default: the extension of --output]
    #[arg(long = "to", value_name = "FORMAT", value_parser = format_named)]
    format: Option<FileFormat>,
    /// Where to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The encoding of a lib's or a psq's text [default: for a lib a Windows code page, for psq utf-8]
    #[arg(long, value_name = "E")]
    output_encoding: Option<Encoding>,
}

pub fn run(Options { game, format, output, output_encoding: encoding }: Options) -> Result {
    let output = output.filter(|path| path != Path::new("-"));
    let format = format.or_else(|| FileFormat::of_path(output.as_ref()?));
    let format = format.ok_or(format!("--to is missing: give {FORMATS} (see --help)"))?;
    if encoding.is_some() && !matches!(format, FileFormat::Lib | FileFormat::Psq) {
        return Err(format!("--output-encoding is for lib and psq, not {}", format.name()).into());
    }
    if encoding.is_some_and(|it| it.to_string().starts_with("UTF-16")) {
        return Err("--output-encoding: neither format can be in UTF-16".into());
    }
    if format == FileFormat::Lib && output.is_none() && io::stdout().is_terminal() {
        return Err("a library is not text: give --output FILE".into());
    }

    let input = game.bytes()?;
    let holds_trees = matches!(format, FileFormat::Sgf | FileFormat::Lib);
    let collection = game.trees(&input, holds_trees)?;
    let saved =
        Writer::new(format).encoding(encoding).locale(&locale()).write(&collection.games)?;
    for loss in &saved.losses {
        writeln!(io::stderr(), "warning: {loss}")?;
    }
    match output {
        Some(path) => {
            check_output(&path, &saved.losses, &collection, &input)?;
            save(&path, &saved.bytes)?;
        }
        None => io::stdout().write_all(&saved.bytes).and_then(|()| io::stdout().flush())?,
    }
    if format == FileFormat::Sgf && !collection.games.iter().all(Tree::states_rule) {
        let note = "no rule is stated, so freestyle is used and none is written (--rule names one)";
        writeln!(io::stderr(), "note: {note}")?;
    }
    if let Some(page) = saved.encoding.filter(|_| encoding.is_none()) {
        writeln!(io::stderr(), "note: wrote the text in {page} (--output-encoding names another)")?;
    }
    Ok(())
}

/// Refuses to write over the input if anything of that would be lost.
pub fn check_output(path: &Path, losses: &[Loss], collection: &Collection, input: &[u8]) -> Result {
    let name = path.display();
    // By its content, so that standard input and every other way to the same file count too.
    let is_input = || path.is_file() && read(path, input.len() + 1).is_ok_and(|old| old == input);
    if (collection.partial || !losses.is_empty()) && is_input() {
        let cause = match collection.sources.iter().any(|source| source.doubt.is_some()) {
            true => "may be in another encoding, and its text would be lost: give --encoding, or",
            false => "holds more than would be written: give",
        };
        return Err(format!("{name} {cause} another --output").into());
    }
    Ok(())
}

pub fn save(path: &Path, bytes: &[u8]) -> Result {
    // A device or a pipe has nothing to lose, and must not be renamed away.
    let written = match path.exists() && !path.is_file() {
        true => fs::write(path, bytes),
        false => replace(path, bytes, Flush::Now),
    };
    written.map_err(|error| format!("{}: {error}", path.display()).into())
}

fn format_named(name: &str) -> std::result::Result<FileFormat, String> {
    let format = FileFormat::ALL.iter().find(|format| format.name().eq_ignore_ascii_case(name));
    format.copied().ok_or(format!("the format must be {FORMATS}"))
}
