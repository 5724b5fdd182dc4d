//! A child process that is spoken to in lines, and that never outlives the arena.

use std::{
    fs,
    io::{BufReader, Read, Write},
    process::{Child, ChildStdout, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use crate::Result;

/// The rest of a longer line is dropped.
const MAX_LINE: usize = 1_000;
const WAITING_LINES: usize = 1_000;
/// How long a program has to exit after `END`.
const GRACE: Duration = Duration::from_millis(500);
/// The unit of `/proc`'s times, on every Linux.
const TICK: Duration = Duration::from_millis(10);

/// A line, and when it came.
type Stamped = (String, Instant);

pub struct Process {
    child: Child,
    lines: Receiver<Stamped>,
    verbose: bool,
}

impl Process {
    /// Starts a command, which is split into words as a shell would do it.
    pub fn spawn(line: &str, verbose: bool) -> Result<Self> {
        let words = shlex::split(line).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or_else(|| format!("{line:?} is not a whole command"))?;
        let mut command = Command::new(program);
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(target_os = "linux")]
        die_with_this_thread(&mut command);
        let mut child = command.spawn().map_err(|error| format!("can't run {program}: {error}"))?;
        let stdout = child.stdout.take().ok_or("the program has no output")?;
        let (sender, lines) = mpsc::sync_channel(WAITING_LINES);
        thread::spawn(move || pump(stdout, &sender));
        Ok(Self { child, lines, verbose })
    }

    /// Sends whole lines. If the program has gone, the next [`Self::receive`] says so.
    pub fn send(&mut self, text: &str) {
        text.lines().for_each(|line| self.log("<", line));
        if let Some(stdin) = &mut self.child.stdin {
            let _ = stdin.write_all(text.as_bytes());
        }
    }

    pub fn receive(&self, deadline: Instant) -> std::result::Result<Stamped, RecvTimeoutError> {
        let (line, at) =
            self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()))?;
        self.log(">", &line);
        if at > deadline { Err(RecvTimeoutError::Timeout) } else { Ok((line, at)) }
    }

    /// Drops what the program has said unasked, so that none of it is taken for an answer.
    pub fn drain(&self) {
        self.lines.try_iter().take(WAITING_LINES).for_each(|(line, _)| self.log(">", &line));
    }

    /// The most that has been resident; zero where the system does not tell.
    pub fn peak_kib(&self) -> u64 {
        let status = self.proc_file("status");
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        peak.and_then(|peak| peak.split_whitespace().next()?.parse().ok()).unwrap_or(0)
    }

    /// The processor time of all its threads; zero where the system does not tell.
    pub fn cpu_time(&self) -> Duration {
        let stat = self.proc_file("stat");
        // User and system time are the 12th and 13th fields after the name, which may hold spaces.
        let fields = stat.rsplit(')').next().unwrap_or_default().split_whitespace();
        TICK * fields.skip(11).take(2).filter_map(|ticks| ticks.parse::<u32>().ok()).sum::<u32>()
    }

    fn proc_file(&self, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", self.child.id())).unwrap_or_default()
    }

    fn log(&self, direction: &str, line: &str) {
        if self.verbose {
            eprintln!("{} {direction} {line}", self.child.id());
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.send("END\n");
        // Its output ends when it does.
        let deadline = Instant::now() + GRACE;
        while self.receive(deadline).is_ok() {}
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Passes on lines, which may end in CR, LF or both.
fn pump(stdout: ChildStdout, sender: &SyncSender<Stamped>) {
    let mut line = Vec::new();
    for byte in BufReader::new(stdout).bytes().map_while(std::io::Result::ok) {
        if !matches!(byte, b'\r' | b'\n') {
            line.extend((line.len() < MAX_LINE).then_some(byte));
        } else if !line.is_empty() {
            let text = String::from_utf8_lossy(&line).replace(char::is_control, " ");
            if sender.send((text.trim().into(), Instant::now())).is_err() {
                return;
            }
            line.clear();
        }
    }
}

/// Some programs spin for ever once their input ends, as it does when the arena is killed.
#[cfg(target_os = "linux")]
fn die_with_this_thread(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `prctl` is a bare system call, which is safe to make between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong);
            Ok(())
        });
    }
}
