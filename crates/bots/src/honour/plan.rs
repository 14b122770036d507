//! What each warrior is to do: by the script, and by what the scenario is won with.

use std::sync::LazyLock;

use gunbai_rules::Side;
use gunbai_rules::condition::Standing;
use gunbai_rules::dice::Random;
use gunbai_rules::honour::skirmish::{Battle, Unit};
use gunbai_rules::stored::honour::Mission;
use gunbai_rules::stored::{Remarks, Script, Stance, Temper};
use serde::Deserialize;

use crate::aims::Aims;
use crate::script::Following;

/// `data/honour.ron` explains each. A clash has a set of its own, without those that only other missions need.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Weights {
    pub hero: f64,
    pub own_hero: f64,
    pub own_man: f64,
    pub enemy_man: f64,
    pub escort: f64,
    pub marked: f64,
    pub blood: f64,
    pub stand: f64,
    pub fall: f64,
    pub action: f64,
    pub opening: f64,
    pub dishonour: f64,
    pub threat: f64,
    pub spread: f64,
    pub urgency: f64,
    pub promise: f64,
    pub later: f64,
    pub later_threat: f64,
    pub unguarded: f64,
    pub pull: (f64, f64, f64),
    pub aloof: f64,
    pub post: f64,
    pub company: f64,
    pub reload: f64,
    pub entry: f64,
    pub cry: f64,
    pub village: f64,
    pub garrison: f64,
    pub find: f64,
    pub errand: f64,
}

static WEIGHTS: LazyLock<Weights> =
    LazyLock::new(|| ron::from_str(include_str!("../../data/honour.ron")).expect("data/honour.ron is well formed"));

static CLASH: LazyLock<Weights> = LazyLock::new(|| {
    ron::from_str(include_str!("../../data/honour-clash.ron")).expect("data/honour-clash.ron is well formed")
});

pub(super) struct Plan {
    pub side: Side,
    pub temper: Temper,
    pub weights: Weights,
    pub aims: Aims,
    stances: Vec<Stance>,
    is_careless: bool,
}

impl Plan {
    /// With no script, a side that wins by holding out holds until it has lost a warrior, and any other attacks.
    pub fn usual(battle: &Battle, side: Side) -> Plan {
        let aims = Aims::new(battle.scenario(), side);
        let holds = aims.holds_out && aims.prize.is_none() && battle.strength(side).lost == 0.0;
        let stances = vec![if holds { Stance::Hold } else { Stance::Attack }; battle.units().len()];
        let weights = if battle.mission() == Mission::Clash { *CLASH } else { *WEIGHTS };
        Plan { side, temper: Temper::default(), weights, aims, stances, is_careless: false }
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
            army: &|| battle.force(side).map(|it| it.id).collect(),
            is_on_table: &|id| battle.unit(id).is_on_table(),
        };
        let remarks = following.read(battle, &mut plan.stances, random);
        (plan, remarks)
    }

    /// A beginner thinks little of the enemy's next blow, draws out no avoids, and never fights dishonourably.
    pub fn make_careless(&mut self) {
        self.is_careless = true;
        let threat = self.weights.threat / 4.0;
        self.weights = Weights { threat, opening: 0.0, company: 0.0, dishonour: 1e6, ..self.weights };
    }

    /// Whether it is only to attack as well as it can: no order, temper or victory line asks for anything else.
    pub fn is_free(&self) -> bool {
        let has_aims = self.aims.holds_out || self.aims.prize.is_some() || !self.aims.marked.is_empty();
        let attacks = self.stances.iter().all(|it| *it == Stance::Attack);
        attacks && self.temper == Temper::default() && !has_aims && !self.is_careless
    }

    pub fn stance(&self, unit: &Unit) -> Stance {
        self.stances[unit.id.index()]
    }
}
