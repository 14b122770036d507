//! The line at the top: whose bound it is, what to do next, and how near each army is to breaking.

use bevy::prelude::{InMut, Res};
use bevy_egui::egui::{self, Align, Label, Layout, Rect, RichText, Sense, Ui, UiBuilder, vec2};
use gunbai_rules::stored::Weather;
use gunbai_rules::view::Status;
use gunbai_rules::{Prompt, Side, Turn};

use super::{guide, theme};
use crate::app::battle::{Battle, Grip, Journal, Playback, Shown, Sway};
use crate::app::guide::Control;

pub(super) fn panel(
    InMut(ui): InMut<Ui>,
    battle: Res<Battle>,
    shown: Res<Shown>,
    playback: Res<Playback>,
    grip: Res<Grip>,
    journal: Res<Journal>,
) {
    let narrow = ui.available_width() < 900.0;
    let (height, frame) = if narrow { (54.0, theme::panel(8, 3)) } else { (64.0, theme::panel(12, 6)) };
    egui::Panel::top("banner").resizable(false).exact_size(height).frame(frame).show(ui, |ui| {
        let whole = ui.max_rect();
        let wing = (whole.width() * 0.19).clamp(120.0, 230.0);
        // With two people the table is seen from each side in turn, but their crests stay put.
        let is_shared = Side::BOTH.into_iter().all(|side| battle.is_person(side));
        let near = if is_shared { Side::Attacker } else { battle.near_side() };
        for (side, from, layout) in [
            (near, whole.left(), Layout::left_to_right(Align::Center)),
            (near.enemy(), whole.right() - wing, Layout::right_to_left(Align::Center)),
        ] {
            let room = Rect::from_x_y_ranges(from..=from + wing, whole.y_range());
            if side != near {
                guide::spot(ui, Control::EnemyStrength, room);
            }
            army(&mut ui.new_child(UiBuilder::new().max_rect(room).layout(layout)), &battle, side, &shown);
        }
        let middle =
            UiBuilder::new().max_rect(whole.shrink2(vec2(wing + 4.0, 0.0))).layout(Layout::top_down(Align::Center));
        let ui = &mut ui.new_child(middle);
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.add(
            Label::new(theme::title(heading(&battle, &shown, &journal), if narrow { 13.0 } else { 18.0 })).truncate(),
        );
        let next = next_step(&battle, &shown, &playback, &grip);
        let is_long = whole.width() < 1000.0 || next.len() as f32 * 6.6 > ui.available_width();
        let next = RichText::new(next).color(theme::GOLD);
        ui.label(if is_long { next.size(10.5).line_height(Some(12.0)) } else { next });
    });
}

fn heading(battle: &Battle, shown: &Shown, journal: &Journal) -> String {
    let summary = &shown.summary;
    let weather =
        if summary.weather == Weather::Clear { String::new() } else { format!("  ·  {}", summary.weather.name()) };
    match (shown.turn, shown.manner.prelude) {
        (Turn::Over(_), _) => journal.verdict(shown.steps).to_owned(),
        (Turn::Player(_, Prompt::Orders) | Turn::Chance(_), Some(prelude)) if summary.bound == 0 => prelude.to_owned(),
        (Turn::Player(side, Prompt::Orders), _) if summary.bound == 0 => {
            format!("{} steals a march", battle.army(side))
        }
        _ if summary.bound == 0 => format!("{} deploys{weather}", battle.army(summary.side)),
        _ => {
            let side = if let Turn::Player(side, _) = shown.turn { side } else { summary.side };
            let (army, command) = (battle.army(side), shown.acting());
            let who = match command.map(|it| (&it.name, &it.player)) {
                Some((name, Some(player))) => format!("{army}: {name} ({player})"),
                Some((name, None)) if name != army => format!("{army}: {name}"),
                _ => army.to_owned(),
            };
            format!("{who}  ·  {} {} of {}{weather}", battle.idiom().bound, summary.bound, summary.bound_limit)
        }
    }
}

fn next_step(battle: &Battle, shown: &Shown, playback: &Playback, grip: &Grip) -> String {
    let is_looking_back = playback.paused && shown.steps < battle.game.steps();
    let is_aside = grip.tape_out || is_looking_back || battle.is_umpired() || shown.throw(battle).is_some();
    let is_told = match shown.turn {
        Turn::Chance(_) => shown.chooser(battle).is_none() && !playback.paused,
        _ => shown.commander(battle).is_some(),
    };
    match shown.position.awaited().filter(|_| is_told && !is_aside) {
        _ if !is_aside && shown.query(battle).is_some() => "Answer the question on the card to go on.".to_owned(),
        Some(awaited) => awaited.by_hand,
        None => usual_step(battle, shown, playback, grip).to_owned(),
    }
}

/// Where the rules have no words of their own for it.
fn usual_step(battle: &Battle, shown: &Shown, playback: &Playback, grip: &Grip) -> &'static str {
    let yours = shown.commander(battle).is_some();
    let waiting = shown.pieces.iter().any(|it| it.side == shown.summary.side && it.status == Status::OffTable);
    match shown.turn {
        _ if grip.tape_out => "Drag across the table to measure. Press Tape again to put it away.",
        _ if playback.paused && shown.steps < battle.game.steps() => {
            "You are looking back. Press Play to watch from here, or Now to go on with the game."
        }
        _ if shown.sway(battle) == Sway::Everything && !matches!(shown.turn, Turn::Over(_)) => {
            "Drag anything to where it stands on the real table. A breach of the rules is only noted."
        }
        _ if shown.throw(battle).is_some() => "Throw on the real table, and click what you threw.",
        Turn::Over(_) => "The battle is over. Drag the timeline to see it again.",
        Turn::Player(_, Prompt::Deployment) if yours && waiting => {
            "Drag your troops from the shelf into the gold zone, or press Deploy for me."
        }
        Turn::Player(_, Prompt::Deployment) if yours && shown.summary.palisades_left > 0 => {
            "Drag palisades from the shelf to the front of your foot, then Finish deploying."
        }
        Turn::Player(_, Prompt::Deployment) if yours => "Drag anything to adjust it, then press Finish deploying.",
        Turn::Player(..) if yours && shown.acting().is_some() && !shown.pieces.iter().any(|it| it.ready) => {
            "Nothing more in this command can move. Press End moves."
        }
        Turn::Player(..) if yours && grip.selected.is_empty() && shown.acting().is_some_and(|it| it.shaken) => {
            "This command is shaken: it may move, but no nearer the enemy."
        }
        Turn::Player(..) if yours && grip.selected.is_empty() && shown.acting().is_some() => {
            "Each command moves in turn. Drag a ringed group of this one, then press End moves."
        }
        Turn::Player(..) if yours && !shown.pieces.iter().any(|it| it.ready) => {
            "Nothing more can move. Press End moves to shoot and fight."
        }
        Turn::Player(..) if yours && grip.selected.is_empty() => {
            "Drag a group to move it, or onto an enemy to charge. Each move costs a PIP."
        }
        Turn::Player(..) if yours && grip.selected.len() == 1 => "Drag to move, or drag a round handle to turn.",
        Turn::Player(..) if yours => "Drag to move, or drag a round handle to wheel. Click again for a single element.",
        _ if shown.chooser(battle).is_some() => {
            "Click the fight to throw next, or press Throw all. An early win gives later overlaps."
        }
        _ if playback.paused => "Paused.",
        Turn::Player(side, _) if battle.awaits_person(side) => "",
        Turn::Player(_, Prompt::Deployment) => "The computer is deploying.",
        Turn::Player(..) if battle.is_on_a_real_table() => {
            "Move the computer's miniatures as it says, then press Done."
        }
        Turn::Player(..) => "The computer is moving.",
        Turn::Chance(throw) => match throw.purpose {
            "shot" => "Shooting.",
            "combat" => "Close combat.",
            _ => "The dice are thrown.",
        },
    }
}

fn army(ui: &mut Ui, battle: &Battle, side: Side, shown: &Shown) {
    let strength = shown.summary.armies[side];
    let narrow = ui.available_width() < 190.0;
    theme::crest(ui, battle.kit(side), if narrow { 26.0 } else { 42.0 });
    let align = if ui.layout().prefer_right_to_left() { Align::Max } else { Align::Min };
    ui.with_layout(Layout::top_down(align), |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let you = if battle.is_person(side) && !battle.is_person(side.enemy()) { " (you)" } else { "" };
        ui.add(
            Label::new(theme::title(format!("{}{you}", battle.army(side)), if narrow { 12.0 } else { 14.0 }))
                .truncate(),
        );

        let (bar, _) = ui.allocate_exact_size(vec2(ui.available_width().min(150.0), 7.0), Sense::hover());
        let notches = strength.break_point.ceil().clamp(1.0, 30.0) as usize;
        let width = bar.width() / notches as f32;
        for notch in 0..notches {
            let lost = (notch as f64 + 0.5) / notches as f64 <= strength.lost / strength.break_point;
            let rect = Rect::from_min_size(bar.min + vec2(width * notch as f32, 0.0), vec2(width - 2.0, bar.height()));
            ui.painter().rect_filled(
                if lost { rect.shrink2(vec2(0.0, 2.0)) } else { rect },
                1,
                if lost { theme::VERMILION } else { theme::PAPER },
            );
        }
        let banzai = if strength.banzai { "Banzai! " } else { "" };
        let left = strength.break_point - strength.lost;
        let words = match left {
            _ if !shown.manner.has_break_point => {
                format!("{} of {} standing", strength.start - strength.lost, strength.start)
            }
            ..=0.0 => "Beaten".to_owned(),
            _ if narrow && strength.banzai => format!("{banzai}{left} left"),
            _ if narrow => format!("{left} to break"),
            1.0 => format!("{banzai}1 loss from breaking"),
            _ => format!("{banzai}{left} losses from breaking"),
        };
        ui.add(Label::new(theme::faded(words)).truncate());
    });
}
