//! A game of Messengers as a [`Position`].

use crate::condition::{self, Standing};
use crate::messengers::charging::PIVOT;
use crate::messengers::rulebook::INCHES;
use crate::messengers::{Battle, Number, Order, Phase, Troop, Unit};
use crate::table::{Point, Pose};
use crate::view::outlook::Outlook;
use crate::view::primer::Primer;
use crate::view::{
    Awaited, Card, Choice, Fan, Forecast, Hits, Intent, Marker, Piece, PieceId, Plot, Position, Preview, Summary, Zones,
};
use crate::{BySide, Turn, calls};

impl Position for Battle {
    fn turn(&self) -> Turn {
        self.whose_turn()
    }

    fn summary(&self) -> Summary {
        Summary {
            bound: self.bound,
            bound_limit: self.bound_limit(),
            side: self.side,
            pips: self.active.filter(|_| !matches!(self.phase, Phase::Activating(..))).map(|it| it.actions),
            weather: self.weather(),
            armies: BySide::new(|side| self.strength(side)),
            deployment_zone: (self.phase == Phase::Deployment).then(|| self.deployment_zone(self.side)),
            palisades_left: 0,
            paces_per_bw: INCHES,
        }
    }

    fn awaited(&self) -> Option<Awaited> {
        self.next_step()
    }

    fn acting(&self) -> Option<PieceId> {
        self.active.map(|it| it.unit).filter(|_| !matches!(self.phase, Phase::Over(_)))
    }

    fn plot(&self, _: BySide<bool>) -> Plot {
        let areas = self.setup.areas.iter().map(|(name, it)| (name.clone(), it.points().to_vec())).collect();
        Plot { aims: condition::aims(self), areas, ..Plot::default() }
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |it: &Unit| Piece {
            id: it.id,
            key: self.key(it.id).to_owned(),
            name: self.name(it.id),
            label: it.troop.label().to_owned(),
            side: it.side,
            figure: it.troop.figure(it.daimyo),
            general: it.daimyo,
            depth: it.depth,
            status: it.status,
            pose: it.is_on_table().then_some(it.pose),
            ready: self.is_ready(it),
            secret: None,
            hits: it.troop.is_unit().then(|| Hits { taken: it.hits, limit: self.rules().count(Number::Hits) }),
            with: it.post,
        };
        self.pieces.iter().map(piece).collect()
    }

    fn markers(&self) -> Vec<Marker> {
        self.setup.markers.clone()
    }

    fn choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        self.open_choices(selected)
    }

    fn group(&self, piece: PieceId) -> Vec<PieceId> {
        vec![piece]
    }

    /// No move needs to be made longer: the pivot that ends one is an order of its own, and free.
    fn preview(&self, intent: &Intent, extending: Option<&str>) -> Preview {
        match intent {
            _ if extending.is_some() => Preview::default(),
            Intent::Order(text) => self.read_order(text).map(|it| self.preview_order(&it)).unwrap_or_default(),
            _ => self.preview_gesture(intent),
        }
    }

    fn nudge(&self, intent: &Intent) -> Preview {
        self.preview_nudge(intent)
    }

    fn rulings(&self, selected: &[PieceId]) -> Vec<Choice> {
        let mut calls = calls::open(self, selected);
        // A messenger cannot come back to nobody.
        calls.retain(|it| !it.order.starts_with("restore") || self.ruling(&it.order).is_ok());
        calls
    }

    fn zones(&self, piece: PieceId) -> Zones {
        let Ok(unit) = self.judge_unit(piece) else { return Zones::default() };
        let fire = Fan { apex: unit.pose, degrees: 45.0, reach: self.range(unit) };
        let reach = self.rules().row(unit.troop).speed + unit.depth / 2.0;
        let charge = Fan { apex: Pose::new(unit.centre(), unit.pose.facing()), degrees: PIVOT, reach };
        Zones { fire: Some(fire).filter(|it| it.reach > 0.0), charge: Some(charge), ..Zones::default() }
    }

    fn outlook(&self, piece: PieceId) -> Outlook {
        self.look_ahead(piece)
    }

    fn primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        self.write_primer(own, enemy)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.piece_card(self.piece(piece))
    }

    fn describe_ground(&self, at: Point) -> String {
        self.ground_at(at)
    }

    fn forecasts(&self) -> Vec<Forecast> {
        self.prospects()
    }

    fn breaches(&self) -> Vec<String> {
        self.position_breaches()
    }

    fn snapshot(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

impl Battle {
    pub(super) fn is_ready(&self, piece: &Unit) -> bool {
        match self.phase {
            _ if piece.side != self.side => false,
            Phase::Deployment | Phase::Orders if piece.troop == Troop::Messenger => {
                self.solids().any(|host| self.judge(&Order::Send(piece.id, host.id)).is_ok())
            }
            Phase::Deployment => self.is_deployable(piece.id),
            Phase::Orders => {
                let has_actions = self.active.is_some_and(|it| it.unit == piece.id && it.actions > 0);
                self.judge_unit(piece.id).is_ok() && (!piece.done || has_actions)
            }
            _ => false,
        }
    }
}
