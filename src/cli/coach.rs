//! `gunbai coach`: a side's chance of winning through a saved battle, and the moments on which it turned.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use gunbai_bots::coach::{self, Moment, Review};
use gunbai_rules::{Side, Turn, registry, words};
use serde_json::json;

use super::kinds;
use super::stop::Stop;
use super::terminal::{BOLD, DIM, Terminal};
use crate::store;

#[derive(Args)]
pub(super) struct Coach {
    /// A saved battle, finished or not
    save: PathBuf,
    /// Whose moves to look at [default: the person's, or else the attacker's]
    #[arg(long, value_enum, ignore_case = true)]
    side: Option<Pupil>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Pupil {
    Attacker,
    Defender,
}

impl Coach {
    pub fn run(self, terminal: &mut Terminal) -> Result<(), Stop> {
        let cure = "play it first, or make a save of it with `gunbai fight SCENARIO --save FILE`";
        let game = kinds::battle(store::load(&self.save)?, &self.save, cure, terminal)?;
        let person = Side::BOTH.into_iter().find(|&side| game.header().has_person(side));
        let side = self.side.map(|it| Side::BOTH[it as usize]).or(person).unwrap_or(Side::Attacker);
        let mark = |steps| {
            let position = game.position_after(steps);
            let bound = Some(position.summary().bound).filter(|_| !matches!(position.turn(), Turn::Over(_)));
            Some((bound, coach::chance(position.as_ref(), side)?))
        };
        let marks: Vec<(Option<u16>, f64)> = coach::milestones(&*game).into_iter().filter_map(mark).collect();
        let moments = Review::new(&*game, side).moments();
        if terminal.json {
            let chances: Vec<_> =
                marks.iter().map(|(bound, chance)| json!({ "bound": bound, "chance": round(*chance) })).collect();
            let moments: Vec<_> = moments.iter().map(as_json).collect();
            return terminal.object(&json!({ "side": side, "chances": chances, "moments": moments }));
        }
        let army = &game.header().scenario.armies[side].name;
        let noun = registry::system(game.header().scenario.rules).idiom.bound;
        terminal.styled(BOLD, &format!("{army}'s chance of winning, as each {noun} began"))?;
        if marks.is_empty() {
            return terminal.line("The armies are still deploying.");
        }
        let row = |&(bound, chance): &(Option<u16>, f64)| {
            let bar = "#".repeat((40.0 * chance).round() as usize);
            [bound.map_or("end".into(), |it| it.to_string()), words::percent(chance), bar]
        };
        terminal.table([noun, "chance", ""], marks.iter().map(row))?;
        for moment in &moments {
            terminal.line("")?;
            terminal.styled(BOLD, &moment.headline())?;
            terminal.line(&moment.verdict())?;
            for it in moment.other.iter().filter(|_| moment.can_be_bettered()) {
                terminal.styled(DIM, &format!("  {}  # the coach {}", it.order, it.remarks.reason))?;
            }
        }
        Ok(())
    }
}

fn round(chance: f64) -> f64 {
    (chance * 1e3).round() / 1e3
}

fn as_json(moment: &Moment) -> serde_json::Value {
    let orders: Vec<&str> = moment.other.iter().map(|it| it.order.as_str()).collect();
    json!({
        "bound": moment.bound, "command": moment.command,
        "played": round(moment.played), "usual": round(moment.usual),
        "coach": round(moment.other_chance), "orders": orders,
    })
}
