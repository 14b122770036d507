//! What a scenario's victory lines ask of a side, whatever the rules.

use gunbai_rules::Side;
use gunbai_rules::stored::{Condition, Scenario, same_name};
use gunbai_rules::table::Point;
use gunbai_rules::view::PieceId;

#[derive(Default)]
pub(crate) struct Aims {
    /// The pieces, of either side, that a line names.
    pub marked: Vec<PieceId>,
    /// The middle of the ground that a line counts units in.
    pub prize: Option<Point>,
    /// It wins if nothing happens.
    pub holds_out: bool,
}

impl Aims {
    pub fn new(scenario: &Scenario, side: Side) -> Aims {
        let mut aims = Aims { holds_out: scenario.holds_out(side), ..Aims::default() };
        for line in &scenario.victory {
            for part in line.when.parts() {
                match part {
                    Condition::Destroyed(key) => {
                        aims.marked.extend(
                            scenario.recruits().position(|it| same_name(&it.1.id, key)).map(|it| PieceId(it as u16)),
                        );
                    }
                    Condition::InArea { area, .. } if aims.prize.is_none() || line.winner == side => {
                        let outline = scenario.areas.iter().find(|it| same_name(it.0, area));
                        aims.prize = outline.map(|(_, it)| it.iter().sum::<Point>() / it.len() as f64);
                    }
                    _ => {}
                }
            }
        }
        aims
    }
}
