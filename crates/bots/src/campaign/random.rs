//! Any legal order.

use gunbai_rules::campaign::{Campaign, ClanId, Order, Plan, Prompt, Stage};
use gunbai_rules::dice::Random;

use super::Advice;

pub(super) fn decide(campaign: &Campaign, clan: ClanId, random: &mut Random) -> Advice {
    let order = match campaign.stage() {
        Stage::Ask(_, Prompt::Plan) => Order::Plan(plan(campaign, clan, random)),
        _ => random.pick(&campaign.options()).cloned().unwrap_or(Order::End),
    };
    Advice { order, reason: "acts on a whim".into() }
}

fn plan(campaign: &Campaign, clan: ClanId, random: &mut Random) -> Plan {
    let (koku, cost) = (campaign[clan].koku, campaign.tables().build_cost);
    let mut plan = Plan { build: if koku >= cost && random.chance(0.3) { cost } else { 0 }, ..Plan::default() };
    for _ in plan.build..koku {
        *match random.below(4) {
            0 => &mut plan.swords,
            1 => &mut plan.levy,
            2 => &mut plan.ronin,
            _ => &mut plan.ninja,
        } += 1;
    }
    plan
}
