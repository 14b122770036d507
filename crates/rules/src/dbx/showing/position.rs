//! A battle as a [`Position`].

use crate::dbx::{Battle, Element, Order, Phase};
use crate::table::Point;
use crate::view::outlook::Outlook;
use crate::view::primer::Primer;
use crate::view::{Card, Choice, Forecast, Intent, Marker, Piece, PieceId, Plot, Position, Preview, Summary, Zones};
use crate::{BySide, Side, Turn};

impl Position for Battle {
    fn turn(&self) -> Turn {
        self.whose_turn()
    }

    fn summary(&self) -> Summary {
        let deploying = self.phase == Phase::Deployment;
        Summary {
            bound: self.bound,
            bound_limit: self.bound_limit(),
            side: self.side,
            pips: self.pips,
            weather: self.weather,
            armies: BySide::new(|side| self.strength(side)),
            deployment_zone: deploying.then(|| self.deployment_zone(self.side)),
            palisades_left: if deploying { self.palisades_left(self.side) } else { 0 },
            paces_per_bw: self.rules().paces_per_bw,
        }
    }

    fn summary_for(&self, known: BySide<bool>) -> Summary {
        let armies = BySide::new(|side| if known[side] { self.strength(side) } else { self.apparent_strength(side) });
        Summary { armies, ..self.summary() }
    }

    fn commanding(&self) -> Option<(Side, &str)> {
        self.command_in_hand().map(|it| (self.side, it.name.as_str()))
    }

    fn plot(&self, known: BySide<bool>) -> Plot {
        self.plot_for(known)
    }

    fn pieces(&self) -> Vec<Piece> {
        let piece = |element: &Element| {
            let profile = self.profile(element.id);
            Piece {
                id: element.id,
                key: self.key(element.id).to_owned(),
                name: self.name(element.id),
                label: self.rules().label(profile.troop),
                side: element.side,
                figure: profile.figure,
                general: profile.general,
                depth: element.depth,
                status: element.status,
                pose: element.is_on_table().then_some(element.pose),
                ready: self.is_ready(element),
                secret: self.is_secret(element.id).then_some(element.command.listed_side()),
                hits: None,
                with: None,
            }
        };
        self.elements.iter().map(piece).collect()
    }

    fn markers(&self) -> Vec<Marker> {
        let markers = self.palisades.iter();
        markers
            .map(|it| Marker {
                side: it.side,
                pose: it.pose,
                length: it.length(),
                ready: self.umpired && it.fence.is_none() || !it.fixed && self.is_deploying(it.side),
            })
            .collect()
    }

    fn choices(&self, selected: &[PieceId]) -> Vec<Choice> {
        let choice = |label: &str, help: &str, order: Order, grave| {
            let judged = self.judge(&order).map_err(|illegal| self.objection(&illegal));
            Choice {
                label: label.into(),
                legal: judged.is_ok(),
                help: judged.err().unwrap_or(help.into()),
                order: self.write_order(&order),
                grave,
            }
        };
        let mut choices = Vec::new();
        match self.phase {
            Phase::Deployment => {
                choices.push(choice("Finish deploying", "Your army stays as it stands.", Order::End, false))
            }
            Phase::Moves => {
                let next = self.next_command(Some(self.acting_command())).map(|it| self.command_name(it));
                let then = next.map_or("Shooting and close combat follow".into(), |it| format!("{it} moves next"));
                choices.push(choice("End moves", &format!("{then}. Unspent PIPs are lost."), Order::End, false));
                if !selected.is_empty() && !self.exits(self.side).is_empty() {
                    let help = "They march off by the marked edge, and are not a loss.";
                    choices.push(choice("Leave the table", help, Order::Exit(selected.into()), false));
                }
                let landing = self.army(self.side).landing;
                if let (&[id], true) = (selected, landing) {
                    choices.push(choice(
                        "Evacuate",
                        "It takes to the boats, and is not a loss.",
                        Order::Evacuate(id),
                        false,
                    ));
                }
                let help =
                    "Your army fights on until it has lost half, but can never withdraw, and is wiped out if beaten.";
                choices.push(choice("Banzai", help, Order::Banzai, true));
                if self.side == Side::Attacker {
                    let help = if landing {
                        "You lose, and every element still ashore is destroyed."
                    } else {
                        "You lose, and keep what is left of your army."
                    };
                    choices.push(choice("Call off", help, Order::CallOff, true));
                }
            }
            _ => {}
        }
        choices
    }

    fn group(&self, piece: PieceId) -> Vec<PieceId> {
        let element = self.element(piece);
        match self.phase {
            _ if self.umpired && element.is_on_table() => self.standing_with(element),
            Phase::Deployment if element.is_on_table() && self.is_deployable(piece) => {
                self.joined(piece, self.troops(element.side).filter(|it| self.is_deployable(it.id))).to_vec()
            }
            Phase::Deployment => vec![piece],
            _ => self.group_of(piece).to_vec(),
        }
    }

    fn preview(&self, intent: &Intent, extending: Option<&str>) -> Preview {
        match intent {
            Intent::Palisade { marker, to, turn } => self.preview_palisade(*marker, *to, *turn),
            Intent::Order(text) => self.preview_order(text),
            _ if intent.pieces().is_empty() => Preview::default(),
            _ if self.phase == Phase::Deployment => self.preview_placing(intent),
            _ => self.preview_exit(intent, extending).unwrap_or_else(|| self.preview_move(intent, extending)),
        }
    }

    fn nudge(&self, intent: &Intent) -> Preview {
        self.preview_nudge(intent)
    }

    fn rulings(&self, selected: &[PieceId]) -> Vec<Choice> {
        self.open_rulings(selected)
    }

    fn outlook(&self, piece: PieceId) -> Outlook {
        self.look_ahead(piece)
    }

    fn primer(&self, own: &[PieceId], enemy: &[PieceId]) -> Primer {
        self.write_primer(own, enemy)
    }

    fn zones(&self, piece: PieceId) -> Zones {
        if !self.element(piece).is_on_table() {
            return Zones::default();
        }
        Zones { control: self.zone_of_control(piece), shooting: self.arc_of_fire(piece), ..Zones::default() }
    }

    fn card(&self, piece: PieceId) -> Card {
        self.element_card(piece)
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

    fn seen_by(&self, side: Side) -> Box<dyn Position> {
        Box::new(self.without_secrets_from(side))
    }
}

impl Battle {
    fn is_ready(&self, element: &Element) -> bool {
        match self.phase {
            _ if element.side != self.side => false,
            Phase::Deployment => self.is_deployable(element.id),
            Phase::Moves => {
                self.is_free_to_move(element.id) && self.cost(&self.group_of(element.id)).pips <= self.pips()
            }
            _ => false,
        }
    }
}
