//! Why a command ends early, and the exit status that says so.

use std::io;
use std::process::ExitCode;

use gunbai_rules::{Refusal, did_you_mean};

use super::terminal::Terminal;
use crate::store::Failure;

pub(super) enum Stop {
    File(Failure),
    /// Bad input that is not in a file: the cause and the cure, in a sentence.
    Refused(String),
    /// Flags that do not go together.
    Usage(String),
    /// Something went wrong, and has been said already.
    Reported,
    /// Whoever was reading the output has had enough.
    PipeClosed,
}

impl Stop {
    pub fn report(self, terminal: &mut Terminal) -> ExitCode {
        match self {
            Stop::File(failure) => terminal.failure(&failure),
            Stop::Refused(why) => terminal.error(&why),
            Stop::Usage(why) => {
                terminal.error(&why);
                return ExitCode::from(2);
            }
            Stop::Reported => {}
            Stop::PipeClosed => return ExitCode::SUCCESS,
        }
        ExitCode::FAILURE
    }

    /// Ends a command that has carried on past its problems.
    pub fn unless(all_well: bool) -> Result<(), Stop> {
        if all_well { Ok(()) } else { Err(Stop::Reported) }
    }

    /// A flag was given a word that is none of those that it knows.
    pub fn unknown(flag: &str, noun: &str, typed: &str, known: &[&str]) -> Stop {
        let meant = did_you_mean(typed, known.iter().copied());
        let cure = meant.map_or_else(|| format!("use {}", known.join(", ")), |it| format!("did you mean `{it}`?"));
        Stop::Refused(format!("{flag}: there is no {noun} `{typed}`; {cure}"))
    }

    pub fn writing(error: io::Error) -> Stop {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Stop::PipeClosed,
            _ => Stop::Refused(format!("cannot write to standard output: {error}; send it somewhere else")),
        }
    }
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Stop {
        Stop::File(failure)
    }
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Stop {
        Stop::Refused(refusal.0)
    }
}

impl From<String> for Stop {
    fn from(why: String) -> Stop {
        Stop::Refused(why)
    }
}
