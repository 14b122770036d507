//! What must be true of any scenario, whatever its rules, before it is safe to set up.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::plot_limits::{AREA_LIMIT, VICTORY_LIMIT};
use super::script_limits::{LINE_LIMIT, WING_LIMIT};
use super::{plot_limits, script_limits, skirmish};
use crate::stored::{Army, Bases, Scenario, Script, Terrain};
use crate::table::{Point, Pose, Size, TOLERANCE};
use crate::words::excerpt;
use crate::{Fault, Place, Side, generate};

/// In both armies together.
pub const ELEMENT_LIMIT: usize = 500;
pub(super) const FEATURE_LIMIT: usize = 200;
pub(super) const POINT_LIMIT: usize = 500;
pub(crate) const TABLE_LIMITS: RangeInclusive<f64> = 4.0..=200.0;
const BOUND_LIMITS: RangeInclusive<u16> = 1..=1000;
const ID_LIMIT: usize = 40;
/// Of all fences and barriers together, in stretches of up to a base width.
const FENCE_LIMIT: f64 = 2000.0;

/// Also asked of a save's header, whose scenario has its generated ground and its landing's waterway.
pub fn limits(scenario: &Scenario) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut fault = |place, (cause, cure): (String, &str)| faults.push(Fault::new(place, cause, cure));
    let Size { width, depth } = scenario.table;
    if !TABLE_LIMITS.contains(&width) || !TABLE_LIMITS.contains(&depth) {
        let (low, high) = TABLE_LIMITS.into_inner();
        let cause = format!("the table is {width:?} by {depth:?}, and each side must be from {low} to {high} BW");
        fault(Place::Field("table"), (cause, "give its size in base widths, as 24, or with a unit, as \"6ft\""));
    }
    check_bases(scenario.base).unwrap_or_else(|wrong| fault(Place::Field("base"), wrong));
    if scenario.bound_limit.is_some_and(|limit| !BOUND_LIMITS.contains(&limit)) {
        let cause = format!("the bound limit must be from {} to {}", BOUND_LIMITS.start(), BOUND_LIMITS.end());
        fault(Place::Field("bound_limit"), (cause, "leave it out for the usual number"));
    }
    if scenario.terrain.len() > FEATURE_LIMIT + 1 + generate::MOST_FEATURES {
        fault(Place::Field("terrain"), (format!("there are more than {FEATURE_LIMIT} terrain features"), "use fewer"));
    }
    let mut fenced = 0.0;
    for (index, feature) in scenario.terrain.iter().enumerate() {
        let checked = check_feature(feature, scenario.table).and_then(|()| check_fence(feature, &mut fenced));
        checked.unwrap_or_else(|wrong| fault(Place::Terrain(index), wrong));
    }
    if scenario.recruits().count() > ELEMENT_LIMIT {
        fault(Place::Field("defender"), (format!("there are more than {ELEMENT_LIMIT} elements"), "use fewer"));
    }
    let mut ids = BTreeSet::new();
    for side in Side::BOTH {
        let army = &scenario.armies[side];
        check_army(scenario, side).unwrap_or_else(|wrong| fault(Place::Army(side), wrong));
        for (index, recruit) in army.elements.iter().enumerate() {
            let checked = check_id(&recruit.id, &mut ids).and(recruit.place.map_or(Ok(()), check_place));
            let checked = checked.and_then(|()| skirmish::check_prowess(&recruit.prowess));
            checked.unwrap_or_else(|wrong| fault(Place::Element(side, index), wrong));
        }
        for (index, pose) in army.palisades.iter().enumerate() {
            check_place(*pose).unwrap_or_else(|wrong| fault(Place::Palisade(side, index), wrong));
        }
        for flaw in army.script.iter().flat_map(|script| script_limits::flaws(script, Some((scenario, side)))) {
            fault(Place::Script(side), (flaw.cause, &flaw.cure));
        }
    }
    faults.extend(plot_limits::faults(scenario));
    faults
}

/// A cause and its cure.
pub(super) type Checked = Result<(), (String, &'static str)>;

pub(super) fn require(holds: bool, cause: &str, cure: &'static str) -> Checked {
    if holds { Ok(()) } else { Err((cause.to_owned(), cure)) }
}

pub(crate) fn check_bases(Bases { width, foot, mounted }: Bases) -> Checked {
    require((10.0..=300.0).contains(&width), "a base must be from 10 to 300 mm wide", "40mm and 60mm are usual")?;
    let fit = [foot, mounted].iter().all(|depth| (0.33..=1.0).contains(&(depth / width)));
    require(fit, "a base must be from a third as deep as it is wide, to square", "leave `foot` and `mounted` out")
}

fn check_army(scenario: &Scenario, side: Side) -> Checked {
    let army = &scenario.armies[side];
    require(!army.elements.is_empty(), &format!("the {side} has no elements"), "add one")?;
    require(army.palisades.len() <= ELEMENT_LIMIT, "there are too many palisades", "use fewer")?;
    skirmish::check_realm(&army.realm)?;
    if side == Side::Defender {
        let (own, enemy) = (army.edge, scenario.armies.attacker.edge);
        let cause = format!("the defender's edge, {own:?}, is not opposite the attacker's, {enemy:?}");
        require(own == enemy.opposite(), &cause, "leave one `edge` out, and it faces the other")?;
        require(!army.landing, "only the attacker can make a landing", "move `landing: true` to the attacker")?;
    }
    Ok(())
}

fn check_id(id: &str, seen: &mut BTreeSet<String>) -> Checked {
    let breaks_orders = |letter: char| letter.is_whitespace() || letter.is_control() || ",;#".contains(letter);
    let one_word = (1..=ID_LIMIT).contains(&id.chars().count()) && !id.contains(breaks_orders);
    let cause = format!("the id `{}` cannot be typed in an order", excerpt(id));
    require(one_word, &cause, "use one short word with no commas, such as \"a1\"; the rest can go in `name`")?;
    let cause = format!("the id `{id}` is used twice");
    require(seen.insert(id.to_lowercase()), &cause, "give each element its own; letter case makes no difference")
}

fn check_place(pose: Pose) -> Checked {
    require(pose.is_sane(), "this place is far off the table", "give it in base widths from the south-west corner")
}

fn check_feature(feature: &Terrain, table: Size) -> Checked {
    match feature {
        Terrain::Area { outline, .. } => check_outline(outline),
        Terrain::Road { course } | Terrain::Barrier { course } | Terrain::Fence { course, .. } => check_course(course),
        Terrain::River { course, width } => {
            check_course(course)?;
            let fits = *width > 0.0 && *width <= table.width.max(table.depth);
            require(fits, "a river's width must be more than 0, and fit on the table", "0.5 is usual")
        }
        Terrain::Waterway { edge, depth } => {
            let fits = *depth > 0.0 && *depth < table.seen_from(*edge).depth;
            require(fits, "a waterway's depth must be more than 0, and less than the table's", "2 is usual")
        }
    }
}

fn check_fence(feature: &Terrain, fenced: &mut f64) -> Checked {
    let (Terrain::Fence { course, .. } | Terrain::Barrier { course }) = feature else { return Ok(()) };
    *fenced += course.windows(2).map(|leg| leg[0].distance(leg[1]).ceil()).sum::<f64>();
    require(*fenced <= FENCE_LIMIT, &format!("the fences are more than {FENCE_LIMIT} BW long in all"), "shorten them")
}

pub(super) fn check_outline(outline: &[Point]) -> Checked {
    check_points(outline)?;
    require(encloses_ground(outline), "this outline encloses nothing", "give at least 3 points, not all in one line")
}

fn check_course(course: &[Point]) -> Checked {
    check_points(course)?;
    let runs = course.iter().any(|point| point.distance(course[0]) > TOLERANCE);
    require(runs, "this course goes nowhere", "give at least 2 different points")
}

fn check_points(points: &[Point]) -> Checked {
    require(points.len() <= POINT_LIMIT, &format!("there are more than {POINT_LIMIT} points"), "use fewer")?;
    let cure = "give points in base widths from the south-west corner";
    require(points.iter().all(|point| is_near_table(*point)), "a point is far off the table", cure)
}

/// Terrain may run off the table, but not by more than the width of the largest.
pub(super) fn is_near_table(point: Point) -> bool {
    let largest = *TABLE_LIMITS.end();
    [point.x, point.y].iter().all(|it| (-largest..=2.0 * largest).contains(it))
}

fn encloses_ground(outline: &[Point]) -> bool {
    outline.windows(2).any(|side| (side[0] - outline[0]).perp_dot(side[1] - outline[0]).abs() > TOLERANCE * TOLERANCE)
}

/// Whether each of its lists is short enough to be read again.
pub fn fits_a_file(scenario: &Scenario) -> bool {
    let script = |it: &Script| it.plan.len() <= LINE_LIMIT && it.wings.len() <= WING_LIMIT;
    let army =
        |it: &Army| it.palisades.len() <= ELEMENT_LIMIT && it.script.iter().all(script) && skirmish::fits_a_file(it);
    scenario.recruits().count() <= ELEMENT_LIMIT
        && scenario.terrain.len() <= FEATURE_LIMIT
        && scenario.areas.len() <= AREA_LIMIT
        && scenario.victory.len() <= VICTORY_LIMIT
        && Side::BOTH.into_iter().all(|side| army(&scenario.armies[side]))
}
