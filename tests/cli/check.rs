//! `gunbai check`, and how a bad file is shown.

use serde_json::json;

use super::desk::{Desk, ford};

#[test]
fn scenarios_scripts_and_saves_are_told_apart() {
    let desk = Desk::new();
    desk.write("bold.ron", "Script(format: 1, plan: [(order: Attack)])");
    desk.run("referee ford.ron --save game").exits(0);
    let report = desk.run("check ford.ron bold.ron game --json").exits(0).json();
    let kinds: Vec<_> = report["files"].as_array().unwrap().iter().map(|file| &file["kind"]).collect();
    assert_eq!(json!(kinds), json!(["scenario", "script", "save"]));
}

#[test]
fn every_problem_of_every_file_has_its_place_cause_and_cure() {
    let desk = Desk::new();
    desk.write("bad.ron", ford().replace("title", "titel").replace("\"gunner\"", "\"guner\""));
    let shown = ["bad.ron:3:5", "titel: \"The ford\"", "`title`?", "bad.ron:24:", "gunner", "absent.ron"];
    desk.run("check bad.ron absent.ron ford.ron").exits(1).complains(&shown).prints(&["ford.ron: ok"]);
    let report = desk.run("check bad.ron --json").exits(1).json();
    let cause = "unknown field `titel` in a scenario";
    let first = json!({ "line": 3, "column": 5, "cause": cause, "cure": "did you mean `title`?" });
    assert_eq!((&report["ok"], &report["files"][0]["problems"][0]), (&json!(false), &first));
}

#[test]
fn a_file_comes_before_a_bundled_scenario_but_a_folder_does_not() {
    let desk = Desk::new();
    desk.write("nagashino", ford());
    std::fs::create_dir(desk.path("miyajima")).unwrap();
    desk.run("check nagashino miyajima").exits(0).prints(&["The ford", "miyajima: ok"]);
    desk.run("check even10 .").exits(1).complains(&["did you mean `even-10`?", "folder"]);
}

#[test]
fn a_newer_format_is_refused_with_both_versions() {
    let desk = Desk::new();
    desk.run("referee ford.ron --save game").exits(0);
    desk.write("game", desk.read("game").replacen("\"format\":1", "\"format\":9", 1));
    desk.write("new.ron", ford().replace("format: 1", "format: 9"));
    for command in ["replay game", "fight new.ron"] {
        desk.run(command).exits(1).complains(&["format 9", "format 1"]);
    }
}

#[test]
fn what_is_too_large_or_not_text_is_refused() {
    let desk = Desk::new();
    desk.write("huge.ron", ford().to_owned() + &" ".repeat(2 << 20));
    desk.write("huge.save", "{");
    std::fs::File::options().write(true).open(desk.path("huge.save")).unwrap().set_len((64 << 20) + 1).unwrap();
    desk.write("picture.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    desk.write("empty.ron", "");
    let causes = ["2 MiB", "64 MiB", "not a text file", "is empty"];
    desk.run("check huge.ron huge.save picture.png empty.ron").exits(1).complains(&causes);
}

#[cfg(unix)]
#[test]
fn a_pipe_is_read_once_and_an_endless_device_not_to_its_end() {
    let desk = Desk::new();
    desk.feed("check /dev/stdin", ford()).exits(0).prints(&["The ford"]);
    desk.run("check /dev/zero").exits(1).complains(&["2 MiB"]);
}

#[test]
fn a_very_long_line_is_cut_round_its_problem() {
    let desk = Desk::new();
    let padding = "長".repeat(50_000);
    desk.write("long.ron", ford().replace("title:", &format!("/*{padding}*/ titel: /*{padding}*/")));
    let run = desk.run("check long.ron").exits(1).complains(&["long.ron:3:50010", "titel:"]);
    assert!(run.err.len() < 2000, "{}", run.err);
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let desk = Desk::new();
    let hostile = ford().replace("Takeda", "Ta\u{1b}[2Jke\u{9b}da\u{7}");
    desk.write("hostile.ron", &hostile);
    desk.write("wrong.ron", hostile.replace("name:", "nmae:").replace("\"ronin\"", "\"\u{1b}[2J\""));
    for line in ["fight hostile.ron --seed 1", "referee hostile.ron --json", "referee hostile.ron", "check wrong.ron"] {
        // With colour forced on, nothing is stripped on the way out, just as on a terminal.
        let mut command = desk.command(line);
        command.env("CLICOLOR_FORCE", "1");
        let run = super::desk::Run::of(command, b"state\nmove \x1b[2J forward 1".to_vec());
        let shown = run.out + &run.err;
        assert!(shown.contains("[2Jke"), "{line}: {shown}");
        assert!(!shown.contains("\u{1b}[2J") && !shown.contains(['\u{9b}', '\u{7}']), "{line}");
    }
}
