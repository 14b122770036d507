//! An order as text that reads back as the same order.

use std::fmt::Write;

use crate::dbx::{Battle, Group, Leg, Order};
use crate::table::Pose;

impl Battle {
    pub fn write_order(&self, order: &Order) -> String {
        let pose = |pose: &Pose| format!("{},{} facing {}", pose.at.x, pose.at.y, pose.facing());
        let keys = |group: &Group| group.iter().map(|&id| self.key(id)).collect::<Vec<_>>().join(",");
        match order {
            Order::Place(places) => places
                .iter()
                .fold("place".to_owned(), |text, (id, at)| format!("{text} {} at {}", self.key(*id), pose(at))),
            Order::Palisade(None, at) => format!("palisade at {}", pose(at)),
            Order::Palisade(Some(index), at) => format!("palisade {} at {}", index + 1, pose(at)),
            Order::Lift(index) => format!("lift {}", index + 1),
            Order::Move(movers, legs) => {
                let mut text = format!("move {}", keys(movers));
                for leg in legs {
                    // Writing to a string cannot fail.
                    let _ = match leg {
                        Leg::Forward(distance) => write!(text, " forward {distance}"),
                        Leg::Back(distance) => write!(text, " back {distance}"),
                        Leg::Wheel(hand, degrees) => write!(text, " wheel {} {degrees}", hand.name()),
                        Leg::Slide(hand, distance) => write!(text, " slide {} {distance}", hand.name()),
                        Leg::To(at) => write!(text, " to {}", pose(at)),
                        Leg::Road(distance) => write!(text, " road {distance}"),
                    };
                }
                text
            }
            Order::Charge(id, enemy, face) => format!("charge {} {} {}", self.key(*id), self.key(*enemy), face.name()),
            Order::Evacuate(id) => format!("evacuate {}", self.key(*id)),
            Order::Exit(movers) => format!("exit {}", keys(movers)),
            Order::Banzai => "banzai".into(),
            Order::CallOff => "call-off".into(),
            Order::End => "end".into(),
            Order::Fight(id) => format!("fight {}", self.key(*id)),
            Order::Roll(dice) => dice.iter().fold("roll".to_owned(), |text, die| format!("{text} {die}")),
        }
    }
}
