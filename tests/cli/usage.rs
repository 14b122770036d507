//! What every command has in common: exit statuses, colour and pipes.

use std::process::Stdio;

use super::desk::{Desk, Run};

#[test]
fn wrong_usage_exits_2_and_prints_no_result() {
    let desk = Desk::new();
    let lines = [
        "fight",
        "check",
        "list --all",
        "fight ford.ron --seed minus",
        "simulate",
        "simulate ford.ron --games 0",
        "simulate ford.ron --games 1 --threads 0",
        "--seed 1 fight ford.ron",
    ];
    for line in lines {
        assert_eq!(desk.run(line).exits(2).out, "", "{line}");
    }
    desk.run("fihgt ford.ron").exits(2).complains(&["did you mean `fight`?"]);
    desk.run("--help").exits(0).prints(&["referee", "simulate", "continue"]);
}

#[test]
fn colour_is_for_terminals_that_want_it() {
    let desk = Desk::new();
    let coloured = |variables: &[&str]| {
        let mut command = desk.command("list");
        command.envs(variables.iter().map(|name| (name, "1")));
        Run::of(command, Vec::new()).out.contains('\u{1b}')
    };
    assert_eq!([&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(coloured), [false, true, false]);
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let desk = Desk::new();
    for line in ["list", "fight ford.ron", "referee ford.ron --json --seed 1", "odds archer ronin", "check ford.ron"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = desk.command(line).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), String::from_utf8(output.stderr).unwrap()),
            (Some(0), String::new()),
            "{line}"
        );
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_a_command_and_a_flag_from_the_script() {
    let desk = Desk::new();
    desk.write("gunbai.bash", desk.run("completions bash").exits(0).out);
    for (words, last, completed) in
        [("gunbai simu", "simu", "simulate"), ("gunbai fight --atta", "--atta", "--attacker")]
    {
        let ask = format!(
            "source gunbai.bash; COMP_WORDS=({words}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); \
             _gunbai gunbai {last} ''; echo \"${{COMPREPLY[@]}}\""
        );
        let mut bash = desk.program("bash");
        bash.args(["-c", &ask]);
        super::desk::Run::of(bash, Vec::new()).exits(0).prints(&[completed]);
    }
}
