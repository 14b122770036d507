//! Lists the table and its terrain, in the coordinates that orders use.

use gunbai_rules::registry;
use gunbai_rules::stored::{Scenario, Terrain};
use gunbai_rules::table::Point;

use crate::cli::stop::Stop;
use crate::cli::terminal::Terminal;

/// A shape with more points than this is too long to read, and is told by some of them.
const MOST_POINTS: usize = 8;

pub(super) fn tell(scenario: &Scenario, terminal: &mut Terminal) -> Result<(), Stop> {
    let (size, real) = (scenario.table, registry::ruler(scenario).say_table(scenario.table));
    let bare = if scenario.terrain.is_empty() { ", and bare" } else { "" };
    let [width, depth] = [size.width, size.depth].map(round);
    terminal.line(&format!("The table is {width} × {depth} BW ({real}){bare}. 0,0 is its south-west corner."))?;
    scenario.terrain.iter().try_for_each(|feature| terminal.line(&format!("Terrain: {}", describe(feature, scenario))))
}

fn describe(feature: &Terrain, scenario: &Scenario) -> String {
    match feature {
        Terrain::Area { cover, outline } => format!("{}, inside {}", cover.name(), points(outline)),
        Terrain::Barrier { course } => format!("low barrier, along {}", points(course)),
        Terrain::Road { course } => format!("road, along {}", points(course)),
        Terrain::River { course, width } => format!("river {} wide, along {}", round(*width), points(course)),
        Terrain::Fence { course, side } => {
            format!("fence of {}, along {}", scenario.armies[*side].name, points(course))
        }
        Terrain::Waterway { edge, depth } => {
            format!("waterway {} deep, along the {} edge", round(*depth), format!("{edge:?}").to_lowercase())
        }
    }
}

fn points(all: &[Point]) -> String {
    let count = all.len().min(MOST_POINTS);
    let some = (0..count).map(|nth| all[nth * (all.len() - 1) / (count - 1).max(1)]);
    let told: Vec<String> = some.map(|it| format!("{},{}", round(it.x), round(it.y))).collect();
    format!("{}{}", if count < all.len() { "about " } else { "" }, told.join("  "))
}

fn round(length: f64) -> f64 {
    (length * 100.0).round() / 100.0 + 0.0
}
