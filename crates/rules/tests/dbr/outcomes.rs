//! Grading (7.3) and what becomes of the loser (7.4), on the table.

use gunbai_rules::view::Status;

use crate::story::Story;

/// What became of d1, which began at 0,0 facing 180.
fn fate(story: &Story) -> &'static str {
    story.ask(|battle| {
        let [enemy, loser] = ["a1", "d1"].map(|key| battle.element(battle.find(key).expect("it is in the story")));
        let start = battle.army(loser.side).elements[0].place.expect("it has a place");
        match loser.status {
            Status::Destroyed => "destroyed",
            _ if loser.pose.coincides(&start) => "stands",
            _ if loser.pose.faces_opposite_way(&enemy.pose) => "recoils",
            _ => "flees",
        }
    })
}

/// a1 fights d1 with these dice in the attacker's bound.
fn close(winner: &str, loser: &str, ground: &str, dice: &str) -> &'static str {
    let ground = if ground.is_empty() { String::new() } else { format!("{ground} -9,0 9,9") };
    fate(&Story::moving(&format!("a1 {winner} 0,0 0; d1 {loser} 0,0 180; {ground}")).then(&format!("end; roll {dice}")))
}

fn shot(shooter: &str, target: &str, dice: &str) -> &'static str {
    fate(&Story::moving(&format!("a1 {shooter} 0,-1 0; d1 {target} 0,0 180")).then(&format!("end; roll {dice}")))
}

#[test]
fn equal_totals_do_nothing_and_the_fight_goes_on() {
    let story = Story::moving("a1 Bd 0,0 0; d1 Sh 0,0 180").then("end; roll 3 4; roll 1");
    assert_eq!(story.fights(), ["d1 a1"]);
}

#[test]
fn more_than_half_is_beaten_and_half_or_less_is_doubled() {
    assert_eq!(close("Bd", "Pk", "", "4 2"), "recoils", "9 to 5");
    assert_eq!(close("Bd", "Pk", "", "5 2"), "destroyed", "10 to 5");
    assert_eq!(close("Bd", "Pk", "", "4 1"), "destroyed", "9 to 4");
}

#[test]
fn superior_troops_add_one_if_they_scored_less_or_more_when_shooting() {
    assert_eq!(close("Bd", "Bd(S)", "", "4 3"), "stands");
    assert_eq!(close("Bd", "Bd(S)", "", "5 3"), "recoils");
    assert_eq!(close("Bd(S)", "Pk", "", "4 2"), "recoils", "9 to 5 stays so in close combat");
    assert_eq!(shot("Sh(S)", "Pk", "5 2"), "destroyed", "9 to 5 becomes 10 to 5");
    assert_eq!(shot("Sh(S)", "Pk", "2 3"), "stands");
}

#[test]
fn inferior_troops_lose_one_if_they_scored_the_same_or_less() {
    assert_eq!(close("Bd", "Bd(I)", "", "3 3"), "recoils");
    assert_eq!(close("Bd", "Bd(I)", "", "6 1"), "destroyed", "11 to 6 becomes 11 to 5");
    assert_eq!(close("Bd(I)", "Bd", "", "4 3"), "recoils");
    assert_eq!(close("Bd(I)", "Bd(I)", "", "3 3"), "stands");
}

#[test]
fn fast_troops_lose_one_if_they_scored_less_when_shot_at_or_in_the_enemys_bound() {
    assert_eq!(close("Bd", "ronin", "", "6 1"), "destroyed");
    assert_eq!(close("Bd", "ronin", "", "3 3"), "stands");
    assert_eq!(shot("Sh", "Pk(F)", "5 2"), "destroyed");
    let own_bound = |sketch: &str, dice| fate(&Story::moving(&format!("{sketch}; first: Defender")).then(dice));
    assert_eq!(own_bound("a1 Bd 0,0 0; d1 ronin 0,0 180", "end; roll 1 6"), "recoils");
    assert_eq!(own_bound("a1 Sh 0,-1 0; d1 Pk(F) 0,0 180", "end; roll 2 5"), "destroyed");
}

#[test]
fn the_totals_are_compared_once_and_both_adjusted_together() {
    assert_eq!(close("Bd(I)", "Bd(S)", "", "4 3"), "stands", "the tie that S makes does not cost I");
    assert_eq!(close("Bd(S)", "Bd(I)", "", "3 3"), "recoils");
}

#[test]
fn lancers_die_in_difficult_going_or_to_light_horse() {
    assert_eq!(close("Bd", "Ln", "", "4 3"), "recoils");
    assert_eq!(close("Bd", "Ln", "Rough", "4 4"), "recoils");
    assert_eq!(close("Bd", "Ln", "Marsh", "4 5"), "destroyed");
    assert_eq!(close("LH", "Ln", "", "5 3"), "destroyed");
}

#[test]
fn lancers_die_to_shot_or_bows_whose_front_they_moved_into_this_bound() {
    for (troop, dice) in [("Sh", "3 5"), ("Bw", "3 3")] {
        let charging = || Story::moving(&format!("a1 Ln 0,-1 0; d1 {troop} 0,0 180")).then("charge a1 d1 front; end");
        assert_eq!(charging().then(&format!("roll {dice}")).status("a1"), Status::Destroyed);
    }
    let later =
        Story::moving("a1 Ln 0,-1 0; d1 Sh 0,0 180").then("charge a1 d1 front; end; roll 3 4; roll 1; end; roll 5 3");
    later.assert_at("a1", 0.0, -0.75, 0.0);
    let flank = Story::moving("a1 Ln 1.5,0.5 270; d1 Sh 0,0 180").then("charge a1 d1 left; end; roll 3 5");
    flank.assert_at("a1", 1.25, 0.5, 270.0);
    let charged = Story::moving("a1 Sh 0,-1 0; d1 Ln 0,0 180").then("charge a1 d1 front; end; roll 5 3");
    assert_eq!(fate(&charged), "recoils");
}

#[test]
fn lancers_ride_down_heavy_foot_in_the_open() {
    for troop in ["Bd", "Pk", "Wb", "Hd"] {
        assert_eq!(close("Ln", troop, "", "6 4"), "destroyed", "{troop}");
        assert_eq!(close("Si", troop, "", "6 4"), if troop == "Hd" { "stands" } else { "recoils" });
    }
    assert_eq!(close("Ln", "Bd", "Rough", "6 4"), "recoils");
}

#[test]
fn warband_overrun_heavy_foot_anywhere_but_not_each_other() {
    for (troop, dice) in [("Bd", "6 3"), ("Pk", "6 5"), ("Hd", "6 5")] {
        assert_eq!(close("Wb", troop, "", dice), "destroyed", "{troop}");
    }
    assert_eq!(close("Wb", "Bd", "Wood", "6 5"), "destroyed");
    assert_eq!(close("Wb", "Wb", "", "6 5"), "recoils");
}

#[test]
fn hordes_stand_in_close_combat_but_recoil_from_shooting() {
    assert_eq!(close("Bd", "Hd", "", "3 4"), "stands");
    assert_eq!(close("Bd", "Hd", "", "3 2"), "destroyed");
    assert_eq!(shot("Sh", "Hd", "3 4"), "recoils");
}

#[test]
fn shooters_die_in_close_combat_to_mounted_in_the_open_or_to_heavy_foot() {
    assert_eq!(close("Si", "Sh", "", "4 4"), "destroyed");
    assert_eq!(close("Si", "Sh", "Rough", "5 4"), "recoils");
    for troop in ["Bd", "Pk", "Wb"] {
        assert_eq!(close(troop, "Bw", "Rough", "5 5"), "destroyed", "{troop}");
    }
    assert_eq!(close("Hd", "Bw", "", "4 3"), "recoils");
    assert_eq!(shot("Sh", "Bw", "3 4"), "recoils");
}

#[test]
fn sipahis_flee_in_difficult_going_and_from_pikes_that_double_them() {
    assert_eq!(close("Bd", "Si", "", "4 3"), "recoils");
    assert_eq!(close("Bd", "Si", "Marsh", "4 5"), "flees");
    assert_eq!(close("Pk", "Si", "", "6 1"), "flees");
    assert_eq!(close("Pk", "Si", "Rough", "6 1"), "destroyed");
    assert_eq!(close("Bd", "Si", "", "6 1"), "destroyed");
}

#[test]
fn light_horse_flee_from_shooting_and_from_foot_that_cannot_catch_them() {
    assert_eq!(close("Bd", "LH", "", "3 3"), "recoils");
    assert_eq!(close("Bd", "LH", "Marsh", "3 5"), "flees");
    assert_eq!(shot("Sh", "LH", "4 3"), "flees");
    assert_eq!(close("Bd", "LH", "", "6 1"), "flees");
    for (winner, ground) in [("Si", ""), ("Sh", ""), ("Bw", ""), ("Bd", "Marsh")] {
        assert_eq!(close(winner, "LH", ground, "6 1"), "destroyed", "{winner}");
    }
}

#[test]
fn skirmishers_die_to_mounted_in_the_open_and_flee_from_heavy_foot() {
    assert_eq!(close("LH", "Sk", "", "4 3"), "destroyed");
    assert_eq!(close("LH", "Sk", "Rough", "5 3"), "recoils");
    assert_eq!(close("LH", "Sk", "Rough", "6 1"), "flees");
    assert_eq!(close("Bd", "Sk", "", "6 1"), "flees");
    for winner in ["Sh", "Bw", "Sk"] {
        assert_eq!(close(winner, "Sk", "Rough", "6 1"), "destroyed", "{winner}");
    }
}

#[test]
fn artillery_and_baggage_die_if_beaten_in_close_combat_or_doubled() {
    for (troop, beaten) in [("Art", "6 4"), ("Bg", "4 5")] {
        assert_eq!(close("Sk", troop, "", "5 4"), "destroyed");
        assert_eq!(shot("Sh", troop, beaten), "stands");
        assert_eq!(shot("Sh", troop, "6 1"), "destroyed");
    }
}

#[test]
fn lancers_that_reach_the_side_of_shot_but_cannot_line_up_have_not_moved_into_its_front() {
    let story = Story::moving("a1 Ln 1.5,0.9 270; a2 Bd 0.7,-0.2 270; d1 Sh 0,0 180").then("move a1 forward 1; end");
    story.assert_at("d1", 0.5, 0.9, 90.0);
    story.then("roll 3 5").assert_at("a1", 1.25, 0.9, 270.0);
}
