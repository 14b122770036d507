//! Two campaigns that differ only in a secret look the same to a rival (3.1, 3.5), and undo reveals nothing.

use gunbai_rules::campaign::{Actor, Event, Ledger};

use crate::story::{ARMY_ATTACKS, FORCE_ATTACKS, IDLE, Story};
use crate::whim::{Whim, campaigns};

const BORDER: &str = "owari oda daimyo,archer 2gunner; mino takeda daimyo,2spearman 3spearman; hida takeda - 3spearman";

#[track_caller]
fn look_alike(stories: [Story; 2], viewer: &str) -> bool {
    let [one, other] = stories.map(|story| {
        let (viewer, ledger) = (story.game.find_clan(viewer).ok(), story.ledger(1));
        let events: Vec<Event> = ledger.events(0, viewer).cloned().collect();
        (story.game.seen_by(viewer), events, story.game.options(), story.game.question(), ledger.can_undo())
    });
    one == other
}

/// Takeda has hidden two ronin, and it is Oda's turn.
fn hidden(more: &str, place: &str) -> Story {
    let story = Story::new(&format!("{BORDER}; koku 1 1; {more}"));
    story.then(&format!("plan levy 1; plan ronin 1; lots 0 1 2; end; hire 2 {place}; end"))
}

#[test]
fn rule_3_1_a_plan_is_secret_until_all_are_made() {
    let stories = |more| ["plan levy 3", "plan ninja 3"].map(|it| Story::new(&format!("koku 3 3; {more}")).then(it));
    assert!(look_alike(stories(""), "takeda") && look_alike(stories(""), "onlooker"));
    assert!(!look_alike(stories(""), "oda") && !look_alike(stories("allies"), "uesugi"));
    assert!(!look_alike(stories("").map(|it| it.then("plan levy 3")), "takeda"));
}

#[test]
fn rule_3_5_ronin_are_secret_until_they_fight() {
    let after = |orders: &str| ["mino", "hida"].map(|it| hidden("", it).then(orders));
    for orders in ["end", ARMY_ATTACKS, &[IDLE; 3].join(";")] {
        assert!(look_alike(after(orders), "oda") && look_alike(after(orders), "onlooker"), "{orders}");
        assert!(!look_alike(after(orders), "takeda"));
    }
    assert!(!look_alike(after(&format!("{ARMY_ATTACKS}; table")), "uesugi"));
}

#[test]
fn rule_3_5_ronin_are_revealed_when_they_move() {
    let ronin_seen = |story: Story| story.game.seen_by(None).units(story.clan("takeda")).to_string().contains("ronin");
    assert!(ronin_seen(hidden("", "mino army").then(IDLE).then("march mino hida")));
    assert!(!ronin_seen(hidden("", "mino").then(IDLE).then("march mino hida")));
    assert!(!ronin_seen(hidden("", "mino").then(IDLE).then("regroup mino daimyo,4spearman,2ronin")));
}

#[test]
fn rule_3_5_ronin_who_shelter_stay_secret() {
    let stories = ["mino", "hida"].map(|it| hidden("castle mino", it).then(ARMY_ATTACKS).then("shelter all"));
    assert!(look_alike(stories, "oda"));
}

fn submit(ledger: &mut Ledger, order: &str) {
    ledger.submit(&ledger.campaign().parse(order).expect("an order"), None).expect("a legal order");
}

#[test]
fn a_persons_own_moves_can_be_undone_one_by_one() {
    let story = Story::new(&format!("{BORDER}; ise oda - gunner"));
    let mut ledger = story.ledger(1);
    let before = ledger.save(None);
    ["march owari ise", "end", "attack mino from owari"].into_iter().for_each(|it| submit(&mut ledger, it));
    ledger.save(None);
    (0..3).for_each(|_| ledger.undo().unwrap());
    assert!(*ledger.campaign() == story.game && ledger.save(None) == before && ledger.undo().is_err());
}

#[test]
fn undo_never_crosses_a_roll_a_reveal_or_a_rivals_order() {
    let can_undo = |more, orders: &str| Story::new(&format!("{BORDER}; {more}")).then(orders).ledger(1).can_undo();
    assert!(can_undo("", FORCE_ATTACKS));
    assert!(!can_undo("", &format!("{FORCE_ATTACKS}; dice")));
    assert!(!can_undo("", &format!("{FORCE_ATTACKS}; dice; call-off")));
    assert!(!can_undo("", IDLE));
    assert!(!can_undo("castle mino", ARMY_ATTACKS));
    assert!(!can_undo("ninja oda", "assassinate takeda mino"));
    assert!(!can_undo("ninja oda", "assassinate takeda mino; roll 1"));
    assert!(!can_undo("koku 1", "plan levy 1"));
}

#[test]
fn whatever_can_be_undone_showed_its_author_nothing_new() {
    for seed in 0..campaigns(20) / 10 {
        let mut whim = Whim::new(seed);
        let mut before = whim.ledger.campaign().clone();
        while whim.step() {
            let step = whim.ledger.steps().last().unwrap();
            if whim.ledger.can_undo() {
                let Actor::Person(clan) = step.actor else { panic!("{step:?} can be undone") };
                let foreseen = before.seen_by(Some(clan)).after(&before.parse(&step.order).unwrap()).unwrap();
                assert!(foreseen.seen_by(Some(clan)) == whim.ledger.campaign().seen_by(Some(clan)), "{seed}: {step:?}");
            }
            before = whim.ledger.campaign().clone();
        }
    }
}
