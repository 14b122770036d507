//! One base: a man, a rider or a group.

use crate::Side;
use crate::stored::honour::{Ability, Profile, Prowess, Skill, Warrior};
use crate::table::{Point, Pose};
use crate::view::{PieceId, Status, Token};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Unit {
    pub id: PieceId,
    pub side: Side,
    pub warrior: Warrior,
    pub status: Status,
    /// The centre of his base.
    pub at: Point,
    /// The way he last moved or attacked. No rule asks it.
    pub facing: f64,
    /// With any abilities that he has varied.
    pub profile: Profile,
    /// Those that he has left in this turn.
    pub actions: u8,
    pub blood: u8,
    pub fallen: bool,
    pub unloaded: bool,
    pub cautious: bool,
    /// He has had his one test to stay up.
    pub stood: bool,
    pub skills: Skills,
    /// Of those, a Fort's; and those that are spent for the turn or the battle.
    pub lent: Skills,
    pub played: Skills,
    /// A Training Ground's bonuses, by the face that gave them.
    pub trained: [u8; 4],
}

/// Some skill cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skills(u16);

impl Skills {
    pub fn has(self, skill: Skill) -> bool {
        self.0 >> skill as u16 & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = Skill> {
        Skill::ALL.into_iter().filter(move |it| self.has(*it))
    }

    pub(super) fn with(self, skill: Skill) -> Skills {
        Skills(self.0 | 1 << skill as u16)
    }
}

impl FromIterator<Skill> for Skills {
    fn from_iter<T: IntoIterator<Item = Skill>>(skills: T) -> Skills {
        skills.into_iter().fold(Skills::default(), Skills::with)
    }
}

impl Unit {
    pub(super) fn new(id: PieceId, side: Side, warrior: Warrior, mut profile: Profile, prowess: &Prowess) -> Unit {
        if let Some(varied) = prowess.varied {
            profile.abilities[varied.up as usize] += 1;
            profile.abilities[varied.down as usize] -= 1;
        }
        Unit {
            id,
            side,
            warrior,
            status: Status::InReserve,
            at: Point::ZERO,
            facing: 0.0,
            profile,
            actions: profile.actions,
            blood: 0,
            fallen: false,
            unloaded: false,
            cautious: false,
            stood: false,
            skills: prowess.skills.iter().copied().collect(),
            lent: Skills::default(),
            played: Skills::default(),
            trained: [0; 4],
        }
    }

    /// As he would be, standing there.
    pub fn placed(&self, at: Point) -> Unit {
        Unit { at, status: Status::OnTable, ..*self }
    }

    pub fn is_on_table(&self) -> bool {
        self.status == Status::OnTable
    }

    /// On the table, or still to come.
    pub fn is_in_play(&self) -> bool {
        matches!(self.status, Status::OnTable | Status::InReserve | Status::OffTable)
    }

    pub fn is_spy(&self) -> bool {
        self.warrior == Warrior::Spy
    }

    pub fn is_commoner(&self) -> bool {
        !self.warrior.is_samurai() && !self.is_spy()
    }

    /// The kind that gives him an action.
    pub fn token(&self) -> Token {
        if self.warrior.is_samurai() { Token::Samurai } else { Token::Commoner }
    }

    pub fn men(&self) -> u8 {
        if let Warrior::Group(_, men) = self.warrior { men } else { 1 }
    }

    pub fn radius(&self) -> f64 {
        self.warrior.diameter() / 2.0
    }

    /// Between the edges of their bases.
    pub fn gap(&self, other: &Unit) -> f64 {
        self.at.distance(other.at) - self.radius() - other.radius()
    }

    pub fn ability(&self, ability: Ability) -> u8 {
        self.profile.abilities[ability as usize]
    }

    /// Whether he holds a card, and it is not spent.
    pub fn can_play(&self, skill: Skill) -> bool {
        self.skills.has(skill) && !self.played.has(skill)
    }

    /// 2.9. A Fort's card is beyond the limit.
    pub fn has_room_for_a_card(&self) -> bool {
        let held = self.skills.iter().filter(|it| !self.lent.has(*it)).count();
        self.warrior.is_samurai() && held < self.profile.actions.into()
    }

    /// As views place any base: the middle of the front of the square around it.
    pub fn pose(&self) -> Pose {
        self.pose_at(self.at, self.facing)
    }

    pub(super) fn pose_at(&self, centre: Point, facing: f64) -> Pose {
        Pose::new(centre, facing).advanced(self.radius())
    }
}
