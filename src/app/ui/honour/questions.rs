//! What the ledger waits for from a person: a territory to roll, keep or choose, or a card to keep.

use bevy_egui::egui::{Button, Id, Ui, vec2};
use gunbai_rules::honour::campaign::{Awaited, Entry, Keepsake, PlayerId};
use gunbai_rules::stored::honour::{Face, Territory};

use super::{Desk, button, small};
use crate::app::ui::theme;

/// The faces that have been clicked of a roll on a real table, and whose roll it is.
pub(super) type Dice = (Option<Id>, Vec<Face>);

pub(super) fn all(ui: &mut Ui, desk: &mut Desk) {
    for awaited in desk.club.books().awaited() {
        let Some(player) = awaited.player() else { continue };
        let (books, name) = (desk.club.books(), desk.club.books()[player].name.clone());
        ui.add_space(4.0);
        ui.horizontal_top(|ui| {
            theme::crest(ui, books[player].clan, 20.0);
            ui.add(bevy_egui::egui::Label::new(theme::sentence(&books.question(&awaited))).wrap());
        });
        let typed = &mut desk.pages.play.dice;
        let entry = match awaited {
            Awaited::Roll { .. } => throw(ui, "Roll", &name, 2, typed).map(|it| Entry::Roll { player, dice: pair(it) }),
            Awaited::KeepOrReroll { territory, .. } => {
                ui.label(theme::faded(theme::sentence(territory.effect())));
                let is_kept =
                    button(ui, &format!("Keep {}", territory.name()), format!("Keep it for {name}")).clicked();
                let again = throw(ui, "Roll again", &name, 2, typed).map(|it| Entry::Reroll { player, dice: pair(it) });
                again.or(is_kept.then_some(Entry::Keep { player }))
            }
            Awaited::Choice { .. } => choice(ui, player, &books.estate(player).realm.territories),
            Awaited::Card { post, cards, .. } => {
                let kept = cards
                    .into_iter()
                    .filter(|it| theme::wide(ui, &format!("{}: {}", it.name(), it.effect())).clicked());
                kept.last().map(|skill| Entry::KeepCard { player, card: Keepsake { post, skill } })
            }
            Awaited::Result { .. } => None,
        };
        if entry.is_some_and(|it| desk.enter(it)) {
            desk.club.viewed = Some(player);
        }
    }
}

fn pair(dice: Option<Vec<Face>>) -> Option<[Face; 2]> {
    dice?.try_into().ok()
}

/// Gives back the faces once they have all been clicked, or no faces if Gunbai is to throw.
pub(super) fn throw(ui: &mut Ui, label: &str, whose: &str, count: u8, typed: &mut Dice) -> Option<Option<Vec<Face>>> {
    let id = Some(Id::new((label, whose)));
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        let is_left_to_gunbai = button(ui, label, format!("{label} for {whose}")).clicked();
        ui.label(theme::faded("or click your own dice"));
        for face in Face::ALL {
            if button(ui, face.name(), format!("{whose} threw {}", face.name())).clicked() {
                typed.1.retain(|_| typed.0 == id);
                typed.0 = id;
                typed.1.push(face);
            }
        }
        let so_far: Vec<&str> = typed.1.iter().filter(|_| typed.0 == id).map(|it| it.name()).collect();
        if !so_far.is_empty()
            && ui.add(theme::quiet(&format!("{} …", so_far.join(" ")))).on_hover_text("Start again.").clicked()
        {
            typed.1.clear();
        }
        is_left_to_gunbai
    });
    let is_whole = typed.0 == id && typed.1.len() >= count.into();
    (row.inner || is_whole).then(|| Some(std::mem::take(typed).1).filter(|_| is_whole))
}

fn choice(ui: &mut Ui, player: PlayerId, held: &[Territory]) -> Option<Entry> {
    small(ui, format!("Rolled: {}.", Vec::from_iter(held.iter().map(|it| it.name())).join(" and ")));
    let mut chosen = None;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for territory in Territory::ALL.into_iter().filter(|it| it.choosable()) {
            let button = ui.add(Button::new(territory.name())).on_hover_text(theme::sentence(territory.effect()));
            chosen = button.clicked().then_some(Entry::Choose { player, territory }).or(chosen.take());
        }
    });
    ui.label(theme::faded("Point at one to see what it does."));
    chosen
}
