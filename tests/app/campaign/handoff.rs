//! A campaign's battle goes to the table, and its result comes back.

use gunbai::app::battle::Battle;
use gunbai::app::campaign::{BattleFinished, Campaign};
use gunbai::app::table::Showing;
use gunbai::app::{Notice, Screen};
use gunbai_rules::Side;
use gunbai_rules::campaign::{Body, Kind, Ledger, Stage, Step, Verdict};

use super::{at_the_table, played_until};
use crate::app::rig::{Rig, WINDOW, relaunch};

/// The step that took the result, after the battle was fought in some way.
fn result_by(ledger: &Ledger, fight: impl FnOnce(&mut Rig)) -> Step {
    let mut rig = Rig::campaigning(ledger.clone(), WINDOW);
    fight(&mut rig);
    assert_eq!(*rig.get::<Screen>(), Screen::Campaign);
    assert!(matches!(rig.get::<Showing>(), Showing::Map(_)));
    rig.books().steps()[ledger.steps().len()].clone()
}

#[test]
fn all_four_ways_of_fighting_leave_the_same_campaign() {
    // A form counts figures by kind, which says who fell only where the defenders are one army.
    let ledger = played_until(|it| {
        let battle = it.battle().filter(|battle| it.stage() == Stage::Table && battle.kind == Kind::Field)?;
        battle.hosts.defender[Body::Provincial].is_empty().then_some(battle.clans.attacker)
    });
    let handoff = ledger.handoff().unwrap();
    let result = gunbai_bots::campaign::fight(&handoff, ledger.seats(&handoff)).unwrap();

    let at_once = result_by(&ledger, |rig| rig.press("Have it fought at once"));
    let watched = result_by(&ledger, |rig| {
        ["Watch my general fight it", "Back to the campaign"].into_iter().for_each(|it| rig.press(it))
    });
    let commanded = result_by(&ledger, |rig| {
        rig.press("Take command");
        assert!(rig.get::<Battle>().is_person(Side::Attacker) && *rig.get::<Showing>() == Showing::Table);
        ["Menu", "Let my general finish the battle", "Look at the table", "To the campaign"]
            .into_iter()
            .for_each(|it| rig.press(it));
    });
    let typed = result_by(&ledger, |rig| {
        let name = |side| ledger.campaign().clan_name(handoff.clans[side]);
        rig.press("Enter the result");
        rig.press(&match result.verdict {
            Verdict::Won(side) => format!("{} won", name(side)),
            Verdict::CalledOff => format!("{} called off", name(Side::Attacker)),
            Verdict::BothBeaten => "Both were beaten".into(),
            other => panic!("choose a battle that does not end in {other:?}"),
        });
        for side in Side::BOTH {
            for unit in (handoff.hosts[side] - result.survivors[side]).total().units() {
                rig.reach_and_press(&format!("Fewer {} {}", name(side), unit.plural()));
            }
            if result.banzai[side] {
                rig.reach_and_press(&format!("{} declared Banzai", name(side)));
            }
        }
        rig.reach_and_press("Enter it in the books");
    });
    assert!(at_once.order.starts_with("result ") && !at_once.changes.provinces.is_empty());
    assert_eq!([&watched, &commanded, &typed], [&at_once; 3]);
}

#[test]
fn quitting_in_the_middle_of_a_battle_continues_there() {
    let mut rig = Rig::campaigning(at_the_table(), WINDOW);
    for label in ["Take command", "Deploy for me", "Finish deploying", "End moves"] {
        rig.press(label);
    }
    let (battle, steps) = (rig.game().save(), rig.books().steps().len());
    assert!(rig.game().position().summary().bound > 1);

    let mut rig = relaunch(rig);
    assert!(rig.shows("is to be fought on the table"));
    rig.press("Continue");
    assert_eq!((*rig.get::<Screen>(), rig.game().save()), (Screen::Battle, battle.clone()));

    // Looking at another scenario's briefing takes the table, and must not lose the battle.
    for label in ["Menu", "Main menu", "Fight Miyajima", "Back", "Continue"] {
        rig.press(label);
    }
    assert_eq!(rig.game().save(), battle);
    for label in ["Menu", "Let my general finish the battle", "Back to the campaign"] {
        rig.press(label);
    }
    assert!(rig.books().steps()[steps].order.starts_with("result "));
    assert!(!std::fs::read_to_string(&rig.get::<Campaign>().path).unwrap().contains("\"table\":true"));
}

#[test]
fn a_result_that_is_announced_twice_is_taken_once() {
    let ledger = at_the_table();
    let handoff = ledger.handoff().unwrap();
    let result = gunbai_bots::campaign::fight(&handoff, ledger.seats(&handoff)).unwrap();
    let mut rig = Rig::campaigning(ledger, WINDOW);
    rig.world().write_message(BattleFinished(result));
    rig.settle();
    let once = rig.books().campaign().clone();
    assert_eq!(rig.get::<Notice>().warning, None);
    rig.world().write_message(BattleFinished(result));
    rig.settle();
    assert_eq!(*rig.books().campaign(), once);
    assert!(rig.shows("entered already"));
}
