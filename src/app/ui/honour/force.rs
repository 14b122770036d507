//! The force builder.

use bevy_egui::egui::{RichText, TextEdit, Ui, vec2};
use gunbai_rules::honour::campaign::{Books, Correction, Entry, Force, PlayerId, Post, counsel};
use gunbai_rules::honour::force::profile;
use gunbai_rules::stored::honour::{Ability, Profile, Varied, Warrior};
use gunbai_rules::words::capital;

use super::{Desk, Page, pick, small};
use crate::app::ui::levy::Line;
use crate::app::ui::theme;

const MOST_OF_A_KIND: u16 = 40;

#[derive(Clone)]
pub(super) struct Form {
    player: PlayerId,
    force: Force,
    /// It may then alter the abilities of a samurai who has fought.
    is_correction: bool,
}

pub(super) const PAGE: Page<Form> = Page { fields, entry, button: "Muster them" };

impl Form {
    pub fn of(books: &Books, player: PlayerId) -> Form {
        Form { player, force: books[player].force.clone(), is_correction: false }
    }
}

fn entry(form: &Form) -> Vec<Entry> {
    let Form { player, force, is_correction } = form.clone();
    vec![if is_correction {
        Entry::Correct(Correction::Force { player, force })
    } else {
        Entry::Recruit { player, force }
    }]
}

fn fields(ui: &mut Ui, form: &mut Form, desk: &mut Desk) {
    let books = desk.club.books();
    let (budget, warriors) = (books.budget(form.player), form.force.warriors());
    let (cost, allowed) = (budget.cost(&warriors), budget.allowed(&warriors));
    ui.horizontal(|ui| {
        ui.label(theme::title(format!("{}'s force", books[form.player].name), 22.0));
        let colour = if cost > allowed { theme::alarm(ui) } else { ui.visuals().text_color() };
        ui.label(RichText::new(format!("{cost} of {allowed} points")).size(16.0).color(colour));
    });
    small(ui, format!("{}. At least a third must be in commoners.", budget.in_words().join("; ")));
    ui.spacing_mut().item_spacing.x = 24.0;
    ui.columns_const(|[left, right]| {
        left.vertical(|ui| {
            ui.spacing_mut().item_spacing = vec2(6.0, 4.0);
            theme::caption(ui, "Samurai, who carry on");
            Post::ALL.into_iter().for_each(|post| samurai(ui, form, post, books));
            if books.charter.varied && books.fought_by(form.player).next().is_some() {
                ui.checkbox(&mut form.is_correction, "Their abilities were entered wrong");
            }
        });
        right.vertical(|ui| commoners(ui, &mut form.force));
    });
    if form.force.delegated {
        form.force.commoners = counsel::commoners(&form.force, &books.estate(form.player).realm);
    }
}

fn in_words(profile: Profile) -> String {
    let abilities = Ability::ALL.map(|it| format!("{} {}", it.name(), profile.abilities[it as usize]));
    format!("{}; actions {}", abilities.join(", "), profile.actions)
}

fn samurai(ui: &mut Ui, form: &mut Form, post: Post, books: &Books) {
    let (profile, it) = (form.force.profile(post), &mut form.force[post]);
    ui.horizontal(|ui| {
        ui.add(TextEdit::singleline(&mut it.name).char_limit(60).desired_width(170.0));
        match post {
            Post::Hero => _ = ui.label("The hero"),
            _ => _ = ui.checkbox(&mut it.serves, "Takes the field"),
        }
        if it.serves {
            ui.label(theme::faded(format!("{} points", profile.points)));
        }
    });
    if !it.serves {
        return ui.add_space(6.0);
    }
    ui.horizontal(|ui| {
        ui.checkbox(&mut it.mounted, "Horse");
        ui.checkbox(&mut it.bow, "Bow");
        if books.charter.varied && (form.is_correction || !books.has_served(form.player, post)) {
            variation(ui, &mut it.varied, post);
        }
    });
    ui.label(theme::faded(in_words(profile)));
    ui.add_space(6.0);
}

fn variation(ui: &mut Ui, varied: &mut Option<Varied>, post: Post) {
    let (mut up, mut down) = (varied.map(|it| it.up), varied.map_or(Ability::Wits, |it| it.down));
    let gains = Ability::ALL.map(|it| (Some(it), format!("+1 {}", it.name())));
    pick(
        ui,
        &format!("The {}'s gain", post.word()),
        108.0,
        &mut up,
        [(None, "Unvaried".into())].into_iter().chain(gains),
    );
    let losses = || Ability::ALL.into_iter().filter(|it| Some(*it) != up);
    if up.is_some() {
        pick(
            ui,
            &format!("The {}'s loss", post.word()),
            108.0,
            &mut down,
            losses().map(|it| (it, format!("-1 {}", it.name()))),
        );
    }
    *varied = up.zip(losses().min_by_key(|it| *it != down)).map(|(up, down)| Varied { up, down });
}

fn commoners(ui: &mut Ui, force: &mut Force) {
    ui.spacing_mut().item_spacing = vec2(5.0, 3.0);
    theme::caption(ui, "Commoners, recruited afresh");
    ui.checkbox(&mut force.delegated, "Gunbai chooses them, and spends any new points");
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (20.0, vec2(6.0, 0.0));
    for (word, warrior) in Warrior::WORDS.into_iter().filter(|it| !it.1.is_samurai()) {
        let count = force.commoners.iter().filter(|it| **it == warrior).count() as u16;
        let label = if warrior.is_group() { format!("Three {word}") } else { capital(word) };
        let help = format!("{}{}.", in_words(profile(warrior)), role(warrior));
        let line = Line { label: &label, help: &help, cost: profile(warrior).points.into(), owner: "The force" };
        if let Some(wanted) = line.show(ui, count, count < MOST_OF_A_KIND) {
            force.delegated = false;
            force.commoners.retain(|it| *it != warrior);
            force.commoners.extend(std::iter::repeat_n(warrior, wanted.into()));
        }
    }
}

fn role(warrior: Warrior) -> &'static str {
    match warrior {
        Warrior::Sergeant => ".\nAfter he moves, a commoner within 6\" may charge for free",
        Warrior::BannerBearer => ".\nCommoners within 6\" have +1 die to avoid",
        Warrior::Musician => ".\nCommoners within 12\" have +1 die in Tests of Honour",
        Warrior::Group(..) => ".\nThey act as one, with +1 die to strike while two are left",
        _ => "",
    }
}
