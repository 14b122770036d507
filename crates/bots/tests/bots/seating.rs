//! Who is asked for an order, and when.

use gunbai_bots::{Brief, advance, seat};
use gunbai_rules::stored::{Actor, Seat};
use gunbai_rules::{Author, BySide, Prompt, Side, Turn};

use crate::staging::{PALISADES, Story, bots, bundled, play_out, scenario, start};

#[test]
fn a_bot_is_seated_by_its_name_in_any_case() {
    assert_eq!(seat("SAMURAI"), Some(Seat::bot("samurai")));
    assert_eq!(seat("shogun"), None);
}

#[test]
fn an_unknown_bot_in_a_save_plays_as_samurai() {
    let [stranger, samurai] = ["shogun", "samurai"].map(|bot| {
        let mut game = start(&bundled("even-10"), bots(bot, "charge"), 3);
        play_out(game.as_mut());
        game.save().lines().skip(1).collect::<String>()
    });
    assert!(stranger == samurai);
}

#[test]
fn the_bots_wait_for_a_person() {
    let mut game = start(&scenario(PALISADES), BySide { attacker: Seat::Person, defender: Seat::bot("samurai") }, 1);
    play_out(game.as_mut());
    assert_eq!(game.position().turn(), Turn::Player(Side::Attacker, Prompt::Deployment));
    assert_eq!(Brief::new(game.as_ref(), Side::Defender).decide(), None);
}

#[test]
fn the_bots_wait_for_manual_dice() {
    let mut story = Story::new(r#"elements: [(troop: "ronin", at: (12, 3))]"#, r#"(troop: "ronin", at: (12, 13))"#);
    assert_eq!(advance(story.game.as_mut()), Ok(false));
    story.orders("roll 1");
    assert_eq!(story.game.actor(2), Some(Actor::Bot(Side::Attacker)));
}

#[test]
fn samurai_finishes_a_persons_deployment_on_another_thread() {
    let mut game = start(&scenario(PALISADES), BySide::new(|_| Seat::Person), 1);
    for order in ["place d7 at 12,5", "palisade at 12,5", "palisade at 4.5,4.6"] {
        game.submit(order, Author::Person).unwrap();
    }
    for _ in 0..20 {
        let brief = Brief::new(game.as_ref(), Side::Defender);
        let Some(decision) = std::thread::spawn(|| brief.decide()).join().unwrap() else { break };
        game.submit(&decision.order, Author::Person).unwrap();
    }
    assert_eq!(game.position().turn(), Turn::Player(Side::Attacker, Prompt::Deployment));
}
