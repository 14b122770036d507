//! The set-up (2.1).

use gunbai_rules::campaign::{Campaign, Charter, Ledger, Prompt, Stage};
use gunbai_rules::stored::{Clan, Province, Seat};

use crate::sketch::force;
use crate::story::Story;

fn dealt(charter: Charter) -> Story {
    let lots: Vec<String> = (0..charter.map.provinces.len()).map(|it| it.to_string()).collect();
    Story::undealt(charter).then(&format!("lots {}", lots.join(" ")))
}

#[test]
fn rule_2_1_provinces_are_dealt_evenly_with_a_spearman_in_each() {
    for (players, clans, each) in [(2, 4, 17), (3, 3, 22), (4, 4, 17), (5, 5, 13)] {
        let game = dealt(Charter::new(players, &[])).game;
        assert_eq!(game.clans().map(|it| game.realm(it).count()).collect::<Vec<_>>(), vec![each; clans]);
        assert!(game.clans().all(|it| game.units(it) == force(&format!("{each}spearman"))));
    }
}

#[test]
fn rule_2_1_six_reinforcements_then_three_armies_then_koku() {
    let mut story = dealt(Charter::new(3, &[])).then("lots 2 0 1");
    story.refuses("reinforce yamashiro", "cannot be reinforced");
    story.orders("reinforce satsuma; reinforce yamashiro; reinforce hida");
    assert_eq!(story.at("yamashiro"), "oda - 3spearman");
    story.refuses("reinforce satsuma", "with one spearman");
    let mut asked = Vec::new();
    while story.waits() != "oda plan" {
        asked.push(story.waits());
        story.orders(&story.game.notate(&story.game.options()[0]));
    }
    let times_round =
        |key, times| ["uesugi", "oda", "takeda"].repeat(times).into_iter().map(move |it| format!("{it} {key}"));
    assert_eq!(asked, times_round("reinforce", 5).chain(times_round("muster", 3)).collect::<Vec<_>>());
    for clan in story.game.clans() {
        assert_eq!(story.game.units(clan), force("3daimyo,3archer,3swordsman,6gunner,34spearman"));
        assert!(
            story.game.armies(clan).all(|it| it.units == force("daimyo,archer,swordsman,2gunner") && it.level == 1)
        );
        assert_eq!((story.game[clan].koku, story.game.round().number), (7, 1));
    }
}

#[test]
fn rule_2_1_two_players_take_two_allied_clans_each() {
    let charter = Charter::new(2, &[Clan::Mori, Clan::Hojo]);
    assert_eq!([charter.clans[0], charter.clans[2]], [Clan::Mori, Clan::Hojo]);
    let ledger = Ledger::start(charter, &[Seat::Person, Seat::bot("random")], 1).unwrap();
    assert_eq!(ledger.people().map(|it| it.0).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn a_charter_that_cannot_be_played_is_refused() {
    let refusal = |charter| Campaign::new(charter).unwrap_err().0;
    assert!(refusal(Charter::new(1, &[])).contains("three to five"));
    assert!(refusal(Charter::new(6, &[])).contains("three to five"));
    assert!(refusal(Charter::new(3, &[Clan::Oda, Clan::Oda])).contains("named twice"));
    assert!(refusal(Charter { rounds: 0, ..Charter::new(3, &[]) }).contains("from 1 to 200"));
}

#[test]
fn lots_must_name_each_thing_once() {
    let story = dealt(Charter::new(3, &[]));
    ["lots 0 1", "lots 0 1 1", "lots 1 2 3"].into_iter().for_each(|it| story.refuses(it, "each thing once"));
}

#[test]
fn a_larger_map_has_spearmen_enough_to_set_it_up() {
    let mut charter = Charter::new(3, &[]);
    for number in 0..52_u8 {
        let last = charter.map.provinces.last_mut().unwrap();
        let (id, centre) = (format!("isle{number}"), last.centre - gunbai_rules::table::Point::new(0.0, 0.2));
        let isle = Province { id: id.clone(), name: id.clone(), sea: vec![last.id.clone()], centre, ..last.clone() };
        last.sea.push(id);
        charter.map.provinces.push(Province { kanji: String::new(), outline: Vec::new(), ..isle });
    }
    let mut story = dealt(charter).then("lots 0 1 2");
    while !matches!(story.game.stage(), Stage::Ask(_, Prompt::Plan)) {
        story.orders(&story.game.notate(&story.game.options()[0]));
    }
    assert_eq!(story.game.goal(), 62);
}
