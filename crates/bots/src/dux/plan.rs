//! What each unit is to do: by the script, and by what the scenario is won with.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::dice::Random;
use gunbai_rules::dux::{Battle, Unit};
use gunbai_rules::stored::{Remarks, Script, Stance, Temper};
use serde::Deserialize;

use crate::aims::Aims;
use crate::script::Following;

/// `data/dux.ron` explains each.
#[derive(Clone, Copy, Deserialize)]
pub(super) struct Weights {
    pub quality: f64,
    pub companions: f64,
    pub marked: f64,
    pub skirmishers: f64,
    pub skirmishers_with_save_dice: f64,
    pub wear: f64,
    pub fight: f64,
    pub zeal: f64,
    pub threat: f64,
    pub promise: f64,
    pub joining: f64,
    pub shot: f64,
    pub goal: f64,
    pub shooters_goal: f64,
    pub aloof: f64,
    pub post: f64,
    pub company: f64,
    pub march: f64,
    pub haste: f64,
}

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/dux.ron")).expect("data/dux.ron is well formed"));

pub(super) struct Plan {
    pub side: Side,
    pub temper: Temper,
    pub weights: Weights,
    pub aims: Aims,
    stances: Vec<Stance>,
}

impl Plan {
    /// With no script, a side that wins by holding out holds until it has lost a unit, and any other attacks.
    pub fn usual(battle: &Battle, side: Side) -> Plan {
        let aims = Aims::new(battle.scenario(), side);
        let holds = aims.holds_out && aims.prize.is_none() && battle.strength(side).lost == 0.0;
        let stances = vec![if holds { Stance::Hold } else { Stance::Attack }; battle.roster().len()];
        Plan { side, temper: Temper::default(), weights: *WEIGHTS, aims, stances }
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
            is_moving: battle.bound() > 0,
            army: &|| battle.troops(side).map(|it| it.id).collect(),
            is_on_table: &|id| battle.unit(id).is_on_table(),
        };
        let remarks = following.read(battle, &mut plan.stances, random);
        (plan, remarks)
    }

    /// A beginner thinks little of the enemy's next move or of his own line, and never interrupts.
    pub fn make_careless(&mut self) {
        self.weights = Weights {
            threat: self.weights.threat / 4.0,
            company: 0.0,
            companions: 0.0,
            haste: f64::INFINITY,
            ..self.weights
        };
    }

    pub fn stance(&self, unit: &Unit) -> Stance {
        self.stances[unit.id.index()]
    }
}
