//! A battle goes out to Gunbai's table, and comes back.

use gunbai_rules::honour::campaign::{Awaited, Entry, Keepsake, Ledger, Post, Report, Toll, Trial};
use gunbai_rules::honour::skirmish::{Aftermath, Legacy};
use gunbai_rules::stored::honour::Skill::*;
use gunbai_rules::stored::honour::Territory::*;
use gunbai_rules::stored::{Rules, Seat};
use gunbai_rules::{Author, BySide, Match, Side, Terms, read, registry, write};

use crate::club::*;

fn veteran() -> Club {
    let mut club = Club::of(&["spies, shrine, mine", SWAMPS, SWAMPS]);
    club.beats_with(ANN, CHO, "XX", Toll { dishonoured: true, ..keeping(&[(Post::Hero, Tough)]) });
    (0..2).for_each(|_| club.beats(ANN, CHO, "XX"));
    club.begin(ANN, BOB);
    club
}

/// An umpire declares it.
fn finished(ledger: &Ledger, battle: u32, result: &str) -> Box<dyn Match> {
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 1, manual_dice: false };
    let mut game = registry::start(&ledger.handoff(battle).unwrap().scenario, terms).unwrap();
    game.set_umpired(true);
    game.submit(result, Author::Person).unwrap();
    game
}

#[test]
fn the_scenario_has_each_realm_force_and_card_and_the_free_sergeant() {
    let club = veteran();
    let handoff = club.ledger.handoff(4).unwrap();
    let (scenario, BySide { attacker, defender }) = (&handoff.scenario, &handoff.scenario.armies);
    assert_eq!((scenario.rules, scenario.table.width, attacker.name.as_str()), (Rules::TestOfHonour, 18.0, "Ann"));
    assert_eq!(attacker.realm.territories, [Spies, Shrine, Mine, Swamp, Swamp, Swamp]);
    assert_eq!((attacker.realm.dishonour, &attacker.elements[0].prowess.skills[..]), (1, &[Tough][..]));
    assert_eq!(defender.elements.len(), club.books()[BOB].force.warriors().len() + 1);
    assert_eq!(defender.elements.last().unwrap().troop, "sergeant");
    assert_eq!(&read::scenario(write::scenario(scenario).as_bytes()).unwrap(), scenario);
    assert_eq!(registry::ruler(scenario).say(scenario.table.width).trim_end_matches(|it: char| !it.is_numeric()), "36");
    handoff.start().unwrap();
}

#[test]
fn an_aftermath_is_the_result_and_a_person_chooses_among_new_cards() {
    let mut club = veteran();
    let new_cards = vec![("a1".into(), vec![Nimble, Resolute]), ("a2".into(), vec![KeenEye])];
    let sides = BySide {
        attacker: Legacy { new_cards, dishonour: 2, spies_caught: 1 },
        defender: Legacy { dishonour: 3, ..Legacy::default() },
    };
    club.enter(Entry::Aftermath { battle: 4, aftermath: Aftermath { winner: Some(Side::Defender), sides } });
    assert_eq!((club.held(ANN).contains(&Spies), club.dishonour(ANN), club.dishonour(BOB)), (false, 1, 1));
    let choice = Awaited::Card { player: ANN, battle: 4, post: Post::Hero, cards: vec![Nimble, Resolute] };
    assert_eq!(club.books().awaited_of(ANN), [choice]);
    club.refuses(Entry::Pair { players: pair(ANN, CHO), mission: None }, "has a card to choose");
    let keep = |skill| Entry::KeepCard { player: ANN, card: Keepsake { post: Post::Hero, skill } };
    club.refuses(keep(BattleCry), "did not draw Battle Cry");
    club.enter(keep(Resolute));
    club.refuses(keep(Nimble), "no cards to choose from");
    let estate = club.books().estate(ANN);
    assert_eq!((estate.cards(Post::Hero), estate.cards(Post::Second)), (&[Tough, Resolute][..], &[KeenEye][..]));
}

#[test]
fn a_side_that_ends_with_no_dishonour_retains_none() {
    let mut club = veteran();
    club.enter(Entry::Aftermath { battle: 4, aftermath: Aftermath { winner: None, sides: BySide::default() } });
    assert_eq!(club.dishonour(ANN), 0);
}

#[test]
fn only_a_finished_skirmish_of_this_campaign_is_taken_and_only_once() {
    let mut club = veteran();
    let unfinished = club.ledger.handoff(4).unwrap().start().unwrap();
    assert!(club.ledger.outcome(&*unfinished).unwrap_err().0.contains("not over"));
    let game = finished(&club.ledger, 4, "result defender");
    assert!(Club::seeded(2).ledger.outcome(&*game).unwrap_err().0.contains("not a battle of this campaign"));
    club.enter(club.ledger.outcome(&*game).unwrap());
    assert_eq!(club.books().battle(4).unwrap().winner(), Some(BOB));
    assert!(club.ledger.outcome(&*game).unwrap_err().0.contains("already has its result"));
}

#[test]
fn the_fallen_return_for_the_next_battle() {
    let mut club = veteran();
    let handoff = club.ledger.handoff(4).unwrap();
    let mut game = handoff.start().unwrap();
    game.set_umpired(true);
    for call in ["place a2 at 5,1 a4 at 7,1", "remove a2", "remove a4", "result draw"] {
        game.submit(call, Author::Person).expect(call);
    }
    assert_eq!(game.position().summary().armies.attacker.lost, 2.0);
    club.enter(club.ledger.outcome(&*game).unwrap());
    let next = club.begin(ANN, BOB);
    let next = club.ledger.handoff(next).unwrap();
    assert_eq!(next.scenario.armies.attacker.elements, handoff.scenario.armies.attacker.elements);
}

#[test]
fn a_spy_is_not_rolled_for_twice() {
    let mut club = veteran();
    club.enter(club.trial(Trial::Spy, "X"));
    assert!(club.ledger.handoff(4).unwrap_err().0.contains("first rolls"));
}

#[test]
fn an_unfinished_skirmish_is_kept_with_the_ledger_until_its_result() {
    let mut club = veteran();
    let mut game = club.ledger.handoff(4).unwrap().start().unwrap();
    game.roll().unwrap();
    club.ledger.keep_table(4, &*game);
    club.join("Dai");
    let text = club.ledger.save();
    assert_eq!(Ledger::open(&text).unwrap().ledger.resume(4).unwrap().save(), game.save());
    let torn = Ledger::open(&text[..text.len() - 5]).unwrap();
    assert_eq!(
        (torn.torn_line, torn.ledger.resume(4).unwrap().steps()),
        (Some(text.lines().count()), game.steps() - 1)
    );
    club.enter(Entry::Result { battle: 4, report: Report::default() });
    assert!(!club.ledger.save().contains("\"table\""));
}
