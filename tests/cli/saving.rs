//! A save that fails leaves the old file whole and the game running.

use std::fs;

use super::desk::{Desk, Run, ford};

#[track_caller]
fn assert_played_on(run: Run, cause: &str) {
    let run = run.exits(1).complains(&[cause]).prints(&["\"winner\""]);
    assert_eq!(run.err.lines().count(), 1, "one warning is enough:\n{}", run.err);
}

#[test]
fn a_missing_folder_is_not_made_up() {
    let desk = Desk::new();
    assert_played_on(desk.run("fight ford.ron --json --save nowhere/game"), "folder does not exist");
    assert_played_on(desk.run("referee ford.ron --json --seed 1 --save ford.ron/game"), "folder does not exist");
}

#[test]
fn only_a_save_is_saved_over() {
    let desk = Desk::new();
    desk.write("notes.json", "{\"mine\": true}");
    assert_played_on(desk.run("fight ford.ron --json --save ford.ron"), "not a saved game");
    assert_played_on(desk.run("fight ford.ron --json --save notes.json"), "not a saved game");
    assert_played_on(desk.run("fight ford.ron --json --save ."), "a folder");
    assert_eq!((desk.read("ford.ron").as_str(), desk.read("notes.json").as_str()), (ford(), "{\"mine\": true}"));
    desk.write("empty", "");
    desk.run("referee ford.ron --save empty").exits(0);
}

#[test]
fn a_read_only_save_is_left_alone() {
    let desk = Desk::new();
    desk.run("referee ford.ron --save game").exits(0);
    let (old, mut permissions) = (desk.read("game"), fs::metadata(desk.path("game")).unwrap().permissions());
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("game"), permissions).unwrap();
    assert_played_on(desk.run("fight ford.ron --json --save game"), "read-only");
    assert_eq!(desk.read("game"), old);
}

#[cfg(target_os = "linux")]
#[test]
fn a_read_only_folder_keeps_its_old_save() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};

    let (desk, line) = (Desk::new(), "fight ford.ron --json --save shelf/game");
    fs::create_dir(desk.path("shelf")).unwrap();
    desk.run("referee ford.ron --save shelf/game").exits(0);
    let old = desk.read("shelf/game");
    let set_mode = |mode| fs::set_permissions(desk.path("shelf"), fs::Permissions::from_mode(mode)).unwrap();
    set_mode(0o555);
    let run = if fs::metadata(desk.path("shelf")).unwrap().uid() == 0 {
        // The superuser can write there, until he gives that power up.
        let mut humbled = desk.program("setpriv");
        humbled.args(["--bounding-set=-dac_override", env!("CARGO_BIN_EXE_gunbai")]).args(line.split(' '));
        Run::of(humbled, Vec::new())
    } else {
        desk.run(line)
    };
    set_mode(0o755);
    assert_played_on(run, "cannot save");
    assert_eq!(desk.read("shelf/game"), old);
}

/// A limit on the size of files stands in for a full disk, and binds even the superuser.
#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_leaves_the_old_save_whole() {
    let desk = Desk::new();
    desk.run("referee ford.ron --save game").exits(0);
    let (old, files) = (desk.read("game"), fs::read_dir(desk.path(".")).unwrap().count());
    let mut shell = desk.program("sh");
    let script = "trap '' XFSZ; ulimit -f 1; exec \"$0\" fight ford.ron --json --save game";
    shell.args(["-c", script, env!("CARGO_BIN_EXE_gunbai")]);
    assert_played_on(Run::of(shell, Vec::new()), "cannot save");
    assert_eq!((desk.read("game"), fs::read_dir(desk.path(".")).unwrap().count()), (old, files));
}

#[cfg(unix)]
#[test]
fn a_link_is_saved_through() {
    let desk = Desk::new();
    desk.write("real", "");
    std::os::unix::fs::symlink("real", desk.path("link")).unwrap();
    desk.run("referee ford.ron --save link").exits(0);
    assert!(desk.path("link").is_symlink() && desk.read("real").contains("The ford"));
}
