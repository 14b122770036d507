//! Following a script: which of its lines have come true, and so what each element is to do.
//!
//! The script is read once in each of the side's bounds. What is remembered is the number of that bound, and then
//! the lines that have come true.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Element, Phase};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Condition, Remarks, Script, Stance, Temper};
use gunbai_rules::view::{PieceId, Status};

/// The most bounds for which a defender with no orders waits to be attacked.
const LONGEST_WAIT: f64 = 24.0;

pub(super) struct Plan {
    pub temper: Temper,
    /// For every element in the battle, though only the side's own mean anything.
    stances: Vec<Stance>,
}

impl Plan {
    pub fn all(battle: &Battle, stance: Stance) -> Plan {
        Plan { temper: Temper::default(), stances: vec![stance; battle.elements().len()] }
    }

    /// The plan in force, with what is to be said and remembered.
    pub fn follow(battle: &Battle, script: Option<&Script>, memory: &[u16], random: &mut Random) -> (Plan, Remarks) {
        let temper = script.map(|it| it.temper).unwrap_or_default();
        let mut plan = Plan { temper, ..Plan::all(battle, unordered(battle, temper)) };
        let mut remarks = Remarks::default();
        let Some(script) = script.filter(|it| !it.plan.is_empty()) else { return (plan, remarks) };

        let (&read_in, known) = memory.split_first().unwrap_or((&0, &[]));
        let reading = battle.phase() == Phase::Moves && read_in != battle.bound();
        remarks.memory.push(if reading { battle.bound() } else { read_in });
        for (number, line) in (0..).zip(&script.plan) {
            let wing = members(battle, script, line.wing.as_ref());
            let comes_true = reading
                && !known.contains(&number)
                && line.when.as_ref().is_none_or(|it| holds(it, battle, script, &wing, random));
            if comes_true {
                remarks.say.extend(line.say.clone().filter(|_| wing.iter().any(|it| it.is_on_table())));
            }
            let is_true = comes_true || known.contains(&number);
            remarks.memory.extend(is_true.then_some(number));
            // The opening orders shape the deployment, though they are spoken only in the first bound.
            if is_true || line.when.is_none() {
                wing.iter().for_each(|it| plan.stances[it.id.index()] = line.order);
            }
        }
        (plan, remarks)
    }

    pub fn stance(&self, id: PieceId) -> Stance {
        self.stances[id.index()]
    }
}

/// What troops do that no line speaks to.
fn unordered(battle: &Battle, temper: Temper) -> Stance {
    let blooded = || battle.elements().iter().any(|it| it.status == Status::Destroyed);
    let waits = battle.side() == Side::Defender && f64::from(battle.bound()) < LONGEST_WAIT * temper.patience;
    if waits && !blooded() { Stance::Hold } else { Stance::Attack }
}

/// With no name, the whole army. A script from its own file may name elements that this army lacks.
fn members<'a>(battle: &'a Battle, script: &Script, wing: Option<&String>) -> Vec<&'a Element> {
    let Some(wing) = wing else { return battle.roster(battle.side()).iter().collect() };
    let named = script.wings.get(wing).into_iter().flatten().filter_map(|key| battle.find(key));
    named.map(|id| battle.element(id)).filter(|it| it.side == battle.side()).collect()
}

fn holds(condition: &Condition, battle: &Battle, script: &Script, wing: &[&Element], random: &mut Random) -> bool {
    let side = battle.side();
    let has_lost = |side, share: f64| battle.strength(side).lost >= share * battle.strength(side).start - 1e-9;
    match condition {
        Condition::Bound(bound) => battle.bound() >= *bound,
        Condition::EnemyWithin(distance) => wing
            .iter()
            .filter(|it| it.is_on_table())
            .any(|it| battle.troops(side.enemy()).any(|enemy| enemy.base().is_within(&it.base(), *distance))),
        Condition::Engaged(name) => {
            members(battle, script, Some(name)).iter().any(|it| it.is_on_table() && battle.in_close_combat(it.id))
        }
        Condition::LossesReach(share) => has_lost(side, *share),
        Condition::EnemyLossesReach(share) => has_lost(side.enemy(), *share),
        Condition::GeneralLost => battle.general(side).is_some_and(|it| it.status == Status::Destroyed),
        Condition::Chance(chance) => random.chance(*chance),
        Condition::All(parts) => parts.iter().all(|it| holds(it, battle, script, wing, random)),
        Condition::Any(parts) => parts.iter().any(|it| holds(it, battle, script, wing, random)),
    }
}
