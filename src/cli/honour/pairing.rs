//! Which battle a command is about, and `gunbai honour scenario`.

use std::path::PathBuf;

use clap::Args;
use gunbai_rules::honour::campaign::{Entry, typed};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side};
use serde_json::json;

use super::clerk::{Clerk, File};
use crate::cli::shell::quoted;
use crate::cli::stop::Stop;
use crate::cli::terminal::{DIM, Terminal};
use crate::store;

#[derive(Args)]
pub(super) struct Pairing {
    /// Two players, whose battle begins unless it has already. One will do for a battle that has
    #[arg(value_name = "PLAYER", num_args = 0..=2)]
    players: Vec<String>,
    /// A battle that has begun, by its number
    #[arg(long, value_name = "N", conflicts_with = "players")]
    battle: Option<u32>,
    /// clash, village or spy [default: each in turn]
    #[arg(long)]
    mission: Option<String>,
}

impl Clerk {
    /// The pending battle with this number or these players, or the only one. Two who are not in one are paired.
    pub(super) fn battle(&mut self, names: &[String], number: Option<u32>, mission: Option<&str>) -> Result<u32, Stop> {
        let mission = mission.map(typed::mission).transpose()?;
        let named: Vec<_> = names.iter().map(|it| self.named(it)).collect::<Result<_, _>>()?;
        let pending = self.books().pending().filter(|it| named.iter().all(|player| it.side_of(*player).is_some()));
        let pending: Vec<u32> = pending.map(|it| it.number).collect();
        let number = match (number, &named[..], &pending[..]) {
            (Some(number), ..) | (None, _, &[number]) => number,
            (None, &[attacker, defender], _) => {
                self.enter(Entry::Pair { players: BySide { attacker, defender }, mission })?;
                self.books().battles().len() as u32
            }
            (None, _, []) => return Err(Stop::Refused("no such battle has begun; name its two players".into())),
            _ => {
                let billed: Vec<String> = pending.iter().map(|it| self.books().billing(*it)).collect();
                return Err(Stop::Refused(format!(
                    "several battles have begun: {}; say which with --battle",
                    billed.join(", ")
                )));
            }
        };
        let begun = self.books().briefing(number)?.mission;
        if mission.is_some_and(|it| it != begun) {
            let (begun, cure) = (begun.name(), self.command("correct", &format!("--battle {number} --strike")));
            return Err(Stop::Refused(format!(
                "battle {number} began as {begun}; to change that, first type `{cure}`"
            )));
        }
        Ok(number)
    }
}

impl Pairing {
    pub fn battle(&self, clerk: &mut Clerk) -> Result<u32, Stop> {
        clerk.battle(&self.players, self.battle, self.mission.as_deref())
    }
}

#[derive(Args)]
pub(in crate::cli) struct Scenario {
    #[command(flatten)]
    file: File,
    #[command(flatten)]
    pairing: Pairing,
    /// A .ron file
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

impl Scenario {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let mut clerk = Clerk::open(self.file, terminal)?;
        let battle = self.pairing.battle(&mut clerk)?;
        let handoff = clerk.ledger.handoff(battle)?;
        store::save_scenario(&self.output, None, &handoff.scenario)?;
        clerk.save()?;
        let (file, seed) = (self.output.display().to_string(), handoff.seed);
        if terminal.json {
            return clerk.object(json!({ "battle": battle, "file": file, "seed": seed }), terminal);
        }
        let bots = Side::BOTH.map(|side| match &handoff.seats[side] {
            Seat::Bot { name, .. } => format!(" --{side} {}", quoted(name)),
            Seat::Person => String::new(),
        });
        let (scenario, save) = (quoted(&self.output), quoted(self.output.with_extension("gunbai")));
        clerk.entered().iter().try_for_each(|line| terminal.line(line))?;
        terminal.line(&format!("Wrote {file}. Fight it, and then enter its result:"))?;
        terminal.styled(DIM, &format!("  gunbai referee {scenario}{} --seed {seed} --save {save}", bots.concat()))?;
        terminal.styled(DIM, &format!("  {}", clerk.command("result", &format!("--from {save}"))))
    }
}
