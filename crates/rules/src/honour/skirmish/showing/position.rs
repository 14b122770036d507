//! A skirmish as a [`Position`].

use crate::condition::Standing;
use crate::honour::skirmish::rulebook::INCHES;
use crate::honour::skirmish::{Battle, Task, Unit, troop};
use crate::table::Point;
use crate::view::outlook::Outlook;
use crate::view::primer::Primer;
use crate::view::{
    Awaited, Card, Choice, Figure, Forecast, Intent, Marker, Piece, PieceId, Plot, Position, Preview, Query,
    Skirmishing, Summary, Zones,
};
use crate::{BySide, Turn, calls};

impl Position for Battle {
    fn turn(&self) -> Turn {
        self.whose_turn()
    }

    fn summary(&self) -> Summary {
        let side = self.side();
        let actions =
            self.force(side).filter(|it| it.is_in_play()).fold(0_u8, |sum, it| sum.saturating_add(it.actions));
        Summary {
            bound: self.bound,
            bound_limit: self.bound_limit(),
            side,
            pips: (self.bound > 0).then_some(actions),
            weather: self.scenario().weather.at_first(),
            armies: BySide::new(|side| self.strength(side)),
            deployment_zone: matches!(self.task(), Some(Task::Deploying(_))).then(|| self.deployment_zone(side)),
            palisades_left: 0,
            paces_per_bw: INCHES,
        }
    }

    fn awaited(&self) -> Option<Awaited> {
        self.next_step()
    }

    fn query(&self) -> Option<Query> {
        self.question()
    }

    fn die_weights(&self) -> crate::Weights {
        self.rules().die()
    }

    fn skirmishing(&self) -> Option<Skirmishing> {
        Some(self.beside_the_table())
    }

    fn plot(&self, _: BySide<bool>) -> Plot {
        self.missions_plot()
    }

    fn pieces(&self) -> Vec<Piece> {
        let is_deploying = |it: &Unit| self.task() == Some(&Task::Deploying(it.side)) && self.is_deployable(it.id);
        let piece = |it: &Unit| Piece {
            id: it.id,
            key: self.key(it.id).to_owned(),
            name: self.name(it.id),
            label: troop::label(it.warrior).to_owned(),
            side: it.side,
            figure: Figure::Skirmish(it.warrior),
            general: it.warrior.is_hero(),
            depth: it.warrior.diameter(),
            status: it.status,
            pose: it.is_on_table().then(|| it.pose()),
            ready: self.may_act(it.id) || is_deploying(it),
            secret: None,
            hits: None,
            with: self.escort.filter(|_| it.is_spy()),
        };
        self.units.iter().map(piece).collect()
    }

    fn markers(&self) -> Vec<Marker> {
        Marker::fixed(self.scenario())
    }

    fn choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        self.open_choices(selected)
    }

    fn group(&self, piece: PieceId) -> Vec<PieceId> {
        vec![piece]
    }

    /// A move is a whole action, so none can be made longer.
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
        if let [id] = *selected
            && let Some(unit) = self.fighter(id)
        {
            let changes =
                [("Add a blood drop", unit.blood.checked_add(1)), ("Take off a blood drop", unit.blood.checked_sub(1))];
            calls.extend(changes.into_iter().filter_map(|(label, drops)| {
                let (help, order) =
                    ("Mark it as it is on the table.".into(), format!("hits {} {}", self.key(id), drops?));
                Some(Choice { label: label.into(), help, order, legal: true, grave: false })
            }));
        }
        calls
    }

    fn zones(&self, piece: PieceId) -> Zones {
        self.fighter(piece).map(|it| self.commanded(it)).unwrap_or_default()
    }

    fn outlook(&self, piece: PieceId) -> Outlook {
        self.fighter(piece).map(|it| self.look_ahead(it)).unwrap_or_default()
    }

    fn primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        self.write_primer(own, enemy)
    }

    fn card(&self, piece: PieceId) -> Card {
        self.units.get(piece.index()).map(|it| self.warriors_card(it)).unwrap_or_default()
    }

    fn describe_ground(&self, at: Point) -> String {
        self.ground_at(at)
    }

    fn forecasts(&self) -> Vec<Forecast> {
        self.prospect().into_iter().collect()
    }

    fn breaches(&self) -> Vec<String> {
        self.position_breaches()
    }

    fn snapshot(&self) -> Box<dyn Position> {
        Box::new(self.clone())
    }
}

impl Battle {
    fn fighter(&self, id: PieceId) -> Option<&Unit> {
        self.units.get(id.index()).filter(|it| it.is_on_table() && !it.is_spy())
    }
}
