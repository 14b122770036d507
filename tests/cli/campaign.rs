//! `gunbai campaign new`, `run`, `status` and `odds`.

use serde_json::{Value, json};

use super::desk::Desk;

#[test]
fn a_new_campaign_waits_for_its_first_person_and_says_how_to_go_on() {
    let desk = Desk::new();
    let flags = "--clan mori --rivals 2 --bot random --rounds 5 --castles garrisons --weather --first-out --seed 3";
    desk.run(&format!("campaign new war {flags}")).exits(0).prints(&["Mōri is to", "gunbai campaign referee war"]);
    let charter = desk.ledger().header().campaign.clone();
    assert_eq!((charter.clans.len(), charter.rounds, charter.weather, charter.first_out), (3, 5, true, true));
    let state = desk.run("campaign status war --json --provinces").exits(0).json();
    assert_eq!([&state["awaiting"], &state["clan"], &state["clans"][1]["player"]], ["reinforce", "Mōri", "random"]);
    assert_eq!(state["provinces"].as_array().unwrap().len(), 68);
    desk.run("campaign status war --provinces").exits(0).prints(&["koku", "awa_shikoku"]);
}

#[test]
fn two_people_each_hold_a_pair_of_clans() {
    let state = Desk::new().run("campaign new war --clan Oda --clan Hojo --rivals 0 --json").exits(0).json();
    let clans = state["clans"].as_array().unwrap();
    assert_eq!(clans.iter().map(|it| &it["player"]).collect::<Vec<_>>(), ["person"; 4]);
    assert_eq!([&clans[0]["name"], &clans[2]["name"]], ["Oda", "Hōjō"]);
}

#[test]
fn a_campaign_that_cannot_be_played_leaves_no_file() {
    let desk = Desk::new();
    for (flags, code, complaint) in [
        ("--rivals 0", 2, "two to five players, not 1"),
        ("--rivals 5", 2, "two to five players, not 6"),
        ("--rounds 0", 2, "--rounds"),
        ("--rivals 1 --bot random --bot charge", 2, "seats for 1"),
        ("--clan Takada", 1, "did you mean `Takeda`?"),
        ("--clan Oda --clan oda", 1, "named twice"),
        ("--bot samuri", 1, "did you mean `samurai`?"),
        ("--rules Chess", 1, "does not play `Chess`"),
        ("--map ford.ron", 1, "not a map"),
    ] {
        desk.run(&format!("campaign new war {flags}")).exits(code).complains(&[complaint]);
        assert!(!desk.path("war").exists(), "{flags}");
    }
}

#[test]
fn the_same_seed_runs_the_same_campaign() {
    let desk = Desk::new();
    let line = "campaign run --players 3 --seed 7 --bot charge --rounds 2";
    let told = desk.run(line).exits(0).prints(&["Seed 7", "Round 2: Summer", "It took 2 rounds"]);
    assert_eq!(told.out, desk.run(&format!("{line} --save war")).exits(0).out);
    let end = desk.run(&format!("{line} --json --save war")).exits(0).json();
    let keys: Vec<&String> = end.as_object().unwrap().keys().collect();
    assert_eq!(keys, ["seed", "winner", "rounds", "table_battles", "dice_battles"]);
    assert_eq!([&end["seed"], &end["rounds"]], [7, 2]);
    assert_eq!(desk.run("campaign status war --json").exits(0).json()["winner"], end["winner"]);
    desk.run("campaign run --players 6").exits(2);
}

#[test]
fn only_a_clan_is_shown_its_own_secrets() {
    let desk = Desk::new();
    desk.run("campaign new war --clan Oda --clan Takeda --clan Uesugi --rivals 0 --seed 1").exits(0);
    desk.orders("campaign referee war", "steward round; steward round; steward round; plan ronin 7").exits(0);
    let plan =
        |flags| desk.run(&format!("campaign status war --json {flags}")).exits(0).json()["clans"][0]["plan"].clone();
    assert_eq!([plan(""), plan("--clan takeda")], [Value::Null, Value::Null]);
    assert_eq!(plan("--clan oda")["ronin"], 7);
    desk.run("campaign status war --clan Hojo").exits(1).complains(&["Oda, Takeda, Uesugi"]);

    let hiring = desk.orders("campaign referee war --json", "plan levy 7; plan levy 7; end; end; options").exits(0);
    let hired = desk.orders("campaign referee war", hiring.all("options")[0][0].as_str().unwrap()).exits(0);
    assert!(!hired.out.contains("hides") && !desk.run("replay war").exits(0).out.contains("hides"));
    let sees_ronin = |flags| {
        let state = desk.run(&format!("campaign status war --provinces --json {flags}")).json();
        state["provinces"].to_string().contains("ronin")
    };
    assert_eq!(["", "--clan takeda", "--clan oda"].map(sees_ronin), [false, false, true]);
}

#[test]
fn the_odds_of_a_dice_battle_are_exact() {
    let desk = Desk::new();
    for (flags, [attacker, defender, neither]) in [
        ("--attacker 2gunner,3spearman --defender daimyo,2swordsman", [0.9135, 0.0865, 0.0]),
        ("--attacker spearman --defender spearman", [0.4, 0.4, 0.2]),
        ("--attacker spearman --defender Spearman --naval", [0.2667, 0.6, 0.1333]),
    ] {
        let odds = desk.run(&format!("campaign odds {flags} --json")).exits(0).json();
        assert_eq!(odds, json!({ "attacker": attacker, "defender": defender, "neither": neither }));
    }
    desk.run("campaign odds --attacker archer --defender spearman").exits(0).prints(&["75.00%"]);
}

#[test]
fn odds_are_given_up_to_the_largest_side_that_the_rules_allow() {
    let desk = Desk::new();
    let most = "daimyo,9archer,10spearman,18ronin";
    desk.run(&format!("campaign odds --attacker {most} --defender {most},5ronin")).exits(0);
    for (units, complaint) in [
        ("21spearman", "at most 20"),
        ("99999999999gunner", "too many"),
        ("2daimyo", "one daimyo"),
        ("2spearman,2ronin", "at most 1"),
        ("none", "nobody"),
        ("guner", "did you mean `gunner`?"),
    ] {
        desk.run(&format!("campaign odds --attacker {units} --defender archer")).exits(1).complains(&[complaint]);
    }
}

#[test]
fn a_long_chance_is_not_rounded_to_a_certainty() {
    let odds = Desk::new().run("campaign odds --attacker 4archer --defender spearman").exits(0);
    assert!(!odds.prints(&[">99.99%", "<0.01%"]).out.contains("100.00%"));
}
