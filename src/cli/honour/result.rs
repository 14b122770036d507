//! `gunbai honour result`.

use std::path::{Path, PathBuf};

use clap::Args;
use gunbai_rules::BySide;
use gunbai_rules::honour::campaign::{Awaited, Entry, Report};
use serde_json::json;

use super::clerk::{Clerk, File};
use super::slip::Slip;
use crate::cli::seats;
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;
use crate::store::{self, Failure, Loaded};

#[derive(Args)]
#[command(after_help = "A battle needs no briefing first. With --battle, the winner's name is enough.")]
pub(in crate::cli) struct Enter {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    slip: Slip,
    /// The number on its briefing
    #[arg(long, value_name = "N")]
    battle: Option<u32>,
    /// The winner keeps his territory, though he could roll again
    #[arg(long)]
    keep: bool,
    /// The same two really fought again, with the same result
    #[arg(long)]
    rematch: bool,
    /// Take it from a finished skirmish, begun from `honour scenario`
    #[arg(long, value_name = "SAVE", conflicts_with_all = ["players", "battle", "fight"])]
    #[arg(conflicts_with_all = ["draw", "card", "dishonour", "shrine", "caught"])]
    from: Option<PathBuf>,
    /// Have bots fight it on Gunbai's table
    #[arg(long, conflicts_with_all = Slip::FLAGS)]
    fight: bool,
}

impl Enter {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let entry = match &self.from {
            Some(save) => fought(save, &clerk, terminal)?,
            None if self.fight => {
                let battle = clerk.battle(&self.slip.players, self.battle, None)?;
                fight(battle, &clerk)?
            }
            None => typed(&self.slip, self.battle, self.rematch, &clerk)?,
        };
        let battle = match &entry {
            Entry::Result { battle, .. } | Entry::Aftermath { battle, .. } => Some(*battle),
            Entry::Played { players, .. } => clerk.books().pending_between(*players).map(|it| it.number),
            _ => None,
        };
        clerk.enter(entry)?;
        let battle = battle.unwrap_or(clerk.books().battles().len() as u32);
        let winner = clerk.books().battle(battle)?.winner();
        if let Some(player) = winner {
            clerk.roll(player, self.slip.dice.as_deref())?;
            if self.keep && matches!(clerk.books().awaited_of(player).first(), Some(Awaited::KeepOrReroll { .. })) {
                clerk.enter(Entry::Keep { player })?;
            }
        }
        clerk.save()?;
        let territory = clerk.books().battle(battle)?.prize.territory().map(|it| it.name());
        let winner = winner.map(|it| &clerk.books()[it].name);
        clerk.tell(json!({ "battle": battle, "winner": winner, "territory": territory }), terminal)
    }
}

fn typed(slip: &Slip, battle: Option<u32>, rematch: bool, clerk: &Clerk) -> Result<Entry, Stop> {
    let books = clerk.books();
    let (battle, players) = match (battle, &slip.players[..]) {
        (Some(_), []) if !slip.draw => return Err(Stop::Usage("name the winner, or add --draw".into())),
        (Some(battle), _) => (Some(battle), books.battle(battle)?.players),
        (None, [first, second]) => (None, BySide { attacker: clerk.named(first)?, defender: clerk.named(second)? }),
        _ => return Err(Stop::Usage("name the winner and then the loser, or the two who drew with --draw".into())),
    };
    let mut report = Report { winner: slip.winner(clerk, players)?, ..Report::default() };
    slip.fill(clerk, players, &mut report)?;
    if let Some(battle) = battle {
        return Ok(Entry::Result { battle, report });
    }
    if let Some(earlier) = books.repeated(players, report.winner, clerk.today).filter(|_| !rematch) {
        let (verdict, number) = (books.verdict(players, report.winner), earlier.number);
        let cure = "if they really fought again, add --rematch";
        return Err(Stop::Refused(format!("this result is already entered: {verdict} in battle {number}; {cure}")));
    }
    Ok(Entry::Played { players, report, rematch })
}

fn fought(save: &Path, clerk: &Clerk, terminal: &mut Terminal) -> Result<Entry, Stop> {
    let Loaded::Save { game, warning } = store::load(save)? else {
        return Err(Failure::new(save, "this is not a saved skirmish", "name the file that `--save` wrote").into());
    };
    warning.iter().for_each(|warning| terminal.warn(warning));
    clerk.ledger.outcome(&*game).map_err(|why| Stop::Refused(format!("{}: {why}", save.display())))
}

/// One that has begun on the table goes on from where it stands.
fn fight(battle: u32, clerk: &Clerk) -> Result<Entry, Stop> {
    let mut game = clerk.ledger.resume(battle).map_or_else(|| clerk.ledger.handoff(battle)?.start(), Ok)?;
    seats::leave_to_bots(&mut *game)?;
    Ok(clerk.ledger.outcome(&*game)?)
}
