//! What each element is to do: by the script, and where that is silent.

use gunbai_rules::Side;
use gunbai_rules::dbx::{Battle, Phase};
use gunbai_rules::dice::Random;
use gunbai_rules::stored::{Remarks, Script, Stance, Temper};
use gunbai_rules::view::{PieceId, Status};

use crate::script::Following;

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
        let Some(script) = script.filter(|it| !it.plan.is_empty()) else { return (plan, Remarks::default()) };
        let following = Following {
            side: battle.side(),
            script,
            memory,
            is_moving: battle.phase() == Phase::Moves,
            army: &|| battle.host(battle.side()).map(|it| it.id).collect(),
            is_on_table: &|id| battle.element(id).is_on_table(),
        };
        let remarks = following.read(battle, &mut plan.stances, random);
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
