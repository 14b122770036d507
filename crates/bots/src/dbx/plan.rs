//! Following a script: which of its lines have come true, and so what each element is to do.
//!
//! The script is read once in each of the side's bounds. What is remembered is the number of that bound, and then
//! the lines that have come true.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Phase, Subject};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Remarks, Script, Stance, Temper};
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
        plan.stances = super::samurai::standing_orders(battle).unwrap_or(plan.stances);
        let mut remarks = Remarks::default();
        let Some(script) = script.filter(|it| !it.plan.is_empty()) else { return (plan, remarks) };

        let (&read_in, known) = memory.split_first().unwrap_or((&0, &[]));
        let reading = battle.phase() == Phase::Moves && read_in != battle.bound();
        remarks.memory.push(if reading { battle.bound() } else { read_in });
        for (number, line) in (0..).zip(&script.plan) {
            let army = Subject { side: battle.side(), wing: &[], script: Some(script) };
            let wing = match &line.wing {
                Some(name) => battle.wing(army, name),
                None => battle.host(army.side).map(|it| it.id).collect(),
            };
            let subject = Subject { wing: &wing, ..army };
            let comes_true = reading
                && !known.contains(&number)
                && line.when.as_ref().is_none_or(|it| battle.holds(it, subject, &mut |chance| random.chance(chance)));
            if comes_true {
                remarks
                    .say
                    .extend(line.say.clone().filter(|_| wing.iter().any(|&id| battle.element(id).is_on_table())));
            }
            let is_true = comes_true || known.contains(&number);
            remarks.memory.extend(is_true.then_some(number));
            // The opening orders shape the deployment, though they are spoken only in the first bound.
            if is_true || line.when.is_none() {
                wing.iter().for_each(|id| plan.stances[id.index()] = line.order);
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
