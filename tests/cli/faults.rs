//! Killed, crashed, or run twice on one save: nothing that was saved is lost.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::time::Duration;

use gunbai::store::{self, Home, crash};
use gunbai_rules::dice::{Random, Stream};

use super::desk::{Desk, Run};

/// `GUNBAI_KILLS` raises it.
fn kills() -> u64 {
    std::env::var("GUNBAI_KILLS").ok().and_then(|it| it.parse().ok()).unwrap_or(4)
}

/// Kills a command a random while after its save has first appeared, and gives back what it leaves there.
fn killed(desk: &Desk, line: &str, nth: u64) -> String {
    let _ = std::fs::remove_file(desk.path("killed"));
    let mut child = desk.command(&format!("{line} --save killed")).stdout(Stdio::null()).spawn().expect("it starts");
    while !desk.path("killed").exists() {
        assert!(child.try_wait().expect("it can be asked").is_none() || desk.path("killed").exists());
        std::thread::yield_now();
    }
    std::thread::sleep(Duration::from_micros(Random::new(nth, Stream::Batch, 0).below(120_000) as u64));
    let _ = child.kill();
    child.wait().expect("it ends");
    desk.run("check killed").exits(0);
    desk.read("killed")
}

#[test]
fn a_battle_killed_at_any_moment_plays_on_to_the_same_end() {
    let (desk, line) = (Desk::new(), "fight even-10 --seed 5");
    desk.run(&format!("{line} --save whole")).exits(0);
    for nth in 0..kills() {
        assert!(desk.read("whole").starts_with(&killed(&desk, line, nth)), "kill {nth}");
        desk.run("referee killed --save killed").exits(0);
        assert!(desk.read("killed") == desk.read("whole"), "kill {nth}");
    }
}

#[test]
fn a_campaign_killed_at_any_moment_leaves_the_start_of_the_same_campaign() {
    let (desk, line) = (Desk::new(), "campaign run --players 4 --rounds 3 --seed 5");
    desk.run(&format!("{line} --save whole")).exits(0);
    for nth in 0..kills() {
        assert!(desk.read("whole").starts_with(&killed(&desk, line, nth)), "kill {nth}");
    }
}

#[test]
fn a_copy_that_has_fallen_behind_does_not_save_over_the_other() {
    let desk = Desk::new();
    let mut first = desk.command("referee melee.ron --seed 9 --json --save game");
    let mut first = first.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("\"awaiting\"")));

    desk.orders("referee game --save game", "end; fight a2").exits(0);
    let ahead = desk.read("game");
    first.stdin.take().unwrap().write_all(b"end\n").unwrap();
    assert!(lines.any(|line| line.contains("\"state\"")), "its own game goes on");
    let ended = first.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("another copy of Gunbai"));
    assert_eq!((ended.status.code(), desk.read("game")), (Some(1), ahead));
}

#[test]
fn a_crash_leaves_the_save_and_a_note_of_the_order_that_caused_it() {
    const DOOMED: &str = "GUNBAI_DOOMED";
    if std::env::var_os(DOOMED).is_some() {
        crash::watch(Home::find());
        store::write("playing".as_ref(), &std::fs::read_to_string("game").unwrap()).unwrap();
        crash::attempting("move a1 forward 1");
        panic!("the table fell over");
    }
    let desk = Desk::new();
    desk.run("referee melee.ron --save game").exits(0);
    // A hook is for a whole process, so this test runs itself in another.
    let mut doomed = desk.program(std::env::current_exe().unwrap().to_str().unwrap());
    doomed.args(["a_crash_leaves_the_save", "--nocapture"]).env(DOOMED, "1");
    Run::of(doomed, Vec::new()).complains(&["Gunbai has crashed", "crash-1.txt"]);
    let note = desk.read("home/crashes/crash-1.txt");
    for part in ["the table fell over", "faults.rs", env!("CARGO_PKG_VERSION"), "move a1 forward 1", "crash-1.gunbai"] {
        assert!(note.contains(part), "no `{part}` in:\n{note}");
    }
    assert_eq!(desk.read("home/crashes/crash-1.gunbai"), desk.read("game"));
}

#[cfg(unix)]
#[test]
fn a_folder_that_another_program_keeps_locked_is_still_saved_in() {
    let desk = Desk::new();
    let folder = std::fs::File::open(desk.path(".")).unwrap();
    folder.lock().unwrap();
    desk.run("referee melee.ron --save game").exits(0);
    desk.run("check game").exits(0);
}
