//! The quick battle: chosen armies on generated ground.

use bevy::prelude::{Commands, InMut, ResMut, Resource, World};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};
use gunbai_rules::generate::{self, Muster};
use gunbai_rules::stored::{Clan, Relief, Season, Weather, WeatherPlan};
use gunbai_rules::{BySide, Side, read, registry};

use super::{Screen, lobby, menu, theme};

/// Each troop's name in a file and on the screen, and how many an army starts with.
const TROOPS: [(&str, &str, u16); 12] = [
    ("daimyo", "Daimyo", 1),
    ("archer", "Horse archers", 2),
    ("swordsman", "Swordsmen", 3),
    ("spearman", "Spearmen", 3),
    ("gunner", "Gunners", 2),
    ("ronin", "Ronin", 1),
    ("Pk(O)", "Pikemen", 0),
    ("Bw(O)", "Bowmen", 0),
    ("Wb(O)", "Warrior monks", 0),
    ("Sk(O)", "Skirmishers", 0),
    ("LH(O)", "Light horse", 0),
    ("Art(O)", "Artillery", 0),
];
const MOST_OF_A_TROOP: u16 = 20;

#[derive(Resource)]
pub(super) struct Draft(Muster);

impl Default for Draft {
    fn default() -> Draft {
        Draft(Muster {
            clans: BySide { attacker: Clan::Uesugi, defender: Clan::Toyotomi },
            troops: BySide::new(|_| TROOPS.map(|(troop, _, count)| (troop.to_owned(), count)).to_vec()),
            relief: Relief::Rolling,
            season: Season::Spring,
            weather: WeatherPlan::Fixed(Weather::Clear),
            landing: false,
        })
    }
}

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    mut screen: ResMut<Screen>,
) {
    let muster = &mut draft.0;
    let scenario = generate::scenario(muster.clone());
    let fault = read::limits(&scenario).into_iter().next().or_else(|| registry::check(&scenario).into_iter().next());
    let contents = |ui: &mut Ui| {
        ui.label(theme::title("Quick battle", 26.0));
        armies(ui, muster);
        theme::caption(ui, "The field");
        options(ui, &mut muster.relief, [Relief::Plain, Relief::Rolling, Relief::Hilly]);
        options(ui, &mut muster.season, [Season::Spring, Season::Summer, Season::Autumn, Season::Winter]);
        ui.horizontal(|ui| {
            let mut rolled = muster.weather == WeatherPlan::Rolled;
            ui.checkbox(&mut rolled, "Throw for weather");
            muster.weather = if rolled { WeatherPlan::Rolled } else { WeatherPlan::Fixed(Weather::Clear) };
            ui.checkbox(&mut muster.landing, "Attack from the sea");
        });
        if let Some(fault) = &fault {
            ui.label(RichText::new(theme::sentence(&fault.cause)).color(theme::alarm(ui)));
        }
    };
    menu::column_over(ui, menu::COLUMN, contents, |ui| {
        if ui.add_enabled(fault.is_none(), theme::primary("Take the field")).clicked() {
            commands.queue(move |world: &mut World| lobby::choose(world, &scenario));
        }
        if ui.button("Back").clicked() {
            *screen = Screen::Menu;
        }
    });
}

fn armies(ui: &mut Ui, muster: &mut Muster) {
    egui::Grid::new("armies").spacing([14.0, 3.0]).show(ui, |ui| {
        for heading in ["", "Attacker", "Defender"] {
            ui.label(theme::title(heading, 13.0).color(theme::accent(ui)));
        }
        ui.end_row();
        ui.label("Clan");
        for side in Side::BOTH {
            let rival = muster.clans[side.enemy()];
            egui::ComboBox::from_id_salt(side).width(104.0).selected_text(muster.clans[side].name()).show_ui(
                ui,
                |ui| {
                    for clan in Clan::ALL.into_iter().filter(|&it| it != rival) {
                        ui.selectable_value(&mut muster.clans[side], clan, clan.name());
                    }
                },
            );
        }
        ui.end_row();
        for (row, (troop, name, _)) in TROOPS.into_iter().enumerate() {
            ui.label(name);
            for side in Side::BOTH {
                let (count, most) =
                    (&mut muster.troops[side][row].1, if troop == "daimyo" { 1 } else { MOST_OF_A_TROOP });
                ui.horizontal(|ui| {
                    *count -= u16::from(ui.add_enabled(*count > 0, Button::new("−")).clicked());
                    ui.add_sized(vec2(26.0, 20.0), egui::Label::new(count.to_string()));
                    *count += u16::from(ui.add_enabled(*count < most, Button::new("+")).clicked());
                });
            }
            ui.end_row();
        }
    });
}

fn options<T: Copy + PartialEq + std::fmt::Debug, const N: usize>(ui: &mut Ui, chosen: &mut T, all: [T; N]) {
    ui.horizontal(|ui| {
        for option in all {
            if ui.add(Button::new(format!("{option:?}")).selected(*chosen == option)).clicked() {
                *chosen = option;
            }
        }
    });
}
