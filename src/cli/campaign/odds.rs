//! `gunbai campaign odds`: the exact chances of a dice battle fought to the end.

use clap::Args;
use gunbai_rules::campaign::{self, Force, Host, Tables, Unit};
use gunbai_rules::{BySide, Side};
use serde_json::json;

use crate::cli::numbers::{percent_to, rounded};
use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

#[derive(Args)]
#[command(after_help = "The units are daimyo, archer, swordsman, gunner, spearman and ronin.")]
pub(in crate::cli) struct Odds {
    /// The attacking units, as in 2gunner,3spearman
    #[arg(long, value_name = "UNITS")]
    attacker: String,
    /// The defending units, as in daimyo,2swordsman
    #[arg(long, value_name = "UNITS")]
    defender: String,
    /// A naval invasion or an assault, in which the defender has the first shot
    #[arg(long)]
    naval: bool,
}

impl Odds {
    pub(super) fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let tables = Tables::standard();
        let read = |side, text| host(side, text, tables).map_err(|why| Stop::Refused(format!("--{side}: {why}")));
        let hosts =
            BySide { attacker: read(Side::Attacker, &self.attacker)?, defender: read(Side::Defender, &self.defender)? };
        let odds = campaign::odds(hosts, self.naval.then_some(Side::Defender), tables);
        if terminal.json {
            let [attacker, defender, neither] = [odds.wins.attacker, odds.wins.defender, odds.neither].map(rounded);
            return terminal.object(&json!({ "attacker": attacker, "defender": defender, "neither": neither }));
        }
        let percent = |chance| percent_to(2, chance);
        let row = |side: Side| {
            let losses = format!("{:.1} of {}", odds.losses[side], hosts[side].len());
            [side.to_string(), percent(odds.wins[side]), losses, hosts[side].total().in_words()]
        };
        terminal.table(["side", "wins", "mean losses", "units"], Side::BOTH.map(row))?;
        terminal.line(&format!("Neither survives: {}", percent(odds.neither)))
    }
}

/// Within what a side can bring (1.2). A defender's excess is taken for his castle's garrison, as far as that goes.
fn host(side: Side, text: &str, tables: &Tables) -> Result<Host, String> {
    let all: Force = text.parse()?;
    let most = usize::from(1 + tables.army_samurai + tables.army_ashigaru + tables.provincial_units);
    // An army and a provincial force each have one ronin fewer than their other units.
    let most_ronin = |force: Force| usize::from(force.ronin_limit()).min(most - 2);
    let garrison =
        |unit: Unit, excess: usize, limit: Force| Force::of(excess.min(all[unit].min(limit[unit]).into()) as u8, unit);
    let bonus = match side {
        Side::Attacker => Force::NONE,
        Side::Defender if all.regulars() > most => {
            garrison(Unit::Spearman, all.regulars() - most, tables.castle_garrison)
        }
        Side::Defender => {
            let excess = usize::from(all[Unit::Ronin]).saturating_sub(most_ronin(all));
            garrison(Unit::Ronin, excess, tables.fortress_garrison)
        }
    };
    let army = all - bonus;
    if all.is_empty() {
        Err("there is nobody to fight; name at least one unit".into())
    } else if army[Unit::Daimyo] > 1 {
        Err("a side brings one daimyo at most; leave the others out".into())
    } else if army.regulars() > most {
        Err(format!("a side brings at most {most} units besides ronin and a castle's garrison; name fewer"))
    } else if usize::from(army[Unit::Ronin]) > most_ronin(army) {
        Err(format!("ronin must be fewer than the units that they join; name at most {}", most_ronin(army)))
    } else {
        Ok(Host { army, bonus, ..Host::NONE })
    }
}
