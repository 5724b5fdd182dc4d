//! Measures the game's size, memory and speed on Linux, for the manual:
//! `cargo run --release -p stackstone-tests --example window_figures`.

use std::{
    fs,
    io::Write,
    thread,
    time::{Duration, Instant},
};

use stackstone_tests::{Desktop, Window, binary, example};

const STARTS: usize = 10;
const KEPT_GAMES: usize = 10_000;
const PRESSES: usize = 100;
const IDLE: Duration = Duration::from_secs(10);

fn idle_percent(window: &Window) -> f64 {
    let before = window.processor_time();
    thread::sleep(IDLE);
    100.0 * (window.processor_time() - before).as_secs_f64() / IDLE.as_secs_f64()
}

fn time_starts(desktop: &Desktop, title: &str) {
    let start = |_| {
        let window = desktop.open("");
        (window.start_up, window.processor_time())
    };
    let (waits, work) = (0..STARTS).map(start).unzip();
    println!("{title}: {}; processor time {}", median_and_worst(waits), median_and_worst(work));
}

/// Keeps copies of a game of 40 moves, and starts and lists with them.
fn with_many_games() {
    let desktop = Desktop::new("figures-many");
    let points =
        (0..40).map(|index| format!("{}{}", char::from(b'a' + index % 8 * 2), index / 8 * 2 + 1));
    drop(desktop.open(&points.collect::<String>()));
    let folder = desktop.data().join("games");
    let game = fs::read(fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path()).unwrap();
    (1..KEPT_GAMES)
        .for_each(|number| fs::write(folder.join(format!("{number}.game")), &game).unwrap());
    time_starts(&desktop, &format!("first frame with {KEPT_GAMES} kept games"));
    let mut window = desktop.open("");
    let before = window.processor_time();
    window.key("g");
    window.wait_for(&format!("{KEPT_GAMES} games"));
    let (time, peak) = (window.processor_time() - before, window.resident_mib("VmHWM"));
    println!("listing them: processor time {time:.0?}, peak resident {peak:.1} MiB");
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    format!(
        "median {:.0?}, worst {:.0?}, of {}",
        times[times.len() / 2],
        times[times.len() - 1],
        times.len()
    )
}

fn main() {
    let (game, with_controller) = (binary("stackstone"), example("virtual_controller"));
    println!("binary: {:.2} MiB", fs::metadata(&game).unwrap().len() as f64 / f64::from(1 << 20));
    let desktop = Desktop::new("figures");
    time_starts(&desktop, "first frame");
    with_many_games();
    println!("idle: {:.2}% of a core", idle_percent(&desktop.open("")));
    println!(
        "idle with a controller: {:.2}% of a core",
        idle_percent(&desktop.run(&mut desktop.command(&with_controller)))
    );

    let thinking = |program| {
        let mut command = desktop.command(program);
        command.args("--level 8 --black engine --white engine h8i9j7".split(' '));
        let mut window = desktop.run(command.env("SDL_AUDIODRIVER", "dummy"));
        window.wait("a move", |screen| screen.stones.len() > 3);
        window
    };
    let mut window = thinking(with_controller);
    // A pipe works the controller, whereas each key would add the time that xdotool takes to start.
    let mut times = Vec::new();
    for button in ["dpleft", "dpright"].iter().cycle().take(PRESSES) {
        let mut set = |state| {
            let began = Instant::now();
            let screen = window.after(1, |window| {
                writeln!(window.process.stdin.as_ref().unwrap(), "{button} {state}").unwrap()
            });
            screen.shows("Thinking").then(|| began.elapsed())
        };
        times.extend(set(1));
        set(0);
    }
    println!("press to frame while thinking: {}", median_and_worst(times));
    drop(window);

    let mut window = thinking(game);
    window.key("u");
    println!("peak resident in play: {:.1} MiB", window.resident_mib("VmHWM"));
    println!("idle with the audio device open: {:.2}% of a core", idle_percent(&window));
}
