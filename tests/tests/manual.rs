//! The manual is held to the product: its links, its file names, and the course's commands.
//!
//! With `STACKSTONE_REWRITE` set, what the commands print is written into the pages.
#![cfg(unix)]

use std::{env, fs, path::PathBuf, process::Command};

use stackstone_engine::Technique;
use stackstone_tests::{binary, root};

fn page(name: &str) -> String {
    fs::read_to_string(root().join("docs").join(name)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    docs.chain([root().join("README.md")]).collect()
}

/// The page, with each `$ COMMAND` of its console blocks followed by what that prints now.
fn with_outputs(page: &str) -> String {
    let folder = binary("stackstone-cli").parent().unwrap().to_owned();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let (mut fresh, mut is_console) = (String::new(), false);
    for line in page.lines() {
        if line.starts_with("```") {
            is_console = line == "```console";
        } else if is_console && !line.starts_with("$ ") {
            continue;
        }
        fresh += &format!("{line}\n");
        if let Some(command) = line.strip_prefix("$ ").filter(|_| is_console) {
            let output = Command::new("sh").args(["-c", command]).env("PATH", &path).output();
            let output = output.unwrap();
            assert!(output.stderr.is_empty() && !output.stdout.is_empty(), "{command}: {output:?}");
            fresh += &String::from_utf8(output.stdout).unwrap();
        }
    }
    fresh
}

#[test]
fn the_students_commands_print_what_the_pages_show() {
    for name in ["search.md", "negamax.md", "course.md", "watching.md"] {
        let fresh = with_outputs(&page(name));
        assert!(fresh.contains("\n$ stackstone-cli"), "{name}");
        if env::var_os("STACKSTONE_REWRITE").is_some() {
            fs::write(root().join("docs").join(name), &fresh).unwrap();
        }
        for (shown, printed) in page(name).lines().zip(fresh.lines()) {
            assert_eq!(shown, printed, "{name}");
        }
    }
}

#[test]
fn the_students_code_is_that_of_the_examples() {
    let sources = [
        "engine/examples/negamax/recursive.rs",
        "engine/examples/negamax/node_stack.rs",
        "frontend-cli/examples/my_player.rs",
    ];
    let pages = page("negamax.md") + &page("own-player.md");
    let blocks = pages.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    assert_eq!(blocks.clone().count(), sources.len());
    for (block, source) in blocks.zip(sources) {
        assert!(fs::read_to_string(root().join(source)).unwrap().ends_with(block), "{source}");
    }
}

#[test]
fn every_technique_is_taught_defined_and_measured() {
    for technique in Technique::ALL {
        assert!(page("course.md").contains(&format!("`{technique}`")), "{technique}");
        assert!(page("glossary.md").contains(&format!(", `{technique}` |")), "{technique}");
        assert!(page("strength.md").contains(&format!("\n| `{technique}` | ")), "{technique}");
    }
}

/// The row of strength.md's table that a sentence of the course speaks of, up to its score.
fn row_meant_by(clause: &str) -> String {
    let names = Vec::from_iter(clause.split('`').skip(1).step_by(2).map(|it| format!("`{it}`")));
    let rows_in_words = [
        ("only 8 frames", "All but 8 frames"),
        ("arena of 64 moves", "All but 64 moves of the arena"),
        ("half the nodes", "Half of the nodes"),
        ("all four", "`reverse-futility`, `reductions`, `move-count`, `unlikely-moves`"),
        ("every technique switched off", "All"),
    ];
    let in_words = rows_in_words.iter().find(|(words, _)| clause.contains(words));
    in_words.map_or(names.join(", "), |&(_, row)| row.into())
}

#[test]
fn the_course_quotes_each_score_from_its_own_row() {
    let course = page("course.md").replace("\n  ", " ");
    let (pieces, strength) = (Vec::from_iter(course.split(" ± ")), page("strength.md"));
    assert!(pieces.len() > 8);
    for pair in pieces.windows(2) {
        let (before, share) = pair[0].rsplit_once(' ').unwrap();
        let error = pair[1].split(|it: char| !it.is_ascii_digit()).next().unwrap();
        // What the score is of is said in its own paragraph or item, after any earlier score.
        let clause = before.rsplit("\n\n").next().unwrap().rsplit("\n- ").next().unwrap();
        let row = format!("\n| {} | {share} ± {error} |", row_meant_by(clause));
        assert!(strength.contains(&row), "strength.md lacks {row}, for: {clause}");
    }
}

fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-");
    words.chars().filter(|&it| it.is_alphanumeric() || it == '-').collect()
}

#[test]
fn links_and_the_names_of_source_files_lead_somewhere() {
    let mut broken = Vec::new();
    for path in pages() {
        let text = fs::read_to_string(&path).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, wanted) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_anchor = |text: String| {
                text.lines().any(|line| line.starts_with('#') && anchor(line) == wanted)
            };
            if !target.exists()
                || !wanted.is_empty() && !has_anchor(fs::read_to_string(target).unwrap())
            {
                broken.push(format!("{}: {link}", path.display()));
            }
        }
        let is_source = |name: &&str| name.contains("/src/") && !name.contains([' ', '(']);
        let names = text.split('`').filter(is_source).filter(|name| !root().join(name).exists());
        broken.extend(names.map(|name| format!("{}: {name}", path.display())));
    }
    assert!(broken.is_empty(), "{}", broken.join("\n"));
}
