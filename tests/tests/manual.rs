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
    let folder = binary("stackstone-cli", "stackstone-cli").parent().unwrap().to_owned();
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
    for name in ["course.md", "watching.md"] {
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
fn every_technique_is_taught_defined_and_measured() {
    for technique in Technique::ALL {
        assert!(page("course.md").contains(&format!("`{technique}`")), "{technique}");
        assert!(page("glossary.md").contains(&format!(", `{technique}` |")), "{technique}");
        assert!(page("strength.md").contains(&format!("\n| `{technique}` | ")), "{technique}");
    }
}

#[test]
fn the_course_quotes_only_scores_that_were_measured() {
    let (course, strength) = (page("course.md"), page("strength.md"));
    let words = Vec::from_iter(course.split_whitespace().map(|it| it.trim_end_matches(['.', ','])));
    let scores = Vec::from_iter(words.windows(3).filter(|three| three[1] == "±"));
    assert!(scores.len() >= 8);
    for score in scores {
        assert!(strength.contains(&format!("| {} |", score.join(" "))), "{score:?}");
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
