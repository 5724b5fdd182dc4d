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
    println!("peak resident in play: {:.1} MiB", peak_resident_mib(&window));
    println!("idle with the audio device open: {:.2}% of a core", idle_percent(&window));
}
