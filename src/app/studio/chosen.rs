//! What is selected in the studio, and what can be done to any of it.

use gunbai_rules::stored::{Recruit, Scenario};
use gunbai_rules::table::Point;
use gunbai_rules::{Side, edit};

use super::shape::{Shape, unused};
use super::{Draft, ranks};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Chosen {
    #[default]
    Nothing,
    /// With the point of it that was last touched.
    Shape(Shape, Option<usize>),
    Elements(Side, Vec<usize>),
    Palisade(Side, usize),
}

impl Chosen {
    pub fn is_in(&self, scenario: &Scenario) -> bool {
        match self {
            Chosen::Nothing => true,
            Chosen::Shape(shape, point) => point.unwrap_or(0) < shape.line(scenario).len(),
            Chosen::Elements(side, all) => {
                !all.is_empty() && all.iter().all(|&it| it < scenario.armies[*side].elements.len())
            }
            Chosen::Palisade(side, index) => *index < scenario.armies[*side].palisades.len(),
        }
    }

    pub fn holds(&self, side: Side, index: usize) -> bool {
        matches!(self, Chosen::Elements(its, all) if *its == side && all.contains(&index))
    }

    /// Adds an element to those of its side that are chosen, or takes it from them.
    pub fn toggle(&mut self, side: Side, index: usize) {
        match self {
            Chosen::Elements(its, all) if *its == side && all.contains(&index) => all.retain(|&it| it != index),
            Chosen::Elements(its, all) if *its == side => all.push(index),
            _ => *self = Chosen::Elements(side, vec![index]),
        }
    }

    pub fn remove(&mut self, scenario: &mut Scenario) {
        match std::mem::take(self) {
            Chosen::Nothing => {}
            Chosen::Shape(Shape::Terrain(index), _) => drop(scenario.terrain.remove(index)),
            Chosen::Shape(Shape::Area(name), _) => drop(scenario.areas.remove(&name)),
            Chosen::Palisade(side, index) => drop(scenario.armies[side].palisades.remove(index)),
            Chosen::Elements(side, mut all) => {
                all.sort_unstable();
                all.into_iter().rev().for_each(|index| _ = edit::remove(scenario, side, index));
            }
        }
    }

    /// Clockwise.
    pub fn turn(&self, scenario: &mut Scenario, degrees: f64) {
        match self {
            Chosen::Nothing => {}
            Chosen::Shape(shape, _) => shape.transform(scenario, 1.0, degrees),
            Chosen::Elements(side, all) => ranks::turn(scenario, *side, all, degrees),
            Chosen::Palisade(side, index) => {
                let pose = &mut scenario.armies[*side].palisades[*index];
                *pose = pose.turned(degrees).tidied();
            }
        }
    }

    /// Puts a copy beside it, and chooses that. `scenario` is the draft's, to be changed.
    pub fn copy(&mut self, draft: &Draft, scenario: &mut Scenario) {
        match self {
            Chosen::Nothing => {}
            Chosen::Shape(shape, _) => {
                *shape = match shape.clone() {
                    Shape::Terrain(index) => {
                        scenario.terrain.push(scenario.terrain[index].clone());
                        Shape::Terrain(scenario.terrain.len() - 1)
                    }
                    Shape::Area(name) => {
                        let copy = unused(&name, |it| scenario.areas.contains_key(it));
                        scenario.areas.insert(copy.clone(), scenario.areas[&name].clone());
                        Shape::Area(copy)
                    }
                };
                shape.reshape(scenario, |points| points.iter_mut().for_each(|it| *it += Point::new(1.0, -1.0)));
            }
            Chosen::Palisade(side, index) => {
                let all = &mut scenario.armies[*side].palisades;
                all.push(all[*index].slid(1.0).tidied());
                *index = all.len() - 1;
            }
            Chosen::Elements(side, all) => {
                let mut ids = Vec::new();
                for &index in all.iter() {
                    let model = draft.armies[*side].elements[index].clone();
                    let place = model.place.map(|it| it.advanced(-draft.depth(*side, index)).tidied());
                    ids.push(edit::free_id(scenario, *side));
                    let id = ids[ids.len() - 1].clone();
                    edit::add(scenario, *side, Recruit { id, name: None, general: false, place, ..model });
                }
                *self = Chosen::named(scenario, *side, &ids);
            }
        }
    }

    /// An element's index shifts as others are added, and its id does not.
    pub fn named(scenario: &Scenario, side: Side, ids: &[String]) -> Chosen {
        let listed = scenario.armies[side].elements.iter().enumerate();
        Chosen::Elements(side, listed.filter(|(_, it)| ids.contains(&it.id)).map(|(index, _)| index).collect())
    }

    /// Sends the chosen elements to a reserve, or back to the army. A reserve's have no place, and come after the rest.
    pub fn hold_back(&mut self, scenario: &mut Scenario, reserve: Option<u8>) {
        let Chosen::Elements(side, all) = self else { return };
        let (side, elements) = (*side, &mut scenario.armies[*side].elements);
        let ids: Vec<String> = all.iter().map(|&it| elements[it].id.clone()).collect();
        for &index in all.iter() {
            let recruit = &mut elements[index];
            (recruit.reserve, recruit.place) = (reserve, recruit.place.filter(|_| reserve.is_none()));
        }
        elements.sort_by_key(|it| it.reserve);
        *self = Chosen::named(scenario, side, &ids);
    }
}
