//! Whole battles, from deployment to the result, by pointer and buttons alone.

use bevy::prelude::*;
use gunbai::app::battle::{Battle, Shown};
use gunbai::app::table::Lie;
use gunbai::app::{Dialog, Opening, Screen};
use gunbai::store::{self, Loaded};
use gunbai_rules::stored::{Actor, Ending, Outcome};
use gunbai_rules::table::Pose;
use gunbai_rules::view::{Figure, Piece, Status};
use gunbai_rules::{Match, Side, Turn};

use super::rig::{Rig, WINDOW, lucky_game};

/// At the briefing, as `gunbai NAME` opens it.
pub fn briefed(name: &str) -> Rig {
    let Ok(Loaded::Scenario(scenario)) = store::load(name.as_ref()) else { panic!("{name} is a scenario") };
    let opening = |folder: &std::path::Path| Opening::Game {
        game: lucky_game(&scenario),
        path: folder.join("game.jsonl"),
        fresh: true,
        warning: None,
    };
    let rig = Rig::new(tempfile::tempdir().expect("a folder"), WINDOW, opening);
    assert_eq!(*rig.get::<Screen>(), Screen::Briefing);
    rig
}

/// Fought to its end by the computer.
pub fn fought(name: &str) -> Box<dyn Match> {
    let Ok(Loaded::Scenario(scenario)) = store::load(name.as_ref()) else { panic!("{name} is a scenario") };
    let mut game = lucky_game(&scenario);
    gunbai::app::show::finish(game.as_mut()).expect("it ends");
    game
}

pub fn army(rig: &Rig, side: Side) -> Vec<Piece> {
    rig.get::<Shown>().pieces.iter().filter(|it| it.side == side).cloned().collect()
}

/// Drags each element from the shelf into one line, so far from its own edge.
fn deploy(rig: &mut Rig, side: Side, from_edge: f64) {
    let lie = rig.get::<Lie>();
    let line = lie.size.baseline(lie.edges[side]).advanced(from_edge);
    let pieces = army(rig, side);
    for (nth, piece) in pieces.iter().enumerate() {
        let place = line.slid(nth as f64 - pieces.len() as f64 / 2.0 + 0.5);
        let shelf = rig.base(&piece.key).centre();
        rig.drag(shelf, place.advanced(-piece.depth / 2.0).at);
        let placed = rig.piece(&piece.key).pose.expect("it is on the table");
        assert!(placed.at.distance(place.at) < 0.4, "{} went to {placed:?}, not {place:?}", piece.key);
    }
}

/// Drags groups at the nearest enemy, and ends the bound, until there is a result.
fn fight_to_the_end(rig: &mut Rig, side: Side, attacks: impl Fn(&Piece) -> bool) -> Outcome {
    loop {
        let shown = rig.get::<Shown>();
        if let Turn::Over(outcome) = shown.turn {
            return outcome;
        } else if shown.chooser(rig.get::<Battle>()).is_some() {
            rig.press("Throw all");
            continue;
        }
        for piece in army(rig, side).iter().filter(|it| attacks(it)) {
            let piece = rig.piece(&piece.key);
            let Some(base) = piece.footprint().filter(|_| piece.ready) else { continue };
            let enemies = army(rig, side.enemy()).into_iter().filter_map(|it| it.footprint());
            let nearest = enemies.min_by(|a, b| a.distance(&base).total_cmp(&b.distance(&base))).expect("an enemy");
            let ahead = base.centre() + base.ahead * 2.0;
            rig.drag(base.centre(), if nearest.distance(&base) < 4.0 { nearest.centre() } else { ahead });
        }
        rig.press("End moves");
    }
}

pub fn orders_by(rig: &Rig, side: Side, verb: &str) -> usize {
    let steps = (0..rig.game().steps()).filter_map(|step| rig.game().tell(step));
    steps.filter(|it| it.actor == Actor::Person(side) && it.order.starts_with(verb)).count()
}

pub fn assert_told_and_saved(rig: &Rig, outcome: Outcome) {
    assert_eq!(*rig.get::<Dialog>(), Dialog::Result(outcome));
    assert!(rig.shows("Watch it again"));
    let Ok(Loaded::Save { game, .. }) = store::load(&rig.save_path()) else { panic!("the save opens") };
    assert_eq!(game.position().turn(), Turn::Over(outcome));
    assert_eq!(game.position().pieces(), rig.get::<Shown>().pieces);
}

#[test]
fn the_palisades_are_held_from_deployment_to_the_result() {
    let mut rig = briefed("tests/fixtures/palisades.ron");
    rig.press("Begin");
    deploy(&mut rig, Side::Defender, 4.8);
    let gunners: Vec<Pose> =
        army(&rig, Side::Defender).iter().filter(|it| it.figure == Figure::Gunner).filter_map(|it| it.pose).collect();
    for front in &gunners {
        let stack = rig.get::<Lie>().stack(Side::Defender).at;
        rig.drag(stack, front.advanced(0.15).at);
    }
    let fences: Vec<Pose> = rig.get::<Shown>().markers.iter().map(|it| it.pose).collect();
    assert!(!gunners.is_empty());
    assert_eq!(fences, gunners, "each palisade snaps to its gunners' front");
    rig.press("Finish deploying");

    let outcome = fight_to_the_end(&mut rig, Side::Defender, |it| it.figure != Figure::Gunner);
    assert_eq!(outcome.ending, Ending::Beaten);
    assert!(orders_by(&rig, Side::Defender, "move") + orders_by(&rig, Side::Defender, "charge") >= 3);
    assert_told_and_saved(&rig, outcome);

    let end = rig.get::<Shown>().pieces.clone();
    rig.press("Watch it again");
    assert_eq!(rig.get::<Shown>().pieces, end, "the replay ends as the game did");
}

#[test]
fn the_landing_is_fought_from_deployment_to_the_result() {
    let mut rig = briefed("tests/fixtures/landing.ron");
    rig.press("Begin");
    let shore = rig.game().header().scenario.ground().waterways[0].1.depth;
    // Dropped a little into the surf, so that each is set down at the water's edge.
    deploy(&mut rig, Side::Attacker, shore + 0.4);
    rig.press("Finish deploying");

    let last = army(&rig, Side::Attacker).pop().expect("an element");
    let base = rig.base(&last.key).centre();
    rig.click(base);
    rig.click(base);
    rig.press("Evacuate");
    assert_eq!(rig.piece(&last.key).status, Status::Evacuated);
    rig.tap(KeyCode::Escape);

    let outcome = fight_to_the_end(&mut rig, Side::Attacker, |_| true);
    assert!(orders_by(&rig, Side::Attacker, "move") >= 3 && outcome.losses.attacker + outcome.losses.defender > 0);
    assert_told_and_saved(&rig, outcome);
}

#[test]
fn a_quick_battle_is_mustered_deployed_and_finished_by_the_general() {
    let mut rig = Rig::at_menu();
    for label in ["Quick battle: choose the armies", "Hilly", "Take the field", "Begin", "Deploy for me"] {
        rig.press(label);
    }
    assert!(army(&rig, Side::Defender).iter().all(|it| it.status == Status::OnTable));
    assert_eq!(rig.get::<Shown>().summary.side, Side::Defender, "finishing is left to the player");
    assert!(!rig.game().header().scenario.terrain.is_empty());
    rig.press("Menu");
    rig.press("Let my general finish the battle");
    assert!(matches!(rig.get::<Dialog>(), Dialog::Result(_)));
}

#[test]
fn a_general_who_deploys_the_army_leaves_no_palisade_standing_alone() {
    let mut rig = briefed("tests/fixtures/palisades.ron");
    rig.press("Begin");
    let lie = rig.get::<Lie>();
    let (stack, rear) = (lie.stack(Side::Defender).at, lie.size.baseline(lie.edges[Side::Defender]).advanced(1.0).at);
    rig.drag(stack, rear);
    assert_eq!(rig.get::<Shown>().markers.len(), 1);
    rig.press("Deploy for me");
    let (shown, fronts) = (rig.get::<Shown>(), army(&rig, Side::Defender));
    assert!(shown.markers.len() > 1);
    assert!(
        shown.markers.iter().all(|fence| fronts.iter().any(|it| it.pose.is_some_and(|it| it.coincides(&fence.pose))))
    );
}
