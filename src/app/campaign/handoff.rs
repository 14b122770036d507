//! Down into a province for its battle, and back with the survivors.

use bevy::prelude::*;
use gunbai_rules::campaign::{BattleResult, Handoff, Order};
use gunbai_rules::stored::Seat;
use gunbai_rules::{BySide, Side};

use super::{Board, Campaign, Petition, is_on_map};
use crate::app::battle::Battle;
use crate::app::table::{Framing, Showing};
use crate::app::{Dialog, Frame, Notice, Screen};

/// How long the camera takes to go down, in seconds.
const DIVE: f32 = 1.1;

/// The campaign asks for a battle, and waits for [`BattleFinished`]. It only announces what the books already say.
#[derive(Message, Clone)]
pub struct BattleRequested {
    /// Its number and its whole scenario.
    pub handoff: Handoff,
    pub seats: BySide<Seat>,
    /// The side of the person who is to look on.
    pub watched: Option<Side>,
    /// The battle so far, if it has been begun.
    pub saved: Option<String>,
}

/// The battle's number, each figure's fate, who won, and how.
#[derive(Message, Clone)]
pub struct BattleFinished(pub BattleResult);

#[derive(Resource, Default)]
pub struct Dive(Option<(f32, BattleRequested)>);

impl Dive {
    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems =
        (go_down.run_if(is_on_map), come_back.run_if(resource_exists::<Board>.and_then(resource_exists::<Campaign>)));
    app.add_message::<BattleRequested>()
        .add_message::<BattleFinished>()
        .init_resource::<Dive>()
        .add_systems(Update, systems.in_set(Frame::Preview));
}

fn go_down(
    mut petitions: MessageReader<Petition>,
    (campaign, board, time): (Res<Campaign>, Res<Board>, Res<Time<Real>>),
    mut dive: ResMut<Dive>,
    mut framing: ResMut<Framing>,
    mut requests: MessageWriter<BattleRequested>,
) {
    dive.0.iter_mut().for_each(|(seconds, _)| *seconds += time.delta_secs().min(0.3));
    let arrived = dive.0.take_if(|(seconds, _)| *seconds >= DIVE).map(|(_, request)| request);
    requests.write_batch(arrived.filter(|it| campaign.ledger.handoff().as_ref() == Some(&it.handoff)));
    for petition in petitions.read() {
        if let (&Petition::TakeTheField { watching }, Some(handoff)) = (petition, campaign.ledger.handoff()) {
            let seats = campaign.ledger.seats(&handoff);
            let seat =
                |side| if watching && seats[side].is_person() { Seat::bot("samurai") } else { seats[side].clone() };
            framing.glide_to(board.around(handoff.at, 1.5));
            dive.0 = Some((
                0.0,
                BattleRequested { seats: BySide::new(seat), watched: persons_side(&seats), handoff, saved: None },
            ));
        }
    }
}

fn persons_side(seats: &BySide<Seat>) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| seats[side].is_person())
}

/// Says whether there was an unfinished battle to go back to.
pub(super) fn return_to_battle(world: &mut World) -> bool {
    if world.resource::<Battle>().handoff().is_some() {
        world.insert_resource(Screen::Battle);
        return true;
    }
    let campaign = world.resource::<Campaign>();
    let Some((game, handoff)) = campaign.shelved.as_ref().zip(campaign.ledger.handoff()) else { return false };
    let watched = persons_side(&campaign.ledger.seats(&handoff));
    let request = BattleRequested { handoff, watched, seats: game.header().seats.clone(), saved: Some(game.save()) };
    world.write_message(request);
    true
}

fn come_back(
    mut commands: Commands,
    mut finished: MessageReader<BattleFinished>,
    board: Res<Board>,
    mut campaign: ResMut<Campaign>,
    mut framing: ResMut<Framing>,
    mut notice: ResMut<Notice>,
) {
    for &BattleFinished(result) in finished.read() {
        let at = campaign.ledger.handoff().map(|it| it.at);
        if let Err(refusal) = campaign.ledger.submit(&Order::Result(result), None) {
            notice.warn(format!("The result was refused: {refusal}."));
        }
        campaign.shelved = None;
        campaign.revision += 1;
        framing.cut_to(at.map_or(board.whole(), |at| board.around(at, 14.0)));
        framing.swoop(0.15);
        commands.insert_resource(Showing::Map(board.atlas.size()));
        commands.insert_resource(Screen::Campaign);
        commands.insert_resource(Dialog::None);
    }
}
