//! Measures the game's size, memory and speed on Linux, for the manual:
//! `cargo run --release -p stackstone-tests --example window_figures`.

use std::{
    fs, thread,
    time::{Duration, Instant},
};

use stackstone_tests::{Desktop, Window, binary, example};

const STARTS: usize = 10;
const PRESSES: usize = 100;
const IDLE: Duration = Duration::from_secs(10);

fn peak_resident_mib(window: &Window) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", window.process.id())).unwrap();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
}

fn idle_percent(window: &Window) -> f64 {
    let seconds = || {
        let threads = fs::read_dir(format!("/proc/{}/task", window.process.id())).unwrap();
        let each = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        each.map(|line| line.split(' ').next().unwrap().parse::<f64>().unwrap()).sum::<f64>() / 1e9
    };
    let before = seconds();
    thread::sleep(IDLE);
    100.0 * (seconds() - before) / IDLE.as_secs_f64()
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
    let (game, with_controller) =
        (binary("stackstone", "stackstone"), example("stackstone", "virtual_controller"));
    println!("binary: {:.2} MiB", fs::metadata(&game).unwrap().len() as f64 / f64::from(1 << 20));
    let desktop = Desktop::new("figures");
    println!(
        "first frame: {}",
        median_and_worst((0..STARTS).map(|_| desktop.open("").start_up).collect())
    );
    println!("idle: {:.2}% of a core", idle_percent(&desktop.open("")));
    println!(
        "idle with a controller: {:.2}% of a core",
        idle_percent(&desktop.run(&mut desktop.command(with_controller)))
    );

    let mut command = desktop.command(game);
    command
        .env("SDL_AUDIODRIVER", "dummy")
        .args("--level 8 --black engine --white engine h8i9j7".split(' '));
    let mut window = desktop.run(&mut command);
    window.wait("a move", |screen| screen.stones.len() > 3);
    let mut times = Vec::new();
    while times.len() < PRESSES && window.screen().shows("Thinking") {
        let began = Instant::now();
        window.key("m");
        times.push(began.elapsed());
    }
    println!("key to frame while thinking, with xdotool's own time: {}", median_and_worst(times));
    println!("peak resident in play: {:.1} MiB", peak_resident_mib(&window));
    window.key("u");
    println!("idle with the audio device open: {:.2}% of a core", idle_percent(&window));
}
