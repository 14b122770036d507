//! A scratch folder in which `gunbai` is run, with a home of its own and no display.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const MELEE: &str = include_str!("melee.ron");

/// The manual's own example.
pub fn ford() -> &'static str {
    let manual = include_str!("../../docs/scenarios.md");
    manual.split("```").nth(1).unwrap().trim_start_matches("ron").trim_start()
}

/// It holds `ford.ron` and `melee.ron`. Its name has spaces and Japanese in it, so every test covers such a path.
pub struct Desk(TempDir);

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Desk {
    pub fn new() -> Desk {
        let desk = Desk(tempfile::Builder::new().prefix("関ヶ原 Ōtani ").tempdir().unwrap());
        desk.write("ford.ron", ford());
        desk.write("melee.ron", MELEE);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Any program, to be run here.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("GUNBAI_HOME", self.path("home"));
        command.env_remove("DISPLAY").env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_gunbai"));
        command.args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Run {
        self.feed(line, "")
    }

    /// Orders are separated by `; `.
    pub fn orders(&self, line: &str, orders: &str) -> Run {
        self.feed(line, orders.replace("; ", "\n"))
    }

    pub fn feed(&self, line: &str, input: impl Into<Vec<u8>>) -> Run {
        Run::of(self.command(line), input.into())
    }
}

impl Run {
    pub fn of(command: Command, input: Vec<u8>) -> Run {
        let mut command = assert_cmd::Command::from_std(command);
        let output = command.write_stdin(input).timeout(Duration::from_secs(300)).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Run { code: output.status.code(), out, err }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Run {
        assert_eq!(self.code, Some(code), "{}\n{}", self.out, self.err);
        self
    }

    /// Standard error holds each of these.
    #[track_caller]
    pub fn complains(self, phrases: &[&str]) -> Run {
        phrases.iter().for_each(|phrase| assert!(self.err.contains(phrase), "no `{phrase}` in:\n{}", self.err));
        self
    }

    #[track_caller]
    pub fn prints(self, phrases: &[&str]) -> Run {
        phrases.iter().for_each(|phrase| assert!(self.out.contains(phrase), "no `{phrase}` in:\n{}", self.out));
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// The values under one key, in output of one object a line.
    pub fn all(&self, key: &str) -> Vec<Value> {
        self.out.lines().filter_map(|line| serde_json::from_str::<Value>(line).unwrap().get(key).cloned()).collect()
    }

    pub fn events(&self, kind: &str) -> Vec<Value> {
        self.all("event").into_iter().filter(|event| event["kind"] == kind).collect()
    }

    /// The last line, which must be a state.
    pub fn state(&self) -> Value {
        serde_json::from_str::<Value>(self.out.lines().last().unwrap()).unwrap().get("state").unwrap().clone()
    }
}
