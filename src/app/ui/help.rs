//! The help: how to play, the keys and the rules.

use bevy::prelude::{ButtonInput, KeyCode};
use bevy_egui::egui::{self, Button, RichText, Ui, vec2};
use gunbai_rules::registry;
use gunbai_rules::stored::Rules;

use super::{guide, rulebook, theme};
use crate::app::actions::key_name;
use crate::app::guide::rules::TAUGHT;
use crate::app::settings::Settings;
use crate::app::{Action, Dialog, Screen};

/// Whatever the rules.
const ON_ANY_TABLE: &[(&str, &str)] = &[
    ("Learn", "Point at any element, fight or patch of ground. A percentage over a fight is your chance to win it."),
    ("Look", "Right-drag to orbit; middle-drag, or Shift and right-drag, to pan; the wheel or a pinch to zoom."),
];

const ON_THE_MAP: &[(&str, &str)] = &[
    ("To win", "Hold the number of provinces shown at the top. A clan that loses its last daimyo is out."),
    ("A round", "Plan your koku in secret, then build, levy and hire with it. Each clan then makes war in turn."),
    (
        "War",
        "Move your armies, declare battles, fight them, and last of all move into what you have cleared. A province is yours only once you stand in it.",
    ),
    (
        "Orders",
        "Click a lit province. To move or attack, click your force and then its target. Point at the target first for the odds.",
    ),
    (
        "Counts",
        "◆6+2 is a daimyo's army of six and a provincial force of two. ◇ has lost its daimyo. ▲ is a castle, and ▲▲ a fortress.",
    ),
    (
        "Battles",
        "Most are fought with dice. When two daimyo meet, you may take command on the table, watch, or have it fought at once.",
    ),
    ("Steward", "He will answer any question for you, or play the rest of the round."),
    ("Look", "Drag to pan, right-drag to orbit, and use the wheel to zoom."),
];

const AT_THE_LEDGER: &[(&str, &str)] = &[
    ("To win", "Hold the most territories when the campaign ends. Each victory rolls another."),
    ("Join", "Anyone may, at any time. Roll two territories, choose a third, and change your force if you like."),
    ("A battle", "Pick two players and press Brief them. Fight it on screen, or with miniatures and enter the result."),
    ("Dice", "Press Roll, or click the faces that you threw, in order."),
    ("A mistake", "History has Correct beside each battle, and Standings has it for a player. Later entries stand."),
    ("Look", "Click a name to see that realm. Drag to pan, right-drag to orbit, and use the wheel to zoom."),
];

const IN_THE_STUDIO: &[(&str, &str)] = &[
    ("The way", "Take the pages along the top from left to right. Only two armies are needed; the rest is up to you."),
    ("Draw", "Pick a kind of ground and drag round its edge, or click corner by corner and end on the last one."),
    ("Reshape", "With Select, drag a piece, a square corner, or a dot to make a new corner."),
    (
        "Troops",
        "Pick a troop and click for one base, or drag for a line. Drag one off the table to let its player deploy it.",
    ),
    ("Select", "Click, Shift-click or draw a box. The bar under the table changes whatever is selected."),
    (
        "Problems",
        "They are marked in red as they arise. A scenario with problems can be saved, but not tested or played.",
    ),
    ("Safety", "Every change can be undone, and a draft is kept even if you quit without saving."),
    ("Look", "Right-drag to orbit; middle-drag, or Shift and right-drag, to pan; the wheel or a pinch to zoom."),
];

pub(super) fn page(
    ui: &mut Ui,
    (screen, rules): (Screen, Rules),
    dialog: &mut Dialog,
    settings: &mut Settings,
    pressed: &ButtonInput<KeyCode>,
) {
    if let (Dialog::Rebinding(action), Some(&key)) = (&*dialog, pressed.get_just_pressed().next()) {
        settings.bind(*action, key);
        *dialog = Dialog::Help;
    }
    let id = egui::Id::new("help page");
    let mut at_rules = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    ui.horizontal(|ui| {
        theme::tab(ui, &mut at_rules, false, "How to play");
        theme::tab(ui, &mut at_rules, true, "Rules of battle");
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.add(theme::primary("Close")).clicked() {
                *dialog = Dialog::None;
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(id, at_rules));
    ui.separator();
    let topics = match screen {
        Screen::Campaign | Screen::Founding => ON_THE_MAP.to_vec(),
        Screen::Charter | Screen::Honour => AT_THE_LEDGER.to_vec(),
        Screen::Studio => IN_THE_STUDIO.to_vec(),
        _ => [registry::system(rules).idiom.by_hand, ON_ANY_TABLE].concat(),
    };
    // One height for both pages, so that the tabs stay under the pointer.
    let height = (ui.ctx().content_rect().height() - 120.0).min(560.0);
    let page = egui::ScrollArea::vertical().id_salt(at_rules).auto_shrink(false).min_scrolled_height(height);
    page.max_height(height).show(ui, |ui| {
        if at_rules && rules != TAUGHT {
            rulebook::reference(ui, rules);
        } else if at_rules {
            guide::glossary(ui);
        } else if ui.available_width() >= 780.0 {
            ui.spacing_mut().item_spacing.x = 26.0;
            ui.columns_const(|[left, right]| {
                left.vertical(|ui| how_to_play(ui, &topics));
                right.vertical(|ui| keys(ui, dialog, settings));
            });
        } else {
            how_to_play(ui, &topics);
            keys(ui, dialog, settings);
        }
    });
}

fn how_to_play(ui: &mut Ui, topics: &[(&str, &str)]) {
    ui.spacing_mut().item_spacing = vec2(6.0, 9.0);
    for &(topic, words) in topics {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(RichText::new(topic).color(theme::accent(ui)));
            ui.label(words);
        });
    }
}

fn keys(ui: &mut Ui, dialog: &mut Dialog, settings: &mut Settings) {
    theme::caption(ui, "Keys: click one to change it");
    let actions: Vec<Action> = Action::all().collect();
    let rows = actions.len().div_ceil(2);
    egui::Grid::new("keys").spacing([6.0, 3.0]).show(ui, |ui| {
        for row in 0..rows {
            for &action in actions.iter().skip(row).step_by(rows) {
                let waiting = *dialog == Dialog::Rebinding(action);
                let name = if waiting { "press…".into() } else { key_name(settings.key(action)) };
                if ui
                    .add(Button::new(RichText::new(name).size(12.0)).selected(waiting).min_size(vec2(62.0, 0.0)))
                    .clicked()
                {
                    *dialog = Dialog::Rebinding(action);
                }
                ui.label(RichText::new(action.label()).size(12.0));
            }
            ui.end_row();
        }
    });
    if ui.button("Usual keys").clicked() {
        settings.keys.clear();
    }
}
