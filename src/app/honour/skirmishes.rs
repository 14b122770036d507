//! Down to the table for a skirmish and back with its result, and the skirmishes that bots fight out of sight.

use bevy::prelude::*;
use gunbai_rules::honour::campaign::{Entry, Player};
use gunbai_rules::{BySide, Match, Refusal};

use super::Club;
use crate::app::battle::{self, Battle, Commission, Request};
use crate::app::chores::Chores;
use crate::app::table::Framing;
use crate::app::{Dialog, Frame, Notice, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, come_back.run_if(resource_exists::<Club>).in_set(Frame::Input));
}

/// Goes on from where it was left, if it has been begun.
fn skirmish(club: &Club, number: u32) -> Result<Box<dyn Match>, Refusal> {
    club.ledger().resume(number).map_or_else(|| club.ledger().handoff(number)?.start(), Ok)
}

pub fn take_the_field(world: &mut World, number: u32) {
    match skirmish(world.resource(), number) {
        Ok(game) => {
            let mut battle = Battle::new(game, None);
            battle.errand = Some(Commission::Skirmish(number));
            battle::play(world, battle);
            world.resource_mut::<Framing>().swoop(2.0);
        }
        Err(refusal) => world.resource_mut::<Notice>().warn(format!("The skirmish cannot be laid out: {refusal}.")),
    }
}

/// The ledger has kept the skirmish as it stands, so what is on the table is only a backdrop now.
pub fn leave_the_field(world: &mut World) {
    world.resource_mut::<Battle>().errand = None;
    world.insert_resource(Dialog::None);
    world.insert_resource(Screen::Honour);
}

fn come_back(
    mut commands: Commands,
    mut requests: MessageReader<Request>,
    battle: Res<Battle>,
    mut club: ResMut<Club>,
    mut notice: ResMut<Notice>,
) {
    let is_reported = requests.read().filter(|it| **it == Request::Report).count() > 0;
    let Some(&Commission::Skirmish(number)) = battle.errand.as_ref().filter(|_| is_reported) else { return };
    commands.queue(leave_the_field);
    if let Err(refusal) = club.ledger().outcome(battle.game.as_ref()).and_then(|it| club.enter(it)) {
        return notice.warn(format!("The result was refused: {refusal}."));
    }
    club.viewed = club.books().battle(number).ok().and_then(|it| it.winner());
    for number in pair_the_other_bots(&mut club, number) {
        commands.queue(move |world: &mut World| settle(world, number));
    }
}

/// The computer's players have their own evening, or a solo player would be the only one to gain.
fn pair_the_other_bots(club: &mut Club, just_fought: u32) -> Vec<u32> {
    let books = club.books();
    let is_busy = |it: &Player| {
        let battles = books.pending().chain(books.battle(just_fought).ok());
        battles.into_iter().any(|battle| battle.side_of(it.id).is_some())
    };
    let mut idle: Vec<_> = books.players().filter(|it| !it.seat.is_person() && !is_busy(it)).map(|it| it.id).collect();
    let turn = just_fought as usize % idle.len().max(1);
    idle.rotate_left(turn);
    idle.sort_by_key(|it| books.fought_by(*it).count());
    let pair = |two: &[_]| {
        let players = BySide { attacker: two[0], defender: two[1] };
        // Refused only when the campaign has no room for another battle.
        club.enter(Entry::Pair { players, mission: None }).ok().map(|()| club.books().battles().len() as u32)
    };
    idle.chunks_exact(2).filter_map(pair).collect()
}

/// Has two bots fight their battle to its end, off the main thread.
pub fn settle(world: &mut World, number: u32) {
    let mut club = world.resource_mut::<Club>();
    let game = skirmish(&club, number);
    club.settling.push(number);
    let fight = move || {
        let mut game = game?;
        while gunbai_bots::advance(game.as_mut())? {}
        Ok(game)
    };
    world.resource_mut::<Chores>().start(fight, move |world, fought: Result<Box<dyn Match>, Refusal>| {
        let Some(mut club) = world.get_resource_mut::<Club>().filter(|it| it.settling.contains(&number)) else {
            return;
        };
        club.settling.retain(|it| *it != number);
        if let Err(refusal) = fought.and_then(|game| club.ledger().outcome(game.as_ref())).and_then(|it| club.enter(it))
        {
            world.resource_mut::<Notice>().warn(format!("Battle {number} could not be settled: {refusal}."));
        }
    });
}
