//! Events as the sentences of a chronicle.

use crate::campaign::vetting::Mentions;
use crate::campaign::{Campaign, ClanId, Event, Fate, Force, Kind, Plan, ProvinceId, Triumph, Upshot, Victory, Way};
use crate::view::Tone;
use crate::{BySide, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
    /// Those that it tells of, its subject first.
    pub clans: Vec<ClanId>,
    pub at: Option<ProvinceId>,
}

impl Plan {
    /// "1 on swords, 4 on levies".
    pub fn in_words(self) -> String {
        let Plan { swords, build, levy, ronin, ninja } = self;
        let bins = [(swords, "swords"), (build, "building"), (levy, "levies"), (ronin, "ronin"), (ninja, "the ninja")];
        bins.iter().filter(|it| it.0 > 0).map(|(koku, bin)| format!("{koku} on {bin}")).collect::<Vec<_>>().join(", ")
    }
}

impl Campaign {
    /// None for what another event tells better. Any position of the same campaign gives the same line.
    pub fn tell(&self, event: &Event) -> Option<Line> {
        let mut named = Mentions::default();
        named.event(event);
        let name = |nth: usize| named.clans.get(nth).map_or("", |&it| self.clan_name(it));
        let place = |nth: usize| named.provinces.get(nth).map_or("", |&it| self.province_name(it));
        let (who, whom, there, whence) = (name(0), name(1), place(0), place(1));
        let (tone, text) = match *event {
            Event::Reckoned { .. } | Event::Lost { fate: Fate::Killed | Fate::PaidOff, .. } => return None,
            Event::Dealt { provinces, .. } => (Tone::Plain, format!("{who} is dealt {provinces} provinces.")),
            Event::Raised { units, .. } => (Tone::Detail, format!("{who} raises {} in {there}.", units.in_words())),
            Event::Hired { ronin, .. } => (Tone::Detail, format!("{who} hides {ronin} ronin in {there}.")),
            Event::Lost { units, fate: Fate::Trapped, .. } => {
                (Tone::Grave, format!("With no retreat from {there}, {who} loses {}.", units.in_words()))
            }
            Event::Lost { units, .. } => (Tone::Plain, format!("{who} disbands {} in {there}.", units.in_words())),
            Event::RoundBegan { round } => (Tone::Heading, format!("Round {round}: {:?}", Campaign::season_of(round))),
            Event::Spied { .. } => (Tone::Plain, format!("{who}'s ninja spies on {whom}.")),
            Event::PlanShown { plan, .. } => (Tone::Plain, format!("{who} spends {}.", plan.in_words())),
            Event::OrderSet { ref order } => {
                let names: Vec<&str> = order.iter().map(|&it| self.clan_name(it)).collect();
                (Tone::Plain, format!("The order of turns is {}.", names.join(", ")))
            }
            Event::Built { fort, .. } => (Tone::Plain, format!("{who} builds a {} in {there}.", fort.name())),
            Event::NinjaHired { .. } => (Tone::Plain, format!("{who} hires the ninja.")),
            Event::TurnBegan { .. } => (Tone::Heading, format!("{who}'s turn")),
            Event::Marched { units, .. } => {
                (Tone::Detail, format!("{who} moves {} from {whence} to {there}.", units.in_words()))
            }
            Event::Took { .. } => (Tone::Plain, format!("{who} takes {there}.")),
            Event::Declared { .. } => (Tone::Detail, format!("{who} declares an attack on {there} from {whence}.")),
            Event::Attempt { victim, banner, roll, killed, revenge, .. } => {
                let (daimyo, deed) = (self.daimyo_name(victim, banner), if killed { "kills" } else { "misses" });
                let killer = if revenge { format!("In revenge, {who}") } else { format!("{who}'s ninja") };
                (Tone::Grave, format!("{killer} {deed} {daimyo} in {there}, with a roll of {roll}."))
            }
            Event::Treachery { roll, succeeded, .. } => {
                let deed = if succeeded { "finds a traitor" } else { "is caught" };
                (Tone::Plain, format!("{who}'s ninja {deed} behind {whom}'s walls in {there}, with a roll of {roll}."))
            }
            Event::Sheltered { units, .. } => (Tone::Plain, format!("{who} shelters {} in {there}.", units.in_words())),
            Event::Joined { forces, .. } => {
                let [ours, theirs] = Side::BOTH.map(|side| forces[side].in_words());
                (Tone::Detail, format!("In {there}, {who} brings {ours}; {whom} has {theirs}."))
            }
            Event::Rolled { clans, ref dice, hits } => (Tone::Detail, self.tell_volley(clans, dice, hits)),
            Event::Decided { kind, way, upshot, lost, .. } => {
                (Tone::Plain, tell_battle([who, whom, there], kind, way, upshot, lost))
            }
            Event::Retreated { units, .. } => {
                (Tone::Plain, format!("{who} retreats from {whence} to {there} with {}.", units.in_words()))
            }
            Event::Besieged { .. } => (Tone::Plain, format!("{who} lays siege to {whom} in {there}.")),
            Event::SiegeEnded { .. } => (Tone::Plain, format!("{who} comes out from the walls of {there}.")),
            Event::Reduced { .. } => (Tone::Plain, format!("{who} reduces {whom}'s fortress in {there} to a castle.")),
            Event::Fell { clan, banner, seppuku, .. } => {
                let end = if seppuku { "commits seppuku" } else { "falls" };
                (
                    Tone::Grave,
                    format!(
                        "{} {end} in {there}. {} has lost a daimyo.",
                        self.daimyo_name(clan, banner),
                        self.clan_name(clan)
                    ),
                )
            }
            Event::Promoted { clan, banner, unit, .. } => {
                let name = self.daimyo_name(clan, banner);
                (Tone::Plain, format!("In {there}, {} takes up the name of {name}.", Force::from(unit).in_words()))
            }
            Event::Seasoned { clan, banner, level } => {
                (Tone::Plain, format!("{} rises to level {level}.", self.daimyo_name(clan, banner)))
            }
            Event::Out { heir: Some(_), .. } => {
                (Tone::Grave, format!("{who} is no more. All that it had passes to {whom}."))
            }
            Event::Out { .. } => (Tone::Grave, format!("{who} is no more, and its lands lie empty.")),
            Event::Ended { victory } => (Tone::Heading, self.verdict(victory)),
        };
        Some(Line { text, tone, at: named.provinces.first().copied(), clans: named.clans })
    }

    pub fn verdict(&self, Victory { winner, by }: Victory) -> String {
        let Some(winner) = winner else { return "The campaign ends in a draw".into() };
        let (name, ending) = (self.side_name(winner), if self.charter().allies { "" } else { "s" });
        match by {
            Triumph::Conquest => format!("{name} win{ending} by conquest"),
            Triumph::LastStanding => format!("{name} win{ending}, with no rival left"),
            Triumph::LastRound => format!("{name} lead{ending} after the last round"),
            Triumph::FirstOut => format!("{name} lead{ending} as the first clan falls"),
        }
    }

    fn tell_volley(&self, clans: BySide<ClanId>, dice: &BySide<Vec<u8>>, hits: BySide<u8>) -> String {
        let throw = |side: Side| {
            let faces: Vec<String> = dice[side].iter().map(u8::to_string).collect();
            let hits = if hits[side] == 1 { "1 hit".into() } else { format!("{} hits", hits[side]) };
            format!("{} rolls {}: {hits}.", self.clan_name(clans[side]), faces.join(" "))
        };
        Side::BOTH.into_iter().filter(|&side| !dice[side].is_empty()).map(throw).collect::<Vec<_>>().join(" ")
    }
}

fn tell_battle(
    [attacker, defender, place]: [&str; 3],
    kind: Kind,
    way: Way,
    upshot: Upshot,
    lost: BySide<Force>,
) -> String {
    let attack = match kind {
        Kind::Field => format!("attack on {defender} in {place}"),
        Kind::Landing => format!("landing against {defender} in {place}"),
        Kind::Assault => format!("assault on {defender} in {place}"),
        Kind::Sortie => format!("sortie against {defender} in {place}"),
    };
    let end = match upshot {
        Upshot::Won => "succeeds",
        Upshot::Repulsed => "is beaten off",
        Upshot::CalledOff => "is called off",
        Upshot::Drawn => "ends with no victor",
    };
    let way = if way == Way::Table { " on the table" } else { "" };
    let (ours, theirs) = (lost.attacker.len(), lost.defender.len());
    format!("{attacker}'s {attack} {end}{way}. {attacker} loses {ours}, and {defender} {theirs}.")
}
