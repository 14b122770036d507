//! Cutting, copying and pasting in text fields, through the system's clipboard.

use bevy::prelude::*;
use bevy_egui::egui::{self, Key, OutputCommand};

/// No field has a use for more letters, and laying out megabytes would freeze the window.
const MOST_PASTED: usize = 20_000;

/// Opened when it is first wanted, and then kept, as on Linux what was copied goes when it closes.
#[derive(Resource, Default)]
pub(super) struct Clipboard(Option<arboard::Clipboard>);

impl Clipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }

    /// Before the panels are drawn.
    pub fn lend(&mut self, ctx: &egui::Context) {
        hear_keys(ctx, || self.open()?.get_text().ok());
    }

    /// After they are drawn.
    pub fn keep(&mut self, ctx: &egui::Context) {
        if let Some(text) = copied(ctx) {
            let _ = self.open().map(|it| it.set_text(text));
        }
    }
}

fn hear_keys(ctx: &egui::Context, mut held: impl FnMut() -> Option<String>) {
    let meaning = |event: &egui::Event| match *event {
        // AltGr is Ctrl and Alt on Windows, and types a letter.
        egui::Event::Key { key, pressed: true, modifiers, .. } if modifiers.command && !modifiers.alt => match key {
            Key::C => Some(egui::Event::Copy),
            Key::X => Some(egui::Event::Cut),
            Key::V => held().map(|it| egui::Event::Paste(typable(&it))),
            _ => None,
        },
        _ => None,
    };
    if ctx.egui_wants_keyboard_input() {
        let meant: Vec<egui::Event> = ctx.input(|it| it.events.clone()).iter().filter_map(meaning).collect();
        ctx.input_mut(|it| it.events.extend(meant));
    }
}

fn copied(ctx: &egui::Context) -> Option<String> {
    let text =
        |command: &OutputCommand| if let OutputCommand::CopyText(it) = command { Some(it.clone()) } else { None };
    ctx.output(|it| it.commands.iter().rev().find_map(text)).filter(|it| !it.is_empty())
}

/// A cell that is copied from a spreadsheet ends in a line break, and a row has tabs.
fn typable(text: &str) -> String {
    let letters = text.trim_end_matches(['\r', '\n']).chars().map(|it| if it == '\t' { ' ' } else { it });
    letters.filter(|it| *it == '\n' || !it.is_control()).take(MOST_PASTED).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Presses Ctrl with each key in a field, and gives its text and what the clipboard then holds.
    fn press(keys: &[Key], text: &str, held: &str) -> (String, String) {
        let (ctx, mut text, mut held) = (egui::Context::default(), text.to_owned(), held.to_owned());
        let modifiers = egui::Modifiers::COMMAND;
        let event = |&key| vec![egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }];
        for events in [Vec::new()].into_iter().chain(keys.iter().map(event)) {
            let mut output = ctx.run_ui(egui::RawInput { events, ..default() }, |ui| {
                hear_keys(ui.ctx(), || Some(held.clone()));
                ui.text_edit_multiline(&mut text).request_focus();
                held = copied(ui.ctx()).unwrap_or(held.clone());
            });
            output.textures_delta.clear();
        }
        (text, held)
    }

    #[test]
    fn text_is_cut_copied_and_pasted() {
        assert_eq!(press(&[Key::A, Key::C], "武田", "Oda"), ("武田".into(), "武田".into()));
        assert_eq!(press(&[Key::A, Key::X], "武田", "Oda"), ("".into(), "武田".into()));
        assert_eq!(press(&[Key::A, Key::V], "武田", "Oda"), ("Oda".into(), "Oda".into()));
    }

    #[test]
    fn only_what_could_be_typed_is_pasted_and_not_too_much() {
        assert_eq!(press(&[Key::V], "", "Oda\tNobunaga\u{7}\r\nOwari\r\n").0, "Oda Nobunaga\nOwari");
        assert_eq!(typable(&"武".repeat(50_000)).chars().count(), 20_000);
    }
}
