//! From an order to its text.

use crate::campaign::{Attack, Body, Campaign, ClanId, Order, Plan, ProvinceId, Way};

impl Campaign {
    /// Parses back to the same order.
    pub fn notate(&self, order: &Order) -> String {
        let id = |at: ProvinceId| &self.province(at).id;
        let force = |at: ProvinceId, body: Body| format!("{}{}", id(at), if body == Body::Army { " army" } else { "" });
        let clan = |clan: ClanId| format!("{:?}", self.clan(clan)).to_lowercase();
        let list = |verb: &str, numbers: &mut dyn Iterator<Item = u16>| {
            numbers.fold(verb.to_owned(), |all, it| format!("{all} {it}"))
        };
        match *order {
            Order::Roll(ref dice) => list("roll", &mut dice.iter().map(|&it| it.into())),
            Order::Lots(ref lots) => list("lots", &mut lots.iter().copied()),
            Order::Reinforce(at) => format!("reinforce {}", id(at)),
            Order::Muster(at) => format!("muster {}", id(at)),
            Order::Spy(rival) => format!("spy {}", clan(rival)),
            Order::Plan(Plan { swords, build, levy, ronin, ninja }) => {
                let bins = [("swords", swords), ("build", build), ("levy", levy), ("ronin", ronin), ("ninja", ninja)];
                bins.iter().filter(|it| it.1 > 0).fold("plan".into(), |all, (bin, koku)| format!("{all} {bin} {koku}"))
            }
            Order::Sword(place) => format!("sword {place}"),
            Order::Build(at) => format!("build {}", id(at)),
            Order::Levy { at, body, unit } => format!("levy {unit} {}", force(at, body)),
            Order::Hire { at, body, ronin } => format!("hire {ronin} {}", force(at, body)),
            Order::March { from, to, with: None } => format!("march {} {}", id(from), id(to)),
            Order::March { from, to, with: Some(units) } => format!("march {} {} with {units}", id(from), id(to)),
            Order::Regroup { at, army } => format!("regroup {} {army}", id(at)),
            Order::Move { from, to, units } => format!("move {} {} {units}", id(from), id(to)),
            Order::Attack(Attack { from, body, target }) => format!("attack {} from {}", id(target), force(from, body)),
            Order::Fight { from, body } => format!("fight {}", force(from, body)),
            Order::Reduce(at) => format!("reduce {}", id(at)),
            Order::Betray(at) => format!("betray {}", id(at)),
            Order::Assassinate { victim, at } => format!("assassinate {} {}", clan(victim), id(at)),
            Order::Pass => "pass".into(),
            Order::Rest => "rest".into(),
            Order::Shelter(units) => format!("shelter {units}"),
            Order::Way(Some(Way::Dice)) => "dice".into(),
            Order::Way(Some(Way::Table)) => "table".into(),
            Order::Way(None) => "either".into(),
            Order::Press => "press".into(),
            Order::PressOn => "press-on".into(),
            Order::CallOff => "call-off".into(),
            Order::Lose(None) => "lose usual".into(),
            Order::Lose(Some(host)) => format!("lose {} army {}", host.provincial, host.army),
            Order::Retreat { to, dissolving } => {
                format!("{} {}", if dissolving { "dissolve" } else { "retreat" }, id(to))
            }
            Order::Disband(units) => format!("disband {units}"),
            Order::Promote(unit) => format!("promote {unit}"),
            Order::Result(ref result) => self.notate_result(result),
            Order::End => "end".into(),
        }
    }
}
