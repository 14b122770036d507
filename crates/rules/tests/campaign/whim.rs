//! Orders at random, leaning towards those that bring rare things about. Some of them are illegal.

use gunbai_rules::campaign::{
    BattleResult, Body, Campaign, Castles, Charter, ClanId, Force, Host, Kind, Ledger, Order, Phase, Plan, Prompt,
    ProvinceId, Stage, Unit, Verdict, Way,
};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::stored::{Map, Seat};
use gunbai_rules::{BySide, Side};

/// How many campaigns a random test plays, unless `GUNBAI_CAMPAIGNS` asks for more.
pub fn campaigns(usual: u64) -> u64 {
    std::env::var("GUNBAI_CAMPAIGNS").ok().and_then(|it| it.parse().ok()).map_or(usual, |asked| usual.max(asked))
}

/// The 32 provinces from Yamashiro to Noto, with a sea line or two. Clans there soon meet.
fn small_map() -> Map {
    let mut map = Map::japan();
    map.provinces.truncate(32);
    let ids: Vec<String> = map.provinces.iter().map(|it| it.id.clone()).collect();
    for province in &mut map.provinces {
        [&mut province.land, &mut province.sea].into_iter().for_each(|it| it.retain(|id| ids.contains(id)));
        province.outline.clear();
    }
    map
}

pub struct Whim {
    pub ledger: Ledger,
    pub random: Random,
}

impl Whim {
    /// The seed picks the options too.
    pub fn new(seed: u64) -> Whim {
        let mut charter = Charter::new(2 + seed as usize % 4, &[]);
        charter.castles = if seed % 3 == 2 { Castles::Garrisons } else { Castles::Sieges };
        (charter.first_out, charter.weather, charter.rounds) = (seed % 5 == 4, seed % 2 == 1, 4);
        if seed % 7 != 6 {
            (charter.map, charter.rounds) = (small_map(), 10);
        }
        let ledger = Ledger::start(charter, &vec![Seat::Person; 5], seed).expect("a sound charter");
        Whim { ledger, random: Random::new(seed, Stream::Batch, 0) }
    }

    /// Plays one step. False if the campaign is over, or nobody can act.
    pub fn step(&mut self) -> bool {
        let game = self.ledger.campaign().clone();
        if game.chance().is_some() {
            return self.ledger.roll().is_ok();
        }
        for _ in 0..if game.stage() == Stage::Table { 200 } else { 6 } {
            let Some(order) = invent(&game, &mut self.random) else { break };
            match self.ledger.submit(&order, None) {
                Ok(()) => return reads_back(&game, &order),
                Err(refusal) => assert!(refusal.0.contains("; "), "no cure: {refusal}"),
            }
        }
        let options = game.options();
        let Some(order) = choose(&game, &options, &mut self.random) else { return false };
        self.ledger.submit(order, None).expect("an option is legal");
        reads_back(&game, order)
    }
}

fn reads_back(game: &Campaign, order: &Order) -> bool {
    assert_eq!(game.parse(&game.notate(order)).as_ref(), Ok(order));
    true
}

fn choose<'a>(game: &Campaign, options: &'a [Order], random: &mut Random) -> Option<&'a Order> {
    let weight = |order: &Order| match *order {
        Order::Attack(attack) if game[attack.target].owner().is_none() => 1,
        Order::Attack(attack) if game[attack.target].fort.is_some() => 30,
        Order::Attack(attack) if attack.body == Body::Army => 8,
        Order::March { to, .. } | Order::Move { to, .. } if game[to].field.is_none() => {
            if game[to].keep.is_some() {
                250
            } else {
                30
            }
        }
        Order::Betray(_) | Order::Reduce(_) => 100,
        Order::Fight { .. } if game.war().phase == Phase::Fight => 60,
        Order::Levy { body: Body::Army, .. } | Order::PressOn | Order::Way(Some(Way::Table)) => 8,
        Order::End if game.stage() != Stage::Ask(game.war().clan, Prompt::War) => 1,
        Order::End if game.war().phase != Phase::Fight => 30,
        _ => 2,
    };
    let weights: Vec<usize> = options.iter().map(weight).collect();
    let mut ticket = random.below(weights.iter().sum());
    options
        .iter()
        .zip(weights)
        .find(|&(_, weight)| ticket.checked_sub(weight).map(|it| ticket = it).is_none())
        .map(|it| it.0)
}

fn some(force: Force, share: f64, random: &mut Random) -> Force {
    force.units().filter(|_| random.chance(share)).collect()
}

fn some_of(host: Host, share: f64, random: &mut Random) -> Host {
    Body::ALL.into_iter().fold(Host::NONE, |all, body| all + Host::of(body, some(host[body], share, random)))
}

/// An order of a kind that `options` does not list.
fn invent(game: &Campaign, random: &mut Random) -> Option<Order> {
    let (clan, prompt) = match game.stage() {
        Stage::Table => return result(game, random).map(Order::Result),
        Stage::Ask(clan, prompt) => (clan, prompt),
        _ => return None,
    };
    let present = |at: ProvinceId| game[at].troops_of(clan).map_or(Host::NONE, |it| it.host);
    let own: Vec<ProvinceId> = game.provinces().filter(|&at| !present(at).is_empty()).collect();
    let (&from, share) = (random.pick(&own)?, random.between(0.3, 1.0));
    let to = random.pick(game.borders(from))?.to;
    let army = some(present(from).total(), share, random).with(1, Unit::Daimyo);
    let body = *random.pick(&Body::OWN)?;
    Some(match prompt {
        Prompt::Plan => Order::Plan(plan(game, clan, random)),
        Prompt::Ronin => Order::Hire { at: from, body, ronin: 1 + random.below(3) as u8 },
        Prompt::Levy => Order::Levy { at: from, body, unit: *random.pick(&Unit::ALL)? },
        Prompt::Shelter => Order::Shelter(some(game.battle()?.hosts.defender.total(), share, random)),
        Prompt::Losses => {
            let host = game.battle()?.hosts[game.clash()?.side_of(clan)];
            Order::Lose(Some(some_of(host.without_bonus(), 0.3, random)))
        }
        Prompt::Disband(at) => Order::Disband(some(present(at).provincial, 0.3, random)),
        Prompt::War => match random.below(6) {
            0 => Order::Regroup { at: from, army },
            1 => Order::March { from, to, with: Some(army) },
            2 => Order::Move { from, to, units: some(present(from).provincial, share, random) },
            _ => return None,
        },
        _ => return None,
    })
}

fn plan(game: &Campaign, clan: ClanId, random: &mut Random) -> Plan {
    let mut plan = Plan { build: if random.chance(0.4) { 2 } else { 0 }, ..Plan::default() };
    for _ in plan.build..game[clan].koku {
        *match random.below(8) {
            0 => &mut plan.swords,
            1 => &mut plan.ronin,
            2 => &mut plan.ninja,
            _ => &mut plan.levy,
        } += 1;
    }
    plan
}

fn result(game: &Campaign, random: &mut Random) -> Option<BattleResult> {
    let battle = game.battle()?;
    let verdict = if random.chance(0.4) { Verdict::Won(Side::Attacker) } else { random.pick(&Verdict::WORDS)?.1 };
    let survivors = BySide {
        attacker: some_of(battle.hosts.attacker, 0.85, random),
        defender: some_of(battle.hosts.defender, 0.85, random),
    };
    let evacuated =
        some_of(battle.hosts.attacker - survivors.attacker, f64::from(battle.kind == Kind::Landing) * 0.7, random);
    let banzai = BySide { attacker: random.chance(0.15), defender: random.chance(0.15) };
    Some(BattleResult { battle: game.round().table_battles, verdict, survivors, evacuated, banzai })
}
