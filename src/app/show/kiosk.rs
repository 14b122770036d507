//! Any button lets a passer-by take a side, and choose among three moves. All else is locked behind a chord.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_bots::coach;
use gunbai_rules::Side;
use gunbai_rules::stored::Seat;
use gunbai_rules::view::{Intent, Preview};

use super::{Act, Show};
use crate::app::battle::{Battle, Proposal, Request, Shown};
use crate::app::{Dialog, Frame};

/// In seconds: the length of a visit, and how long the table waits for a visitor who does nothing.
const VISIT: f32 = 300.0;
const IDLE: f32 = 45.0;

const CONTROL: [KeyCode; 2] = [KeyCode::ControlLeft, KeyCode::ControlRight];
const SHIFT: [KeyCode; 2] = [KeyCode::ShiftLeft, KeyCode::ShiftRight];

#[derive(Resource, Default)]
pub struct Kiosk {
    pub visit: Option<Visit>,
    /// How long the table has waited for somebody.
    idle: f32,
}

pub struct Visit {
    /// None while he chooses it.
    pub side: Option<Side>,
    pub seconds_left: f32,
    pub offers: Vec<Offer>,
    /// Which of the sides or the offers is lit.
    pub lit: usize,
    /// The revision of the battle that the offers are for, and their making.
    asked: Option<(u64, Option<Task<Vec<coach::Advice>>>)>,
}

impl Visit {
    /// Whether his moves are still being worked out.
    pub fn awaits_offers(&self) -> bool {
        matches!(self.asked, Some((_, Some(_))))
    }
}

pub struct Offer {
    /// Follows the army's name.
    pub reason: String,
    pub preview: Preview,
    /// Of winning the battle.
    pub chance: Option<f64>,
}

/// The visitor's choice among the sides or the offers, by its place.
#[derive(Message)]
pub struct Pick(pub usize);

impl Kiosk {
    /// Until the computer takes over again, if nothing is pressed.
    pub fn patience(&self) -> f32 {
        IDLE - self.idle
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = (listen, welcome, serve, lock).chain().run_if(resource_exists::<Kiosk>);
    app.add_message::<Pick>().add_systems(Update, systems.after(Frame::Preview).before(Frame::Referee));
}

fn listen(
    (keys, buttons, touches): (Res<ButtonInput<KeyCode>>, Res<ButtonInput<MouseButton>>, Res<Touches>),
    mut kiosk: ResMut<Kiosk>,
    mut show: ResMut<Show>,
    mut picks: MessageWriter<Pick>,
) {
    let key = keys.get_just_pressed().find(|it| !CONTROL.contains(it) && !SHIFT.contains(it));
    if key.is_none() && buttons.get_just_pressed().len() == 0 && !touches.any_just_pressed() {
        return;
    }
    kiosk.idle = 0.0;
    match (&mut kiosk.visit, key) {
        (_, Some(KeyCode::KeyK)) if keys.any_pressed(CONTROL) && keys.any_pressed(SHIFT) => {
            show.menu_open = !show.menu_open
        }
        _ if show.menu_open => {}
        (Some(visit), Some(key)) => {
            let count = if visit.side.is_some() { visit.offers.len().max(1) } else { Side::BOTH.len() };
            match key {
                KeyCode::Digit1 | KeyCode::Numpad1 => drop(picks.write(Pick(0))),
                KeyCode::Digit2 | KeyCode::Numpad2 => drop(picks.write(Pick(1))),
                KeyCode::Digit3 | KeyCode::Numpad3 => drop(picks.write(Pick(2))),
                KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space => drop(picks.write(Pick(visit.lit))),
                KeyCode::ArrowLeft | KeyCode::ArrowUp => visit.lit = (visit.lit + count - 1) % count,
                _ => visit.lit = (visit.lit + 1) % count,
            }
        }
        (Some(_), None) => {}
        (none, _) => {
            *none = Some(Visit { side: None, seconds_left: VISIT, offers: Vec::new(), lit: 0, asked: None });
            if show.act == Act::Result {
                show.skip();
            }
        }
    }
}

/// Seats a visitor, and gives his seat back to the computer when he has gone or had his time.
fn welcome(
    mut picks: MessageReader<Pick>,
    (battle, shown, time): (Res<Battle>, Res<Shown>, Res<Time<Real>>),
    (mut kiosk, mut show): (ResMut<Kiosk>, ResMut<Show>),
    mut requests: MessageWriter<Request>,
) {
    let pick = picks.read().last().and_then(|it| Side::BOTH.get(it.0).copied());
    let (Kiosk { visit: place, idle }, seconds) = (&mut *kiosk, time.delta_secs());
    let is_waiting = show.menu_open || place.as_ref().is_some_and(|it| it.side.is_none() || !it.offers.is_empty());
    *idle += if is_waiting { seconds } else { 0.0 };
    show.menu_open &= *idle < IDLE;
    let Some(visit) = place else { return };
    match (visit.side, pick) {
        (None, Some(side)) if show.act != Act::Result => {
            // The battle had been fought ahead of the table.
            requests.write_batch((shown.steps < battle.game.steps()).then_some(Request::TakeBack(shown.steps)));
            requests.write(Request::Seat(side, Seat::Person));
            let own = shown.plot.commands.iter().filter(|it| it.side == side);
            requests.write_batch(own.map(|it| Request::CommandSeat(it.name.clone(), None)));
            (visit.side, visit.lit, *idle) = (Some(side), 0, 0.0);
            show.turn_to(Act::Battle);
        }
        (Some(_), _) if show.act == Act::Title => *place = None,
        (side, _) => {
            let is_his_time = side.is_some() && show.act == Act::Battle && !show.menu_open && !visit.awaits_offers();
            visit.seconds_left -= if is_his_time { seconds } else { 0.0 };
            if *idle >= IDLE || visit.seconds_left <= 0.0 {
                requests.write_batch(side.map(|side| Request::Seat(side, Seat::bot("samurai"))));
                (*place, *idle) = (None, 0.0);
            }
        }
    }
}

/// Finds his three moves, and plays the one that he picks.
fn serve(
    mut picks: MessageReader<Pick>,
    (battle, shown): (Res<Battle>, Res<Shown>),
    (mut kiosk, mut proposal): (ResMut<Kiosk>, ResMut<Proposal>),
    mut requests: MessageWriter<Request>,
) {
    let pick = picks.read().last().map(|it| it.0);
    proposal.preview = None;
    let Some(visit) = kiosk.visit.as_mut().filter(|it| it.side.is_some()) else { return };
    if visit.asked.take_if(|it| it.0 != battle.revision()).is_some() {
        visit.offers.clear();
    }
    if shown.chooser(&battle).is_some() {
        requests.write(Request::ThrowAll);
    } else if shown.commander(&battle).is_some() {
        let (_, task) = visit.asked.get_or_insert_with(|| {
            let position = shown.position.snapshot();
            (
                battle.revision(),
                Some(AsyncComputeTaskPool::get().spawn(async move { coach::shortlist(position.as_ref()) })),
            )
        });
        let chosen = match task.as_mut().and_then(check_ready) {
            Some(advice) => {
                let offer = |it: coach::Advice| Offer {
                    preview: shown.position.preview(&Intent::Order(it.decision.order), None),
                    reason: it.decision.remarks.reason,
                    chance: it.chances.map(|[taken, _]| taken),
                };
                (*task, visit.offers, visit.lit) = (None, advice.into_iter().map(offer).collect(), 0);
                // One move is no choice.
                (visit.offers.len() == 1).then_some(0)
            }
            None => pick,
        };
        if let Some(order) = chosen.and_then(|it| visit.offers.get(it)?.preview.order.clone()) {
            requests.write(Request::Order(order));
            visit.offers.clear();
        }
        proposal.preview = visit.offers.get(visit.lit).map(|it| it.preview.clone());
    }
}

fn lock(show: Res<Show>, mut dialog: ResMut<Dialog>) {
    if !show.menu_open {
        dialog.set_if_neq(Dialog::None);
    }
}
