//! Moves, command, marches and passing through.

use super::{BOTH, DBA, DBM};
use crate::story::Story;

/// In paces: good going, bad going and a road.
fn assert_speeds(rules: &str, paces: f64, troops: &str, [good, bad, road]: [f64; 3]) {
    let grounds = [("", good), ("Paddy -3,-3 3,9", bad), ("Wood -3,-3 3,9", bad), ("Road 0,-3 0,9", road)];
    for (troop, (ground, speed)) in troops.split(' ').flat_map(|it| grounds.map(|ground| (it, ground))) {
        let mut story = Story::moving(&format!("{rules}; a1 {troop} 0,0 0; d1 Bd 0,20 180; {ground}"));
        story.assert_limit("move a1 forward", speed / paces);
    }
}

#[test]
fn dba_has_its_own_speeds() {
    assert_speeds(DBA, 160.0, "LH", [500.0, 200.0, 500.0]);
    assert_speeds(DBA, 160.0, "Cv", [400.0, 200.0, 400.0]);
    assert_speeds(DBA, 160.0, "Kn", [300.0, 200.0, 400.0]);
    assert_speeds(DBA, 160.0, "Ax Ps", [300.0, 300.0, 400.0]);
    assert_speeds(DBA, 160.0, "Bd Sp Pk Bw Wb Hd Art ronin", [200.0, 200.0, 400.0]);
}

#[test]
fn dbm_has_its_own_speeds_and_fast_troops_add_50_paces() {
    assert_speeds(DBM, 80.0, "LH", [250.0, 200.0, 250.0]);
    assert_speeds(DBM, 80.0, "Cv", [200.0, 150.0, 200.0]);
    assert_speeds(DBM, 80.0, "Kn", [150.0, 100.0, 200.0]);
    assert_speeds(DBM, 80.0, "Ax Ps", [150.0, 150.0, 200.0]);
    assert_speeds(DBM, 80.0, "Bd Sp Pk Bw Wb Hd Art", [100.0, 50.0, 200.0]);
    assert_speeds(DBM, 80.0, "archer", [200.0, 150.0, 250.0]);
}

#[test]
fn a_general_commands_to_1200_paces_or_600_out_of_sight() {
    for (rules, paces) in BOTH {
        let cost = |gap: f64, ground: &str| {
            let sketch = format!("{rules}; a1 daimyo 0,0 0; a2 Bd {},0 0; d1 Bd 0,20 180; {ground}", 1.0 + gap / paces);
            Story::moving(&sketch).cost("move a2 forward 0.5")
        };
        assert_eq!([cost(1200.0, ""), cost(1210.0, "")], [1, 2]);
        assert_eq!([cost(600.0, "Wood 1,-4 3.5,4"), cost(610.0, "Wood 1,-4 3.5,4")], [1, 2]);
    }
}

#[test]
fn a_fighting_general_costs_a_pip_in_dbm_but_not_in_dba() {
    let story = |rules| Story::moving(&format!("{rules}; a1 daimyo 0,0 0; d1 Bd 0,0 180; a2 Bd 3,-1 0"));
    assert_eq!([DBA, DBM].map(|rules| story(rules).cost("move a2 forward 0.5")), [1, 2]);
}

#[test]
fn dbm_has_marches_and_dba_has_none() {
    let moved =
        |rules, enemy| Story::moving(&format!("{rules}; a1 Bd 0,0 0; d1 Bd 0,{enemy} 180")).then("move a1 forward 1");
    moved(DBA, 20.0).refuses("move a1 forward 1", "nobody marches in DBA");
    // 400p is 5 BW.
    moved(DBM, 7.1).allows("move a1 forward 1");
    moved(DBM, 6.9).refuses("move a1 forward 1", "400p");
}

#[test]
fn only_psiloi_pass_through_friends_and_mounted_through_psiloi() {
    for (rules, _) in BOTH {
        let story = |mover: &str, friend: &str| {
            Story::moving(&format!("{rules}; a1 {mover} 0,0 0; a2 {friend} 0,0.5 0; d1 Bd 0,20 180"))
        };
        for (mover, friend) in [("Ps", "Bd"), ("Ps", "Bw"), ("Ps", "Ps"), ("Kn", "Ps"), ("Cv", "Ps"), ("LH", "Ps")] {
            story(mover, friend).allows("move a1 forward 1.25");
        }
        for (mover, friend) in [("Bd", "Bw"), ("Bw", "Bd"), ("Bw", "Pk"), ("Bd", "Ps"), ("Cv", "Ax")] {
            story(mover, friend).refuses("move a1 forward 1.25", "in the way");
        }
    }
}
