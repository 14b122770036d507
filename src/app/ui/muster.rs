//! The quick battle: chosen armies on generated ground.

use bevy::prelude::{Commands, InMut, ResMut, Resource, World};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};
use gunbai_rules::generate::{self, Muster};
use gunbai_rules::registry::{Host, Levy};
use gunbai_rules::stored::{Clan, Relief, Rules, Scenario, Season, Weather, WeatherPlan};
use gunbai_rules::{BySide, Side, read, registry};

use super::{column, levy, theme};
use crate::app::{Screen, lobby};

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

const BUILDER_WIDTH: f32 = 990.0;

#[derive(Resource)]
pub(super) struct Draft {
    muster: Muster,
    /// Those that were last bought with points, and whether they are the ones to fight.
    bought: Option<Bought>,
    is_buying: bool,
}

struct Bought {
    rules: Rules,
    levy: &'static Levy,
    hosts: BySide<Host>,
    has_option: bool,
}

impl Default for Draft {
    fn default() -> Draft {
        let muster = Muster {
            clans: BySide { attacker: Clan::Uesugi, defender: Clan::Toyotomi },
            troops: BySide::new(|_| TROOPS.map(|(troop, _, count)| (troop.to_owned(), count)).to_vec()),
            relief: Relief::Rolling,
            season: Season::Spring,
            weather: WeatherPlan::Fixed(Weather::Clear),
            landing: false,
        };
        Draft { muster, bought: None, is_buying: false }
    }
}

/// Whether armies can be chosen for these rules.
pub(super) fn is_offered(rules: Rules) -> bool {
    rules == generate::RULES || registry::levy(rules).is_some()
}

pub(super) fn open(world: &mut World, rules: Rules) {
    let (mut draft, levy) = (world.resource_mut::<Draft>(), registry::levy(rules));
    draft.is_buying = levy.is_some();
    if let Some(levy) = levy.filter(|_| draft.bought.as_ref().is_none_or(|it| it.rules != rules)) {
        let list = |side| if side == Side::Attacker { levy.lists.len() / 2 } else { 1 };
        let hosts = BySide::new(|side| levy.lists[list(side)].ready.clone());
        draft.bought = Some(Bought { rules, levy, hosts, has_option: true });
    }
    lobby::set_the_scene(world, rules);
    world.insert_resource(Screen::Muster);
}

impl Bought {
    /// Each list's own people, or another if both armies have the one list.
    fn peoples(&self) -> BySide<Clan> {
        let own = |side: Side| self.levy.lists[self.hosts[side].list].peoples.iter();
        let mut all = own(Side::Defender).chain(Clan::of(registry::system(self.rules).idiom.period));
        let attacker = own(Side::Attacker).copied().next().unwrap_or(Clan::PEOPLES[0]);
        BySide { attacker, defender: all.find(|&&it| it != attacker).copied().unwrap_or(attacker) }
    }

    fn scenario(&self, field: &Muster) -> Scenario {
        let (clans, troops, weather) = (self.peoples(), BySide::default(), WeatherPlan::Fixed(Weather::Clear));
        let mut scenario = generate::scenario(Muster { clans, troops, weather, landing: false, ..field.clone() });
        scenario.rules = self.rules;
        scenario.house_rules = self.has_option.then(|| self.levy.option.house_rule.into());
        Side::BOTH.into_iter().for_each(|side| self.levy.write(&self.hosts[side], &mut scenario, side));
        scenario
    }
}

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    mut draft: ResMut<Draft>,
    mut screen: ResMut<Screen>,
) {
    let Draft { muster, bought, is_buying } = &mut *draft;
    let bought = bought.as_mut().filter(|_| *is_buying);
    let scenario = bought.as_ref().map_or_else(|| generate::scenario(muster.clone()), |it| it.scenario(muster));
    let fault = read::faults(&scenario).into_iter().next();
    let width = if bought.is_some() { BUILDER_WIDTH.min(ui.available_width()) } else { column::WIDTH };
    let contents = |ui: &mut Ui| {
        let complain = |ui: &mut Ui| {
            let words = fault.iter().map(|it| theme::sentence(&format!("{}; {}", it.cause, it.cure)));
            words.for_each(|it| _ = ui.label(RichText::new(it).color(theme::alarm(ui))));
        };
        ui.label(theme::title("Quick battle", 26.0));
        if let Some(bought) = bought {
            return builders(ui, bought, muster, complain);
        }
        armies(ui, muster);
        field(ui, muster);
        ui.horizontal(|ui| {
            let mut rolled = muster.weather == WeatherPlan::Rolled;
            ui.checkbox(&mut rolled, "Throw for weather");
            muster.weather = if rolled { WeatherPlan::Rolled } else { WeatherPlan::Fixed(Weather::Clear) };
            ui.checkbox(&mut muster.landing, "Attack from the sea");
        });
        complain(ui);
    };
    column::show(ui, width, contents, |ui| {
        if theme::primary_if(ui, fault.is_none(), "Take the field").clicked() {
            commands.queue(move |world: &mut World| lobby::choose(world, &scenario));
        }
        if ui.button("Back").clicked() {
            *screen = Screen::Menu;
        }
    });
}

fn builders(ui: &mut Ui, bought: &mut Bought, muster: &mut Muster, complain: impl Fn(&mut Ui)) {
    let peoples = bought.peoples();
    ui.spacing_mut().item_spacing.x = 22.0;
    ui.columns_const(|[attacker, defender, rest]| {
        for (side, role, ui) in [(Side::Attacker, "Attacker", attacker), (Side::Defender, "Defender", defender)] {
            ui.spacing_mut().item_spacing.x = 6.0;
            ui.horizontal(|ui| {
                theme::crest(ui, peoples[side], 24.0);
                ui.label(theme::title(peoples[side].name(), 15.0));
                ui.label(theme::faded(side.to_string()));
            });
            ui.vertical(|ui| levy::army(ui, bought.levy, &mut bought.hosts[side], role));
        }
        rest.spacing_mut().item_spacing.x = 4.0;
        rest.vertical(|ui| {
            field(ui, muster);
            theme::caption(ui, "The rules");
            ui.checkbox(&mut bought.has_option, bought.levy.option.label);
            ui.label(theme::faded(bought.levy.option.about));
            ui.add_space(8.0);
            ui.label(theme::faded("Point at a troop for its numbers, or at a stratagem for what it does."));
            complain(ui);
        });
    });
}

fn field(ui: &mut Ui, muster: &mut Muster) {
    theme::caption(ui, "The field");
    options(ui, &mut muster.relief, [Relief::Plain, Relief::Rolling, Relief::Hilly]);
    options(ui, &mut muster.season, [Season::Spring, Season::Summer, Season::Autumn, Season::Winter]);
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
    ui.horizontal_wrapped(|ui| {
        for option in all {
            if ui.add(Button::new(format!("{option:?}")).selected(*chosen == option)).clicked() {
                *chosen = option;
            }
        }
    });
}
