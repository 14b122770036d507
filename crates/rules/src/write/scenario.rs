//! The form of a whole scenario. Each default here is the reader's.

use super::form::{Form, Member, Need, flag, maybe, needed, quoted, unless, unless_empty};
use super::{army, script};
use crate::read::{self, Node, RIVER_WIDTH, WATERWAY_DEPTH};
use crate::stored::honour::Mission;
use crate::stored::{Bases, Cover, FORMAT, Rules, Scale, Scenario, Season, Terrain, Weather, WeatherPlan};
use crate::table::ruler::{FOOT, INCH, millimetres};
use crate::table::{Ruler, Units, tidy};
use crate::{Side, registry};

pub(super) fn form(scenario: &Scenario) -> Form {
    let untitled = format!("{} against {}", scenario.armies.attacker.name, scenario.armies.defender.name);
    let weather = match scenario.weather {
        WeatherPlan::Fixed(weather) => Form::variant(weather),
        WeatherPlan::Rolled => Form::word("Roll"),
    };
    let victory = scenario.victory.iter().map(|line| {
        Form::record("", [needed("winner", Form::variant(line.winner)), needed("when", script::condition(&line.when))])
    });
    let areas = scenario.areas.iter().map(|(name, outline)| (name, Form::points(outline)));
    let [table, units] = table(scenario);
    let members = [
        needed("format", Form::word(FORMAT)),
        unless(scenario.title == untitled, "title", Form::text(&scenario.title)),
        maybe("date", scenario.date.as_deref().map(Form::text)),
        maybe("briefing", scenario.briefing.as_deref().map(Form::text)),
        unless_empty("sources", Form::list(scenario.sources.iter().map(|it| Form::text(it)))),
        unless(scenario.rules == Rules::Dbr, "rules", Form::variant(scenario.rules)),
        unless(scenario.mission == Mission::default(), "mission", Form::variant(scenario.mission)),
        unless(scenario.scale == Scale::default(), "scale", Form::variant(scenario.scale)),
        unless(scenario.base == Bases::usual(scenario.rules), "base", bases(scenario.base, scenario.units)),
        table,
        units,
        unless(scenario.north == 0.0, "north", Form::number(scenario.north)),
        unless(scenario.season == Season::default(), "season", Form::variant(scenario.season)),
        unless(scenario.weather == WeatherPlan::Fixed(Weather::Clear), "weather", weather),
        unless(scenario.first == Side::Attacker, "first", Form::variant(scenario.first)),
        maybe("bound_limit", scenario.bound_limit.map(Form::word)),
        maybe("house_rules", scenario.house_rules.as_deref().map(house_rules)),
        maybe("generate", scenario.generate.map(Form::variant)),
        unless_empty("terrain", Form::list(scenario.terrain.iter().map(feature)).tall()),
        unless_empty("areas", Form::map(areas).tall()),
        unless_empty("victory", Form::list(victory).tall()),
        needed("attacker", army::form(scenario, Side::Attacker)),
        needed("defender", army::form(scenario, Side::Defender)),
    ];
    Form::record("Scenario", members).tall()
}

fn table(scenario: &Scenario) -> [Member; 2] {
    let ruler = registry::ruler(scenario);
    let [width, depth] = [scenario.table.width, scenario.table.depth].map(|side| length(side, ruler));
    let usual = scenario.table == registry::system(scenario.rules).usual_table(scenario.scale)
        && scenario.units == Units::Metric;
    let named = matches!(width, Form::Length(..));
    let units = needed("units", Form::variant(scenario.units));
    [
        unless(usual, "table", Form::record("", [needed("width", width), needed("depth", depth)])),
        units.or_if(named || scenario.units == Units::Metric, Need::Implied),
    ]
}

/// In the owner's units, if a short number of them is exactly this.
fn length(bw: f64, ruler: Ruler) -> Form {
    let millimetres = bw * ruler.base;
    let feet = format!("{}ft", (2.0 * millimetres / FOOT).round() / 2.0);
    let spellings = match ruler.units {
        Units::Metric => [format!("{}cm", tidy(millimetres / 10.0)), format!("{}mm", tidy(millimetres))],
        Units::Inches => [feet, format!("{}in", tidy(millimetres / INCH))],
    };
    let exact = spellings.into_iter().find(|it| ruler.read(it) == Some(bw));
    exact.map_or(Form::number(bw), |real| Form::Length(bw, quoted(&real)))
}

fn bases(bases: Bases, units: Units) -> Form {
    let real = |length: f64| {
        // Even where tapes are in inches, most bases are sold in whole millimetres.
        let inches = format!("{}in", (16.0 * length / INCH).round() / 16.0);
        let exact = millimetres(&inches) == Some(length) && (units == Units::Inches || length != tidy(length));
        Form::text(&if exact { inches } else { format!("{}mm", if length.abs() <= 1e6 { length } else { 0.0 }) })
    };
    let usual = Bases::wide(bases.width);
    let members = [
        needed("width", real(bases.width)),
        unless(bases.foot == usual.foot, "foot", real(bases.foot)),
        unless(bases.mounted == usual.mounted, "mounted", real(bases.mounted)),
    ];
    Form::record("", members)
}

/// As they were typed; in quotes if they are half typed, and would break the file around them.
fn house_rules(typed: &str) -> Form {
    let enclosed = format!("[{typed}]");
    let scanned = read::scan(&enclosed);
    let whole = scanned.problem.is_none() && scanned.text == enclosed && !typed.contains('\0');
    let parts = if whole { Node::root(&scanned.code).list() } else { None };
    match parts.as_deref() {
        Some([rules]) if rules.text.starts_with('(') && rules.text.len() == typed.trim().len() => {
            Form::word(typed.trim())
        }
        _ => Form::text(typed),
    }
}

fn feature(feature: &Terrain) -> Form {
    let along = |course| needed("course", Form::points(course));
    match feature {
        Terrain::Area { cover, outline } => {
            let outline = needed("outline", Form::points(outline));
            if cover.is_hill() {
                Form::record("Hill", [flag("steep", *cover == Cover::SteepHill), outline])
            } else {
                Form::record(&format!("{cover:?}"), [outline])
            }
        }
        Terrain::Barrier { course } => Form::record("Barrier", [along(course)]),
        Terrain::Road { course } => Form::record("Road", [along(course)]),
        Terrain::River { course, width } => {
            Form::record("River", [unless(*width == RIVER_WIDTH, "width", Form::number(*width)), along(course)])
        }
        Terrain::Waterway { edge, depth } => {
            let depth = unless(*depth == WATERWAY_DEPTH, "depth", Form::number(*depth));
            Form::record("Waterway", [needed("edge", Form::variant(edge)), depth])
        }
        Terrain::Fence { course, side } => {
            Form::record("Fence", [unless(*side == Side::Defender, "side", Form::variant(side)), along(course)])
        }
    }
}
