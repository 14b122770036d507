//! The moment of the game that the table shows. It lags the game while events are played back.

use bevy::prelude::*;
use gunbai_rules::stored::honour::Warrior;
use gunbai_rules::table::Point;
use gunbai_rules::view::{
    Contingent, Figure, Forecast, Marker, Piece, PieceId, Plight, Plot, Position, Purse, Query, Skirmishing, Status,
    Summary,
};
use gunbai_rules::{BySide, Side, Throw, Turn};

use super::{Battle, Manner};
use crate::app::table::View;

/// In base widths, round the armies.
const MARGIN: f64 = 1.0;
const LEAST_IN_VIEW: Point = Point::new(13.0, 9.0);

#[derive(Resource)]
pub struct Shown {
    pub steps: usize,
    pub position: Box<dyn Position>,
    pub turn: Turn,
    pub summary: Summary,
    pub pieces: Vec<Piece>,
    pub markers: Vec<Marker>,
    pub forecasts: Vec<Forecast>,
    pub plot: Plot,
    pub purse: Option<Purse>,
    pub skirmishing: Option<Skirmishing>,
    pub manner: &'static Manner,
    query: Option<Query>,
    known: BySide<bool>,
}

/// What the person at the screen may pick up now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sway {
    Nothing,
    Side(Side),
    /// As the umpire.
    Everything,
}

impl Sway {
    pub fn covers(self, side: Side) -> bool {
        self == Sway::Everything || self == Sway::Side(side)
    }
}

impl Shown {
    pub fn after(battle: &Battle, steps: usize) -> Shown {
        let position = battle.game.position_after(steps);
        let known = battle.known();
        Shown {
            steps,
            plot: position.plot(known),
            known,
            turn: position.turn(),
            summary: position.summary_for(known),
            pieces: position.pieces(),
            markers: position.markers(),
            forecasts: position.forecasts(),
            purse: position.purse(),
            skirmishing: position.skirmishing(),
            manner: battle.manner,
            query: position.query(),
            position,
        }
    }

    pub fn piece(&self, id: PieceId) -> &Piece {
        &self.pieces[id.index()]
    }

    pub fn plight(&self, id: PieceId) -> Option<&Plight> {
        self.skirmishing.as_ref()?.plights.get(id.index())
    }

    /// Whether a piece is a secret from whoever is at the screen.
    pub fn hides(&self, id: PieceId) -> bool {
        let piece = self.piece(id);
        let is_in_hiding = piece.figure == Figure::Skirmish(Warrior::Spy) && piece.status == Status::InReserve;
        is_in_hiding || piece.secret.is_some_and(|side| !self.known[side])
    }

    /// The command that has the PIP die, in an army of several.
    pub fn acting(&self) -> Option<&Contingent> {
        self.plot.commands.iter().find(|it| it.acting)
    }

    /// The side whose person must deploy or move now, if the table has caught up with the game.
    pub fn commander(&self, battle: &Battle) -> Option<Side> {
        match self.turn {
            Turn::Player(side, _) => self.awaits(battle, side),
            Turn::Chance(_) | Turn::Over(_) => None,
        }
    }

    /// What the person at the screen must answer before play goes on.
    pub fn query(&self, battle: &Battle) -> Option<&Query> {
        self.query.as_ref().filter(|it| self.awaits(battle, it.side).is_some())
    }

    pub fn sway(&self, battle: &Battle) -> Sway {
        if battle.is_umpired() && self.steps == battle.game.steps() {
            return Sway::Everything;
        }
        self.commander(battle).filter(|_| self.query.is_none()).map_or(Sway::Nothing, Sway::Side)
    }

    /// The side whose person may choose which combat is thrown next.
    pub fn chooser(&self, battle: &Battle) -> Option<Side> {
        match self.turn {
            Turn::Chance(throw) => self.awaits(battle, throw.chooser?),
            Turn::Player(..) | Turn::Over(_) => None,
        }
    }

    /// The dice that a person is to throw on a real table.
    pub fn throw(&self, battle: &Battle) -> Option<Throw> {
        match self.turn {
            Turn::Chance(throw) if self.steps == battle.game.steps() && battle.game.dice_wait() => Some(throw),
            _ => None,
        }
    }

    fn awaits(&self, battle: &Battle, side: Side) -> Option<Side> {
        (self.steps == battle.game.steps() && battle.awaits_person(side)).then_some(side)
    }

    /// The corners of the ground that holds both armies and what they fight for.
    fn field(&self) -> Option<[Point; 2]> {
        let corners = self.pieces.iter().filter_map(Piece::footprint).flat_map(|base| base.corners());
        let prizes = self.plot.areas.iter().flat_map(|(_, outline)| outline.iter().copied());
        let houses = self.skirmishing.iter().flat_map(|it| &it.objectives).map(|it| it.at);
        corners
            .chain(prizes)
            .chain(houses)
            .map(|at| [at, at])
            .reduce(|[low, high], [at, _]| [low.min(at), high.max(at)])
    }

    pub fn winner(&self) -> Option<Side> {
        if let Turn::Over(outcome) = self.turn { outcome.winner } else { None }
    }

    /// The whole table while armies deploy, and after that as close as shows the field.
    pub fn view_from(&self, side: Side) -> View {
        let is_waiting = |it: &Piece| it.side == side && it.status == Status::InReserve && it.figure.counts();
        let shelf = self.summary.bound == 0 || self.manner.shelves_reserves && self.pieces.iter().any(is_waiting);
        match self.field().filter(|_| !shelf) {
            Some([low, high]) => {
                let half = ((high - low) / 2.0 + MARGIN).max(LEAST_IN_VIEW / 2.0);
                View::Field { side, corners: [low.midpoint(high) - half, low.midpoint(high) + half] }
            }
            None => View::Behind { side, shelf },
        }
    }

    pub fn forecasts_of(&self, id: PieceId) -> impl Iterator<Item = &Forecast> {
        self.forecasts.iter().filter(move |it| it.sides.iter().any(|side| side.piece == id))
    }
}
