//! Takes orders from people and bots, throws the dice, and saves the game after every change.

use std::path::PathBuf;

use bevy::prelude::*;
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::view::{Intent, Status};
use gunbai_rules::{Author, Refusal, Side, Turn};

use super::advice::Errand;
use super::{Aftermath, Battle, Coach, Counsel, Dictated, Journal, Playback, Shown, Sway};
use crate::app::{Folders, Frame, Notice, Screen};
use crate::store;

/// What a person asks of the referee.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Request {
    Order(String),
    /// In place of the last order, which it goes on from.
    Amend(String),
    Undo,
    Redo,
    /// Play on from the position after so many steps.
    TakeBack(usize),
    /// Throw the rest of this bound's combats in the usual order.
    ThrowAll,
    /// Have the seed throw dice that would otherwise be typed in.
    Throw,
    /// What was read out has been done on the real table.
    CarriedOut,
    Suggest,
    DeployForMe,
    Seat(Side, Seat),
    /// With no seat, the command goes to whoever holds its side.
    CommandSeat(String, Option<Seat>),
    SaveAs(PathBuf),
    /// Hand the result to the campaign.
    Report,
}

#[derive(Resource, Default)]
pub(super) struct Desk {
    /// The bound in which the person has no more preference among combats.
    throwing_all: Option<u16>,
    /// The revision at which a bot left the next throw to the real dice.
    passed: Option<u64>,
    saved: Option<u64>,
}

pub(super) fn plugin(app: &mut App) {
    let in_battle = resource_equals(Screen::Battle).or_else(resource_equals(Screen::Show));
    app.add_message::<Request>()
        .add_systems(Update, (hear, go_on, save).chain().run_if(in_battle).in_set(Frame::Referee));
}

fn hear(
    mut requests: MessageReader<Request>,
    mut battle: ResMut<Battle>,
    mut shown: ResMut<Shown>,
    mut playback: ResMut<Playback>,
    (mut journal, mut aftermath): (ResMut<Journal>, ResMut<Aftermath>),
    (mut counsel, mut coach): (ResMut<Counsel>, ResMut<Coach>),
    (mut desk, mut dictated): (ResMut<Desk>, ResMut<Dictated>),
    mut notice: ResMut<Notice>,
) {
    for request in requests.read() {
        store::crash::attempting(&format!("{request:?}"));
        let commander = shown.commander(&battle);
        let awaits_dice = shown.throw(&battle).is_some();
        let is_asked = shown.chooser(&battle).is_some() || shown.query(&battle).is_some();
        let may_order = shown.sway(&battle) != Sway::Nothing || is_asked || awaits_dice;
        let near = battle.near_side();
        let (game, steps) = (&mut battle.game, shown.steps);
        let (result, kept) = match request {
            Request::Order(order) if may_order => (game.submit(order, Author::Person), None),
            Request::Amend(order) if may_order => (amend(game.as_mut(), order), Some(game.steps())),
            Request::Throw if awaits_dice => (game.roll(), None),
            Request::Undo => (game.undo(), Some(game.steps())),
            Request::Redo => (game.redo(), None),
            Request::TakeBack(steps) => (game.take_back(*steps), Some(game.steps())),
            Request::Seat(side, seat) => {
                game.set_seat(*side, seat.clone());
                battle.watched = Some(near);
                *shown = Shown::after(&battle, steps);
                (Ok(()), None)
            }
            Request::CommandSeat(command, seat) => {
                game.set_command_seat(command, seat.clone());
                battle.watched = Some(near);
                *shown = Shown::after(&battle, steps);
                (Ok(()), None)
            }
            Request::SaveAs(path) => {
                (battle.path, battle.autosave) = (Some(path.clone()), default());
                (Ok(()), None)
            }
            Request::ThrowAll => {
                desk.throwing_all = Some(shown.summary.bound);
                continue;
            }
            Request::CarriedOut => {
                dictated.carried_out();
                battle.set_changed();
                continue;
            }
            Request::Suggest => {
                commander.into_iter().for_each(|side| counsel.ask(&battle, side, Errand::Suggest));
                continue;
            }
            Request::DeployForMe => {
                let Some(side) = commander else { continue };
                take_up_palisades(game.as_mut(), side);
                battle.revision += 1;
                counsel.ask(&battle, side, Errand::Deploy);
                continue;
            }
            Request::Order(_) | Request::Amend(_) | Request::Throw | Request::Report => continue,
        };
        if let Err(refusal) = result {
            notice.tell(refusal.to_string());
            continue;
        }
        battle.revision += 1;
        notice.clear_passing();
        if let Some(kept) = kept {
            // The steps that were shown may be gone, so the table jumps rather than plays.
            journal.forget_from(kept.min(steps).saturating_sub(1));
            aftermath.forget_from(kept.min(steps).saturating_sub(1));
            coach.forget_after(kept);
            dictated.forget_after(kept);
            playback.seek(&battle, &mut shown, kept);
            desk.throwing_all = None;
        }
    }
}

fn amend(game: &mut dyn gunbai_rules::Match, order: &str) -> Result<(), Refusal> {
    game.undo()?;
    game.submit(order, Author::Person).or_else(|refusal| game.redo().and(Err(refusal)))
}

/// A general who has troops still to place draws up his own line, and the old palisades would stand away from it.
fn take_up_palisades(game: &mut dyn gunbai_rules::Match, side: Side) {
    let position = game.position();
    if !position.pieces().iter().any(|it| it.side == side && it.status == Status::OffTable) {
        return;
    }
    for (index, _) in position.markers().iter().enumerate().rev().filter(|(_, it)| it.ready) {
        let away = Intent::Palisade { marker: Some(index), to: Point::splat(-100.0), turn: 0.0 };
        if let Some(order) = game.position().preview(&away, None).order {
            // One that cannot be lifted stays, and the general deploys round it.
            let _ = game.submit(&order, Author::Person);
        }
    }
}

/// Takes whatever step is a bot's or the dice's, never more than one ahead of the table.
fn go_on(
    mut battle: ResMut<Battle>,
    shown: Res<Shown>,
    playback: Res<Playback>,
    (mut desk, mut dictated): (ResMut<Desk>, ResMut<Dictated>),
    mut counsel: ResMut<Counsel>,
    mut notice: ResMut<Notice>,
) {
    let is_held = dictated.keep_up(&battle) || desk.passed == Some(battle.revision);
    let answer = counsel.answer(&battle);
    if answer.is_none()
        && (is_held || playback.paused || counsel.is_thinking() || battle.game.steps() > shown.steps + 1)
    {
        return;
    }
    let position = battle.game.position();
    let result = match (answer, position.turn()) {
        (Some((Errand::Command, Some(decision))), _) => {
            battle.game.submit(&decision.order, Author::Bot(decision.remarks))
        }
        (Some((Errand::Command, None)), _) if battle.game.dice_wait() => return desk.passed = Some(battle.revision),
        (Some((Errand::Command, None)), _) => battle.game.roll(),
        (Some((Errand::Deploy, Some(decision))), Turn::Player(side, _)) => {
            // Finishing is left to the person, who may want to change something first.
            if position.choices(&[]).iter().any(|choice| choice.order == decision.order) {
                return;
            }
            let result = battle.game.submit(&decision.order, Author::Person);
            battle.revision += 1;
            if result.is_ok() {
                counsel.ask(&battle, side, Errand::Deploy);
            }
            return;
        }
        (_, Turn::Player(side, _) | Turn::Chance(gunbai_rules::Throw { chooser: Some(side), .. }))
            if !battle.awaits_person(side) =>
        {
            return counsel.ask(&battle, side, Errand::Command);
        }
        (_, Turn::Chance(_)) if battle.game.dice_wait() => return,
        (_, Turn::Chance(throw)) if throw.chooser.is_none() || desk.throwing_all == Some(position.summary().bound) => {
            battle.game.roll()
        }
        _ => return,
    };
    battle.revision += 1;
    if let Err(refusal) = result {
        let side = battle.game.position().summary().side;
        let command = battle.game.position().commanding().map(|(_, name)| name.to_owned());
        match &command {
            Some(command) => battle.game.set_command_seat(command, Some(Seat::Person)),
            None => battle.game.set_seat(side, Seat::Person),
        }
        let whom = command.as_deref().unwrap_or(battle.army(side));
        notice.warn(format!("The computer's order was refused: {refusal}. You now command {whom}."));
    }
}

fn save(mut battle: ResMut<Battle>, folders: Res<Folders>, mut desk: ResMut<Desk>, mut notice: ResMut<Notice>) {
    let Some(path) = battle.path.clone().filter(|_| desk.saved != Some(battle.revision)) else { return };
    desk.saved = Some(battle.revision);
    let text = battle.game.save();
    battle.autosave.keep(&folders, &path, text, &mut notice);
}
