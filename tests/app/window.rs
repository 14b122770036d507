//! The real window, under Xvfb and driven by xdotool. These wait on the saved game, never on the clock.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use gunbai::store::{self, Loaded};
use gunbai_rules::stored::Seat;
use gunbai_rules::{Match, Side};

use super::rig::{lucky_game, puzzle};

/// Ended when the test is, however it ends.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

struct Display {
    name: String,
    _server: Running,
}

impl Display {
    fn start() -> Display {
        let arguments = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = Running(server.expect("Xvfb is installed; scripts/test does that"));
        let mut number = String::new();
        BufReader::new(server.0.stdout.take().expect("a pipe")).read_line(&mut number).expect("Xvfb names its display");
        Display { name: format!(":{}", number.trim()), _server: server }
    }

    fn gunbai(&self, home: &Path) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gunbai"));
        // It finds no sound player but one that the test puts there.
        command.env("PATH", home).env("DISPLAY", &self.name).env("GUNBAI_HOME", home).env("XDG_RUNTIME_DIR", home);
        command
    }

    fn xdotool(&self, words: &str) -> String {
        let output = Command::new("xdotool").args(words.split(' ')).env("DISPLAY", &self.name).output();
        String::from_utf8_lossy(&output.expect("xdotool is installed").stdout).trim().to_owned()
    }

    /// The number of different colours on the screen.
    fn colours(&self) -> usize {
        let mut import = Command::new("import");
        let counted = import.args(["-display", &self.name, "-window", "root", "-format", "%k", "info:"]).output();
        String::from_utf8_lossy(&counted.expect("ImageMagick is installed").stdout).trim().parse().unwrap_or(0)
    }
}

/// Tries again and again until it holds. The limit is only there so that a failure ends.
fn eventually(window: &mut Running, what: &str, mut holds: impl FnMut() -> bool) {
    for _ in 0..600 {
        assert!(window.0.try_wait().is_ok_and(|it| it.is_none()), "the window closed before {what}");
        if holds() {
            return;
        }
        std::thread::sleep(Duration::from_millis(500));
    }
    panic!("never saw {what}");
}

fn saved(path: &Path) -> Box<dyn Match> {
    let Ok(Loaded::Save { game, .. }) = store::load(path) else { panic!("the save is always whole") };
    game
}

#[test]
fn the_real_window_draws_the_table_and_takes_a_drag_and_a_button() {
    // A block in the middle of the table, which a drag is sure to find.
    let places = (9..=15).flat_map(|x| (0..8).map(move |rank| (x, 9.5 - f64::from(rank) * 0.5)));
    let block: String = places.map(|(x, y)| format!("(troop: \"swordsman\", at: ({x}, {y})),")).collect();
    let mut game = lucky_game(&puzzle("(troop: \"daimyo\", at: (3, 15))", &block, ""));
    game.set_seat(Side::Attacker, Seat::bot("samurai"));
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("game.jsonl");
    std::fs::write(&path, game.save()).unwrap();

    let display = Display::start();
    let mut window = Running(display.gunbai(home.path()).arg(&path).spawn().unwrap());
    // Panels and their text have a few hundred colours. Painted ground has thousands.
    eventually(&mut window, "the table drawn", || display.colours() > 5000);

    display.xdotool("mousemove 660 440 mousedown 1 mousemove 660 425 mousemove 660 400 mouseup 1");
    let front = |game: &dyn Match| game.position().pieces()[1].pose.map(|it| it.at.y);
    eventually(&mut window, "the block advance", || front(saved(&path).as_ref()) > Some(10.0));

    eventually(&mut window, "End moves pressed", || {
        display.xdotool("mousemove 1200 668 sleep 0.3 mousedown 1 sleep 0.3 mouseup 1");
        saved(&path).position().summary().bound > 1
    });
    eventually(&mut window, "the computer's bound", || saved(&path).position().summary().bound > 2);
}

#[test]
fn a_second_screen_that_is_not_there_is_a_second_window() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let mut window = Running(display.gunbai(home.path()).args(["even-10", "--screen", "2"]).spawn().unwrap());
    eventually(&mut window, "two windows", || display.xdotool("search --name ^Gunbai").lines().count() == 2);
    eventually(&mut window, "the table drawn", || display.colours() > 5000);
}

#[test]
fn with_no_graphics_adapter_it_says_what_to_install() {
    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    // No such backend exists on Linux.
    let output = display.gunbai(home.path()).env("WGPU_BACKEND", "metal").output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && said.contains("mesa-vulkan-drivers"), "{said}");
}

#[test]
#[cfg(unix)]
fn a_kiosk_plays_its_sounds_comes_back_from_the_dead_and_goes_with_its_keeper() {
    use std::os::unix::fs::PermissionsExt;

    let (display, home) = (Display::start(), tempfile::tempdir().unwrap());
    let (player, heard) = (home.path().join("aplay"), home.path().join("heard"));
    std::fs::write(&player, format!("#!/bin/sh\nexec /bin/cat >>'{}'\n", heard.display())).unwrap();
    std::fs::set_permissions(&player, std::fs::Permissions::from_mode(0o755)).unwrap();
    let mut keeper = Running(display.gunbai(home.path()).args(["show", "even-10", "--kiosk"]).spawn().unwrap());
    eventually(&mut keeper, "the conch", || std::fs::read(&heard).is_ok_and(|it| it.iter().any(|&byte| byte != 0)));

    let showing = || display.xdotool("search --name ^Gunbai$ getwindowpid");
    let first = showing();
    assert!(Command::new("sh").args(["-c", "kill -9 $0", &first]).status().unwrap().success());
    eventually(&mut keeper, "another show", || ![String::new(), first.clone()].contains(&showing()));
    drop(keeper);
    assert!((0..600).any(|_| showing().is_empty() || {
        std::thread::sleep(Duration::from_millis(500));
        false
    }));
}
