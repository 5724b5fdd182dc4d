//! The libretro core: in the real RetroArch, and played through its own interface.

use std::{
    ffi::{c_uint, c_void},
    fs,
    path::Path,
    process::Command,
    slice,
    sync::{
        Mutex,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
};

use embedded_graphics::{
    pixelcolor::{Rgb565, raw::RawU16},
    prelude::*,
    primitives::Rectangle,
};
use stackstone_engine::{Colour, Game, Rule};
use stackstone_firmware_tests::{
    console::Console,
    host::{Host, Panel, Wide},
    picture::Picture,
    process::{Scratch, checkout, output},
};
use stackstone_libretro as retro;
use stackstone_ports::handheld::{Button, SAVED_BYTES, Skin};

fn build(target: Option<&str>) -> String {
    let mut build = Command::new(checkout("tools/run-port"));
    output(build.args(["--build", "libretro"]).args(target)).trim_end().to_owned()
}

/// Runs RetroArch for a second with `home` as its only folder, and gives its last frame.
fn retroarch(home: &Scratch, library: &str) -> Picture {
    let drivers = ["video", "audio", "input", "input_joypad", "menu"];
    let mut config = drivers.map(|driver| format!("{driver}_driver = \"null\"\n")).concat();
    config += "video_gpu_screenshot = false\nnetwork_cmd_enable = false\n";
    for kind in ["savefile", "savestate"] {
        config += &format!("{kind}_directory = \"{}\"\n", home.file(""));
    }
    fs::write(home.file("config"), config).unwrap();
    let mut retroarch = Command::new("retroarch");
    retroarch.env("HOME", home.file("")).env_remove("XDG_CONFIG_HOME");
    retroarch.args([
        "-c",
        &home.file("config"),
        "-L",
        library,
        "--max-frames=60",
        "--max-frames-ss",
    ]);
    output(retroarch.arg(format!("--max-frames-ss-path={}", home.file("shot.png"))));
    Picture::from_png(Path::new(&home.file("shot.png")))
}

#[test]
fn retroarch_shows_the_menu_and_resumes_a_saved_game() {
    let (home, library) = (Scratch::default(), build(None));
    assert_eq!(retroarch(&home, &library).read(Wide::SKIN.title), "STACKSTONE");
    assert!(Path::new(&library).with_extension("info").exists());

    let (mut host, _) = Host::<Wide>::two_players(Rule::Renju, "h8i9j10");
    host.look();
    fs::write(home.file("Stackstone.srm"), host.board.slots.as_flattened()).unwrap();
    assert_eq!(retroarch(&home, &library).read(Wide::SKIN.panel[2]), "move 3: j10");
}

#[test]
fn the_aarch64_core_has_every_function_and_needs_no_library() {
    let library = build(Some("aarch64-unknown-linux-gnu"));
    let listing =
        output(Command::new("readelf").args(["--wide", "-h", "-d", "--dyn-syms", &library]));
    assert!(listing.contains("AArch64") && !listing.contains("NEEDED"), "{listing}");
    assert_eq!(listing.matches(" retro_").count(), 25);
    for line in listing.lines().filter(|line| line.contains("GLOBAL") && line.contains(" UND ")) {
        let name = line.rsplit(' ').next().unwrap();
        assert!(name.starts_with("mem") || ["abort", "bcmp"].contains(&name), "{name}");
    }
}

static DOWN: AtomicU32 = AtomicU32::new(0);
static FRAME: Mutex<Vec<u16>> = Mutex::new(Vec::new());

extern "C" fn environment(_: c_uint, _: *const c_void) -> bool {
    true
}

extern "C" fn input(_: c_uint, _: c_uint, _: c_uint, id: c_uint) -> i16 {
    (DOWN.load(Relaxed) >> id & 1) as i16
}

unsafe extern "C" fn video(pixels: *const c_void, _: c_uint, height: c_uint, pitch: usize) {
    // SAFETY: the core gives that many rows of that many bytes.
    let pixels = unsafe { slice::from_raw_parts(pixels.cast(), height as usize * pitch / 2) };
    *FRAME.lock().unwrap() = pixels.to_vec();
}

struct Frontend;

impl Frontend {
    fn hold(&self, buttons: u32) {
        DOWN.store(buttons, Relaxed);
        (0..3).for_each(|_| retro::retro_run());
    }
}

impl Console for Frontend {
    type Colour = Rgb565;
    const SKIN: Skin<Rgb565> = Wide::SKIN;

    fn press(&mut self, button: Button) {
        use Button::*;
        let pad = [
            Some(Back),
            None,
            None,
            Some(Menu),
            Some(Up),
            Some(Down),
            Some(Left),
            Some(Right),
            Some(Select),
        ];
        self.hold(1 << pad.iter().position(|&it| it == Some(button)).unwrap());
        self.hold(0);
    }

    fn look(&mut self) -> Picture {
        self.hold(0);
        let mut picture = Picture::new(Wide::SIZE);
        for (at, &raw) in
            Rectangle::new(Point::zero(), Wide::SIZE).points().zip(&*FRAME.lock().unwrap())
        {
            picture.set(at, Rgb565::from(RawU16::new(raw)).into());
        }
        picture
    }
}

// One test, since the core's state is global.
#[test]
fn it_plays_a_game_and_a_save_state_brings_back_another() {
    retro::retro_set_environment(Some(environment));
    retro::retro_set_video_refresh(Some(video));
    retro::retro_set_input_state(Some(input));
    assert!(retro::retro_load_game(std::ptr::null()));

    let (mut game, mut state) = (Game::new(Rule::Freestyle, 15).unwrap(), [0; SAVED_BYTES]);
    Frontend.new_game(&[]);
    Frontend.place(&mut game, "g7".parse().unwrap());
    Frontend.await_reply(&mut game);
    // SAFETY: the buffer is as large as the call says.
    assert!(unsafe { retro::retro_serialize(&mut state, retro::retro_serialize_size()) });

    Frontend.press(Button::Menu);
    Frontend.play_a_game(Rule::Renju, Colour::White, "2");
    // SAFETY: as above.
    unsafe {
        assert!(!retro::retro_unserialize(&state, SAVED_BYTES - 1));
        assert!(retro::retro_unserialize(&state, SAVED_BYTES));
    }
    Frontend.wait_for_board(game.position());
}
