//! Drawing ground, putting troops down, and the forms.

use bevy::prelude::*;
use gunbai::app::studio::{Ahead, Shape, blank};
use gunbai::app::table::Lie;
use gunbai::app::{Opening, Screen};
use gunbai_rules::Side;
use gunbai_rules::stored::{Condition, Cover, Rules, Terrain};
use gunbai_rules::table::{Outline, Point, Pose, Units};

use super::{Rig, at, bare, ford};
use crate::app::reach::{assert_all_in_reach, windows};

fn circle(centre: Point, radius: f64) -> Vec<Point> {
    (0..=72).map(|nth| Pose::new(centre, f64::from(nth) * 5.0).advanced(radius).at).collect()
}

fn places(rig: &Rig, side: Side) -> Vec<Option<Pose>> {
    rig.draft().armies[side].elements.iter().map(|it| it.place).collect()
}

#[test]
fn a_hill_drawn_freehand_has_few_points_rises_on_the_table_and_can_be_reshaped_and_undone() {
    let mut rig = bare();
    rig.button("Ground");
    rig.button("Steep hill");
    rig.stroke(&circle(at(8.0, 8.0), 3.0));
    let outline = |rig: &Rig| match &rig.draft().terrain[..] {
        [Terrain::Area { cover: Cover::SteepHill, outline }] => outline.clone(),
        other => panic!("{other:?}"),
    };
    let drawn = outline(&rig);
    assert!((8..30).contains(&drawn.len()) && drawn.iter().all(|it| (it.distance(at(8.0, 8.0)) - 3.0).abs() < 0.05));
    assert!(rig.get::<Lie>().height(at(8.0, 8.0)) > 0.3);

    rig.button("Select");
    rig.drag(drawn[0], at(8.0, 14.0));
    assert!(Outline::new(&outline(&rig)).contains(at(8.0, 13.0)) && outline(&rig)[1..] == drawn[1..]);
    rig.drag(at(8.0, 8.0), at(18.0, 8.0));
    assert!(outline(&rig)[1].distance(drawn[1] + at(10.0, 0.0)) < 0.05);

    let last = rig.draft();
    (0..3).for_each(|_| rig.button("Undo"));
    assert_eq!((rig.draft(), rig.get::<Lie>().height(at(8.0, 8.0)) < 0.05), (blank(), true));
    (0..3).for_each(|_| rig.tap(KeyCode::KeyY));
    assert_eq!(rig.draft(), last);
}

#[test]
fn a_corner_dropped_on_its_neighbour_joins_it_but_a_triangle_keeps_three() {
    let square = vec![at(2.0, 2.0), at(6.0, 2.0), at(6.0, 6.0), at(2.0, 6.0)];
    let mut scenario = blank();
    scenario.terrain.push(Terrain::Area { cover: Cover::Wood, outline: square.clone() });
    for (corner, onto) in [(3, 0), (1, 2)] {
        Shape::Terrain(0).reshape(&mut scenario, |it| it[corner] = it[onto]);
        assert_eq!(Shape::Terrain(0).points(&scenario).unwrap()[..], square[..3]);
    }
}

#[test]
fn a_road_is_clicked_bend_by_bend_and_runs_off_the_table() {
    let mut rig = bare();
    rig.button("Ground");
    rig.button("Road");
    [at(5.0, 0.3), at(9.0, 7.0), at(23.7, 9.0), at(23.7, 9.0)].into_iter().for_each(|it| rig.click(it));
    let [Terrain::Road { course }] = &rig.draft().terrain[..] else { panic!("no road") };
    let expected = [at(5.0, 0.0), at(9.0, 7.0), at(24.0, 9.0)];
    assert!(course.len() == 3 && course.iter().zip(expected).all(|(it, its)| it.distance(its) < 0.03), "{course:?}");
}

#[test]
fn a_dragged_line_faces_the_enemy_and_is_one_group_in_the_game() {
    let mut rig = bare();
    rig.button("Armies");
    rig.button("The defender");
    rig.button("Spearman");
    rig.drag(at(12.0, 4.0), at(8.9, 4.1));
    // Put down carelessly beside the line, it closes up.
    rig.button("Gunner");
    rig.click(at(13.2, 4.15));
    let placed: Vec<Pose> = places(&rig, Side::Defender).into_iter().flatten().collect();
    assert!(placed.len() >= 4 && placed.iter().all(|it| it.facing() == 0.0 && it.at.y == placed[0].at.y), "{placed:?}");

    rig.button("Play");
    rig.button("Begin");
    let gunner = rig.piece(&format!("d{}", placed.len() + 1)).id;
    assert_eq!(rig.game().position().pieces()[gunner.index()].pose, placed.last().copied());
    rig.button("Back to the studio");
    assert_eq!((*rig.get::<Screen>(), rig.studio().draft.can_undo()), (Screen::Studio, true));
}

#[test]
fn an_overlap_is_marked_at_once_and_stops_play_until_it_is_mended() {
    let mut rig = ford();
    rig.button("Armies");
    rig.drag(at(12.0, 12.3), at(10.5, 10.4));
    assert!(rig.shows("problem") && rig.shows("cannot stand here"));
    rig.button("Play");
    assert_eq!(*rig.get::<Screen>(), Screen::Studio);

    // Off the table, it goes to the shelf for its player to deploy.
    rig.drag(at(10.5, 10.7), at(10.5, 16.8));
    assert_eq!((places(&rig, Side::Attacker)[0], rig.shows("problem")), (None, false));
}

#[test]
fn a_box_of_elements_is_turned_and_formed_into_a_column() {
    let mut rig = ford();
    rig.button("Armies");
    rig.drag(at(9.0, 9.0), at(13.0, 11.0));
    (0..6).for_each(|_| rig.button("Turn left"));
    rig.button("Column");
    let column: Vec<Pose> = places(&rig, Side::Attacker).into_iter().flatten().skip(1).collect();
    let mut across: Vec<f64> = column.iter().map(|it| it.at.x).collect();
    across.sort_by(f64::total_cmp);
    assert!(column.iter().all(|it| it.facing() == 90.0 && it.at.y == column[0].at.y), "{column:?}");
    assert!(across.windows(2).all(|it| (it[1] - it[0] - 0.5).abs() < 1e-6) && rig.studio().draft.faults().is_empty());
}

#[test]
fn a_six_foot_table_an_objective_and_a_reserve_need_no_keys() {
    let mut rig = ford();
    rig.button("6 × 4 ft");
    let draft = rig.draft();
    assert!((draft.table.width * 40.0 - 72.0 * 25.4).abs() < 0.1 && draft.units == Units::Inches);

    rig.button("Plot");
    rig.button("Draw an area");
    rig.stroke(&circle(at(22.0, 8.0), 2.5));
    rig.button("Add a way to win");
    rig.button("Select");
    rig.click(rig.draft().armies.attacker.elements[3].place.expect("it has a place").advanced(-0.25).at);
    rig.button("Make the selected a reserve");
    rig.choose("Comes on at", "East");

    let draft = rig.draft();
    let held = Condition::InArea { side: Side::Attacker, area: "objective".into(), count: 2 };
    assert_eq!((draft.victory[0].winner, &draft.victory[0].when), (Side::Attacker, &held));
    let ronin = &draft.armies.attacker.elements[3];
    assert_eq!((ronin.troop.as_str(), ronin.reserve, ronin.place), ("ronin", Some(0), None));
    assert_eq!(draft.armies.attacker.reserves[0].edge, gunbai_rules::table::Edge::East);
    assert_eq!(rig.studio().draft.faults(), []);
}

#[test]
fn looking_ahead_shows_three_bounds_of_an_elements_march() {
    let mut rig = ford();
    rig.button("Armies");
    rig.click(at(12.0, 5.75));
    rig.button("Look ahead");
    let outlook = rig.get::<Ahead>().outlook.clone().expect("there is an outlook");
    // Shot go 150 paces in the open.
    let [first, _, third] = outlook.reach.map(|it| Outline::new(&it));
    assert!(first.contains(at(12.0, 7.3)) && !first.contains(at(12.0, 8.0)) && third.contains(at(15.0, 6.0)));
    assert!(rig.shows("It sees 4"));
}

#[test]
fn every_control_of_every_page_is_in_reach() {
    for size in windows() {
        let mut rig = Rig::new(tempfile::tempdir().unwrap(), size, |_| Opening::Studio(Some("mikuni".into())));
        for page in ["Table", "Ground", "Armies", "Plot", "Scripts", "Print"] {
            rig.button(page);
            assert_all_in_reach(&mut rig, &format!("{page} at {size}"));
        }
    }
}

#[test]
fn selected_elements_become_a_command_with_no_problem_on_the_way() {
    let mut rig = ford();
    rig.button("Plot");
    rig.drag(at(9.0, 9.0), at(13.0, 11.0));
    rig.button("Make the selected a command");
    let army = rig.draft().armies.attacker;
    assert_eq!(army.elements.iter().map(|it| army.command_of(it)).collect::<Vec<_>>(), [0, 1, 1, 1]);
    assert_eq!(rig.studio().draft.faults(), []);
}

#[test]
fn the_rules_are_switched_in_the_studio_and_again_in_the_briefing() {
    let mut rig = ford();
    rig.choose("The rules", "De Bellis Multitudinis");
    assert_eq!(rig.draft().rules, Rules::Dbm);
    rig.button("Play");
    rig.choose("The rules", "De Bellis Antiquitatis");
    rig.button("Begin");
    assert_eq!((rig.game().header().scenario.rules, rig.piece("d2").label.as_str()), (Rules::Dba, "Bw"));
    ["Help", "Rules of battle"].into_iter().for_each(|it| rig.button(it));
    assert!(rig.shows("1200p") && !rig.shows("Quick kill"));
}

#[test]
fn rules_with_troops_of_their_own_bring_new_armies_and_keep_the_ground() {
    let mut rig = ford();
    let before = rig.draft();
    rig.choose("The rules", "Messengers");
    assert_eq!((rig.draft().rules, &rig.draft().terrain), (Rules::Messengers, &before.terrain));
    assert!(rig.draft().recruits().any(|(_, it)| it.troop == "tent"));
    rig.button("Undo");
    assert_eq!(rig.draft().armies, before.armies);
}
