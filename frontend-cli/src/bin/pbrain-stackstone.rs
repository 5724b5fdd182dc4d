//! Stackstone as a Gomocup program.

fn main() -> std::process::ExitCode {
    stackstone_cli::pbrain_main()
}
