//! What a fight leaves on the table, and what the figures share.

use std::collections::HashSet;

use bevy::prelude::*;
use gunbai::app::battle::{self, Aftermath, Element, Fate, Playback, Shown};
use gunbai::app::lobby;
use gunbai::app::table::{Lie, Paint, Sculpt};
use gunbai_rules::table::Point;
use gunbai_rules::{Author, Match};

use super::battles::fought;
use super::rig::{Rig, lucky_game, puzzle};

/// Oda's troop charges Takeda's, with these dice. Takeda has enough others not to break.
fn after_a_fight(oda: &str, takeda: &str, dice: &str) -> Box<dyn Match> {
    let others: String = (2..5).map(|x| format!(", (troop: \"ronin\", at: ({x}, 15))")).collect();
    let [takeda, oda] = [(takeda, 8), (oda, 7)].map(|(troop, y)| format!("(troop: \"{troop}\", at: (12, {y}))"));
    let mut game = lucky_game(&puzzle(&(takeda + &others), &oda, ""));
    game.set_manual_dice(true);
    for order in ["charge d1 a1 front", "end", dice] {
        game.submit(order, Author::Person).unwrap_or_else(|why| panic!("{order}: {why}"));
    }
    game
}

fn fallen(rig: &mut Rig) -> Vec<Vec3> {
    let world = rig.world();
    let mut things = world.query::<(&Sculpt, &Transform)>();
    things.iter(world).filter(|it| matches!(it.0, Sculpt::Fallen(..))).map(|it| it.1.translation).collect()
}

#[test]
fn the_loser_of_a_fight_is_marked_as_driven_back() {
    let mut rig = Rig::playing(after_a_fight("swordsman", "swordsman", "roll 4 3"));
    let loser = rig.piece("a1").id;
    let blows: Vec<_> =
        rig.get::<Aftermath>().recent().iter().map(|it| (it.piece, it.fate, it.to.at.y > it.from.at.y)).collect();
    assert_eq!(blows, [(loser, Fate::Recoiled, true)]);
    assert!(fallen(&mut rig).is_empty());
}

#[test]
fn the_fallen_lie_just_behind_where_they_stood_until_the_timeline_goes_back() {
    let mut rig = Rig::playing(after_a_fight("archer", "gunner", "roll 6 1"));
    let lying = fallen(&mut rig);
    assert!(matches!(lying[..], [at] if Lie::flatten(at).distance(Point::new(12.0, 8.75)) < 0.75), "{lying:?}");
    battle::seek(rig.world(), 2);
    rig.settle();
    assert!(fallen(&mut rig).is_empty());
}

#[test]
fn seeking_to_a_step_back_or_forth_leaves_the_table_as_playing_to_it_did() {
    let table = |rig: &mut Rig| {
        let world = rig.world();
        let mut elements = world.query::<(&Element, &Transform)>();
        let mut bases: Vec<_> = elements.iter(world).map(|(it, stood)| (it.id, *stood)).collect();
        bases.sort_by_key(|it| it.0);
        (rig.get::<Shown>().steps, bases, rig.get::<Aftermath>().recent().to_vec(), fallen(rig).len())
    };
    let mut rig = Rig::playing(fought("tests/fixtures/palisades.ron"));
    let steps = rig.game().steps();
    battle::seek(rig.world(), 1);
    let play_to = |step| {
        let mut playback = rig.world().resource_mut::<Playback>();
        (playback.paused, playback.until) = (false, Some(step));
        rig.settle();
        table(&mut rig)
    };
    let played: Vec<_> = (2..=steps).map(play_to).collect();
    assert!(played.iter().map(|it| it.0).eq(2..=steps) && played.iter().any(|it| it.3 > 0));

    for seen in played.iter().rev().chain(played.iter().step_by(7)) {
        battle::seek(rig.world(), seen.0);
        rig.settle();
        assert_eq!(table(&mut rig), *seen);
    }
}

#[test]
fn seventy_six_elements_share_their_meshes_and_one_material() {
    let mut rig = Rig::sculpting();
    lobby::load(rig.world(), "even-38".as_ref());
    rig.settle();
    let world = rig.world();
    let mut drawn = world.query::<(&Sculpt, &Mesh3d, &MeshMaterial3d<Paint>)>();
    let elements: Vec<_> = drawn.iter(world).filter(|it| matches!(it.0, Sculpt::Element { .. })).collect();
    let meshes: HashSet<_> = elements.iter().map(|it| it.1.id()).collect();
    let paints: HashSet<_> = elements.iter().map(|it| it.2.id()).collect();
    // Two sides of six kinds of figure, in three variants at most.
    assert!(elements.len() == 76 && meshes.len() <= 36 && paints.len() == 1, "{} meshes", meshes.len());
}
