//! No player's pack, and no report of a game in progress, holds the other side's secret.

use gunbai_print::report::Format;
use gunbai_rules::Side;
use gunbai_rules::stored::Seat;

use crate::press::{assert_holds, pages, pdf, played, quick_report, report_text, svg};

/// What the defender hides, in each place where it can be written.
#[derive(Default)]
struct Secret {
    reserves: &'static str,
    commands: &'static str,
    victory: &'static str,
    or_else: &'static str,
    areas: &'static str,
    script: &'static str,
    house_rules: &'static str,
}

const SAKAI: Secret = Secret {
    reserves: r#"(name: "Sakai", when: All([Chance(0.5), Any([Bound(1), InArea(Attacker, "the trap")])]), edge: East, secret: true,
        command: "Tobigasu", elements: [(id: "s1", troop: "daimyo", name: "Sakai Tadatsugu"), (troop: "Wb(S)", count: 5)]),"#,
    commands: r#"(name: "Tobigasu", player: "the latecomer"),"#,
    victory: r#"(winner: Attacker, when: Destroyed("s1")), (winner: Defender, when: Exited(Defender, West, 8)),"#,
    or_else: r#", Engaged("Tobigasu")"#,
    areas: r#""the trap": [(1, 1), (5, 1), (5, 5)], "the signal": [(9, 1), (12, 1), (12, 5)],"#,
    script: r#"script: (name: "x", plan: [(order: Hold, say: "Wait for Sakai."), (when: InArea(Attacker, "the signal"), order: Attack)]),"#,
    house_rules: "Wb: (v_foot: 6),",
};

fn ron(Secret { reserves, commands, victory, or_else, areas, script, house_rules }: &Secret) -> String {
    format!(
        r#"Scenario(format: 1, title: "The ford", generate: Rolling, house_rules: (classes: {{ {house_rules} Bd: (v_foot: 4) }}),
            areas: {{ {areas} "the ford": [(10, 7), (14, 7), (14, 9), (10, 9)] }},
            victory: [{victory} (winner: Attacker, when: Any([InArea(Attacker, "the ford", 2) {or_else}]))],
            attacker: (name: "Takeda", elements: [(troop: "daimyo", at: (12, 13)), (troop: "swordsman", at: (13, 13))]),
            defender: (name: "Oda", {script} commands: [(name: "Nobunaga"), {commands}],
                elements: [(troop: "daimyo", at: (12, 2)), (troop: "gunner", at: (13, 2))],
                reserves: [{reserves} (name: "Baggage guard", when: Bound(9), elements: [(troop: "spearman", count: 2)])]))"#
    )
}

#[test]
fn a_pack_is_the_same_to_the_byte_whatever_the_enemy_hides() {
    let other = Secret {
        reserves: r#"(name: "Honda", when: Bound(3), secret: true, elements: [(troop: "Art")]),"#,
        ..Secret::default()
    };
    let [plain, sakai, other] = [Secret::default(), SAKAI, other].map(|it| ron(&it));
    let pack = pdf(&plain, "Takeda");
    assert_holds(&pages(&pack).concat(), &["Baggage guard", "2 Takeda elements are in “the ford”"]);
    assert_eq!(pages(&pack), pages(&pdf(&sakai, "Takeda")));
    assert!(pack == pdf(&sakai, "Takeda") && pack == pdf(&other, "Takeda"));
    assert!(svg(&plain, "attacker") == svg(&sakai, "attacker"));
}

#[test]
fn the_umpire_and_the_owner_are_told() {
    let told = ["Sakai Tadatsugu", "Warband Wb(S)", "the trap", "Oda is beaten when it has lost 4 of its 10"];
    assert_holds(&pages(&pdf(&ron(&SAKAI), "Oda")).concat(), &told);
    let umpire = pages(&pdf(&ron(&SAKAI), "umpire")).concat();
    assert_holds(&umpire, &told);
    assert_holds(&umpire, &["Not told to Takeda: Takeda wins when s1 is destroyed", "Wait for Sakai."]);
}

#[test]
fn a_condition_that_names_a_secret_is_left_to_the_umpire() {
    let reserve = r#"name: "Takeda", reserves: [(name: "Baba", when: Destroyed("s1"), elements: [(troop: "ronin")])],"#;
    let pack = pages(&pdf(&ron(&SAKAI).replace(r#"name: "Takeda","#, reserve), "Takeda")).concat();
    assert_holds(&pack, &["ronin, by the north edge, when the umpire says so."]);
    assert!(!pack.contains("s1"));
}

#[test]
fn an_army_that_is_all_a_secret_is_not_seen() {
    let ron = r#"Scenario(format: 1, attacker: (elements: [(troop: "ronin")]),
        defender: (reserves: [(when: Bound(2), secret: true, elements: [(troop: "gunner")])]))"#;
    assert_holds(&pages(&pdf(ron, "attacker")).concat(), &["Nothing has been seen of them."]);
}

#[test]
fn printed_on_both_sides_no_sheet_is_shared_and_no_secret_strays() {
    let pages = pages(&pdf(&ron(&SAKAI), "all"));
    let reader = |page: &String| page.rsplit("For ").next().unwrap().split(" ·").next().unwrap().to_owned();
    assert!(pages.chunks(2).all(|sheet| sheet.iter().all(|page| reader(page) == reader(&sheet[0]))));
    let takeda: Vec<&String> = pages.iter().filter(|it| reader(it) == "Takeda").collect();
    assert!(takeda.len() >= 3 && takeda.iter().all(|it| !it.contains("Sakai")));
}

#[test]
fn a_briefing_that_names_a_secret_is_warned_of() {
    let ron = ron(&SAKAI).replace("format: 1,", r#"format: 1, briefing: "Sakai is on his way.","#);
    assert_holds(&pdf(&ron, "Takeda").warnings.concat(), &["the briefing names Sakai"]);
    assert_eq!(pdf(&ron, "Oda").warnings, [""; 0]);
}

#[test]
fn a_report_of_an_unfinished_game_keeps_the_secret_of_a_person_or_a_bot_from_his_rival() {
    // The die of 1 is thrown in secret, for Sakai, who does not come.
    let mut games = [(Secret::default(), "roll 3; end; roll 2"), (SAKAI, "roll 3; end; roll 1; roll 2")]
        .map(|(it, orders)| played(&ron(&it), orders));
    for seat in [Seat::Person, Seat::bot("samurai")] {
        games.iter_mut().for_each(|game| game.set_seat(Side::Defender, seat.clone()));
        for (name, format) in Format::ALL {
            let [plain, sakai] = games.each_ref().map(|game| quick_report(&**game, format));
            assert!(plain == sakai, "{name}");
        }
    }
    games[1].set_seat(Side::Defender, Seat::Person);
    games[1].set_umpired(true);
    assert_holds(&report_text(&*games[1], Format::Html), &["Sakai Tadatsugu"]);
}
