//! From text to an order.

use std::str::FromStr;

use crate::campaign::{Attack, Body, Campaign, ClanId, Force, Host, Order, Plan, ProvinceId, Stage, Unit, Way};
use crate::stored::Clan;
use crate::{Refusal, did_you_mean};

/// An example of each order. The first word is its verb.
const EXAMPLES: [&str; 34] = [
    "reinforce owari",
    "muster owari",
    "spy takeda",
    "plan swords 1 build 2 levy 2",
    "sword 1",
    "build owari",
    "levy gunner owari army",
    "hire 2 owari army",
    "march owari mino with daimyo,2gunner",
    "regroup owari daimyo,archer,3spearman",
    "move owari mino 2spearman",
    "attack mino from owari army",
    "fight owari army",
    "reduce mino",
    "betray mino",
    "assassinate takeda kai",
    "pass",
    "rest",
    "shelter daimyo,2gunner",
    "dice",
    "table",
    "either",
    "press",
    "press-on",
    "call-off",
    "lose 2spearman army gunner",
    "retreat mino",
    "dissolve mino",
    "disband 2spearman",
    "promote spearman",
    "result 3 attacker daimyo,2gunner 3spearman",
    "end",
    "roll 3 12",
    "lots 2 0 1",
];

fn verb_of(example: &str) -> &str {
    example.split(' ').next().unwrap_or(example)
}

pub(super) fn number<T: FromStr>(word: &str) -> Result<T, Refusal> {
    word.parse().map_err(|_| Refusal(format!("`{word}` is not a whole number in range; write one like 2")))
}

fn units(word: &str) -> Result<Force, Refusal> {
    word.parse().map_err(Refusal)
}

fn plan(words: &[&str]) -> Result<Plan, Refusal> {
    let mut plan = Plan::default();
    for (before, pair) in words.chunks(2).enumerate() {
        let is_new = words.iter().step_by(2).take(before).all(|&it| it != pair[0]);
        insist!(is_new, "`{}` is named twice; give it one number", pair[0]);
        *match pair[0] {
            "swords" | "sword" => &mut plan.swords,
            "build" => &mut plan.build,
            "levy" => &mut plan.levy,
            "ronin" => &mut plan.ronin,
            "ninja" => &mut plan.ninja,
            other => {
                return Err(Refusal(format!("koku cannot go to `{other}`; use swords, build, levy, ronin or ninja")));
            }
        } = number(pair.get(1).ok_or_else(|| Refusal(format!("`{0}` has no koku; write `{0} 1`", pair[0])))?)?;
    }
    Ok(plan)
}

impl Campaign {
    /// By its id or its name, in any letter case.
    pub fn find_province(&self, word: &str) -> Result<ProvinceId, Refusal> {
        let (word, all) = (word.to_lowercase(), &self.charter().map.provinces);
        let mut named = self
            .provinces()
            .filter(|&at| [&self.province(at).kanji, &self.province(at).name.to_lowercase()].contains(&&word));
        let found = self
            .provinces()
            .find(|&at| self.province(at).id == word)
            .or(named.next().filter(|_| named.next().is_none()));
        found.ok_or_else(|| match did_you_mean(&word, all.iter().map(|it| it.id.as_str())) {
            Some(meant) => Refusal(format!("there is no province `{word}`; did you mean `{meant}`?")),
            None => Refusal(format!("there is no province `{word}`; use an id from the map")),
        })
    }

    /// With or without its macrons.
    pub fn find_clan(&self, word: &str) -> Result<ClanId, Refusal> {
        let found = self.clans().find(|&clan| Some(self.clan(clan)) == Clan::named(word));
        let playing: Vec<&str> = self.clans().map(|clan| self.clan_name(clan)).collect();
        found.ok_or_else(|| Refusal(format!("no clan `{word}` is in this campaign; use {}", playing.join(", "))))
    }

    pub fn parse(&self, text: &str) -> Result<Order, Refusal> {
        let text = text.to_lowercase().split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let words: Vec<&str> = text.split_whitespace().collect();
        let place = |word: &str| self.find_province(word);
        let (head, body) = match words[..] {
            [ref head @ .., "army"] => (head, Body::Army),
            _ => (&words[..], Body::Provincial),
        };
        Ok(match (head, &words[..]) {
            (["levy", unit, at], _) => Order::Levy { at: place(at)?, body, unit: Unit::parse(unit).map_err(Refusal)? },
            (["hire", ronin, at], _) => Order::Hire { at: place(at)?, body, ronin: number(ronin)? },
            (["attack", target, "from", from], _) => {
                Order::Attack(Attack { from: place(from)?, body, target: place(target)? })
            }
            (["fight", from], _) => Order::Fight { from: place(from)?, body },
            (_, ["roll", dice @ ..]) => Order::Roll(dice.iter().map(|it| number(it)).collect::<Result<_, _>>()?),
            (_, ["lots", lots @ ..]) => Order::Lots(lots.iter().map(|it| number(it)).collect::<Result<_, _>>()?),
            (_, ["reinforce", at]) => Order::Reinforce(place(at)?),
            (_, ["muster", at]) => Order::Muster(place(at)?),
            (_, ["spy", rival]) => Order::Spy(self.find_clan(rival)?),
            (_, ["plan", bins @ ..]) => Order::Plan(plan(bins)?),
            (_, ["sword", place]) => Order::Sword(number(place)?),
            (_, ["build", at]) => Order::Build(place(at)?),
            (_, ["march", from, to]) => Order::March { from: place(from)?, to: place(to)?, with: None },
            (_, ["march", from, to, "with", with]) => {
                Order::March { from: place(from)?, to: place(to)?, with: Some(units(with)?) }
            }
            (_, ["regroup", at, army]) => Order::Regroup { at: place(at)?, army: units(army)? },
            (_, ["move", from, to, moved]) => Order::Move { from: place(from)?, to: place(to)?, units: units(moved)? },
            (_, ["reduce", at]) => Order::Reduce(place(at)?),
            (_, ["betray", at]) => Order::Betray(place(at)?),
            (_, ["assassinate", victim, at]) => Order::Assassinate { victim: self.find_clan(victim)?, at: place(at)? },
            (_, ["pass"]) => Order::Pass,
            (_, ["rest"]) => Order::Rest,
            (_, ["shelter", "all"]) => {
                Order::Shelter(self.battle().map_or(Force::NONE, |it| it.hosts.defender.total()))
            }
            (_, ["shelter", sheltering]) => Order::Shelter(units(sheltering)?),
            (_, ["dice"]) => Order::Way(Some(Way::Dice)),
            (_, ["table"]) => Order::Way(Some(Way::Table)),
            (_, ["either"]) => Order::Way(None),
            (_, ["press"]) => Order::Press,
            (_, ["press-on"]) => Order::PressOn,
            (_, ["call-off"]) => Order::CallOff,
            (_, ["lose", "usual"]) => Order::Lose(None),
            (_, ["lose", lost]) => Order::Lose(Some(self.losses_named(units(lost)?))),
            (_, ["lose", provincial, "army", army]) => {
                Order::Lose(Some(Host { army: units(army)?, provincial: units(provincial)?, ..Host::NONE }))
            }
            (_, [verb @ ("retreat" | "dissolve"), to]) => {
                Order::Retreat { to: place(to)?, dissolving: *verb == "dissolve" }
            }
            (_, ["disband", disbanded]) => Order::Disband(units(disbanded)?),
            (_, ["promote", unit]) => Order::Promote(Unit::parse(unit).map_err(Refusal)?),
            (_, ["result", battle, verdict, attacker, defender, more @ ..]) => {
                Order::Result(self.parse_result(battle, verdict, [attacker, defender], more)?)
            }
            (_, ["end"]) => Order::End,
            _ => return Err(misread(words.first().unwrap_or(&""))),
        })
    }

    /// From the provincial force where it has them, and otherwise from the army.
    fn losses_named(&self, lost: Force) -> Host {
        let host = match (self.stage(), self.clash().zip(self.battle())) {
            (Stage::Ask(clan, _), Some((clash, battle))) => battle.hosts[clash.side_of(clan)],
            _ => Host::NONE,
        };
        let picked = host.without_bonus().pick(lost, [Body::Provincial, Body::Army, Body::Bonus]);
        picked.unwrap_or(Host::of(Body::Army, lost))
    }
}

fn misread(verb: &str) -> Refusal {
    let meant = did_you_mean(verb, EXAMPLES.map(verb_of));
    Refusal(match EXAMPLES.into_iter().find(|&it| Some(verb_of(it)) == meant) {
        Some(example) if meant == Some(verb) => {
            format!("that order cannot be read; `{verb}` is written like `{example}`")
        }
        Some(example) => format!("there is no order `{verb}`; did you mean `{}`?", verb_of(example)),
        None => format!("there is no order `{verb}`; `options` shows those that are open"),
    })
}
