//! The first page: the table and the bases, the day, and the story.

use bevy::prelude::{Commands, World};
use bevy_egui::egui::{Button, DragValue, Ui};
use gunbai_rules::registry::Switched;
use gunbai_rules::stored::{Bases, Scale, Scenario, Season, Weather, WeatherPlan};
use gunbai_rules::table::ruler::FOOT;
use gunbai_rules::table::{Ruler, Size, Units};
use gunbai_rules::{refit, registry};

use super::fields::{self, choice, named, row};
use super::skirmish;
use crate::app::Notice;
use crate::app::studio::parts;
use crate::app::ui::{rulebook, theme};

const TABLES: [(&str, [f64; 2], Units); 6] = [
    ("3 × 2 ft", [3.0 * FOOT, 2.0 * FOOT], Units::Inches),
    ("4 × 3 ft", [4.0 * FOOT, 3.0 * FOOT], Units::Inches),
    ("6 × 4 ft", [6.0 * FOOT, 4.0 * FOOT], Units::Inches),
    ("8 × 5 ft", [8.0 * FOOT, 5.0 * FOOT], Units::Inches),
    ("96 × 64 cm", [960.0, 640.0], Units::Metric),
    ("1.8 × 1.2 m", [1800.0, 1200.0], Units::Metric),
];

pub(super) fn page(ui: &mut Ui, scenario: &mut Scenario, commands: &mut Commands) {
    if let Some(title) = fields::name(ui, "Title", &scenario.title, f32::INFINITY, |it| !it.is_empty()) {
        scenario.title = title;
    }
    sizes(ui, scenario);
    theme::caption(ui, "The day");
    row(ui, "Season", |ui| {
        choice(
            ui,
            "Season",
            &mut scenario.season,
            named([Season::Spring, Season::Summer, Season::Autumn, Season::Winter]),
        );
        let kinds = named([Weather::Clear, Weather::Mist, Weather::Fog, Weather::Rain, Weather::Snow]);
        let kinds = kinds.map(|(it, name)| (WeatherPlan::Fixed(it), name));
        choice(ui, "Weather", &mut scenario.weather, kinds.chain([(WeatherPlan::Rolled, "Throw for it".into())]));
    });
    let mut first = scenario.first;
    row(ui, "First bound", |ui| fields::side(ui, "First bound", &mut first, scenario));
    scenario.first = first;
    row(ui, "Nightfall", |ui| {
        let mut is_set = scenario.bound_limit.is_some();
        if ui
            .checkbox(&mut is_set, "after bound")
            .on_hover_text("Counting both sides'. Unticked, the rules say when.")
            .changed()
        {
            scenario.bound_limit = is_set.then_some(24);
        }
        scenario.bound_limit.iter_mut().for_each(|limit| drop(fields::count(ui, limit, 1..=1000)));
    });
    theme::caption(ui, "The story");
    fields::words(ui, "Date", &mut scenario.date, f32::INFINITY);
    fields::passage(ui, "Briefing, which both sides read", &mut scenario.briefing, 3);
    let mut sources = Some(scenario.sources.join("\n"));
    fields::passage(ui, "Sources, one on each line", &mut sources, 1);
    if sources != Some(scenario.sources.join("\n")) {
        scenario.sources = sources.iter().flat_map(|it| it.split('\n')).take(100).map(str::to_owned).collect();
    }
    theme::caption(ui, "The rules, and house rules");
    let chosen = rulebook::picker(ui, scenario.rules, || registry::SYSTEMS.into());
    if let Some(Switched { scenario: new, notes }) = chosen.and_then(|it| parts::under(scenario, it)) {
        *scenario = new;
        commands.queue(move |world: &mut World| {
            world.resource_mut::<Notice>().passing = (!notes.is_empty()).then(|| notes.join(" "))
        });
    }
    if skirmish::is_one(scenario) {
        skirmish::mission(ui, &mut scenario.mission);
    }
    fields::passage(ui, "None. The manual's page for these rules has examples", &mut scenario.house_rules, 1);
}

fn sizes(ui: &mut Ui, scenario: &mut Scenario) {
    theme::caption(ui, "Your table");
    let real = |scenario: &Scenario| [scenario.table.width, scenario.table.depth].map(|it| it * scenario.base.width);
    ui.horizontal_wrapped(|ui| {
        for (label, sides, units) in TABLES {
            let is_it = real(scenario).iter().zip(sides).all(|(now, its)| (now - its).abs() < 0.5);
            if ui.add(Button::new(label).selected(is_it).min_size([95.0, 22.0].into())).clicked() {
                resize(scenario, scenario.base, sides);
                scenario.units = units;
            }
        }
    });
    let ruler = registry::ruler(scenario);
    row(ui, "Size", |ui| {
        fields::length(ui, &mut scenario.table.width, ruler, 4.0..=200.0);
        fields::length(ui, &mut scenario.table.depth, ruler, 4.0..=200.0);
        choice(ui, "Units", &mut scenario.units, named([Units::Metric, Units::Inches]));
    });
    row(ui, "North", |ui| {
        let north = DragValue::new(&mut scenario.north).range(0..=359).clamp_existing_to_range(false).max_decimals(0);
        ui.add(north.suffix("°")).on_hover_text("It turns only the compass rose and the sun.");
    });
    theme::caption(ui, "Your figures");
    // Bases are known by their millimetres, whatever the tape.
    let (tape, mut base) = (Ruler { base: 1.0, units: Units::Metric, ..ruler }, scenario.base);
    row(ui, "Base width", |ui| {
        for width in [40.0, 60.0, 80.0] {
            ui.selectable_value(&mut base.width, width, format!("{width}"));
        }
        fields::length(ui, &mut base.width, tape, 10.0..=300.0);
    });
    if base.width != scenario.base.width {
        resize(scenario, Bases::wide(base.width), real(scenario));
    }
    row(ui, "Depths", |ui| {
        let range = (scenario.base.width / 3.0).ceil()..=scenario.base.width;
        for (depth, label) in [(&mut scenario.base.foot, "foot"), (&mut scenario.base.mounted, "horse")] {
            ui.label(theme::faded(label));
            fields::length(ui, depth, tape, range.clone());
        }
    });
    let system = registry::system(scenario.rules);
    let scales = [Scale::Condensed, Scale::Normal].map(|it| (it, system.paces_per_bw(it)));
    if scales[0].1 != scales[1].1 {
        let scales = scales.map(|(it, paces)| (it, format!("{it:?}: {paces}{} a base", system.idiom.mark)));
        row(ui, "Scale", |ui| _ = choice(ui, "Scale", &mut scenario.scale, scales));
    }
    let Size { width, depth } = scenario.table;
    fields::hint(ui, &format!("The table is {width:.1} by {depth:.1} base widths."));
}

/// What does not fit stays where it is, and is marked as a problem.
fn resize(scenario: &mut Scenario, base: Bases, sides: [f64; 2]) {
    match refit::refit(scenario, Some(base), Some(sides)) {
        Ok(refitted) => *scenario = refitted,
        Err(_) => {
            let [width, depth] = sides.map(|it| (it / base.width).clamp(4.0, 200.0));
            (scenario.base, scenario.table) = (base, Size { width, depth });
        }
    }
}
