//! Stackstone's engine on the command line.

fn main() -> std::process::ExitCode {
    stackstone_cli::main()
}
