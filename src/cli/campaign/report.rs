//! Where a campaign stands, as JSON.

use gunbai_rules::campaign::{Army, Campaign, ClanId, Handoff, Ledger, ProvinceId, Stage, Troops};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side};
use serde_json::{Value, json};

/// With no secret but the viewer's.
pub(super) fn state(ledger: &Ledger, viewer: Option<ClanId>) -> Value {
    let seen = ledger.campaign().seen_by(viewer);
    json!({
        "seed": ledger.header().seed,
        "round": seen.round().number,
        "season": format!("{:?}", seen.season()).to_lowercase(),
        "winner": winner(&seen),
        "awaiting": (!matches!(seen.stage(), Stage::Over(_))).then(|| seen.question().key),
        "clan": asked(&seen),
        "clans": seen.clans().map(|it| clan(&seen, it, ledger.seat(it))).collect::<Value>(),
        "battle": ledger.handoff().map(|handoff| battle(&seen, &handoff)),
    })
}

/// A clan, `"draw"` or, while the campaign goes on, null.
pub(super) fn winner(campaign: &Campaign) -> Option<&'static str> {
    let Stage::Over(victory) = campaign.stage() else { return None };
    Some(victory.winner.map_or("draw", |clan| campaign.clan_name(clan)))
}

pub(super) fn asked(campaign: &Campaign) -> Option<&'static str> {
    if let Stage::Ask(clan, _) = campaign.stage() { Some(campaign.clan_name(clan)) } else { None }
}

pub(super) fn provinces(seen: &Campaign) -> Value {
    let troops =
        |it: Troops| json!({ "clan": seen.clan_name(it.clan), "army": it.host.army, "provincial": it.host.provincial });
    let province = |at: ProvinceId| {
        let holding = seen[at];
        let (field, keep) = (holding.field.map(troops), holding.keep.map(troops));
        json!({ "id": seen.province(at).id, "fort": holding.fort, "field": field, "sheltering": keep })
    };
    seen.provinces().map(province).collect()
}

fn clan(seen: &Campaign, clan: ClanId, seat: &Seat) -> Value {
    let fortune = seen.fortune(clan);
    let army = |it: Army| json!({ "province": seen.province(it.at).id, "level": it.level, "units": it.units });
    json!({
        "name": seen.clan_name(clan),
        "player": if let Seat::Bot { name, .. } = seat { name } else { "person" },
        "provinces": fortune.provinces,
        "units": fortune.units,
        "koku": fortune.koku,
        "plan": seen[clan].plan,
        "armies": seen.armies(clan).map(army).collect::<Value>(),
    })
}

fn battle(seen: &Campaign, handoff: &Handoff) -> Value {
    let BySide { attacker, defender } = BySide::new(|side: Side| {
        let elements =
            handoff.scenario.armies[side].elements.iter().map(|it| json!({ "id": it.id, "troop": it.troop }));
        json!({ "clan": seen.clan_name(handoff.clans[side]), "elements": elements.collect::<Value>() })
    });
    json!({ "number": handoff.battle, "province": seen.province(handoff.at).id, "attacker": attacker, "defender": defender })
}
