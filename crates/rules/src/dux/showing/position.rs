//! A game of Dux Bellorum as a [`Position`].

use crate::condition::{self, Standing};
use crate::dux::{Battle, Number, Phase, Unit};
use crate::stored::Reserve;
use crate::table::{Point, Pose};
use crate::view::outlook::Outlook;
use crate::view::primer::Primer;
use crate::view::{
    Awaited, Card, Choice, Fan, Forecast, Gift, Hits, Intent, Marker, Piece, PieceId, Plot, Position, Preview, Purse,
    Query, Reinforcement, Summary, Zones,
};
use crate::words::tallied;
use crate::{BySide, Side, Turn, calls};

impl Position for Battle {
    fn turn(&self) -> Turn {
        self.whose_turn()
    }

    fn summary(&self) -> Summary {
        let side = self.side();
        let given = self
            .host(side)
            .filter(|it| it.keeper == Some(it.id))
            .fold(0_u8, |sum, it| sum.saturating_add(self.points(it.id)));
        let in_hand = if matches!(self.phase, Phase::Giving(_)) { self.in_hand(side) } else { 0 };
        Summary {
            bound: self.bound,
            bound_limit: self.bound_limit(),
            side,
            pips: (self.bound > 0).then(|| given.saturating_add(in_hand)),
            weather: self.scenario().weather.at_first(),
            armies: BySide::new(|side| self.strength(side)),
            deployment_zone: matches!(self.phase, Phase::Deploying(_)).then(|| self.deployment_zone(side)),
            palisades_left: 0,
            paces_per_bw: 1.0,
        }
    }

    fn awaited(&self) -> Option<Awaited> {
        self.next_step()
    }

    fn query(&self) -> Option<Query> {
        self.question()
    }

    fn purse(&self) -> Option<Purse> {
        self.leaders_purse()
    }

    fn gift(&self, onto: PieceId, points: u8, alone: bool) -> Option<Gift> {
        self.offer(onto, points, alone)
    }

    fn plot(&self, _: BySide<bool>) -> Plot {
        // The count of losses alone does not tell of the tests.
        let rout = |side: Side| {
            let (own, enemy, at) =
                (&self.army(side).name, &self.army(side.enemy()).name, |it| self.losses_at(side.enemy(), it));
            let tests = match self.rules().tables.fearless.contains(&side.enemy()) {
                true => String::new(),
                false => format!(", and wavers at {} or without its Companions", at(Number::Shaken)),
            };
            (
                side,
                format!(
                    "{own} wins when {enemy} routs. It does so with {} formed units lost{tests}.",
                    at(Number::Routed)
                ),
            )
        };
        let reserves = |side| {
            (0..32).zip(&self.army(side).reserves).filter_map(move |(nth, it)| self.reinforcement(side, nth, it))
        };
        Plot {
            aims: condition::aims(self).into_iter().chain(Side::BOTH.map(rout)).collect(),
            areas: self.setup.areas.iter().map(|(name, it)| (name.clone(), it.points().to_vec())).collect(),
            reserves: Side::BOTH.into_iter().flat_map(reserves).collect(),
            ..Plot::default()
        }
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |it: &Unit| Piece {
            id: it.id,
            key: self.key(it.id).to_owned(),
            name: self.name(it.id),
            label: it.troop.label().to_owned(),
            side: it.side,
            figure: it.troop.figure(),
            general: it.troop.is_companions(),
            depth: it.depth,
            status: it.status,
            pose: it.is_on_table().then_some(it.pose),
            ready: self.may_move(it) || self.phase == Phase::Deploying(it.side) && self.is_deployable(it.id),
            secret: None,
            hits: Some(Hits { taken: it.hits, limit: self.row(it).cohesion }),
            with: None,
        };
        self.units.iter().map(piece).collect()
    }

    fn markers(&self) -> Vec<Marker> {
        self.setup.banks.clone()
    }

    fn choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        self.open_choices(selected)
    }

    fn group(&self, piece: PieceId) -> Vec<PieceId> {
        match (self.units.get(piece.index()).filter(|it| it.is_on_table()), self.phase) {
            (Some(_), Phase::Giving(_)) => self.recipients(piece, false),
            (Some(_), Phase::Deploying(_)) => self.line(piece, &|it| self.is_deployable(it.id)),
            (Some(unit), _) if self.may_move(unit) => self.line(piece, &|it| self.may_move(it)),
            _ => vec![piece],
        }
    }

    /// A move is thrown for as soon as it is given, so none can be made longer.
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
        calls::open(self, selected)
    }

    fn zones(&self, piece: PieceId) -> Zones {
        let Some(unit) = self.units.get(piece.index()).filter(|it| it.is_on_table()) else { return Zones::default() };
        let row = self.row(unit);
        let fire = match unit.troop.skirmishes() {
            true => Fan {
                apex: Pose::new(unit.centre(), unit.pose.facing()),
                degrees: 180.0,
                reach: row.range + unit.depth / 2.0,
            },
            false => Fan { apex: unit.pose, degrees: 45.0, reach: row.range },
        };
        Zones { control: self.zone(unit), fire: (row.missiles > 0).then_some(fire), ..Zones::default() }
    }

    fn outlook(&self, piece: PieceId) -> Outlook {
        self.look_ahead(piece)
    }

    fn primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        self.write_primer(own, enemy)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.units.get(piece.index()).map(|it| self.unit_card(it)).unwrap_or_default()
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
    fn reinforcement(&self, side: Side, nth: u8, reserve: &Reserve) -> Option<Reinforcement> {
        let (pieces, kinds): (Vec<PieceId>, Vec<&str>) =
            self.reservists(side, nth).map(|it| (it.id, it.troop.name())).unzip();
        let when = if self.is_due(side, nth) {
            "there is room".into()
        } else {
            condition::clause(self, &reserve.when, side, false)
        };
        (!pieces.is_empty()).then(|| Reinforcement {
            name: reserve.name.clone(),
            side,
            secret: false,
            pieces,
            coming: format!("{}, by the {} edge, when {when}.", tallied(&kinds), reserve.edge.name()),
            edge: reserve.edge,
            gateway: self.ground().gateway(reserve),
        })
    }
}
