//! Beside a real table: the computer's orders read out, the dice that were thrown, and the umpire's rulings.

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Local, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Button, RichText, TextEdit, Ui, vec2};
use gunbai_rules::Throw;
use gunbai_rules::view::{Choice, Dictation};

use super::commands::confirmation;
use super::{query, theme};
use crate::app::Dialog;
use crate::app::battle::{Battle, Dictated, Grip, Request, Shown, Sway};

#[derive(Default)]
pub(super) struct Pad {
    /// The faces clicked so far, and the revision of the battle that they are for.
    faces: (u64, Vec<Option<&'static str>>),
    words: String,
}

/// The card at the head of the log, where it hides no troops.
#[derive(SystemParam)]
pub(super) struct Desk<'w, 's> {
    dictated: Res<'w, Dictated>,
    grip: Res<'w, Grip>,
    dialog: ResMut<'w, Dialog>,
    pad: Local<'s, Pad>,
    requests: MessageWriter<'w, Request>,
}

impl Desk<'_, '_> {
    pub fn card(&mut self, ui: &mut Ui, battle: &Battle, shown: &Shown) {
        if let Some(asked) = shown.query(battle).filter(|_| self.dictated.now(shown).is_empty()) {
            self.requests.write_batch(query::card(ui, asked, battle, f32::INFINITY));
        }
        let (told, is_umpire) = (self.dictated.now(shown), shown.sway(battle) == Sway::Everything);
        let throw = shown.throw(battle).filter(|_| told.is_empty());
        if told.is_empty() && throw.is_none() && !is_umpire {
            return;
        }
        theme::sheet(ui, 12, |ui| {
            ui.set_width(ui.available_width());
            (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding.x) = (vec2(4.0, 4.0), 6.0);
            // First, so that its buttons keep their places as dice come and go.
            if is_umpire {
                let all = [&[][..], &self.grip.selected].map(|selected| shown.position.rulings(selected));
                self.requests.write_batch(rulings(ui, all, &mut self.pad.words, &mut self.dialog));
            }
            if !told.is_empty() {
                self.requests.write_batch(read_out(ui, told));
            }
            self.requests.write_batch(throw.and_then(|it| dice(ui, it, battle, shown, &mut self.pad)));
        });
    }
}

fn read_out(ui: &mut Ui, told: &[Dictation]) -> Option<Request> {
    theme::caption(ui, "On your table");
    told.iter().for_each(|it| _ = ui.label(RichText::new(&it.words).size(15.0)));
    theme::wide_primary(ui, "Done").clicked().then_some(Request::CarriedOut)
}

fn dice(ui: &mut Ui, throw: Throw, battle: &Battle, shown: &Shown, pad: &mut Pad) -> Option<Request> {
    let fight = shown.forecasts.first().filter(|it| matches!(throw.purpose, "shot" | "combat") && !it.counts_hits());
    theme::caption(ui, &format!("Throw for {}", if throw.purpose == "pips" { "PIPs" } else { throw.purpose }));
    shown.position.awaited().into_iter().for_each(|it| _ = ui.label(theme::faded(it.by_hand)));
    shown.plot.chance.iter().for_each(|what| _ = ui.label(theme::faded(what)));
    if pad.faces.0 != battle.revision() || pad.faces.1.len() != usize::from(throw.dice) {
        pad.faces = (battle.revision(), vec![None; throw.dice.into()]);
    }
    let names = throw.die.faces();
    for (nth, thrown) in pad.faces.1.iter_mut().enumerate() {
        let whose = fight.and_then(|it| it.sides.get(nth)).map(|it| format!("{}, {:+}", it.name, it.factor()));
        whose.into_iter().for_each(|it| _ = ui.label(theme::faded(it)));
        let width = (ui.available_width() - 21.0) / names.len().min(6) as f32;
        ui.horizontal_wrapped(|ui| {
            for (&face, _) in names.iter().zip(throw.faces).filter(|(_, weight)| *weight > 0) {
                let button = Button::new(face).min_size(vec2(width, 28.0)).selected(*thrown == Some(face));
                let button = ui.add(button.wrap_mode(egui::TextWrapMode::Extend));
                let label = format!("Die {} shows {face}", nth + 1);
                button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Button, true, &label));
                *thrown = button.clicked().then_some(face).or(*thrown);
            }
        });
    }
    if ui.add(theme::quiet("Let Gunbai throw")).clicked() {
        return Some(Request::Throw);
    }
    let faces: Vec<&str> = pad.faces.1.iter().copied().collect::<Option<_>>()?;
    pad.faces.1.clear();
    Some(Request::Order(format!("roll {}", faces.join(" "))))
}

/// Those with nothing selected, and those with the selection.
fn rulings(
    ui: &mut Ui,
    [mut all, mut own]: [Vec<Choice>; 2],
    words: &mut String,
    dialog: &mut Dialog,
) -> Option<Request> {
    theme::caption(ui, "Umpire");
    // The dice have their own buttons.
    own.retain(|it| !all.contains(it));
    all.retain(|it| it.order != "roll");
    let (mut request, rest) = (None, all.split_off(all.len().min(1)));
    let mut offer = |ui: &mut Ui, choice: Choice| {
        if ui.button(&choice.label).on_hover_text(&choice.help).clicked() {
            match choice.grave {
                true => *dialog = confirmation(choice),
                false => request = Some(Request::Order(choice.order)),
            }
        }
    };
    ui.horizontal_wrapped(|ui| {
        all.into_iter().for_each(|it| offer(ui, it));
        ui.menu_button("More", |ui| {
            ui.set_width(240.0);
            egui::ScrollArea::vertical().max_height(440.0).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
                    rest.into_iter().for_each(|it| offer(ui, it));
                });
            });
        });
        // Last, so that no button takes the place of another.
        own.into_iter().for_each(|it| offer(ui, it));
    });
    let note = ui.add(
        TextEdit::singleline(words)
            .hint_text("A line for the story, then Enter")
            .char_limit(400)
            .desired_width(f32::INFINITY),
    );
    if note.lost_focus() && ui.input(|it| it.key_pressed(egui::Key::Enter)) && !words.trim().is_empty() {
        return Some(Request::Order(format!("say \"{}\"", std::mem::take(words).trim())));
    }
    request
}
