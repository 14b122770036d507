//! Where the terrain goes: each piece's distance from two edges of the table.

use gunbai_rules::Side;
use gunbai_rules::stored::{Scenario, Terrain};
use gunbai_rules::table::{Course, Footprint, Outline, Point};
use gunbai_rules::words::capital;

use super::Pack;
use super::roster::facing;
use crate::book::{Block, Table};
use crate::draw::at;
use crate::map::Window;
use crate::words::{taped, taped_pair};

/// A piece of terrain, with the letter that marks it on the map.
pub(super) struct Feature<'a> {
    pub letter: String,
    pub terrain: &'a Terrain,
}

pub(super) fn features(scenario: &Scenario) -> impl Iterator<Item = Feature<'_>> {
    let letter = |nth: usize| char::from(b'A' + (nth % 26) as u8);
    let letters = move |nth: usize| (nth / 26).checked_sub(1).map(letter).into_iter().chain([letter(nth)]).collect();
    scenario.terrain.iter().enumerate().map(move |(nth, terrain)| Feature { letter: letters(nth), terrain })
}

impl Feature<'_> {
    pub fn kind(&self) -> &'static str {
        match self.terrain {
            Terrain::Area { cover, .. } => cover.name(),
            Terrain::Road { .. } => "road",
            Terrain::River { .. } => "river",
            Terrain::Waterway { .. } => "waterway",
            Terrain::Fence { .. } => "fence",
            Terrain::Barrier { .. } => "low barrier",
        }
    }

    fn points(&self, scenario: &Scenario) -> Vec<Point> {
        match self.terrain {
            Terrain::Area { outline: points, .. }
            | Terrain::Road { course: points }
            | Terrain::Barrier { course: points }
            | Terrain::River { course: points, .. }
            | Terrain::Fence { course: points, .. } => points.clone(),
            Terrain::Waterway { edge, depth } => scenario.table.band(*edge, 0.0, *depth, 0.0).corners().into(),
        }
    }

    /// Its course, if it is a line, in short steps and only where it is on the table.
    fn steps(&self, scenario: &Scenario) -> Option<Vec<Point>> {
        let is_line = matches!(
            self.terrain,
            Terrain::Road { .. } | Terrain::River { .. } | Terrain::Fence { .. } | Terrain::Barrier { .. }
        );
        let course = is_line.then(|| Course::new(&self.points(scenario)))?;
        let steps = (0..STEPS).map(|nth| course.point_at(course.length() * (f64::from(nth) + 0.5) / f64::from(STEPS)));
        Some(steps.filter(|&it| Window::whole(scenario.table).holds(it)).collect())
    }

    /// Of as much of it as is on the table. None if it is not a line.
    pub fn length(&self, scenario: &Scenario) -> Option<f64> {
        let share = self.steps(scenario)?.len() as f64 / f64::from(STEPS);
        Some(share * Course::new(&self.points(scenario)).length())
    }

    pub fn extent(&self, scenario: &Scenario) -> Window {
        extent(&self.points(scenario), scenario)
    }

    /// Where its letter goes: well inside it, and clear of whatever lies on top.
    pub fn heart(&self, scenario: &Scenario) -> Point {
        let extent = self.extent(scenario);
        if let Some(steps) = self.steps(scenario) {
            return steps.get(steps.len() / 2).copied().unwrap_or(extent.0);
        }
        let outline = Outline::new(&self.points(scenario));
        let is_hill = matches!(self.terrain, Terrain::Area { cover, .. } if cover.is_hill());
        let on_top = |it: &Terrain| match it {
            Terrain::Area { cover, outline: other } if is_hill && !cover.is_hill() => Some(Outline::new(other)),
            _ => None,
        };
        let on_top: Vec<Outline> =
            scenario.terrain.iter().filter_map(on_top).filter(|it| it.may_meet(outline.bounds())).collect();
        let merit = |spot: Point| {
            let is_covered = on_top.iter().any(|it| it.contains(spot));
            let clear = on_top.iter().map(|it| it.distance_to_edge(spot)).fold(outline.inset(spot), f64::min);
            (if is_covered { 0.01 } else { clear }) - 0.001 * spot.distance((extent.0 + extent.1) / 2.0)
        };
        let spots =
            (1..12).flat_map(|x| (1..12).map(move |y| extent.0 + extent.size() * at(x.into(), y.into()) / 12.0));
        let spots = spots.filter(|&it| outline.contains(it)).map(|it| (merit(it), it));
        spots.max_by(|a, b| a.0.total_cmp(&b.0)).map_or(extent.0, |it| it.1)
    }
}

const STEPS: u32 = 2000;

/// Of as much as is on the table.
fn extent(points: &[Point], scenario: &Scenario) -> Window {
    let on_table = points.iter().map(|it| it.clamp(Point::ZERO, scenario.table.far_corner()));
    Window::round(on_table).unwrap_or(Window(Point::ZERO, Point::ZERO))
}

impl Pack<'_> {
    pub(super) fn siting(&self) -> Vec<Block> {
        let (setting, scenario, ruler) = (self.setting, &self.setting.scenario, self.setting.ruler);
        let mut table = Table::new(["Map", "What", ">From west edge", ">From south edge", "Remarks"]);
        let mut add = |letter: &str, what: String, [from, to]: [Point; 2], remarks: String| {
            let range =
                |from: f64, to: f64| if from == to { taped(ruler, from) } else { taped_pair(ruler, from, "to", to) };
            table.row([letter.to_owned(), what, range(from.x, to.x), range(from.y, to.y), remarks]);
        };
        for feature in features(scenario) {
            let (Window(min, max), points) = (feature.extent(scenario), feature.points(scenario));
            let (mut ends, mut remarks) = ([min, max], Vec::new());
            if let (Some(steps), [first, bends @ .., last]) = (feature.steps(scenario), &points[..]) {
                let on_table = |end: &Point, step: Option<&Point>| {
                    if Window::whole(scenario.table).holds(*end) { *end } else { step.copied().unwrap_or(min) }
                };
                ends = [on_table(first, steps.first()), on_table(last, steps.last())];
                remarks.extend((!bends.is_empty()).then(|| "winds as on the map".to_owned()));
            }
            match feature.terrain {
                Terrain::River { width, .. } => remarks.insert(0, format!("{} wide", ruler.say(*width))),
                Terrain::Fence { side, .. } => remarks.insert(0, format!("held by {}", setting.army(*side))),
                _ => {}
            }
            add(&feature.letter, capital(feature.kind()), ends, remarks.join("; "));
        }
        for side in Side::BOTH {
            for &pose in &scenario.armies[side].palisades {
                add(
                    "",
                    "Palisade".into(),
                    [pose.at; 2],
                    format!("{}; its middle, facing {}", setting.army(side), facing(pose)),
                );
            }
        }
        for (name, outline) in &setting.plot.areas {
            let Window(min, max) = extent(outline, scenario);
            add("", "Named area".into(), [min, max], name.clone());
        }
        for side in Side::BOTH {
            if let Some((min, max)) = setting.primers[side].deployment.map(|it| Footprint::bounds(&it.zone)) {
                add("", "Deployment zone".into(), [min, max], setting.army(side).to_owned());
            }
        }
        if table.rows.is_empty() {
            return Vec::new();
        }
        let line = if setting.is_skirmish() { "barrier" } else { "fence" };
        let note = format!(
            "An area is measured to its nearest and furthest points, and a road, river or {line} to its two ends."
        );
        vec![Block::Heading("Laying out the ground".into()), Block::Table(table.trimmed()), Block::Note(note)]
    }
}
