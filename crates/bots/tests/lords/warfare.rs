//! `samurai` and `charge` in the open field.

use gunbai_bots::campaign::table_chance;
use gunbai_rules::campaign::*;

use crate::scene::*;

fn facing(ours: &str, theirs: &str) -> Scene {
    Scene::war(Phase::Declare).with(OURS, "owari", ours).with(THEIRS, "mino", theirs)
}

#[test]
fn both_attack_a_weaker_neighbour_and_move_in() {
    for bot in ["charge", "samurai"] {
        let turn = Scene { bot, ..facing("2archer,2spearman", "spearman") }.turn();
        says(&turn, "attack mino from owari");
        says(&turn, "move owari mino");
        assert_eq!(Scene { bot, ..facing("2spearman", "4spearman") }.order(), "end");
    }
}

#[test]
fn samurai_goes_by_the_odds_where_charge_counts_heads() {
    let by_sea = || Scene::war(Phase::Declare).with(OURS, "echigo", "4spearman").with(THEIRS, "sado", "3archer");
    assert_eq!(by_sea().order(), "end");
    says(&Scene { bot: "charge", ..by_sea() }.order(), "attack sado");
}

#[test]
fn it_takes_the_province_that_rounds_out_its_lands() {
    let scene = facing("4spearman", "spearman").with(THEIRS, "mikawa", "spearman").with(THEIRS, "omi", "spearman");
    says(&scene.with(THEIRS, "hida", "spearman").with(THEIRS, "echizen", "spearman").order(), "attack mikawa");
}

#[test]
fn it_turns_on_the_leader() {
    let scene = Scene::of(Charter::new(3, &[]), Prompt::War).after("end").with(OURS, "sado", "3archer,2spearman");
    for (minor, leaders) in [("noto", "echigo"), ("echigo", "noto")] {
        let advice = Scene { map: scene.map.clone(), ..scene }.with(THEIRS, minor, "spearman").advice();
        says(&scene.map.notate(&advice.order), &format!("attack {leaders}"));
        assert_eq!(advice.reason, "turns on the leader");
    }
}

#[test]
fn it_calls_off_an_attack_that_the_dice_have_lost() {
    let joined = facing("4spearman", "3spearman").after("attack mino from owari; end; fight owari; either; either");
    assert_eq!(joined.order(), "press");
    assert_eq!(joined.after("press; roll 12 12 12 12 1 1 12").order(), "call-off");
}

#[test]
fn a_seasoned_army_steps_in_and_attacks_again() {
    let scene = facing(ARMY, "spearman").with(THEIRS, "hida", "spearman").house(OURS, |it| it.daimyo[0].marks = 3);
    says(&scene.turn(), "attack hida from mino army");
}

#[test]
fn an_army_fills_its_ranks_and_marches_to_the_front() {
    let levies = Host::of(Body::Provincial, Force::of(4, Unit::Spearman));
    let scene = Scene::war(Phase::March)
        .with(OURS, "owari", "daimyo,archer")
        .holding("owari", |it| it.field.iter_mut().for_each(|it| it.host = it.host + levies))
        .with(OURS, "ise", "spearman")
        .with(OURS, "mikawa", "spearman")
        .with(THEIRS, "totomi", "spearman");
    assert_eq!(scene.order(), "march owari mikawa with daimyo,archer,3spearman");
}

#[test]
fn a_weak_army_gets_its_daimyo_out_of_reach() {
    let scene = Scene::war(Phase::Final).with(OURS, "owari", "daimyo,2spearman").with(OURS, "ise", "spearman");
    let advice = scene.with(THEIRS, "mikawa", ARMY).advice();
    assert_eq!(advice.reason, "guards its daimyo");
}

#[test]
fn numbers_and_dry_feet_tell_on_the_table() {
    let chance = |ours, kind| {
        let scene = facing(ours, "daimyo,6spearman");
        let Order::Attack(attack) = scene.map.parse("attack mino from owari army").unwrap() else { panic!() };
        table_chance(&Prospect { kind, ..scene.map.prospect(OURS, attack).unwrap() })
    };
    assert!(chance(ARMY, Kind::Field) > 2.0 / 3.0 && chance("daimyo,2spearman", Kind::Field) < 1.0 / 3.0);
    assert!(chance("daimyo,6spearman", Kind::Landing) < chance("daimyo,6spearman", Kind::Field));
}
