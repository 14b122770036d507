//! The harness and the opponents, under DBA and DBM.

use gunbai_bots::simulate;
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::registry;
use gunbai_rules::stored::{Rules, Scenario};

use crate::harness::{play_and_check, random_battles};
use crate::staging::{LANDING, bots, bundled, every_scenario, quick_bots, scenario, start};

fn in_both(scenario: &Scenario) -> [Scenario; 2] {
    [Rules::Dba, Rules::Dbm].map(|rules| registry::switch(scenario, rules).expect("it can be switched").scenario)
}

/// With the classes that no battle of DBR turns into.
fn every_class() -> Scenario {
    let classes = "daimyo Kn Cv LH Bd Sp Sp Pk Pk Bw Ax Wb Wb Ps Ps Hd Art Bg";
    let army: String = classes.split(' ').map(|it| format!("(troop: {it:?}),")).collect();
    scenario(&format!(
        "Scenario(format: 1, rules: Dba, generate: Hilly, weather: Roll, bound_limit: 30,
            attacker: (elements: [{army}]), defender: (elements: [{army}]))"
    ))
}

#[test]
fn random_battles_break_no_invariant() {
    let of_dbr = every_scenario().into_iter().filter(|it| it.rules == Rules::Dbr);
    random_battles(&of_dbr.chain([every_class()]).flat_map(|it| in_both(&it)).collect::<Vec<_>>());
}

#[test]
fn every_bot_plays_both() {
    for scenario in [every_class(), scenario(LANDING)].iter().flat_map(in_both) {
        for bot in quick_bots() {
            play_and_check(start(&scenario, bots(bot, "samurai"), 3).as_mut(), &mut Random::new(3, Stream::Batch, 0));
        }
    }
    for scenario in in_both(&Scenario { bound_limit: Some(3), ..bundled("even-10") }) {
        play_and_check(start(&scenario, bots("daimyo", "charge"), 3).as_mut(), &mut Random::new(3, Stream::Batch, 0));
    }
}

#[test]
fn samurai_beats_random_and_charge_in_both() {
    for scenario in in_both(&bundled("even-10")) {
        for (rival, least) in [("random", 0.85), ("charge", 0.55)] {
            let fight = |seats| simulate(&scenario, &seats, 20, 11, None, &|| ()).expect("they are fought");
            let (out, back) = (fight(bots("samurai", rival)), fight(bots(rival, "samurai")));
            let score = (out.wins.attacker + back.wins.defender) as f64 + (out.draws + back.draws) as f64 / 2.0;
            assert!(score / 40.0 >= least, "{score} of 40 against {rival} in {:?}", scenario.rules);
        }
    }
}
