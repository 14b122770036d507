//! A campaign's battle as a scenario for the table, and the table's last position as its result (7.1).

use std::any::Any;

use super::{BattleResult, Body, Campaign, ClanId, Host, Kind, ProvinceId, Stage, Unit, Verdict};
use crate::generate::{self, Muster};
use crate::stored::{Ending, Scenario, Seat, Terrain, Weather, WeatherPlan};
use crate::table::Edge;
use crate::view::{Position, Status};
use crate::{BySide, Match, Refusal, Side, Terms, Turn, dbx, registry};

/// How far the sea comes in from a side edge, in base widths. It stays clear of the deployment zones.
const COAST: f64 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct Handoff {
    pub battle: u32,
    pub at: ProvinceId,
    pub clans: BySide<ClanId>,
    /// Their units, in order, are the scenario's elements.
    pub hosts: BySide<Host>,
    /// With its ground.
    pub scenario: Scenario,
    pub seed: u64,
}

impl Campaign {
    pub(super) fn handoff(&self, seed: u64) -> Option<Handoff> {
        let clash = self.clash.filter(|_| self.stage == Stage::Table)?;
        let (at, hosts, landing) = (clash.attack.target, self.prospect_of(&clash).hosts, clash.kind == Kind::Landing);
        let province = self.province(at);
        let mut scenario = generate::scenario(Muster {
            clans: BySide::new(|side| self.clan(clash.clans[side])),
            troops: BySide::new(|side| hosts[side].units().map(|(_, unit)| (unit.to_string(), 1)).collect()),
            relief: province.relief,
            season: self.season(),
            weather: if self.charter().weather { WeatherPlan::Rolled } else { WeatherPlan::Fixed(Weather::Clear) },
            landing,
        });
        if province.coastal && !landing {
            let edge = if seed.is_multiple_of(2) { Edge::West } else { Edge::East };
            scenario.terrain.push(Terrain::Waterway { edge, depth: COAST });
        }
        scenario.generate = None;
        let ground = generate::terrain(&scenario, province.relief, seed);
        scenario.terrain.extend(ground);

        for side in Side::BOTH {
            let banner = self[clash.post(side)].and_then(|it| it.banner).unwrap_or(0);
            for (recruit, kind) in scenario.armies[side].elements.iter_mut().zip(hosts[side].units()) {
                recruit.name = match kind {
                    (_, Unit::Daimyo) => Some(self.daimyo_name(clash.clans[side], banner).to_owned()),
                    (Body::Bonus, _) => Some("Castle garrison".to_owned()),
                    _ => None,
                };
            }
        }
        let (battle, cornered) = (self.round.table_battles, !self.has_a_way_out(&clash));
        scenario.title = format!("{} {}", if landing { "The landing in" } else { "The battle of" }, province.name);
        scenario.date = Some(format!("{:?} of round {}: battle {battle}", self.season(), self.round.number));
        scenario.briefing = Some(self.briefing(&clash, cornered));
        (scenario.armies.attacker.can_retreat, scenario.armies.defender.can_retreat) = (!landing, !cornered);
        scenario.rules = self.charter().rules;
        scenario.house_rules = dbx::breaking_by_share(scenario.rules);
        Some(Handoff { battle, at, clans: clash.clans, hosts, scenario, seed })
    }
}

impl Handoff {
    pub fn start(&self, seats: BySide<Seat>) -> Result<Box<dyn Match>, Refusal> {
        registry::start(&self.scenario, Terms { seats, seed: self.seed, manual_dice: false })
            .map_err(|faults| Refusal(faults.into_iter().map(|it| it.cause).collect::<Vec<_>>().join("; ")))
    }

    /// The result of a finished game, which must be of this very battle.
    pub fn result(&self, game: &dyn Match) -> Result<BattleResult, Refusal> {
        let (fought, own) = (&game.header().scenario, &self.scenario);
        let troops =
            |it: &Scenario| it.recruits().map(|(side, it)| (side, it.troop.to_lowercase())).collect::<Vec<_>>();
        let is_this = (&fought.title, &fought.date) == (&own.title, &own.date) && troops(fought) == troops(own);
        insist!(is_this, "that is another battle; the one awaited is battle {}, “{}”", self.battle, own.title);
        let position = game.position();
        let Turn::Over(outcome) = position.turn() else {
            return Err(Refusal("that battle is not over; finish it first".into()));
        };
        let pieces = position.pieces();
        let having = |side: Side, status: Status| {
            let fates = self.hosts[side].units().zip(pieces.iter().filter(|it| it.side == side));
            let units = fates.filter(|(_, piece)| piece.status == status);
            units.fold(Host::NONE, |host, ((body, unit), _)| host + Host::of(body, unit.into()))
        };
        let (survivors, evacuated) =
            (BySide::new(|side| having(side, Status::OnTable)), having(Side::Attacker, Status::Evacuated));
        let verdict = match (outcome.ending, outcome.winner) {
            (Ending::CalledOff, _) => Verdict::CalledOff,
            (_, Some(winner)) => Verdict::Won(winner),
            (Ending::Beaten | Ending::Objective(_), None) => Verdict::BothBeaten,
            (Ending::Nightfall, None) if 2 * pressing(position) >= (survivors.attacker + evacuated).len() => {
                Verdict::Pressing
            }
            (Ending::Nightfall, None) => Verdict::Nightfall,
        };
        let banzai = BySide::new(|side| position.summary().armies[side].banzai);
        Ok(BattleResult { battle: self.battle, verdict, survivors, evacuated, banzai })
    }
}

/// The attacker's elements in close combat or in the defender's deployment zone (7.6).
fn pressing(position: &dyn Position) -> usize {
    (position as &dyn Any).downcast_ref::<dbx::Battle>().map_or(0, |battle| {
        let zone = battle.deployment_zone(Side::Defender);
        battle.troops(Side::Attacker).filter(|it| battle.in_close_combat(it.id) || zone.overlaps(&it.base())).count()
    })
}
