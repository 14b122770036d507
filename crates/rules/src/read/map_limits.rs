//! What must be true of any map before a campaign is set up on it.

use super::problem::suggestion;
use crate::stored::{Map, Province};
use crate::table::Point;
use crate::words::excerpt;
use crate::{Fault, Place};

pub(super) const PART_LIMIT: usize = 50;
pub(super) const RING_LIMIT: usize = 2000;
const ID_LIMIT: usize = 40;
/// The most that are told of in one province, as each may take a guess at what was meant.
const WRONG_BORDERS: usize = 10;

/// A cause and its cure.
type Flaw = (String, String);

pub(crate) fn faults(map: &Map) -> Vec<Fault> {
    let (count, fewest, most) = (map.provinces.len(), Map::FEWEST_PROVINCES, Map::MOST_PROVINCES);
    let whole = Place::Field("provinces");
    if count > most {
        return vec![Fault::new(whole, format!("there are {count} provinces, and the limit is {most}"), "use fewer")];
    }
    let mut faults = Vec::new();
    if count < fewest {
        let cause = format!("there are too few provinces: {count}, where five clans need {fewest} to set up");
        faults.push(Fault::new(whole, cause, format!("add {} more", fewest - count)));
    }
    for (index, province) in map.provinces.iter().enumerate() {
        let flaws = [id(map, index), centre(province), outline(province)].into_iter().flatten();
        let flaws = flaws.chain(borders(map, province));
        faults.extend(flaws.map(|(cause, cure)| Fault::new(Place::Province(index), cause, cure)));
    }
    faults.extend(cut_off(map));
    faults
}

fn id(map: &Map, index: usize) -> Option<Flaw> {
    let id = &map.provinces[index].id;
    let fits = |letter: char| letter.is_alphanumeric() && !letter.is_uppercase() || "_-".contains(letter);
    if !(1..=ID_LIMIT).contains(&id.chars().count()) || !id.chars().all(fits) {
        let cure = "use one short word in lower case, such as \"awa_shikoku\"; the rest can go in `name`";
        return Some((format!("the id `{}` cannot be typed in an order", excerpt(id)), cure.into()));
    }
    (map.index(id) != Some(index))
        .then(|| (format!("the id `{id}` is used twice"), "give each province its own".into()))
}

fn on_earth(point: Point) -> bool {
    point.x.abs() <= 360.0 && point.y.abs() <= 90.0
}

fn centre(province: &Province) -> Option<Flaw> {
    let cause = || format!("the centre of `{}` is not a place on Earth", excerpt(&province.id));
    (!on_earth(province.centre)).then(|| (cause(), "give longitude, then latitude: (135.7, 35.0)".into()))
}

fn outline(Province { id, outline, .. }: &Province) -> Option<Flaw> {
    let (wrong, cure) = if outline.len() > PART_LIMIT || outline.iter().any(|ring| ring.len() > RING_LIMIT) {
        (format!("has more than {PART_LIMIT} parts, or {RING_LIMIT} points in one"), "use fewer")
    } else if !outline.iter().flatten().all(|point| on_earth(*point)) {
        ("has a point that is not a place on Earth".into(), "give longitude, then latitude: (135.7, 35.0)")
    } else if outline.iter().any(|ring| ring.len() < 3) {
        ("has a part that encloses nothing".into(), "give each part at least 3 points")
    } else {
        return None;
    };
    Some((format!("the outline of `{}` {wrong}", excerpt(id)), cure.into()))
}

fn borders(map: &Map, province: &Province) -> Vec<Flaw> {
    let here = excerpt(&province.id);
    let by_land = province.land.iter().map(|id| (id, "land"));
    let listed: Vec<_> = by_land.chain(province.sea.iter().map(|id| (id, "sea"))).collect();
    if listed.len() > Map::MOST_PROVINCES {
        return vec![(format!("`{here}` has more neighbours than a map has provinces"), "list each once".into())];
    }
    let border = |(index, &(id, way)): (usize, &(&String, &str))| {
        let there = excerpt(id);
        let Some(other) = map.index(id).map(|index| &map.provinces[index]) else {
            let known: Vec<&str> = map.provinces.iter().map(|it| it.id.as_str()).collect();
            return Some((format!("`{here}` borders an unknown province, `{there}`"), suggestion(id, &known)));
        };
        let back = if way == "land" { &other.land } else { &other.sea };
        if *id == province.id {
            Some((format!("`{here}` has a border with itself"), format!("take it out of its own `{way}`")))
        } else if listed[..index].iter().any(|(earlier, _)| *earlier == id) {
            Some((format!("`{here}` lists `{there}` twice"), "list it once, in either `land` or `sea`".into()))
        } else if !back.contains(&province.id) {
            let cause = format!("the {way} border from `{here}` to `{there}` is one-way");
            Some((cause, format!("add \"{here}\" to the `{way}` of `{there}`, or take this out")))
        } else {
            None
        }
    };
    let mut flaws: Vec<Flaw> = listed.iter().enumerate().filter_map(border).take(WRONG_BORDERS).collect();
    if !province.coastal && !province.sea.is_empty() {
        flaws.push((format!("`{here}` has a sea line but no coast"), "give it `coastal: true`".into()));
    }
    flaws
}

/// One fault for each group of provinces apart from the largest. A one-way border joins, as it has its own fault.
fn cut_off(map: &Map) -> Vec<Fault> {
    let mut groups: Vec<usize> = (0..map.provinces.len()).collect();
    for (index, province) in map.provinces.iter().enumerate() {
        let ids = province.land.iter().chain(&province.sea).take(Map::MOST_PROVINCES).chain([&province.id]);
        for other in ids.filter_map(|id| map.index(id)) {
            let (kept, merged) = (groups[index].min(groups[other]), groups[index].max(groups[other]));
            groups.iter_mut().filter(|group| **group == merged).for_each(|group| *group = kept);
        }
    }
    let size = |group: usize| groups.iter().filter(|it| **it == group).count();
    let firsts = || (0..groups.len()).filter(|&index| groups[index] == index);
    let largest = firsts().rev().max_by_key(|&group| size(group));
    let fault = |first: usize| {
        let id = excerpt(&map.provinces[first].id);
        let cause = match size(first) {
            1 => format!("`{id}` is cut off from the rest of the map"),
            size => format!("a group of {size} provinces, from `{id}`, is cut off from the rest of the map"),
        };
        Fault::new(Place::Province(first), cause, "join it by a border in `land` or a sea line in `sea`")
    };
    firsts().filter(|&group| Some(group) != largest).map(fault).collect()
}
