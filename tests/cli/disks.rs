//! A folder that is missing or read-only, or a disk that is full. Nothing that was saved is lost, and a game goes on.

#![allow(clippy::unwrap_used, reason = "clippy knows a test's own body, but not what it calls")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use super::desk::{Desk, Run};

#[track_caller]
pub fn assert_played_on(run: Run, cause: &str) {
    let run = run.exits(1).complains(&[cause]).prints(&["\"winner\""]);
    assert_eq!(run.err.lines().count(), 1, "one warning is enough:\n{}", run.err);
}

/// Puts a save of each kind on a shelf, and has `run` try to change each and to add more.
#[cfg(unix)]
fn assert_nothing_is_lost(cause: &str, run: impl Fn(&Desk, &str, &str) -> Run) {
    let desk = Desk::new();
    fs::create_dir(desk.path("shelf")).unwrap();
    desk.run("referee ford.ron --save shelf/game").exits(0);
    desk.run("campaign new shelf/war --bot charge --seed 1").exits(0);
    desk.write("shelf/landing", include_str!("../saves/campaign-1/mid-landing.gunbai"));
    desk.write("shelf/club", include_str!("../saves/1/honour-ledger.gunbai"));
    let shelf = || {
        let files = fs::read_dir(desk.path("shelf")).unwrap().map(|it| it.unwrap().path());
        files.map(|it| (fs::read(&it).unwrap(), it)).collect::<std::collections::BTreeSet<_>>()
    };
    let before = shelf();
    let battle = desk.run("campaign status shelf/landing --json").json()["battle"]["number"].clone();

    assert_played_on(run(&desk, "fight melee.ron --json --save shelf/game", ""), cause);
    assert_played_on(run(&desk, "campaign referee shelf/war --json", "steward\nsteward"), cause);
    for line in [
        &format!("campaign result shelf/landing --battle {battle} --winner draw --attacker all --defender all"),
        "campaign new shelf/new --bot charge",
        "honour result shelf/club --battle 7 Ann",
        "honour new shelf/new Ann Bob",
        "report shelf/game --quick -o shelf/game.html",
    ] {
        assert_eq!(run(&desk, line, "").exits(1).complains(&[cause]).out, "", "{line}");
    }
    assert!(shelf() == before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_keeps_its_old_saves() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    assert_nothing_is_lost("its folder cannot be written to", |desk, line, orders| {
        let set_mode = |mode| fs::set_permissions(desk.path("shelf"), fs::Permissions::from_mode(mode)).unwrap();
        set_mode(0o555);
        let run = if fs::metadata(desk.path("shelf")).unwrap().uid() == 0 {
            // The superuser can write there, until he gives that power up.
            let mut humbled = desk.program("setpriv");
            humbled.args(["--bounding-set=-dac_override", env!("CARGO_BIN_EXE_gunbai")]).args(line.split(' '));
            Run::of(humbled, orders.into())
        } else {
            desk.feed(line, orders)
        };
        set_mode(0o755);
        run
    });
}

/// A limit on the size of files stands in for a full disk, and binds even the superuser.
#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_keeps_its_old_saves() {
    assert_nothing_is_lost("cannot save: File too large", |desk, line, orders| {
        let mut shell = desk.program("sh");
        let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" \"$@\"";
        shell.args(["-c", script, env!("CARGO_BIN_EXE_gunbai")]).args(line.split(' '));
        Run::of(shell, orders.into())
    });
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_called_that() {
    let error = fs::File::options().write(true).open("/dev/full").unwrap().write_all(b"game").unwrap_err();
    assert!(gunbai::store::explain("game".as_ref(), &error).to_string().contains("the disk is full; free some space"));
}

#[test]
fn a_missing_folder_is_not_made_up() {
    let (desk, cause) = (Desk::new(), "folder does not exist");
    assert_played_on(desk.run("fight melee.ron --json --save nowhere/game"), cause);
    assert_played_on(desk.run("referee ford.ron --json --seed 1 --save ford.ron/game"), cause);
    assert_played_on(desk.run("campaign run --rounds 1 --bot charge --seed 1 --json --save nowhere/war"), cause);
    for line in ["campaign new nowhere/war --bot charge", "honour new nowhere/club Ann"] {
        assert_eq!(desk.run(line).exits(1).complains(&[cause]).out, "");
    }
    assert!(!desk.path("nowhere").exists());
}

/// As when a memory stick is pulled out, and put back.
#[test]
fn when_the_folder_comes_back_the_save_catches_up() {
    let desk = Desk::new();
    fs::create_dir(desk.path("stick")).unwrap();
    desk.run("referee melee.ron --seed 1 --save stick/game").exits(0);
    desk.run("campaign new stick/war --bot charge --seed 1").exits(0);
    for (file, line, orders) in [
        ("game", "referee FILE --json --save FILE", ["move a4 forward 1", "end"]),
        ("war", "campaign referee FILE --json", ["steward", "steward"]),
    ] {
        let save = format!("stick/{file}");
        desk.write("steady", desk.read(&save));
        desk.orders(&line.replace("FILE", "steady"), &orders.join("; ")).exits(0);

        let mut game = desk.command(&line.replace("FILE", &save));
        let mut game = game.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
        for ((from, to), order) in [("stick", "pocket"), ("pocket", "stick")].into_iter().zip(orders) {
            assert!(lines.any(|line| line.starts_with("{\"awaiting\"")));
            fs::rename(desk.path(from), desk.path(to)).unwrap();
            writeln!(game.stdin.as_ref().unwrap(), "{order}").unwrap();
        }
        drop(game.stdin.take());
        lines.for_each(drop);
        let ended = game.wait_with_output().unwrap();
        assert!(String::from_utf8_lossy(&ended.stderr).contains("folder does not exist"), "{file}");
        assert!(ended.status.success() && desk.read(&save) == desk.read("steady"), "{file}");
    }
}

#[test]
fn a_home_that_cannot_be_made_keeps_no_game_from_its_own_file() {
    let desk = Desk::new();
    desk.write("home", "a file is in the way");
    for line in ["referee melee.ron --seed 1 --save game", "campaign new war --bot charge", "honour new club Ann"] {
        assert_eq!(desk.run(line).exits(0).err, "");
    }
    desk.run("check game war club").exits(0);
}
