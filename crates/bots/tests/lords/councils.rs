//! What `samurai` does with its koku and its ninja.

use gunbai_rules::campaign::*;

use crate::scene::*;

/// An army of each side, either next to each other or far apart.
fn armies(prompt: Prompt, theirs: &str) -> Scene {
    let scene = Scene::new(prompt).with(OURS, "owari", "daimyo,2archer,8spearman").with(THEIRS, theirs, ARMY);
    let homeland = ["kai", "izu", "sagami", "musashi"];
    homeland.into_iter().fold(scene, |scene, name| scene.with(OURS, name, "spearman"))
}

fn planning(theirs: &str, koku: u8) -> Scene {
    armies(Prompt::Plan, theirs).house(OURS, |it| it.koku = koku).round(|it| it.planned = false)
}

/// Its last daimyo faces a stronger army, and a great realm would fall with him.
fn in_danger() -> Scene {
    let scene = planning("mino", 8).house(OURS, |it| it.daimyo.truncate(1));
    let realm: Vec<_> = scene.map.provinces().skip(28).map(|at| scene.map.province(at).id.clone()).collect();
    realm.iter().fold(scene, |scene, name| scene.with(OURS, name, "spearman"))
}

fn plan(scene: Scene) -> Plan {
    let Order::Plan(plan) = scene.advice().order else { panic!("it makes no plan") };
    plan
}

#[test]
fn in_peace_it_levies_and_in_danger_it_bids() {
    assert_eq!(plan(planning("satsuma", 4)), Plan { levy: 4, ..Plan::default() });
    let plan = plan(in_danger());
    assert!(plan.swords > 0 && plan.ninja > 0 && plan.ronin > 0, "{plan:?}");
}

#[test]
fn it_spies_on_the_richest_and_outbids_what_it_sees() {
    let scene = armies(Prompt::Spy, "mino").house(THEIRS, |it| it.koku = 3).house(ClanId(3), |it| it.koku = 9);
    assert_eq!(scene.advice().order, Order::Spy(ClanId(3)));

    let theirs = Plan { ninja: 2, ..Plan::default() };
    let scene = in_danger().house(THEIRS, |it| it.plan = Some(theirs)).round(|it| it.spying = Some((OURS, THEIRS)));
    assert_eq!(plan(scene).ninja, 3);
}

#[test]
fn walls_ronin_and_the_best_levies_go_to_the_threatened_army() {
    let paid = Plan { build: 2, levy: 1, ronin: 1, ..Plan::default() };
    let order = |prompt| armies(prompt, "mino").house(OURS, |it| it.plan = Some(paid)).order();
    assert_eq!(order(Prompt::Build), "build owari");
    assert_eq!(order(Prompt::Levy), "levy spearman owari army");
    assert_eq!(order(Prompt::Ronin), "hire 2 owari army");
}

#[test]
fn it_strikes_at_a_seasoned_daimyo_and_keeps_the_ninja_from_a_harmless_one() {
    let order = |marks| {
        let scene = armies(Prompt::War, "satsuma").round(|it| it.ninja = Some(OURS)).after("end; end");
        scene.house(THEIRS, |it| it.daimyo[0].marks = marks).advice().order
    };
    assert!(matches!(order(9), Order::Assassinate { victim: THEIRS, .. }));
    assert!(!matches!(order(0), Order::Assassinate { .. }));
}

#[test]
fn it_strikes_at_the_daimyo_who_attacks_it() {
    let scene = armies(Prompt::War, "mino").round(|it| it.ninja = Some(OURS)).changed(|it| {
        it.war = Some(War { clan: THEIRS, phase: Phase::Declare, ..War::default() });
        it.stage = Stage::Ask(THEIRS, Prompt::War);
    });
    let advice = scene.after("attack owari from mino army; end; fight mino army").advice();
    assert_eq!(advice.reason, "strikes at the daimyo who attacks it");
}
