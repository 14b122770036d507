//! `gunbai show`, as far as it gets with no display.

use super::desk::Desk;

#[test]
fn each_broken_file_is_named_and_with_none_left_it_stops() {
    let desk = Desk::new();
    desk.write("broken.ron", "Scenario(format: 1, titel: \"x\")");
    let run = desk.run("show broken.ron absent.ron");
    assert_eq!((run.code, run.err.matches("warning: the show skips this file").count()), (Some(1), 2), "{}", run.err);
    assert!(["broken.ron", "absent.ron", "none of these files can be shown"].iter().all(|it| run.err.contains(it)));
}

#[test]
fn with_no_display_it_says_what_to_do_instead() {
    let run = Desk::new().run("show ford.ron --kiosk");
    assert!(run.code == Some(1) && run.err.contains("no display") && run.err.contains("gunbai render"), "{}", run.err);
}
