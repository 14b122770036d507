//! `samurai` before and behind walls.

use gunbai_rules::campaign::*;

use crate::scene::*;

fn besieging(fort: Fort) -> Scene {
    Scene::war(Phase::Declare).with(OURS, "mino", ARMY).within(THEIRS, "mino", fort, "2spearman")
}

#[test]
fn it_shelters_from_the_strong_and_meets_the_weak() {
    for (attackers, answer) in [("5archer", "shelter 3spearman"), ("2spearman", "shelter none")] {
        let scene = Scene::war(Phase::Declare).with(OURS, "owari", attackers).with(THEIRS, "mino", "3spearman");
        let scene = scene.holding("mino", |it| it.fort = Some(Fort::Castle));
        assert_eq!(scene.after("attack mino from owari; end; fight owari").order(), answer);
    }
}

#[test]
fn it_lays_siege_to_those_who_shelter() {
    let scene = Scene::war(Phase::Declare).with(OURS, "owari", ARMY).with(THEIRS, "mino", "2spearman");
    let turn = scene.holding("mino", |it| it.fort = Some(Fort::Castle)).turn();
    says(&turn, "shelter 2spearman");
    says(&turn, "march owari mino");
}

#[test]
fn it_reduces_a_fortress_and_storms_a_castle() {
    says(&besieging(Fort::Fortress).turn(), "reduce mino");
    says(&besieging(Fort::Castle).turn(), "fight mino army");
}

#[test]
fn with_the_ninja_it_seeks_a_traitor_in_a_fortress() {
    let turn = besieging(Fort::Fortress).round(|it| it.ninja = Some(OURS)).turn();
    says(&turn, "betray mino");
    says(&turn, "fight mino army");
}

#[test]
fn it_sallies_out_only_against_weak_besiegers() {
    let besieged =
        |by| Scene::war(Phase::Declare).with(THEIRS, "mino", by).within(OURS, "mino", Fort::Castle, "4gunner");
    assert_eq!(besieged("spearman").order(), "attack mino from mino");
    assert_eq!(besieged(ARMY).order(), "end");
}

#[test]
fn it_relieves_a_siege() {
    let scene = Scene::war(Phase::Declare).with(OURS, "owari", ARMY).with(THEIRS, "mino", "4spearman");
    assert_eq!(scene.within(OURS, "mino", Fort::Castle, "spearman").advice().reason, "comes to relieve the siege");
}
