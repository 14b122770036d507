//! 2 and 2.1: the troops, deployment, and what a scenario may hold.

use gunbai_rules::messengers::Troop;
use gunbai_rules::stored::Rules;
use gunbai_rules::table::Size;
use gunbai_rules::{Prompt, Side, Turn, read, registry};

use crate::story::{Story, elements, text};

#[test]
fn the_even_scenario_has_the_usual_armies_on_the_usual_table() {
    let story = Story::of(include_str!("../../../../scenarios/messengers-even.ron"));
    for side in Side::BOTH {
        let own = || story.battle().roster().iter().filter(move |it| it.side == side);
        let troops = [Troop::MountedSamurai, Troop::FootSamurai, Troop::Ashigaru, Troop::Messenger, Troop::Tent];
        assert_eq!(troops.map(|troop| own().filter(|it| it.troop == troop).count()), [1, 2, 4, 3, 1]);
        assert!(own().all(|it| it.daimyo == (it.troop == Troop::MountedSamurai)));
    }
    assert_eq!(Story::new("", "").game.header().scenario.table, Size { width: 15.0, depth: 12.0 });
}

#[test]
fn sides_deploy_within_2_bw_of_their_edge_the_defender_first_and_the_attacker_starts() {
    let mut story = Story::new("a1 ashigaru; t tent; m1 messenger", "d1 teppo");
    assert_eq!(story.game.position().turn(), Turn::Player(Side::Defender, Prompt::Deployment));
    story
        .refuses("place d1 at 7,9.9", "within 8\"")
        .refuses("end", "still to be deployed")
        .orders("place d1 at 7,10; end");
    story.refuses("place a1 at 7,2.1", "within 8\"").refuses("place a1 at 1,0.5", "in the way");
    story.refuses("place m1 at 5,1", "stays with his tent").orders("place a1 at 7,2").refuses("end", "tent (t)");
    assert!(story.orders("place t at 7,1; end").piece("m1").is_on_table());
    assert_eq!(story.game.position().turn(), Turn::Player(Side::Attacker, Prompt::Orders));
}

#[test]
fn a_unit_is_eliminated_at_8_hits() {
    for (worn, is_lost) in [(6, false), (7, true)] {
        let mut story = Story::new("a1 ashigaru 7,5", "d1 daimyo 7,7");
        assert_eq!(story.worn("d1", worn).orders("shoot a1 d1; roll 2; roll 1").is_lost("d1"), is_lost);
    }
}

#[test]
fn house_rules_change_the_numbers() {
    let house = "house_rules: (numbers: {Hits: 4}, troops: {Ashigaru: (range: 20, shoots: 1)})";
    let mut story = Story::with("a1 ashigaru 7,2", "d1 teppo 7,7", house);
    assert!(story.orders("shoot a1 d1; roll 2; roll 5").is_lost("d1"));
    let primer = story.game.position().primer(&[story.id("a1")], &[story.id("d1")]);
    assert_eq!(primer.house_rules, ["Ashigaru have the numbers in the table.", "The number “Hits” is 4."]);
}

#[test]
fn what_cannot_be_played_is_refused_with_what_to_change() {
    let one = elements("a1 ashigaru");
    let reserve = format!("{one}], reserves: [(name: \"Late\", when: Bound(3), elements: [(troop: teppo)])");
    let cases = [
        (elements("a1 Bd(O)"), "", "no troop `Bd(O)`", "foot samurai"),
        (elements("a1 tepo"), "", "no troop `tepo`", "did you mean `teppo`?"),
        (elements("a1 daimyo; a2 daimyo"), "", "more than one daimyo", "keep one"),
        (elements("a1 teppo; t tent; u tent"), "", "more than one tent", "keep one"),
        (elements("t tent"), "", "no units", "ashigaru"),
        (elements("a1 teppo; m messenger; n messenger"), "", "no tent", "add a tent"),
        (elements("a1 teppo 5,5; a2 teppo 5.5,5"), "", "cannot stand here", "move it"),
        ("(troop: teppo, general: true)".into(), "", "cannot have the daimyo", "samurai"),
        ("(troop: teppo, count: 61)".into(), "", "do not fit", "fewer"),
        (reserve, "", "no reserves", "`elements`"),
        (one.clone(), "weather: Roll", "throw for the weather", "name the weather"),
        (one.clone(), "victory: [(winner: Attacker, when: Chance(0.5))]", "throw for victory", "leave"),
        (one.clone(), "house_rules: (numbers: {Hitz: 6})", "Hitz", "did you mean `Hits`?"),
        (one.clone(), "house_rules: (numbers: {Hits: 0})", "from 1 to 99", "range"),
        (one.clone(), "house_rules: (troops: {Tent: (speed: 3)})", "not a unit", "leave it out"),
    ];
    for (attackers, fields, cause, cure) in cases {
        let problems = read::scenario(text(&attackers, "(troop: teppo)", fields).as_bytes()).expect_err(cause).list;
        assert!(matches!(&problems[..], [it] if it.cause.contains(cause) && it.cure.contains(cure)), "{problems:#?}");
    }
}

#[test]
fn the_reference_sheet_has_every_unit() {
    let rows = registry::system(Rules::Messengers).reference().troops.rows;
    let row = |name: &str| rows.iter().find(|it| it[0] == name).expect(name)[2..].join(" | ");
    assert_eq!(row("Ashigaru"), "6 in | 12 in, D3 | D3");
    assert_eq!(row("Teppo"), "6 in | 12 in, D3+1 | D3-1");
    assert_eq!(row("Foot samurai"), "6 in | – | D3+1");
    assert_eq!(row("Mounted samurai"), "9 in | – | D3+1");
}
