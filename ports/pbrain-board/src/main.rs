//! `pbrain-board PORT` is a Gomocup engine whose thinking is done by a board on that serial port.
//! For a manager that passes no arguments, a copy named `pbrain-board-COM3.exe` uses `COM3`.

use std::{
    env,
    io::{self, BufRead, BufReader, ErrorKind, Write},
    mem,
    path::Path,
    process::{self, ExitCode},
    sync::{
        Arc,
        mpsc::{self, Receiver},
    },
    thread,
    time::{Duration, Instant},
};

use serial2::SerialPort;

const USAGE: &str = "name the board's serial port: run `pbrain-board /dev/ttyACM0`, or on Windows \
                     a copy of this program that is called pbrain-board-COM3.exe";
const BAUD: u32 = 115_200;
const RETRY: Duration = Duration::from_millis(250);
const PATIENCE: Duration = Duration::from_secs(10);
/// The first line ends any that was left half sent.
const END: &[u8] = b"\nEND\n";

fn port_name() -> Option<String> {
    let mut arguments = env::args();
    let program = arguments.next()?;
    let in_name = Path::new(&program).file_stem()?.to_str()?.strip_prefix("pbrain-board-");
    arguments.next().or(in_name.map(str::to_owned)).filter(|name| !name.starts_with('-'))
}

type Replies = Receiver<io::Result<Vec<u8>>>;

/// Reads on a thread of its own, so that waiting for a line does not rest on the driver's time limits.
fn listen(port: Arc<SerialPort>) -> Replies {
    let (sender, replies) = mpsc::channel();
    thread::spawn(move || {
        // A byte at a time, since under Wine a read waits until its whole buffer is full.
        let (mut port, mut line) = (BufReader::with_capacity(1, &*port), Vec::new());
        loop {
            match port.read_until(b'\n', &mut line) {
                Ok(0) => return sender.send(Err(ErrorKind::UnexpectedEof.into())),
                Ok(_) => sender.send(Ok(mem::take(&mut line)))?,
                Err(error) if error.kind() == ErrorKind::TimedOut => {}
                Err(error) => return sender.send(Err(error)),
            }
        }
    });
    replies
}

/// Drops lines up to one that holds `wanted`, and says whether it came in time.
fn skip_to(replies: &Replies, wanted: &str, deadline: Instant) -> io::Result<bool> {
    while let Some(left) = deadline.checked_duration_since(Instant::now()) {
        let Ok(line) = replies.recv_timeout(left) else { break };
        if String::from_utf8_lossy(&line?).contains(wanted) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Ends the last manager's game, and drops all that the board has said, to it or on starting up.
fn greet(port: &SerialPort, replies: &Replies) -> io::Result<()> {
    port.write_all(END)?;
    // A board on a UART resets at `END`, and hears nothing meanwhile. It names a command that it does
    // not know, so each try has an answer of its own, after which nothing more is on its way.
    for (count, letter) in (1..).zip('A'..='I') {
        port.write_all(format!("\nHELLO{letter}\n").as_bytes())?;
        let answer = format!("UNKNOWN command HELLO{letter}");
        if skip_to(replies, &answer, Instant::now() + RETRY * count)? {
            return Ok(());
        }
    }
    Err(io::Error::other("no Stackstone firmware answers there"))
}

fn pass_commands(port: &SerialPort) -> io::Result<()> {
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        if line.trim_ascii().eq_ignore_ascii_case(b"END") {
            break;
        }
        port.write_all(&[&line[..], b"\n"].concat())?;
    }
    // Nothing may follow `END`, not even what the board says when it has reset.
    mem::forget(io::stdout().lock());
    port.write_all(END)?;
    port.flush()
}

fn connect(name: &str) -> io::Result<()> {
    let mut port = SerialPort::open(name, BAUD)?;
    port.set_read_timeout(RETRY)?;
    port.set_write_timeout(PATIENCE)?;
    // A Pico takes DTR for the manager's presence. A pty has no such wire, and needs none.
    let _ = port.set_dtr(true);
    let (port, name) = (Arc::new(port), name.to_owned());
    let replies = listen(Arc::clone(&port));
    greet(&port, &replies)?;
    thread::spawn(move || process::exit(finish(&name, pass_commands(&port)).into()));
    replies.iter().try_for_each(|line| io::stdout().write_all(&line?))
}

/// A manager shows what follows `ERROR`, and may hide standard error.
fn finish(name: &str, result: io::Result<()>) -> u8 {
    let Err(error) = result else { return 0 };
    let _ = writeln!(io::stdout(), "ERROR {name}: {error}");
    1
}

fn main() -> ExitCode {
    let Some(name) = port_name() else {
        println!("ERROR {USAGE}");
        return ExitCode::from(2);
    };
    finish(&name, connect(&name)).into()
}
