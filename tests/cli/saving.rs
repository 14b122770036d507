//! What a save may replace, and by what names it can go.

use std::fs;

use super::desk::{Desk, ford};
use super::disks::assert_played_on;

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

#[cfg(unix)]
#[test]
fn a_link_is_saved_through() {
    let desk = Desk::new();
    desk.write("real", "");
    std::os::unix::fs::symlink("real", desk.path("link")).unwrap();
    desk.run("referee ford.ron --save link").exits(0);
    assert!(desk.path("link").is_symlink() && desk.read("real").contains("The ford"));
}

#[cfg(unix)]
#[test]
fn a_link_to_a_file_that_is_not_there_stays_a_link() {
    let desk = Desk::new();
    fs::create_dir(desk.path("shelf")).unwrap();
    for (link, leads_to) in [("shelf/link", "real"), ("stick", "unplugged/real")] {
        std::os::unix::fs::symlink(leads_to, desk.path(link)).unwrap();
    }
    desk.orders("referee melee.ron --seed 1 --save shelf/link", "end").exits(0);
    desk.run("check shelf/real").exits(0);
    desk.run("referee melee.ron --save stick").exits(1).complains(&["folder does not exist"]);
    assert!(desk.path("shelf/link").is_symlink() && desk.path("stick").is_symlink());
}

#[test]
fn a_name_that_the_disk_refuses_is_blamed() {
    let line = format!("referee melee.ron --save {}", "n".repeat(300));
    Desk::new().run(&line).exits(1).complains(&["its name is too long"]);
}
