//! The moment of the game that the table shows. It lags the game while events are played back.

use bevy::prelude::*;
use gunbai_rules::view::{Forecast, Marker, Piece, PieceId, Position, Summary};
use gunbai_rules::{Side, Turn};

use super::Battle;

#[derive(Resource)]
pub struct Shown {
    pub steps: usize,
    pub position: Box<dyn Position>,
    pub turn: Turn,
    pub summary: Summary,
    pub pieces: Vec<Piece>,
    pub markers: Vec<Marker>,
    pub forecasts: Vec<Forecast>,
}

impl Shown {
    pub fn after(battle: &Battle, steps: usize) -> Shown {
        let position = battle.game.position_after(steps);
        Shown {
            steps,
            turn: position.turn(),
            summary: position.summary(),
            pieces: position.pieces(),
            markers: position.markers(),
            forecasts: position.forecasts(),
            position,
        }
    }

    pub fn piece(&self, id: PieceId) -> &Piece {
        &self.pieces[id.index()]
    }

    /// The side whose person must deploy or move now, if the table has caught up with the game.
    pub fn commander(&self, battle: &Battle) -> Option<Side> {
        match self.turn {
            Turn::Player(side, _) => self.awaits(battle, side),
            Turn::Chance(_) | Turn::Over(_) => None,
        }
    }

    /// The side whose person may choose which combat is thrown next.
    pub fn chooser(&self, battle: &Battle) -> Option<Side> {
        match self.turn {
            Turn::Chance(throw) => self.awaits(battle, throw.chooser?),
            Turn::Player(..) | Turn::Over(_) => None,
        }
    }

    fn awaits(&self, battle: &Battle, side: Side) -> Option<Side> {
        (self.steps == battle.game.steps() && battle.is_person(side)).then_some(side)
    }

    pub fn forecasts_of(&self, id: PieceId) -> impl Iterator<Item = &Forecast> {
        self.forecasts.iter().filter(move |it| it.sides.iter().any(|side| side.piece == id))
    }
}
