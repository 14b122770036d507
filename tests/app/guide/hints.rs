//! A rule is explained when it first comes up.

use std::collections::BTreeSet;

use egui_kittest::kittest::Queryable;
use gunbai::app::battle::{Battle, Shown};
use gunbai::app::guide::rules::{Rule, raised, topics};
use gunbai::store::{self, Loaded};
use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::{BySide, Terms, registry};

use crate::app::rig::{Rig, lucky_game, puzzle, relaunch};

#[test]
fn whole_battles_bring_up_the_rules_that_they_are_known_for() {
    use Rule::*;
    for (name, known_for) in [
        (
            "tests/fixtures/palisades.ron",
            &[Pips, Group, Shooting, Palisade, CloseCombat, Recoil, Overlap, QuickKill, BreakPoint][..],
        ),
        ("tests/fixtures/landing.ron", &[Landing, ZoneOfControl, Flank, Trapped, Grades]),
        ("mikuni", &[Reserve, Palisade, Pursuit, General, Command]),
        ("okehazama", &[WetWeather, Uphill, Doubled]),
        ("sekigahara", &[Treachery, Shaken]),
        ("nagashino", &[Banzai, River]),
    ] {
        let Ok(Loaded::Scenario(scenario)) = store::load(name.as_ref()) else { panic!("{name} is a scenario") };
        let mut rules = BTreeSet::new();
        for seed in 0..3 {
            let terms = Terms { seats: BySide::new(|_| Seat::bot("samurai")), seed, manual_dice: false };
            let mut battle = Battle::new(registry::start(&scenario, terms).unwrap(), None);
            loop {
                let before = Shown::after(&battle, battle.game.steps());
                if !gunbai_bots::advance(battle.game.as_mut()).unwrap() {
                    break;
                }
                rules.extend(raised(&battle, &battle.game.tell(before.steps).unwrap(), &before));
            }
        }
        assert!(known_for.iter().all(|it| rules.contains(it)), "{name} raised {rules:?}");
        assert_eq!(rules.contains(&Landing), name.ends_with("landing.ron"));
    }
}

/// Swordsmen walk into a paddy, in a game of their own.
fn wade(rig: &mut Rig) {
    let paddy = "terrain: [Paddy(outline: [(9, 3.1), (15, 3.1), (15, 8), (9, 8)])],";
    let scenario =
        puzzle("(troop: \"daimyo\", at: (12, 12))", "(troop: \"swordsman\", general: true, at: (12, 3))", paddy);
    let path = rig.folder.path().join("paddy.gunbai");
    std::fs::write(&path, lucky_game(&scenario).save()).expect("it is written");
    gunbai::app::lobby::load(rig.world(), &path);
    rig.settle();
    rig.drag(Point::new(12.0, 2.75), Point::new(12.0, 3.7));
}

#[test]
fn a_hint_comes_once_until_the_options_bring_it_back_or_stop_it() {
    let is_hinted = |rig: &Rig| rig.shows(Rule::BadGoing.topic().help);
    let mut rig = Rig::at_menu();
    wade(&mut rig);
    assert!(is_hinted(&rig));
    rig.press("Got it");
    assert!(!is_hinted(&rig));

    let mut rig = relaunch(rig);
    wade(&mut rig);
    assert!(!is_hinted(&rig));
    for (options, comes) in [(&["Give every hint again"][..], true), (&["Give every hint again", "Not given"], false)] {
        [&["Menu", "Options"], options, &["Close"]].concat().into_iter().for_each(|it| rig.press(it));
        wade(&mut rig);
        assert_eq!(is_hinted(&rig), comes);
    }
}

#[test]
fn the_help_finds_a_rule_by_any_of_its_words() {
    let mut rig = Rig::at_menu();
    ["Help", "Rules of battle"].into_iter().for_each(|it| rig.press(it));
    assert!(topics().iter().all(|it| rig.shows(it.help)));
    rig.press("Search the rules");
    rig.harness.get_by_label("Search the rules").type_text("SNOW artillery");
    rig.settle();
    let found: Vec<Rule> = topics().iter().filter(|it| rig.shows(it.help)).map(|it| it.rule).collect();
    assert_eq!(found, [Rule::WetWeather]);
}
