//! A battle that is fought for a campaign: taken on from its request, and answered with its result.

use bevy::prelude::*;
use gunbai_rules::registry;

use super::{BattleFinished, BattleRequested};
use crate::app::battle::{self, Battle, Commission, Request};
use crate::app::table::Framing;
use crate::app::{Frame, Notice};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_on, answer).in_set(Frame::Input));
}

fn take_on(mut commands: Commands, mut requests: MessageReader<BattleRequested>, mut notice: ResMut<Notice>) {
    let Some(BattleRequested { handoff, seats, watched, saved }) = requests.read().last().cloned() else { return };
    let reopened = saved.and_then(|text| registry::open(&text).ok()).map(|it| it.game);
    match reopened.map_or_else(|| handoff.start(seats), Ok) {
        Ok(game) => commands.queue(move |world: &mut World| {
            let mut battle = Battle::new(game, None);
            (battle.errand, battle.watched) = (Some(Commission::Province(handoff)), watched);
            battle::play(world, battle);
            world.resource_mut::<Framing>().swoop(3.0);
        }),
        Err(refusal) => notice.warn(format!("The battle cannot be laid out: {refusal}.")),
    }
}

fn answer(
    mut requests: MessageReader<Request>,
    mut battle: ResMut<Battle>,
    mut finished: MessageWriter<BattleFinished>,
) {
    if requests.read().filter(|it| **it == Request::Report).count() > 0
        && let Some(Ok(result)) = battle.handoff().map(|it| it.result(battle.game.as_ref()))
    {
        battle.errand = None;
        finished.write(BattleFinished(result));
    }
}
