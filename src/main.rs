//! The `gunbai` command.

fn main() -> std::process::ExitCode {
    gunbai::cli::run()
}
