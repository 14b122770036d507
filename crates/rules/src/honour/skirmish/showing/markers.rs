//! The bag, the markers and the objectives, and how the mission stands.

use crate::condition;
use crate::honour::skirmish::scenery::{middle, skirting};
use crate::honour::skirmish::{Battle, Length, Unit};
use crate::stored::honour::{Mission, Territory};
use crate::table::Outline;
use crate::view::{Objective, Plight, Plot, Reinforcement, Skirmishing, Status, Token};
use crate::words::{possessive, tallied};
use crate::{BySide, Side};

impl Battle {
    pub(super) fn beside_the_table(&self) -> Skirmishing {
        let plight = |it: &Unit| Plight {
            piece: it.id,
            blood: it.blood,
            actions: (it.actions, it.profile.actions),
            fallen: it.fallen,
            unloaded: it.unloaded,
            cautious: it.cautious,
            skills: it.skills.iter().collect(),
        };
        Skirmishing {
            bag: [Token::Samurai, Token::Commoner, Token::Fate].map(|it| (it, self.in_bag(it).min(255) as u8)),
            drawn: self.drawn(),
            plights: self.units.iter().map(plight).collect(),
            dishonour: self.dishonour,
            boons: BySide::new(|side| self.boons(side)),
            objectives: self.objectives().iter().map(|it| self.objective(it)).collect(),
        }
    }

    fn boons(&self, side: Side) -> Vec<(Territory, bool)> {
        use Territory::*;
        let is_of_use = |territory, nth| match territory {
            Temple | Magazine | Scouts | Castle => Some(nth >= self.used(side, territory)),
            Forest | Fort | TrainingGround => Some(true),
            Shrine | Spies | MainRoad => Some(self.bound == 0),
            Swamp | GamblingHouse | Stables | FarmingVillage | Mine | FriendAtCourt => None,
        };
        let each = Territory::ALL.into_iter().flat_map(|it| (0..self.holds(side, it)).map(move |nth| (it, nth)));
        each.filter_map(|(it, nth)| Some((it, is_of_use(it, nth)?))).collect()
    }

    fn objective(&self, building: &Outline) -> Objective {
        let (men, army) = (self.garrisons(building), |side| &self.army(side).name);
        let (reach, holder, label) = match self.spy() {
            Some(spy) if spy.status == Status::InReserve => (Length::Search, None, "Search here".into()),
            Some(_) => (Length::Search, None, "The spy is out".into()),
            None => (
                Length::Hold,
                self.holder(building),
                Side::BOTH.map(|it| format!("{} {}", army(it), men[it])).join(", "),
            ),
        };
        Objective { at: middle(building), reach: skirting(building, self.rules().length(reach)), holder, label }
    }

    pub(super) fn missions_plot(&self) -> Plot {
        let aim = |side: Side| {
            let (own, enemy) = (&self.army(side).name, &self.army(side.enemy()).name);
            let how = match self.mission() {
                Mission::Clash => format!("by cutting down {} hero", possessive(enemy)),
                Mission::HoldTheVillage => {
                    format!(
                        "with the most men within {} of two of the three buildings when turn {} ends",
                        self.length(Length::Hold),
                        self.bound_limit()
                    )
                }
                Mission::TheSpy => "by finding the spy at a building, and walking him back to its own edge".into(),
            };
            (side, format!("{own} wins {how}."))
        };
        Plot {
            aims: condition::aims(self).into_iter().chain(Side::BOTH.map(aim)).collect(),
            areas: self.setup.areas.iter().map(|(name, it)| (name.clone(), it.points().to_vec())).collect(),
            exits: self.escort.map(|id| self.unit(id).side).map(|it| (it, self.army(it).edge)).into_iter().collect(),
            reserves: Side::BOTH.into_iter().flat_map(|side| self.reinforcements(side)).collect(),
            ..Plot::default()
        }
    }

    /// Those that the player has held back, and each of the scenario's own reserves.
    fn reinforcements(&self, side: Side) -> Vec<Reinforcement> {
        let listed = |it: &Unit| self.recruit(it.id).and_then(|it| it.reserve);
        let mut waiting: Vec<&Unit> = self.force(side).filter(|it| it.status == Status::InReserve).collect();
        waiting.sort_by_key(|it| listed(it));
        let reinforcement = |units: &[&Unit]| {
            let ((edge, gateway), reserve) = (self.gateway(units[0]), self.listed_reserve(units[0]));
            let kinds = tallied(&units.iter().map(|it| it.warrior.word()).collect::<Vec<_>>());
            let when = reserve
                .filter(|_| !self.is_due(units[0]))
                .map(|it| format!(", once {}", condition::clause(self, &it.when, side, false)));
            let test = if self.must_test_to_enter() { " and a test of Wits" } else { "" };
            Reinforcement {
                name: reserve.map_or("Reserve".into(), |it| it.name.clone()),
                side,
                secret: false,
                pieces: units.iter().map(|it| it.id).collect(),
                coming: format!(
                    "{kinds}, by the {} edge, each for an action{test}{}.",
                    edge.name(),
                    when.unwrap_or_default()
                ),
                edge,
                gateway,
            }
        };
        waiting.chunk_by(|a, b| listed(a) == listed(b)).map(reinforcement).collect()
    }
}
