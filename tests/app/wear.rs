//! Nothing is left behind by one battle after another.

use bevy::prelude::*;
use gunbai::app::battle::Shown;
use gunbai::app::lobby;
use gunbai::app::table::{Air, Paint};
use gunbai_rules::stored::Seat;
use gunbai_rules::{Side, Turn};

use super::rig::{Rig, lucky_game, puzzle};

#[test]
fn after_200_battles_there_are_as_many_entities_meshes_and_materials_as_after_the_first() {
    let (lancers, gunners) = ("(troop: \"archer\", at: (2, 3))", "(troop: \"gunner\", at: (2, 1.5))");
    let mut game = lucky_game(&puzzle(lancers, gunners, "table: (width: 4, depth: 4), bound_limit: 2,"));
    Side::BOTH.into_iter().for_each(|side| game.set_seat(side, Seat::bot("charge")));
    let mut rig = Rig::sculpting();
    let path = rig.folder.path().join("game.gunbai");
    let mut fight = || {
        std::fs::write(&path, game.save()).unwrap();
        lobby::load(rig.world(), &path);
        rig.settle();
        assert!(matches!(rig.get::<Shown>().turn, Turn::Over(_)));
        let world = rig.world();
        [
            world.query::<Entity>().iter(world).count(),
            world.resource::<Assets<Mesh>>().len(),
            world.resource::<Assets<Paint>>().len() + world.resource::<Assets<Air>>().len(),
            world.resource::<Assets<Image>>().len(),
        ]
    };
    let first = fight();
    assert!(first.iter().all(|&count| count > 0), "{first:?}");
    assert_eq!((1..200).map(|_| fight()).last(), Some(first));
}
