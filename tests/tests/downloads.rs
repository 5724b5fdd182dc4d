//! What `tools/package` left in `target/dist/`, unpacked and run as a user would run it.
//!
//! `tools/test --downloads` builds it all, sets up the emulators, and runs these.
#![cfg(target_os = "linux")]

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::{Mutex, MutexGuard, PoisonError},
};

use stackstone_tests::{Desktop, Window, root, scratch};

const WINDOWS: &str = "stackstone-windows-x86_64.zip";
const GOMOCUP: &str = "stackstone-gomocup.zip";
const X86_64: &str = "stackstone-linux-x86_64.tar.gz";
const AARCH64: &str = "stackstone-linux-aarch64.tar.gz";
const PROGRAMS: [&str; 3] = ["stackstone", "stackstone-cli", "pbrain-stackstone"];
const LARGEST_GAME: u64 = 10 << 20;
const GLIBC_MINOR: u32 = 28;

fn dist() -> PathBuf {
    root().join("target/dist")
}

#[track_caller]
fn output(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into()
}

/// Unpacks an archive in `place`, and gives the one folder that it holds.
fn unpack(archive: &str, place: &Path) -> PathBuf {
    let [tool, flag] = if archive == WINDOWS { ["unzip", "-q"] } else { ["tar", "-xzf"] };
    output(Command::new(tool).arg(flag).arg(dist().join(archive)).current_dir(place));
    place.join(archive.split_once('.').unwrap().0)
}

fn setting(name: &str) -> PathBuf {
    env::var_os(name).expect("tools/check-downloads sets it").into()
}

fn under_qemu(desktop: &Desktop, program: PathBuf) -> Command {
    let mut command = desktop.command("qemu-aarch64");
    command.arg("-L").arg(setting("QEMU_LD_PREFIX")).arg(program);
    command
}

/// The tests' own Windows, with no stored games, a second drive, and the zip unpacked.
struct Wine {
    desktop: Desktop,
    programs: PathBuf,
    _alone: MutexGuard<'static, ()>,
}

impl Wine {
    fn new(name: &str, dpi: u32) -> Self {
        static PREFIX: Mutex<()> = Mutex::new(());
        let alone = PREFIX.lock().unwrap_or_else(PoisonError::into_inner);
        let desktop = Desktop::new(name);
        let wine = Self { programs: unpack(WINDOWS, &desktop.home), desktop, _alone: alone };
        let _ = fs::remove_dir_all(Self::data());
        let link = setting("WINEPREFIX").join("dosdevices/d:");
        let _ = fs::remove_file(&link);
        fs::create_dir(wine.drive_d()).unwrap();
        std::os::unix::fs::symlink(wine.drive_d(), link).unwrap();
        let scale = r"reg|add|HKCU\Control Panel\Desktop|/v|LogPixels|/t|REG_DWORD|/f|/d";
        let status = wine
            .tool("wine")
            .args(scale.split('|'))
            .arg(dpi.to_string())
            .stdout(Stdio::null())
            .status();
        assert!(status.unwrap().success());
        wine.shut_down();
        wine
    }

    fn data() -> PathBuf {
        let users = fs::read_dir(setting("WINEPREFIX").join("drive_c/users")).unwrap();
        let user = users.map(|it| it.unwrap().path()).find(|it| !it.ends_with("Public"));
        user.unwrap().join("AppData/Roaming/stackstone")
    }

    fn drive_d(&self) -> PathBuf {
        self.desktop.home.join("drive")
    }

    fn tool(&self, name: &str) -> Command {
        let mut command = self.desktop.command(name);
        command.env("WINEPREFIX", setting("WINEPREFIX")).env("WINEDEBUG", "-all");
        command.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
        command.env("LC_ALL", "C.UTF-8").env_remove("SDL_VIDEODRIVER");
        command
    }

    fn command(&self, program: &str) -> Command {
        let mut command = self.tool("wine");
        command.arg(self.programs.join(program).with_extension("exe"));
        command
    }

    fn shut_down(&self) {
        for flag in ["--kill", "--wait"] {
            let _ = self.tool("wineserver").arg(flag).status();
        }
    }
}

impl Drop for Wine {
    fn drop(&mut self) {
        self.shut_down();
    }
}

fn play(window: &mut Window, points: &[&str]) {
    for point in points {
        window.wait_for("Your move");
        window.click(&format!("@{point}"));
    }
    window.wait_for("Your move");
}

/// Plays the computer, kills the game, finds the same stones at the next start, and plays to the end.
fn play_and_resume(desktop: &Desktop, game: impl Fn() -> Command) {
    let mut window = desktop.run(&mut game());
    play(&mut window, &["a1", "o15"]);
    let stones = window.screen().stones.clone();
    assert_eq!(stones.len(), 4);
    assert!(window.brightness("@a1") < 80 && window.brightness("@o1") > 120, "stone and wood");
    drop(window);

    let mut window = desktop.run(&mut game());
    assert_eq!(window.screen().stones, stones);
    // Points this far apart make no five, and stop none.
    let points = "aceimo".chars().flat_map(|x| [1, 3, 5, 11, 13, 15].map(|y| format!("{x}{y}")));
    for point in points {
        let screen = window.wait("a turn", |it| it.shows("Your move") || it.shows("You lose"));
        if screen.shows("Your move") && !screen.stones.contains_key(&point) {
            window.click(&format!("@{point}"));
        }
    }
    window.wait_for("You lose");
}

#[test]
#[ignore = "needs the downloads"]
fn every_file_has_its_checksum() {
    let checked = output(Command::new("shasum").args(["-c", "SHA256SUMS"]).current_dir(dist()));
    for file in [WINDOWS, X86_64, AARCH64, "web/index.html", "firmware/stackstone-gba.gba"] {
        assert!(checked.contains(&format!("{file}: OK")), "{file}");
    }
}

#[test]
#[ignore = "needs the downloads"]
fn each_download_has_the_licences_of_what_is_in_it() {
    let place = scratch("downloads-licences");
    let game = ["SIL OPEN FONT LICENSE", "\nab_glyph "];
    let sdl = ["Sam Lantinga", "Signal 11 Software", "\nsdl2-sys "];
    for (folder, parts) in [
        (unpack(WINDOWS, &place), [&game[..], &sdl, &["MinGW-w64", "\nwindows-sys "]].concat()),
        (unpack(X86_64, &place), [&game[..], &sdl].concat()),
        (unpack(AARCH64, &place), game.into()),
        (dist().join("web"), game.into()),
        (dist().join("firmware"), vec!["\ncortex-m-rt ", "\nesp-hal "]),
    ] {
        let text = fs::read_to_string(folder.join("LICENSES.txt")).unwrap();
        for part in parts.iter().chain(&["Apache License", "Permission is hereby", "\nheapless "]) {
            assert!(text.contains(part), "{} lacks {part:?}", folder.display());
        }
    }
}

#[test]
#[ignore = "needs the downloads"]
fn each_zip_of_the_c_library_holds_the_one_folder_that_its_sdk_takes() {
    for (sdk, folder, files) in [
        ("arduino", "Stackstone/", ["library.properties", "src/esp32s3/libstackstone.a"]),
        ("esp-idf", "stackstone/", ["idf_component.yml", "xtensa/libstackstone.a"]),
        ("pico-sdk", "stackstone/", ["CMakeLists.txt", "arm/libstackstone.a"]),
        ("c", "stackstone/", ["stackstone.h", "thumbv7m-none-eabi/libstackstone.a"]),
    ] {
        let zip = dist().join(format!("firmware/stackstone-{sdk}.zip"));
        let names = output(Command::new("unzip").arg("-Z1").arg(zip));
        let names = Vec::from_iter(names.lines().map(|it| it.strip_prefix(folder).expect(it)));
        assert!(files.iter().chain(&["LICENSES.txt"]).all(|it| names.contains(it)), "{names:?}");
    }
}

#[test]
#[ignore = "needs the downloads"]
fn the_firmwares_files_for_windows_start() {
    let wine = Wine::new("downloads-firmware", 96);
    let folder = wine.drive_d();
    let host = folder.join("host.exe");
    let source = root().join("tests/firmware/c/libretro_windows.c");
    output(Command::new("x86_64-w64-mingw32-gcc").arg(source).arg("-o").arg(&host));
    let core = dist().join("firmware/libretro-windows-x86_64/stackstone_libretro.dll");
    assert_eq!(output(wine.tool("wine").arg(host).arg(core)).trim_end(), "a picture of 320 by 240");

    let named = folder.join("pbrain-board-COM99.exe");
    fs::copy(dist().join("firmware/pbrain-board.exe"), &named).unwrap();
    assert!(wine.tool("wine").arg(named).output().unwrap().stdout.starts_with(b"ERROR COM99: "));
}

#[test]
#[ignore = "needs the downloads"]
fn the_game_is_small() {
    let place = scratch("downloads-sizes");
    for (archive, game) in
        [(WINDOWS, "stackstone.exe"), (X86_64, "stackstone"), (AARCH64, "stackstone")]
    {
        let bytes = unpack(archive, &place).join(game).metadata().unwrap().len();
        assert!(bytes < LARGEST_GAME, "the game in {archive} has {bytes} bytes");
    }
}

#[test]
#[ignore = "needs the downloads"]
fn the_linux_programs_need_only_an_old_glibc() {
    let place = scratch("downloads-glibc");
    let glibc = ["[libc.", "[libm.", "[libdl.", "[libpthread.", "[librt.", "[ld-linux"];
    for archive in [X86_64, AARCH64] {
        let folder = unpack(archive, &place);
        for program in PROGRAMS {
            let facts = output(Command::new("readelf").arg("-dV").arg(folder.join(program)));
            let versions = facts.split("Name: GLIBC_2.").skip(1);
            let minors = versions.map(|it| it.split(['.', ' ']).next().unwrap().parse::<u32>());
            let newest = minors.map(Result::unwrap).max().unwrap();
            assert!(newest <= GLIBC_MINOR, "{program} in {archive} needs glibc 2.{newest}");

            let needed = facts.lines().filter(|line| line.contains("(NEEDED)"));
            let others: Vec<_> = needed
                .filter_map(|line| line.split(' ').next_back())
                .filter(|name| !glibc.iter().any(|part| name.starts_with(part)))
                .collect();
            let uses_systems_sdl = (archive, program) == (AARCH64, "stackstone");
            assert_eq!(others, uses_systems_sdl.then_some("[libSDL2-2.0.so.0]").as_slice());
        }
    }
}

#[test]
#[ignore = "needs the downloads"]
fn the_windows_game_stands_alone_with_no_console() {
    let folder = unpack(WINDOWS, &scratch("downloads-headers"));
    let system = setting("WINEPREFIX").join("drive_c/windows/system32");
    for program in PROGRAMS {
        let file = folder.join(program).with_extension("exe");
        let facts = output(Command::new("x86_64-w64-mingw32-objdump").arg("-p").arg(file));
        assert_eq!(facts.contains("(Windows GUI)"), program == "stackstone");
        let facts = facts.to_lowercase();
        let libraries: Vec<_> =
            facts.lines().filter_map(|it| it.strip_prefix("\tdll name: ")).collect();
        assert!(libraries.contains(&"kernel32.dll"));
        for name in libraries {
            assert!(name.starts_with("api-ms-") || system.join(name).exists(), "it needs {name}");
        }
    }
    let game = fs::read(folder.join("stackstone.exe")).unwrap();
    let holds = |bytes: &[u8]| game.windows(bytes.len()).any(|part| part == bytes);
    let version = format!("ProductVersion\0{}\0", env!("CARGO_PKG_VERSION"));
    assert!(holds(&version.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()));
    assert!(holds(&fs::read(root().join("frontend-sdl/packaging/stackstone.png")).unwrap()));
}

/// The processors' vector instructions differ, so this also holds NEON's sums to those of x86-64.
#[test]
#[ignore = "needs the downloads"]
fn every_platform_searches_alike() {
    let wine = Wine::new("downloads-bench", 96);
    let desktop = &wine.desktop;
    let [x86_64, aarch64] = [X86_64, AARCH64].map(|archive| unpack(archive, &desktop.home));
    let everywhere = |program| {
        let linux = desktop.command(x86_64.join(program));
        [linux, wine.command(program), under_qemu(desktop, aarch64.join(program))]
    };
    let line_of = |command: &mut Command, is_it: fn(&str) -> bool| {
        output(command).lines().find(|line| is_it(line)).unwrap().to_owned()
    };
    for profile in ["desktop", "tiny"] {
        let signatures = everywhere("stackstone-cli").map(|mut command| {
            command.args(["bench", "--nodes", "20000", "--profile", profile]);
            line_of(&mut command, |line| line.starts_with("signature"))
        });
        assert!(signatures.iter().all(|it| *it == signatures[0]), "{profile}: {signatures:?}");
    }

    let script = desktop.home.join("script");
    fs::write(&script, "START 15\nINFO max_node 5000\nINFO timeout_turn 60000\nTURN 7,7\n")
        .unwrap();
    let moves = everywhere("pbrain-stackstone").map(|mut command| {
        command.stdin(fs::File::open(&script).unwrap());
        line_of(&mut command, |line| line.starts_with(char::is_numeric))
    });
    assert!(moves.iter().all(|it| *it == moves[0]), "{moves:?}");
}

/// Gomocup's judge looks at the zip's root alone, and Piskvork guesses among several programs.
#[test]
#[ignore = "needs the downloads"]
fn the_zip_for_gomocup_is_flat_and_its_one_program_plays() {
    let (wine, zip) = (Wine::new("downloads-gomocup", 96), dist().join(GOMOCUP));
    let names = output(Command::new("unzip").arg("-Z1").arg(&zip));
    let mut names = Vec::from_iter(names.lines());
    names.sort();
    assert_eq!(names, ["LICENSES.txt", "pbrain-stackstone.exe"]);

    let folder = wine.drive_d();
    output(Command::new("unzip").arg("-q").arg(zip).current_dir(&folder));
    let script = "START 20\r\nINFO timeout_turn 1000\r\nINFO max_memory 367001600\r\nINFO rule 0\r\n\
                  BOARD\r\n0,0,1\r\n9,9,2\r\n1,0,1\r\n9,11,2\r\n2,0,1\r\n11,9,2\r\n3,0,1\r\n7,7,2\r\nDONE\r\n";
    fs::write(folder.join("script"), script).unwrap();
    let mut engine = wine.tool("wine");
    engine.arg(folder.join(names[1])).stdin(fs::File::open(folder.join("script")).unwrap());
    assert_eq!(output(&mut engine).lines().last(), Some("4,0"));
}

#[test]
#[ignore = "needs the downloads"]
fn a_game_is_played_and_resumed_on_windows() {
    let wine = Wine::new("downloads-windows", 96);
    play_and_resume(&wine.desktop, || wine.command("stackstone"));
    assert!(Wine::data().join("games").is_dir());
}

#[test]
#[ignore = "needs the downloads"]
fn windows_paths_read_as_usual_and_every_drive_is_reached() {
    let wine = Wine::new("downloads-drives", 96);
    fs::create_dir(wine.drive_d().join("棋谱")).unwrap();
    let mut window = wine.desktop.run(wine.command("stackstone").arg("h8i9"));
    window.key("ctrl+s");
    window.type_text(r"C:\users");
    assert!(window.key("Return").texts.contains(&r"C:\users".into()));
    window.click("Up");
    assert!(window.click("Up").shows("This PC"));
    assert!(window.key("Return").shows("This PC"), "no file belongs beside the drives");
    window.click(&r"D:\".escape_debug().to_string());
    window.click("棋谱");
    window.click("Save");
    window.wait_for(r"Saved D:\棋谱\game-1.sgf");

    fs::write(wine.drive_d().join("my game.sgf"), "(;B[aa];W[bb];B[cc];W[dd])").unwrap();
    window.key("ctrl+o");
    window.type_text(r#""d:\my game.sgf""#);
    assert_eq!(window.key("Return").stones.len(), 4);
    assert!(fs::read_to_string(wine.drive_d().join("棋谱/game-1.sgf")).unwrap().contains("B[hh]"));
}

/// A program that Windows had to stretch would be told of fewer pixels than the display has.
#[test]
#[ignore = "needs the downloads"]
fn at_150_percent_windows_gives_the_game_its_true_pixels() {
    let wine = Wine::new("downloads-density", 144);
    let mut window = wine.desktop.run(&mut wine.command("stackstone"));
    assert_eq!(window.screen().size, (1152, 720), "as much of the display as a first window takes");
    play(&mut window, &["o1"]);
    assert!(window.brightness("@o1") < 80);
}

#[test]
#[ignore = "needs the downloads"]
fn a_game_is_played_and_resumed_on_aarch64() {
    let desktop = Desktop::new("downloads-aarch64");
    let game = unpack(AARCH64, &desktop.home).join("stackstone");
    play_and_resume(&desktop, || under_qemu(&desktop, game.clone()));
}

#[test]
#[ignore = "needs the downloads"]
fn the_linux_game_is_installed_played_from_its_menu_entry_and_removed() {
    let desktop = Desktop::new("downloads-linux");
    let folder = unpack(X86_64, &desktop.home);
    let home = desktop.home.join("a home");
    let install = |arguments: &[&str]| {
        output(desktop.command(folder.join("install")).env("HOME", &home).args(arguments))
    };
    install(&[]);
    let entry = home.join(".local/share/applications/stackstone.desktop");
    assert_eq!(output(Command::new("desktop-file-validate").arg(&entry)), "");
    let text = fs::read_to_string(&entry).unwrap();
    let line = text.lines().find_map(|line| line.strip_prefix("Exec=")).unwrap();
    play_and_resume(&desktop, || {
        let mut command = desktop.command("sh");
        command.arg("-c").arg(format!("exec {}", line.replace("%f", ""))).env("HOME", &home);
        command
    });

    install(&["--remove"]);
    let left = output(Command::new("find").arg(&home).args(["-type", "f"]));
    assert!(left.contains("/games/"), "the games are kept");
    assert!(left.lines().all(|file| file.contains("/.local/share/stackstone/")), "{left}");
}
