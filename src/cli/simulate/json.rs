//! A study for other programs.

use gunbai_bots::fairness::{End, Fate, Heat, Sample};
use gunbai_bots::interval;
use gunbai_rules::Side;
use gunbai_rules::stored::Ending;
use serde_json::{Value, json};

use super::Findings;
use crate::cli::numbers::rounded;

impl Findings {
    pub(super) fn json(&self, seconds: f64) -> Value {
        let (study, tally) = (&self.study, self.study.tally);
        let range = |count: u64| <[f64; 2]>::from(interval(count as f64, tally.games)).map(rounded);
        let [attacker, defender, draws] = [tally.wins.attacker, tally.wins.defender, tally.draws].map(range);
        let score = <[f64; 2]>::from(tally.interval()).map(rounded);
        let fate = |it: &Fate| json!({ "id": it.key, "side": it.side, "survives": rounded(study.survival(it)) });
        let cells = study.heat.cells().map(|(at, dead)| json!([at.x, at.y, dead.attacker, dead.defender]));
        let sample = |it: Sample| {
            json!({
                "seed": it.seed, "winner": winner(it.outcome.winner), "bounds": it.bounds, "losses": it.outcome.losses,
                "command": self.command(&it),
            })
        };
        json!({
            "games": tally.games, "attacker": tally.wins.attacker, "defender": tally.wins.defender, "draws": tally.draws,
            "orders": tally.orders, "seconds": seconds, "seed": self.seed,
            "nightfalls": tally.nightfalls, "objectives": tally.objectives, "bounds": tally.bounds,
            "score": rounded(tally.score()),
            "intervals": { "attacker": attacker, "defender": defender, "draws": draws, "score": score },
            "endings": study.endings().iter().map(end).collect::<Vec<_>>(),
            "lengths": study.lengths(),
            "elements": study.elements.iter().map(fate).collect::<Vec<_>>(),
            "deaths": { "cell": Heat::CELL, "cells": cells.collect::<Vec<_>>() },
            "samples": {
                "typical": study.typical().map(sample),
                "attacker": study.best(Side::Attacker).map(sample),
                "defender": study.best(Side::Defender).map(sample),
            },
        })
    }
}

fn winner(side: Option<Side>) -> String {
    side.map_or("draw".into(), |it| it.to_string())
}

fn end(end: &End) -> Value {
    let mut object = json!({ "winner": winner(end.winner), "ending": end.ending, "games": end.games });
    if let Ending::Objective(line) = end.ending {
        (object["ending"], object["objective"]) = ("objective".into(), line.into());
    }
    object
}
