//! What a crash leaves behind: the game as it was last saved, and a note of what led up to it.

use std::collections::VecDeque;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, PoisonError};

use super::{Home, printable};

const STEPS_KEPT: usize = 500;

struct Trail {
    seeds: Vec<u64>,
    save: Option<PathBuf>,
    /// What was asked for since that was saved.
    since: VecDeque<String>,
}

static TRAIL: Mutex<Trail> = Mutex::new(Trail { seeds: Vec::new(), save: None, since: VecDeque::new() });

fn with_trail<T>(read: impl FnOnce(&mut Trail) -> T) -> T {
    read(&mut TRAIL.lock().unwrap_or_else(PoisonError::into_inner))
}

pub(super) fn drew(seed: u64) {
    with_trail(|trail| {
        trail.seeds.insert(0, seed);
        trail.seeds.truncate(3);
    });
}

pub(super) fn saved(path: &Path) {
    with_trail(|trail| (trail.save, trail.since) = (Some(path.to_owned()), VecDeque::new()));
}

/// Say this of whatever a person asks for, before trying it. Bots and dice follow from the seed.
pub fn attempting(order: &str) {
    let order: String = order.chars().take(400).collect();
    with_trail(|trail| {
        trail.since.push_back(order);
        if trail.since.len() > STEPS_KEPT {
            trail.since.pop_front();
        }
    });
}

/// From now on, the first panic leaves a note in this home.
pub fn watch(home: Home) {
    let (usual, first) = (std::panic::take_hook(), Once::new());
    std::panic::set_hook(Box::new(move |panic| {
        usual(panic);
        first.call_once(|| {
            let news = match leave_note(&home, &panic.to_string()) {
                Ok(note) => format!("Please report it, with {} and any save beside that", note.display()),
                Err(error) => format!("No note of it could be written: {error}"),
            };
            let _ = writeln!(
                std::io::stderr(),
                "Gunbai has crashed. Nothing that was saved is lost. {}.",
                printable(&news)
            );
        });
    }));
}

fn leave_note(home: &Home, panic: &str) -> std::io::Result<PathBuf> {
    let note = home.new_crash_note();
    let (seeds, save, since) = with_trail(|it| (it.seeds.clone(), it.save.clone(), Vec::from(it.since.clone())));
    let (version, system) = (env!("CARGO_PKG_VERSION"), [std::env::consts::OS, std::env::consts::ARCH].join(" "));
    let mut lines = vec![
        format!("Gunbai {version}, on {system}, {panic}"),
        format!("Command: {:?}", std::env::args_os().collect::<Vec<_>>()),
        format!("Seeds drawn, the latest first: {seeds:?}"),
    ];
    // A copy, as playing on would change the game's own file.
    let copy = note.with_extension("gunbai");
    lines.extend(
        save.filter(|it| fs::copy(it, &copy).is_ok()).map(|_| format!("The game as last saved: {}", copy.display())),
    );
    lines.push("Orders since then:".into());
    lines.extend(since);
    fs::write(&note, lines.join("\n") + "\n")?;
    Ok(note)
}
