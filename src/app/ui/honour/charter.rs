//! Starting a Test of Honour campaign, alone or for a club.

use bevy::prelude::{Commands, InMut, Local, Res, ResMut, World};
use bevy_egui::egui::{DragValue, RichText, Slider, TextEdit, Ui};
use gunbai_rules::Refusal;
use gunbai_rules::honour::campaign::{Charter, Entry, Ledger, Term};
use gunbai_rules::stored::{Clan, Seat};

use super::pick;
use crate::app::honour::Club;
use crate::app::ui::{column, theme};
use crate::app::{Folders, Screen, Seeds, lobby};
use crate::store;

pub(in crate::app::ui) struct Form {
    title: String,
    is_solo: bool,
    clan: Clan,
    rivals: usize,
    bot: &'static str,
    varied: bool,
    term: Terms,
}

/// A [`Term`] as it is being typed.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Terms {
    battles: Option<u32>,
    until: String,
}

impl Default for Form {
    fn default() -> Form {
        let (title, term) = ("A test of honour".into(), Terms { battles: Some(12), until: String::new() });
        Form { title, is_solo: true, clan: Clan::Oda, rivals: 3, bot: "samurai", varied: true, term }
    }
}

impl Terms {
    pub fn of(term: Term) -> Terms {
        Terms { battles: term.battles, until: term.until.map(|it| it.to_string()).unwrap_or_default() }
    }

    pub fn read(&self) -> Result<Term, Refusal> {
        let until = Some(self.until.trim()).filter(|it| !it.is_empty()).map(str::parse).transpose()?;
        Ok(Term { until, battles: self.battles })
    }

    pub fn fields(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let mut is_set = self.battles.is_some();
            if ui.checkbox(&mut is_set, "After so many battles in all").changed() {
                self.battles = is_set.then_some(12);
            }
            self.battles.iter_mut().for_each(|it| _ = ui.add(DragValue::new(it).range(1..=9999).speed(0.2)));
        });
        ui.horizontal(|ui| {
            ui.label("On a date");
            ui.add(
                TextEdit::singleline(&mut self.until).hint_text("year-month-day").char_limit(10).desired_width(130.0),
            );
        });
    }
}

impl Form {
    fn ledger(&self, seed: u64) -> Result<Ledger, Refusal> {
        let charter = Charter { title: self.title.clone(), varied: self.varied, term: self.term.read()? };
        let (mut ledger, today) = (Ledger::new(charter, seed)?, store::today());
        let rivals = Clan::ALL.into_iter().filter(|it| *it != self.clan).take(self.rivals);
        let players = [(self.clan, Seat::Person)].into_iter().chain(rivals.map(|it| (it, Seat::bot(self.bot))));
        for (clan, seat) in players.filter(|_| self.is_solo) {
            ledger.enter(Entry::Join { name: clan.name().into(), clan: Some(clan), seat }, today)?;
        }
        Ok(ledger)
    }
}

pub(in crate::app::ui) fn panel(
    InMut(ui): InMut<Ui>,
    mut commands: Commands,
    (folders, mut screen, mut seeds): (Res<Folders>, ResMut<Screen>, ResMut<Seeds>),
    mut form: Local<Form>,
) {
    let refusal = form.ledger(0).err();
    let contents = |ui: &mut Ui| {
        ui.label(theme::title("Test of Honour", 26.0));
        ui.label("A small band of samurai and their men fights skirmish after skirmish. Each victory wins a territory, and each territory helps in the next fight. The most territories wins.");
        ui.add(
            TextEdit::singleline(&mut form.title)
                .hint_text("The campaign's title")
                .char_limit(60)
                .desired_width(f32::INFINITY),
        );
        theme::caption(ui, "Who plays");
        players(ui, &mut form);
        theme::caption(ui, "It ends when the players agree, or");
        form.term.fields(ui);
        theme::caption(ui, "Optional rule");
        ui.checkbox(&mut form.varied, "A samurai may take +1 to one ability for -1 to another");
        refusal.iter().for_each(|it| _ = ui.label(RichText::new(theme::sentence(&it.0)).color(theme::alarm(ui))));
    };
    let mut is_begun = false;
    column::show(ui, column::WIDTH, contents, |ui| {
        is_begun = theme::primary_if(ui, refusal.is_none(), "Open the ledger").clicked();
        if ui.button("Back").clicked() {
            *screen = Screen::Menu;
        }
    });
    if let Some(Ok(ledger)) = is_begun.then(|| form.ledger(seeds.draw())) {
        let club = Club::new(ledger, folders.new_save(&form.title));
        commands.queue(move |world: &mut World| lobby::play_honour(world, club));
    }
}

fn players(ui: &mut Ui, form: &mut Form) {
    ui.horizontal(|ui| {
        if ui.selectable_value(&mut form.is_solo, true, "I play the computer").changed() {
            form.term.battles = Some(12);
        }
        if ui.selectable_value(&mut form.is_solo, false, "A club, with miniatures").changed() {
            form.term.battles = None;
        }
    });
    if !form.is_solo {
        ui.label(theme::faded("Players join at any time, once the ledger is open."));
        return;
    }
    ui.horizontal(|ui| {
        theme::crest(ui, form.clan, 22.0);
        pick(ui, "Your clan", 120.0, &mut form.clan, Clan::ALL.map(|it| (it, it.name().into())));
        ui.label("against");
        let bots = gunbai_bots::NAMES.iter().rev().map(|&(name, _)| (name, name.to_owned()));
        pick(ui, "The rivals' skill", 110.0, &mut form.bot, bots);
    });
    ui.add(Slider::new(&mut form.rivals, 1..=7).text("rivals"));
}
