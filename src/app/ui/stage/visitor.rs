//! For a passer-by at the kiosk: the invitation, the two sides, and his three moves.

use bevy::prelude::{InMut, MessageWriter, Res, ResMut};
use bevy_egui::egui::{self, Align2, Color32, Label, Sense, StrokeKind, Ui, UiBuilder, vec2};
use gunbai_rules::Side;
use gunbai_rules::words::percent;

use super::{band, grand, plain, theme, unit};
use crate::app::Layout;
use crate::app::battle::{Battle, Eye, Shown};
use crate::app::show::{Act, Kiosk, Offer, Pick, Show};
use crate::app::ui::odds::share;

/// He is warned for this many seconds before the computer takes over.
const WARNING: f32 = 15.0;
const PICK: &str = "Your move: click one, or press its number.";

pub(super) fn invitation(
    InMut(ui): InMut<Ui>,
    (kiosk, show): (Res<Kiosk>, Res<Show>),
    (battle, shown): (Res<Battle>, Res<Shown>),
) {
    let words = match kiosk.visit.as_ref().map(|it| (it.side, it.seconds_left.ceil() as u32)) {
        None => "Press any button to take command".to_owned(),
        Some(_) if kiosk.patience() < WARNING => {
            format!("Still there? The computer takes over in {:.0}", kiosk.patience().ceil())
        }
        Some((None, _)) => "Choose your side".to_owned(),
        Some((side, _)) if show.act == Act::Result => {
            if shown.winner() == side { "You have won!" } else { "Thank you for playing" }.to_owned()
        }
        Some((Some(side), left)) => format!("You command {}  ·  {}:{:02}", battle.army(side), left / 60, left % 60),
    };
    let (unit, painter) = (unit(ui), ui.painter().with_clip_rect(ui.ctx().content_rect()));
    let galley = painter.layout_no_wrap(words, theme::display_font(3.0 * unit), Color32::WHITE);
    let text =
        Align2::CENTER_TOP.anchor_size(ui.ctx().content_rect().center_top() + vec2(0.0, 6.4 * unit), galley.size());
    painter.rect(text.expand2(vec2(1.5, 0.5) * unit), 2, theme::VERMILION, (1.0, theme::GOLD), StrokeKind::Outside);
    painter.galley(text.min, galley, Color32::WHITE);
}

pub(super) fn choices(
    InMut(ui): InMut<Ui>,
    (battle, shown, layout): (Res<Battle>, Res<Shown>, Res<Layout>),
    mut kiosk: ResMut<Kiosk>,
    mut picks: MessageWriter<Pick>,
    eye: Eye,
) {
    let (Some(visit), unit) = (&mut kiosk.visit, unit(ui)) else { return };
    let (question, cards): (String, Vec<[String; 3]>) = match visit.side {
        None => {
            let card = |side| [battle.army(side).to_owned(), goal(&battle, &shown, side), standing(&shown, side)];
            ("Take a side for five minutes. Click one, or press its number.".into(), Side::BOTH.map(card).into())
        }
        Some(_) => (
            match (shown.query(&battle), shown.summary.pips) {
                (Some(query), _) => query.text.clone(),
                (None, Some(left)) => format!("{PICK} {} left to give orders with: {left}.", battle.idiom().currency),
                (None, None) => PICK.to_owned(),
            },
            visit.offers.iter().map(|it| describe(it, &shown)).collect(),
        ),
    };
    band(ui, false, 31.0, |ui| {
        let question = plain(question, 3.2 * unit, theme::GOLD).background_color(theme::INK);
        ui.vertical_centered(|ui| ui.add(Label::new(question).truncate()));
        let (row, gap) = (ui.available_rect_before_wrap(), 2.0 * unit);
        let width = (row.width() + gap) / cards.len() as f32 - gap;
        for (nth, [title, what, odds]) in cards.into_iter().enumerate() {
            let rect =
                egui::Rect::from_min_size(row.min + vec2((width + gap) * nth as f32, 0.0), vec2(width, row.height()));
            let card = ui.interact(rect, ui.id().with(nth), Sense::click());
            card.widget_info(|| {
                egui::WidgetInfo::labeled(egui::WidgetType::Button, true, format!("Choice {}", nth + 1))
            });
            if card.hovered() && ui.input(|it| it.pointer.is_moving()) {
                visit.lit = nth;
            }
            picks.write_batch(card.clicked().then_some(Pick(nth)));
            let (fill, ink, accent) = if visit.lit == nth {
                (theme::PAPER, theme::INK, theme::VERMILION)
            } else {
                (theme::LACQUER, theme::PAPER, theme::GOLD)
            };
            ui.painter().rect(rect, 3, fill, (1.5, theme::GOLD), StrokeKind::Inside);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(rect.shrink(1.3 * unit)));
            ui.shrink_clip_rect(rect);
            ui.add(Label::new(grand(format!("{}  ·  {title}", nth + 1), 3.8 * unit, accent)).truncate());
            ui.label(plain(what, 3.2 * unit, ink));
            ui.label(plain(odds, 3.2 * unit, accent));
        }
    });
    let painter = ui.painter().with_clip_rect(ui.available_rect_before_wrap());
    let mut taken: Vec<egui::Pos2> = Vec::new();
    for (nth, offer) in visit.offers.iter().enumerate() {
        let ends = offer.preview.ghosts.get(offer.preview.ghosts.len() / 2).and_then(|it| eye.screen(it.1.at, 1.2));
        let Some(mut at) = ends.map(|it| layout.to_points(it)) else { continue };
        while taken.iter().any(|it| it.distance(at) < 5.4 * unit) {
            at.x += unit;
        }
        let (fill, ink) = if visit.lit == nth { (theme::PAPER, theme::VERMILION) } else { (theme::INK, theme::GOLD) };
        painter.circle(at, 2.6 * unit, fill, (1.5, theme::GOLD));
        painter.text(at, Align2::CENTER_CENTER, nth + 1, egui::FontId::proportional((3.6 * unit).round()), ink);
        taken.push(at);
    }
}

pub(super) fn interlude(ui: &mut Ui) {
    let words = plain("Your general is finding you a choice of moves…", 5.0 * unit(ui), Color32::WHITE);
    band(ui, false, 17.0, |ui| drop(ui.centered_and_justified(|ui| ui.label(words))));
}

fn goal(battle: &Battle, shown: &Shown, side: Side) -> String {
    let own = shown.plot.aims.iter().find(|it| it.0 == side).map(|it| it.1.clone());
    own.unwrap_or_else(|| format!("{} wins by breaking {}.", battle.army(side), battle.army(side.enemy())))
}

fn standing(shown: &Shown, side: Side) -> String {
    let strength = shown.summary.armies[side];
    if !shown.manner.has_break_point {
        return format!("It has lost {} of its {} warriors.", strength.lost, strength.start);
    }
    format!("It has lost {} of the {} elements that would break it.", strength.lost, strength.break_point)
}

/// Its title, what it does, and its odds.
fn describe(offer: &Offer, shown: &Shown) -> [String; 3] {
    let ghosts = &offer.preview.ghosts;
    let title = match &ghosts[..] {
        [] => {
            let offered = shown.position.query().map(|it| it.answers).unwrap_or_default();
            let named = offered.into_iter().find(|it| Some(&it.order) == offer.preview.order.as_ref());
            named.map_or("Stand fast".to_owned(), |it| it.label)
        }
        [(id, _), rest @ ..] if rest.iter().all(|it| shown.piece(it.0).figure == shown.piece(*id).figure) => {
            shown.piece(*id).figure.troops().to_owned()
        }
        group => format!("A line of {}", group.len()),
    };
    let who = match ghosts.len() {
        0 => "The army",
        1 => shown.manner.lone_mover,
        _ => "The group",
    };
    let fights = offer
        .preview
        .forecasts
        .iter()
        .filter(|it| !it.shooting && ghosts.iter().any(|(id, _)| *id == it.sides[0].piece));
    let wins: Vec<f64> = fights.map(|it| f64::from(it.sides[1].beaten()) / f64::from(it.throws)).collect();
    let attack = offer.preview.forecasts.iter().find(|it| !it.tests.is_empty());
    let cuts_down = attack.map(|it| share(it.sides[1].chances.destroyed, it.throws));
    let fight = match wins.len() {
        _ if attack.is_some() => cuts_down.map(|it| format!("Cuts him down: {it}")),
        0 => None,
        1 => Some(format!("Wins the fight: {}", percent(wins[0]))),
        count => Some(format!("Wins each fight: about {}", percent(wins.iter().sum::<f64>() / count as f64))),
    };
    let odds: Vec<String> = fight
        .into_iter()
        .chain(offer.chance.map(|it| format!("Wins the battle: {}", percent(it.clamp(0.01, 0.99)))))
        .collect();
    [title, format!("{who} {}.", offer.reason), odds.join("\n")]
}
