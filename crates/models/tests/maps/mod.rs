//! Made-up maps.

use glam::dvec2;
use gunbai_rules::stored::{Map, Province, Relief};
use gunbai_rules::table::Point;

/// Provinces joined in a chain by land.
pub fn chain(count: usize, centre: impl Fn(f64) -> Point) -> Map {
    let province = |index: usize| Province {
        id: format!("p{index}"),
        name: format!("Province {index}"),
        kanji: String::new(),
        centre: centre(index as f64),
        coastal: true,
        relief: [Relief::Plain, Relief::Rolling, Relief::Hilly][index / 4 % 3],
        land: [index.wrapping_sub(1), index + 1].iter().filter(|&&it| it < count).map(|it| format!("p{it}")).collect(),
        sea: Vec::new(),
        outline: Vec::new(),
    };
    Map { title: "Made up".into(), credit: String::new(), provinces: (0..count).map(province).collect() }
}

/// Two round islands with a sea line between them.
pub fn two_islands(count: usize) -> Map {
    let first = count * 2 / 3;
    let mut map = chain(count, |index| {
        let (home, nth) = if index < first as f64 { (0.0, index) } else { (1.0, index - first as f64) };
        Point::from_angle(nth * 2.4) * (nth + 0.5).sqrt() * 0.1
            + dvec2(0.185, 0.03) * (home * (first as f64).sqrt() + home)
    });
    let centres: Vec<Point> = map.provinces.iter().map(|it| it.centre).collect();
    for (here, province) in map.provinces.iter_mut().enumerate() {
        let borders = |&there: &usize| {
            there != here && (there < first) == (here < first) && centres[here].distance(centres[there]) < 0.23
        };
        province.land = (0..count).filter(borders).map(|there| format!("p{there}")).collect();
    }
    let gap = |&(a, b): &(usize, usize)| (centres[a].distance(centres[b]) * 1e6) as u64;
    let crossing = (0..first).flat_map(|a| (first..count).map(move |b| (a, b))).min_by_key(gap);
    for (here, there) in crossing.into_iter().flat_map(|(a, b)| [(a, b), (b, a)]) {
        map.provinces[here].sea.push(format!("p{there}"));
    }
    map
}
