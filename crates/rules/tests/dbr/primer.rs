//! The page of rules that one player is given.

use gunbai_rules::stored::Seat;
use gunbai_rules::table::Point;
use gunbai_rules::view::primer::Primer;
use gunbai_rules::{BySide, Side, Terms, registry};

use crate::sketch::{self, Frame};

fn primer(sketch: &str, side: Side) -> Primer {
    let scenario = sketch::scenario(sketch, Frame { origin: Point::new(12.0, 8.0), angle: 0.0 });
    let terms = Terms { seats: BySide::new(|_| Seat::Person), seed: 0, manual_dice: true };
    let position = registry::start(&scenario, terms).expect("it starts").position_after(0);
    let of = |side| position.pieces().iter().filter(|it| it.side == side).map(|it| it.id).collect::<Vec<_>>();
    position.primer(&of(side), &of(side.enemy()))
}

fn rules(primer: &Primer) -> String {
    primer
        .topics
        .iter()
        .flat_map(|it| &it.rules)
        .map(|(lead, words)| format!("{lead} {words}\n").replace('\u{a0}', " "))
        .collect()
}

#[test]
fn speeds_and_ranges_are_in_the_owners_units() {
    // 1.2: 150 / 150 / 100 (200), and a range of 200p, where 100p is 60 mm.
    let primer = primer(r#"base: (width: "60mm"); a1 gunner 0,0 0; d1 gunner 0,5 180"#, Side::Attacker);
    let rows: Vec<String> = primer.troops.rows.iter().map(|it| it.join("|").replace('\u{a0}', " ")).collect();
    assert_eq!(rows, ["Gunners|Sh(O), Shot|90 mm|90 mm|60 mm|120 mm|+4|+2|120 mm"]);
}

#[test]
fn the_odds_are_those_of_the_combat_table() {
    // 7.4: at 3 against 3, lancers kill on any of 15 wins, and are doubled only by a 5 or 6 against their 1.
    // At a palisade it is 1 against 4: they kill nobody, and are doubled on 6 + 5 + 3 + 1 throws of 36.
    let primer = primer("a1 archer 0,0 0; d1 swordsman 0,5 180; Fence -3,5 3,5", Side::Attacker);
    let cell = |meeting: &str| primer.odds.rows.iter().find(|it| it[1] == meeting).map(|it| it[2].as_str());
    assert_eq!(
        (cell("charging"), cell("storming a palisade"), cell("shooting")),
        (Some("42 : 6"), Some("0 : 42"), None)
    );
}

#[test]
fn only_what_can_come_into_play_is_told() {
    let bare = rules(&primer("a1 swordsman 0,0 0; d1 swordsman 0,5 180", Side::Defender));
    let full = "a1 gunner 0,0 0; d1 archer 0,5 180; Wood 3,0 5,2; River -5,-5 -5,5; Fence -3,2 2,2; weather: Rain";
    let full = rules(&primer(full, Side::Attacker));
    for words in [
        "Shoot once",
        "+2 shot at in a wood",
        "A river",
        "−2 mounted attacking",
        "−1 shooting in rain",
        "grade (F)",
        "Calling off",
    ] {
        assert!(full.contains(words) && !bare.contains(words), "{words}");
    }
    assert!(
        bare.contains(
            "Blades. Beaten: destroyed by Lancers in the open, or by Warband; else recoil. Doubled: destroyed."
        )
    );
}

#[test]
fn house_rules_are_named_and_are_in_every_number() {
    let house =
        "house_rules: (classes: {Bd: (v_foot: 4), Pk: (v_foot: 9)}, modifiers: {Flank: -2}, break_point: (1, 2))";
    let housed = primer(&format!("a1 Bd 0,0 0; d1 Bd 0,5 180; {house}"), Side::Attacker);
    let told = [
        "Blades against foot: +4 (usually +5).",
        "Each flank overlapped or contacted: −2 (usually −1).",
        "An army is beaten on losing: half (usually a third).",
    ];
    assert_eq!(housed.house_rules, told);
    assert!(rules(&housed).contains("−2 each flank") && rules(&housed).contains("has lost half"));
    // 1 + 4 is half of 6 + 4, on one throw of 36.
    assert_eq!(housed.odds.rows[0][1..], ["in the open", "3 : 3"]);
    assert!(primer("a1 Bd 0,0 0; d1 Bd 0,5 180", Side::Attacker).house_rules.is_empty());
}

#[test]
fn the_defender_deploys_first_unless_the_attacker_lands() {
    let deployment = |sketch, side| primer(sketch, side).deployment.map(|it| (it.first, it.palisades));
    assert_eq!(deployment("a1 Bd; d1 gunner", Side::Defender), Some((true, 1)));
    assert_eq!(deployment("landing; a1 Bd; d1 gunner", Side::Attacker), Some((true, 0)));
    assert_eq!(deployment("a1 Bd 0,0 0; d1 gunner", Side::Attacker), None);
}

#[test]
fn night_is_spoken_of_only_if_no_victory_line_ends_the_battle_first() {
    let words = |lines: &str| {
        rules(&primer(&format!("bound_limit: 30; {lines} a1 gunner 0,0 0; d1 gunner 0,5 180"), Side::Attacker))
    };
    assert!(words("").contains("Night falls after 30 bounds"));
    let early = words("victory: [(winner: Defender, when: Bound(12))];");
    assert!(early.contains("settled by the end of bound 12.") && !early.contains("Night"), "{early}");
}
