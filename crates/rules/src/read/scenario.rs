//! Reads a whole scenario, and fills in its defaults.

use super::fields::Reader;
use super::limits::FEATURE_LIMIT;
use super::node::Node;
use super::spans::Spans;
use super::{army, plot, script, sizes, skirmish, terrain};
use crate::stored::{Bases, Relief, Rules, Scale, Scenario, Season, Terrain, Weather, WeatherPlan};
use crate::table::Ruler;
use crate::{Place, Side, registry};

const FIELDS: [&str; 23] = [
    "format",
    "title",
    "date",
    "briefing",
    "sources",
    "rules",
    "scale",
    "table",
    "terrain",
    "generate",
    "attacker",
    "defender",
    "first",
    "season",
    "weather",
    "bound_limit",
    "house_rules",
    "areas",
    "victory",
    "base",
    "units",
    "north",
    "mission",
];

const RULES: [(&str, Rules); 6] = [
    ("Dbr", Rules::Dbr),
    ("Dba", Rules::Dba),
    ("Dbm", Rules::Dbm),
    ("DuxBellorum", Rules::DuxBellorum),
    ("Messengers", Rules::Messengers),
    ("TestOfHonour", Rules::TestOfHonour),
];
const SCALES: [(&str, Scale); 2] = [("Condensed", Scale::Condensed), ("Normal", Scale::Normal)];
pub(super) const RELIEFS: [(&str, Relief); 3] =
    [("Plain", Relief::Plain), ("Rolling", Relief::Rolling), ("Hilly", Relief::Hilly)];
const SEASONS: [(&str, Season); 4] =
    [("Spring", Season::Spring), ("Summer", Season::Summer), ("Autumn", Season::Autumn), ("Winter", Season::Winter)];
const CLEAR: WeatherPlan = WeatherPlan::Fixed(Weather::Clear);
const WEATHERS: [(&str, WeatherPlan); 6] = [
    ("Clear", CLEAR),
    ("Mist", WeatherPlan::Fixed(Weather::Mist)),
    ("Fog", WeatherPlan::Fixed(Weather::Fog)),
    ("Rain", WeatherPlan::Fixed(Weather::Rain)),
    ("Snow", WeatherPlan::Fixed(Weather::Snow)),
    ("Roll", WeatherPlan::Rolled),
];

pub(super) fn read(reader: &mut Reader, node: Node) -> Option<Scenario> {
    let mut fields = reader.fields(node, "a scenario", &FIELDS)?;
    let mut spans = Spans::new(node);
    for name in FIELDS {
        fields.get(name).into_iter().for_each(|value| spans.mark(Place::Field(name), value));
    }
    reader.required(&fields, "format", Node::format);
    let scale = reader.optional(&fields, "scale", |it| it.word("scale", &SCALES)).unwrap_or_default();
    let rules = reader.optional(&fields, "rules", |it| it.word("rule system", &RULES)).unwrap_or(Rules::Dbr);
    let base = sizes::bases(reader, &fields, Bases::usual(rules));
    let paces_per_bw = registry::system(rules).paces_per_bw(scale);
    fields.measure_by(Ruler { base: base.width, paces_per_bw, ..node.ruler });
    let (table, units) = sizes::table(reader, &fields, registry::system(rules).usual_table(scale));
    let (armies, scripts) = army::read_both(reader, &fields, registry::system(rules).idiom.period, &mut spans);
    let untitled = || format!("{} against {}", armies.attacker.name, armies.defender.name);
    let sources = |list: Node| list.members("sources", 100)?.into_iter().map(Node::string).collect();
    let mut scenario = Scenario {
        title: reader.optional(&fields, "title", Node::name).filter(|it| !it.is_empty()).unwrap_or_else(untitled),
        date: reader.optional(&fields, "date", Node::name),
        briefing: reader.optional(&fields, "briefing", Node::string),
        sources: reader.optional(&fields, "sources", sources).unwrap_or_default(),
        rules,
        scale,
        table,
        terrain: Vec::new(),
        generate: reader.optional(&fields, "generate", |it| it.word("kind of country", &RELIEFS)),
        first: reader.optional(&fields, "first", Node::side).unwrap_or(Side::Attacker),
        season: reader.optional(&fields, "season", |it| it.word("season", &SEASONS)).unwrap_or_default(),
        weather: reader.optional(&fields, "weather", |it| it.word("weather", &WEATHERS)).unwrap_or(CLEAR),
        bound_limit: reader.optional(&fields, "bound_limit", |it| it.tally(u16::MAX)),
        house_rules: fields.get("house_rules").map(|node| node.string().unwrap_or_else(|_| node.text.to_owned())),
        armies,
        areas: Default::default(),
        victory: Vec::new(),
        base,
        units,
        north: reader.optional(&fields, "north", Node::number).map_or(0.0, |it| it.rem_euclid(360.0)),
        mission: reader.optional(&fields, "mission", skirmish::mission).unwrap_or_default(),
    };
    let features = reader.optional(&fields, "terrain", |list| list.members("terrain features", FEATURE_LIMIT));
    for node in features.unwrap_or_default() {
        if let Some(feature) = terrain::read(reader, node) {
            spans.mark(Place::Terrain(scenario.terrain.len()), node);
            scenario.terrain.push(feature);
        }
    }
    flood_landing(&mut scenario);
    plot::areas(reader, &fields, &mut scenario, &mut spans);
    plot::victory(reader, &fields, &mut scenario, &mut spans);
    // Last, as a script can name anything else.
    for side in Side::BOTH {
        scenario.armies[side].script =
            scripts[side].and_then(|node| script::read_inline(reader, node, (&scenario, side)));
    }
    if !node.draft {
        spans.judge(reader, &scenario);
    }
    Some(scenario)
}

fn flood_landing(scenario: &mut Scenario) {
    let army = &scenario.armies.attacker;
    if army.landing && !scenario.has_waterway(army.edge) {
        scenario.terrain.push(Terrain::Waterway { edge: army.edge, depth: terrain::WATERWAY_DEPTH });
    }
}
