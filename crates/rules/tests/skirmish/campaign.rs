//! 1.4, 1.6, 1.7 and 2.9: a battle goes from a ledger to the table, is played there, and comes back.

use gunbai_rules::honour::campaign::{Charter, Entry, Estate, Ledger, PlayerId, Post, Report, Term, Toll};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::Territory::*;
use gunbai_rules::stored::honour::{Mission, Skill, Warrior};
use gunbai_rules::{BySide, Side};

use crate::story::Story;

const PLAYERS: BySide<PlayerId> = BySide { attacker: PlayerId(0), defender: PlayerId(1) };

fn enter(ledger: &mut Ledger, entry: Entry) {
    ledger.enter(entry, "2027-01-08".parse().expect("a date")).expect("a fair entry");
}

/// What is left to a player who is three territories ahead, with a retained Dishonour card, after these first rolls.
fn after(rolls: &str) -> Estate {
    let charter = Charter { title: "Winter".into(), varied: false, term: Term::default() };
    let mut ledger = Ledger::new(charter, 1).expect("a charter");
    for (player, name, held) in
        [(PLAYERS.attacker, "Ann", [Fort, Spies, Shrine]), (PLAYERS.defender, "Bob", [Swamp; 3])]
    {
        enter(&mut ledger, Entry::Join { name: name.into(), clan: None, seat: Seat::Person });
        held[..2].iter().for_each(|it| enter(&mut ledger, Entry::Roll { player, dice: Some(it.dice()) }));
        enter(&mut ledger, Entry::Choose { player, territory: held[2] });
    }
    for _ in 0..3 {
        let sides = BySide { attacker: Toll { dishonoured: true, ..Toll::default() }, defender: Toll::default() };
        let report = Report { winner: Some(Side::Attacker), sides };
        enter(&mut ledger, Entry::Played { players: PLAYERS, report, rematch: true });
        enter(&mut ledger, Entry::Roll { player: PLAYERS.attacker, dice: Some(Swamp.dice()) });
    }
    enter(&mut ledger, Entry::Pair { players: PLAYERS, mission: Some(Mission::Clash) });
    let mut scenario = ledger.handoff(4).expect("a battle").scenario;
    scenario.first = Side::Attacker;

    let mut story = Story::start(&scenario);
    assert_eq!(story.battle().force(Side::Defender).last().map(|it| it.warrior), Some(Warrior::Sergeant));
    story.awaits("honour", 4).orders(rolls).orders("take drillmaster").umpire("next");
    story.orders("roll fate; roll nimble; choose a1").umpire("result defender");
    let outcome = ledger.outcome(&*story.game).expect("a result");
    enter(&mut ledger, outcome);
    ledger.books().estate(PLAYERS.attacker)
}

#[test]
fn the_ledger_takes_the_new_card_the_shrine_and_the_spy_from_the_table_but_not_the_forts_card() {
    for (rolls, dishonour, spies) in
        [("roll 1 1 1 0; roll 1", 0, 1), ("roll 1 1 0 0; roll 1", 1, 1), ("roll 1 1 1 0; roll X", 1, 0)]
    {
        let estate = after(rolls);
        assert_eq!((estate.realm.dishonour, estate.realm.holds(Spies)), (dishonour, spies), "{rolls}");
        assert_eq!(estate.cards(Post::Hero), [Skill::Nimble]);
    }
}
