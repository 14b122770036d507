//! A battle of the campaign as a scenario file, to be laid out on a real table.

use super::Handoff;
use crate::Side;
use crate::stored::{Army, Cover, FORMAT, Terrain, WeatherPlan};
use crate::table::Point;

fn quoted(text: &str) -> String {
    ron::to_string(text).unwrap_or_default()
}

fn points(points: &[Point]) -> String {
    format!("[{}]", points.iter().map(|it| format!("({}, {})", it.x, it.y)).collect::<Vec<_>>().join(", "))
}

fn feature(terrain: &Terrain) -> String {
    match terrain {
        Terrain::Area { cover: Cover::SteepHill, outline } => {
            format!("Hill(steep: true, outline: {})", points(outline))
        }
        Terrain::Area { cover, outline } => format!("{cover:?}(outline: {})", points(outline)),
        Terrain::Barrier { course } => format!("Barrier(course: {})", points(course)),
        Terrain::Road { course } => format!("Road(course: {})", points(course)),
        Terrain::River { course, width } => format!("River(width: {width}, course: {})", points(course)),
        Terrain::Waterway { edge, depth } => format!("Waterway(edge: {edge:?}, depth: {depth})"),
        Terrain::Fence { course, side } => format!("Fence(side: {side:?}, course: {})", points(course)),
    }
}

fn army(side: Side, army: &Army) -> Vec<String> {
    let Army { clan, edge, landing, can_retreat, .. } = army;
    let mut lines = vec![format!("{side}: ("), format!("    clan: {clan:?},"), format!("    edge: {edge:?},")];
    lines.extend(landing.then(|| "    landing: true,".into()));
    lines.extend(can_retreat.then(|| "    can_retreat: true,".into()));
    lines.push("    elements: [".into());
    for recruit in &army.elements {
        let name = recruit.name.as_ref().map(|name| format!(", name: {}", quoted(name))).unwrap_or_default();
        lines.push(format!("        (id: {}, troop: {}{name}),", quoted(&recruit.id), quoted(&recruit.troop)));
    }
    lines.extend(["    ],".into(), "),".into()]);
    lines
}

impl Handoff {
    /// It reads back as [`Handoff::scenario`].
    pub fn sheet(&self) -> String {
        let it = &self.scenario;
        let mut lines = vec![format!("format: {FORMAT},"), format!("title: {},", quoted(&it.title))];
        lines.extend(it.date.iter().map(|date| format!("date: {},", quoted(date))));
        lines.extend(it.briefing.iter().map(|briefing| format!("briefing: {},", quoted(briefing))));
        lines.extend([format!("rules: {:?},", it.rules), format!("season: {:?},", it.season)]);
        lines.extend(it.house_rules.iter().map(|rules| format!("house_rules: {rules},")));
        lines.extend((it.weather == WeatherPlan::Rolled).then(|| "weather: Roll,".into()));
        lines.extend([format!("table: (width: {}, depth: {}),", it.table.width, it.table.depth), "terrain: [".into()]);
        lines.extend(it.terrain.iter().map(|it| format!("    {},", feature(it))).chain(["],".into()]));
        lines.extend(Side::BOTH.into_iter().flat_map(|side| army(side, &it.armies[side])));
        format!("Scenario(\n    {}\n)\n", lines.join("\n    "))
    }
}
