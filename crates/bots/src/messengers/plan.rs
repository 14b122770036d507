//! What each unit is to do: by the script, and by what the scenario is won with.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::dice::Random;
use gunbai_rules::messengers::{Battle, Phase, Unit};
use gunbai_rules::stored::{Remarks, Script, Stance, Temper};
use gunbai_rules::table::Point;
use gunbai_rules::view::PieceId;
use serde::Deserialize;

use crate::aims::Aims;
use crate::script::Following;

/// `data/messengers.ron` explains each.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Weights {
    pub daimyo: f64,
    pub messenger: f64,
    pub marked: f64,
    pub last_hit: f64,
    pub threat: f64,
    pub shared_threat: f64,
    pub guard: f64,
    pub promise: f64,
    pub flank: f64,
    pub goal: f64,
    pub post: f64,
    pub company: f64,
    pub forward: f64,
    pub recall: f64,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    ron::from_str(include_str!("../../data/messengers.ron")).expect("data/messengers.ron is well formed")
});

pub(super) struct Plan {
    pub side: Side,
    pub temper: Temper,
    pub weights: Weights,
    pub uses_messengers: bool,
    /// The pieces, of either side, that a victory line names.
    pub marked: Vec<PieceId>,
    /// The middle of the ground that a victory line counts units in.
    pub prize: Option<Point>,
    stances: Vec<Stance>,
}

impl Plan {
    /// With no script, a side that wins by holding out holds until the enemy is upon it, and any other attacks.
    pub fn usual(battle: &Battle, side: Side) -> Plan {
        let Aims { marked, prize, holds_out } = Aims::new(battle.scenario(), side);
        let is_pressed = || battle.units(side).any(|it| it.hits > 0);
        let stance = if holds_out && prize.is_none() && !is_pressed() { Stance::Hold } else { Stance::Attack };
        let stances = vec![stance; battle.roster().len()];
        Plan { side, temper: Temper::default(), weights: *WEIGHTS, uses_messengers: true, marked, prize, stances }
    }

    /// The plan in force, with what is to be said and remembered.
    pub fn follow(
        battle: &Battle,
        side: Side,
        script: Option<&Script>,
        memory: &[u16],
        random: &mut Random,
    ) -> (Plan, Remarks) {
        let mut plan = Plan { temper: script.map(|it| it.temper).unwrap_or_default(), ..Plan::usual(battle, side) };
        let Some(script) = script.filter(|it| !it.plan.is_empty()) else { return (plan, Remarks::default()) };
        let following = Following {
            side,
            script,
            memory,
            is_moving: battle.phase() == Phase::Orders,
            army: &|| battle.units(side).map(|it| it.id).collect(),
            is_on_table: &|id| battle.piece(id).is_on_table(),
        };
        let remarks = following.read(battle, &mut plan.stances, random);
        (plan, remarks)
    }

    /// A beginner thinks little of the enemy's next turn, or of flanks.
    pub fn make_careless(&mut self, forgets_messengers: bool) {
        self.weights = Weights { threat: self.weights.threat / 4.0, flank: 0.0, daimyo: 1.0, ..self.weights };
        self.uses_messengers = !forgets_messengers;
    }

    pub fn stance(&self, unit: &Unit) -> Stance {
        self.stances[unit.id.index()]
    }
}
