//! `samurai`: the scripted bot.

use gunbai_rules::dbx::{Battle, Phase};

use super::{Plan, Reasoned, charge, deployment};

pub(super) fn order(battle: &Battle, plan: &Plan) -> Option<Reasoned> {
    let _ = plan.temper;
    if battle.phase() == Phase::Deployment { Some(deployment::order(battle, plan)) } else { charge::order(battle) }
}
