//! The show's battles, each read afresh and fought to its end before it is shown.

use std::io::Write;
use std::path::{Path, PathBuf};

use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Match, Refusal, Side, Terms, registry};

use crate::store::{self, Failure, Loaded};

/// The famous battles take turns with the exercises.
const USUAL: [&str; 14] = [
    "nagashino",
    "even-20",
    "miyajima",
    "kawanakajima",
    "even-10",
    "mikatagahara",
    "mikuni",
    "honour-clash",
    "anegawa",
    "okehazama",
    "even-38",
    "honour-village",
    "yamazaki",
    "sekigahara",
];

pub struct Playlist {
    /// Each with why it was last passed over.
    entries: Vec<(PathBuf, Option<String>)>,
    /// How many have been tried.
    turn: u64,
    seed: u64,
}

impl Playlist {
    /// With no files, the bundled battles. Warns of each file that cannot be shown.
    pub fn new(files: Vec<PathBuf>, seed: u64) -> Playlist {
        let files = if files.is_empty() { USUAL.map(PathBuf::from).into() } else { files };
        let mut playlist = Playlist { entries: files.into_iter().map(|it| (it, None)).collect(), turn: 0, seed };
        for (path, complaint) in &mut playlist.entries {
            note(complaint, open(path, seed).err());
        }
        playlist
    }

    pub fn pass_over(&mut self, battles: u64) {
        self.turn += battles;
    }

    pub fn complaints(&self) -> Vec<String> {
        self.entries.iter().filter_map(|it| it.1.clone()).collect()
    }

    /// None if no file can be shown.
    pub fn next_file(&mut self) -> Option<Box<dyn Match>> {
        (0..self.entries.len()).find_map(|_| {
            let (seed, nth) = (self.seed.wrapping_add(self.turn), self.turn % self.entries.len() as u64);
            let (path, complaint) = &mut self.entries[nth as usize];
            self.turn += 1;
            let stalled = |why: Refusal| Failure::new(&*path, why.0, "try it with `gunbai fight`");
            let game = open(path, seed).and_then(|mut game| finish(game.as_mut()).map(|()| game).map_err(stalled));
            note(complaint, game.as_ref().err().cloned());
            game.ok()
        })
    }

    /// If every file has gone, as when a memory stick is pulled, a bundled battle keeps the screen alive.
    pub fn next_battle(&mut self) -> Option<Box<dyn Match>> {
        self.next_file().or_else(|| Playlist { turn: self.turn, ..Playlist::new(Vec::new(), self.seed) }.next_file())
    }
}

/// Each complaint is made once, not every time round.
fn note(complaint: &mut Option<String>, failure: Option<Failure>) {
    let now = failure.map(|it| it.to_string());
    if let Some(why) = now.as_ref().filter(|_| *complaint != now) {
        // A closed standard error is no reason to stop a show.
        let _ = writeln!(std::io::stderr(), "warning: the show skips this file\n{why}");
    }
    *complaint = now;
}

fn open(path: &Path, seed: u64) -> Result<Box<dyn Match>, Failure> {
    match store::load(path)? {
        Loaded::Scenario(scenario) => {
            let terms = Terms { seats: BySide::new(|_| Seat::bot("samurai")), seed, manual_dice: false };
            registry::start(&scenario, terms).map_err(|faults| {
                let causes: Vec<String> = faults.into_iter().map(|it| it.cause).collect();
                Failure::new(path, causes.join("; "), "see `gunbai check`")
            })
        }
        Loaded::Save { game, .. } => Ok(game),
        Loaded::Campaign { .. } | Loaded::Honour { .. } => {
            Err(Failure::new(path, "this is a campaign", "name a scenario or a saved battle"))
        }
    }
}

/// Has `samurai` take every person's seat, and plays on to the end.
pub fn finish(game: &mut dyn Match) -> Result<(), Refusal> {
    game.set_manual_dice(false);
    game.set_umpired(false);
    let header = game.header().clone();
    Side::BOTH
        .into_iter()
        .filter(|&it| header.seats[it].is_person())
        .for_each(|it| game.set_seat(it, Seat::bot("samurai")));
    header.command_seats.iter().filter(|it| it.1.is_person()).for_each(|it| game.set_command_seat(it.0, None));
    while gunbai_bots::advance(game)? {}
    Ok(())
}

/// How many steps there had been as a bound began, or else all of them.
pub fn step_at(game: &dyn Match, bound: u16) -> usize {
    let steps: Vec<usize> = (1..game.steps()).collect();
    1 + steps.partition_point(|&it| game.position_after(it).summary().bound < bound)
}
