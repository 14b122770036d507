//! The umpire's orders that need no place on the table, as buttons.

use super::words;
use crate::dbx::umpire::{Call, WEATHERS};
use crate::dbx::{Battle, Group, Order, Phase};
use crate::view::{Choice, PieceId};
use crate::{Side, Turn};

impl Battle {
    pub(super) fn open_rulings(&self, selected: &[PieceId]) -> Vec<Choice> {
        let mut choices = Vec::new();
        let mut offer = |label: &str, help: &str, call: Call| {
            let (order, grave) = (self.write_call(&call), matches!(call, Call::Result(_) | Call::Defect(_)));
            choices.push(Choice { label: label.into(), help: help.into(), order, legal: true, grave });
        };
        let (gone, present): (Group, Group) = selected.iter().copied().partition(|&id| self.element(id).is_gone());
        if !present.is_empty() {
            offer("Remove", "Take the selection off the table, as destroyed.", Call::Remove(present));
        }
        if !gone.is_empty() {
            offer("Restore", "Put the selection back where it last stood.", Call::Restore(gone));
        }
        if matches!(self.phase, Phase::Over(_)) {
            offer("Play on", "Withdraw the result.", Call::PlayOn);
        } else {
            let label = if self.bound == 0 { "First bound" } else { "Next bound" };
            offer(label, "Whatever has not been thrown for is passed over.", Call::Next);
        }
        if self.phase == Phase::Pips {
            offer(
                "End moves",
                "With no PIPs counted. Dice for shooting and close combat follow.",
                Call::Order(Order::End),
            );
        }
        if self.is_moving() {
            let help = format!("What {} has to spend.", self.command_name(self.acting_command()));
            (1..=6).for_each(|pips| offer(&words::pips(pips), &help, Call::Pips(pips, None)));
        }
        for element in self.elements().iter().filter(|it| it.is_gone() && selected.is_empty()) {
            let label = format!("Restore {}", self.name(element.id));
            offer(&label, "Put it back where it last stood.", Call::Restore([element.id].into_iter().collect()));
        }
        for weather in WEATHERS.into_iter().filter(|it| *it != self.weather) {
            offer(&format!("Weather: {}", weather.name()), "From now on.", Call::Weather(weather));
        }
        let wavering =
            self.setup.scenario.commands().filter(|(id, it)| it.changes_side.is_some() && !self.has_defected(*id));
        for (id, command) in wavering.filter(|(id, _)| self.bound > 0 && !self.is_secret_command(*id)) {
            offer(&format!("{} changes side", command.name), "Whatever its condition says.", Call::Defect(id));
        }
        for side in Side::BOTH {
            offer(&format!("{} wins", self.army(side).name), "Declare the result.", Call::Result(Some(side)));
        }
        offer("A draw", "Declare the result.", Call::Result(None));
        if let Turn::Chance(throw) = self.whose_turn() {
            let help =
                format!("Gunbai throws for the {}.", if throw.purpose == "pips" { "PIPs" } else { throw.purpose });
            choices.insert(0, Choice { label: "Throw".into(), help, order: "roll".into(), legal: true, grave: false });
        }
        choices
    }
}
