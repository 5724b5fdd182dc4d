//! The checkout, its programs, and room to work in.

use std::{
    collections::BTreeSet,
    env, fs,
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, PoisonError},
};

/// The root of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate lies in the workspace")
}

/// Builds the workspace's program `name`, in the running test's own profile, and gives its path.
pub fn binary(name: &str) -> PathBuf {
    build("--bin", name)
}

/// As [`binary`], for an example.
pub fn example(name: &str) -> PathBuf {
    build("--example", name)
}

fn build(kind: &str, name: &str) -> PathBuf {
    static BUILT: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    let folder = profile_folder();
    // The lock is held while cargo runs, so that no test starts a program that is being replaced.
    let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    if !built.contains(name) {
        let profile = folder.file_name().filter(|&profile| profile != "debug");
        // With the whole workspace's features, or the engine would be compiled again for each package.
        let build = Command::new(env!("CARGO"))
            .args(["build", "--quiet", "--workspace", kind, name, "--profile"])
            .arg(profile.unwrap_or("dev".as_ref()))
            .arg("--target-dir")
            .arg(folder.parent().expect("a profile's folder lies in the target folder"))
            .current_dir(root())
            .output()
            .expect("cargo runs");
        assert!(build.status.success(), "{}", String::from_utf8_lossy(&build.stderr));
        built.insert(name.to_owned());
    }
    let folder = if kind == "--example" { folder.join("examples") } else { folder };
    folder.join(name).with_extension(env::consts::EXE_EXTENSION)
}

/// An empty folder for one test. It stays in `target/` until the next run, to be looked at.
pub fn scratch(name: &str) -> PathBuf {
    let folder = profile_folder().join("scratch").join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).expect("the target folder is writable");
    folder
}

/// Such as `target/debug`, whose `deps` holds the running test.
fn profile_folder() -> PathBuf {
    let test = env::current_exe().expect("the running test has a path");
    test.ancestors().nth(2).expect("tests lie in target/PROFILE/deps").to_owned()
}
