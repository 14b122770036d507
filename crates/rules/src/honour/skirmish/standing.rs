//! What a scenario's conditions ask of a skirmish.

use super::rulebook::inches;
use super::{Battle, Length};
use crate::Side;
use crate::condition::{self, Soldier, Standing, Subject};
use crate::stored::{Scenario, same_name};
use crate::table::within;
use crate::view::{PieceId, Status, Strength};

impl Standing for Battle {
    fn scenario(&self) -> &Scenario {
        &self.setup.scenario
    }

    fn bound(&self) -> u16 {
        self.bound
    }

    fn bound_word(&self) -> &'static str {
        "turn"
    }

    /// In bases. A force does not break while it has any.
    fn strength(&self, side: Side) -> Strength {
        let start = self.force(side).count() as f64;
        Strength { start, lost: self.losses(side).into(), break_point: start, banzai: false }
    }

    fn is_near(&self, id: PieceId, enemy: Side, distance: f64) -> bool {
        let unit = self.unit(id);
        unit.is_on_table() && self.troops(enemy).any(|it| within(it.gap(unit), distance))
    }

    /// Nobody is locked in combat, so it is as near as he can stay.
    fn is_engaged(&self, id: PieceId) -> bool {
        self.is_near(id, self.unit(id).side.enemy(), self.rules().length(Length::Apart))
    }

    fn has_lost_general(&self, side: Side) -> bool {
        self.has_lost_its_hero(side)
    }

    fn is_destroyed(&self, key: &str) -> bool {
        self.find(key).is_some_and(|id| self.unit(id).status == Status::Destroyed)
    }

    fn count_in(&self, side: Side, area: &str) -> usize {
        let Some((_, area)) = self.setup.areas.iter().find(|it| same_name(&it.0, area)) else { return 0 };
        self.troops(side).filter(|it| area.includes(it.at)).count()
    }

    fn wing(&self, subject: Subject, name: &str) -> Vec<PieceId> {
        let soldiers = self.force(subject.side).map(|it| Soldier {
            id: it.id,
            general: it.warrior.is_hero(),
            mounted: it.warrior.is_mounted(),
            shoots: it.warrior.missile().is_some(),
        });
        match subject.listed(name) {
            Some(keys) => {
                keys.iter().filter_map(|key| self.find(key)).filter(|&id| self.unit(id).side == subject.side).collect()
            }
            None => condition::arm(self.scenario(), subject.side, soldiers, name),
        }
    }

    fn name_of(&self, key: &str) -> String {
        self.find(key).map_or(key.to_owned(), |id| self.name(id))
    }

    fn measure(&self, bw: f64) -> String {
        inches(bw)
    }
}
