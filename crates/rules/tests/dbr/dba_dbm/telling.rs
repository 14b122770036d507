//! What a player is told comes from his own system's tables.

use gunbai_rules::stored::Rules;
use gunbai_rules::view::primer::Primer;
use gunbai_rules::view::{Cue, PieceId, Position};
use gunbai_rules::{Author, BySide, registry};

use super::{DBA, DBM};
use crate::sketch::{self, Frame};
use crate::story::Story;

const ARMIES: &str = "a1 daimyo 5,2 0; a2 spearman 6,2 0; a3 gunner 7,2 0; d1 ronin 5,12 180; Wood 15,5 18,8";

fn words(primer: &Primer) -> String {
    primer.topics.iter().flat_map(|it| &it.rules).map(|(lead, words)| format!("{lead} {words}\n")).collect()
}

#[track_caller]
fn assert_tells(text: &str, told: &[&str], untold: &[&str]) {
    told.iter().for_each(|it| assert!(text.contains(it), "no `{it}` in {text}"));
    untold.iter().for_each(|it| assert!(!text.contains(it), "`{it}` in {text}"));
}

#[test]
fn a_generals_card_has_his_systems_rules() {
    let card = |rules| format!("{:?}", Story::on_table(&format!("{rules}; {ARMIES}")).ask(|it| it.card(PieceId(0))));
    assert_tells(&card(DBA), &["a1 · Cavalry · Cv", "400p; bad going 200p", "1200p", "If he falls"], &["he fights"]);
    assert_tells(
        &card(DBM),
        &["Fast Knights · Kn(F)", "200p; bad going 150p", "he fights", "Pursues"],
        &["If he falls"],
    );
}

#[test]
fn a_players_page_has_only_his_systems_rules() {
    let page = |rules| {
        let story = Story::on_table(&format!("{rules}; {ARMIES}"));
        words(&story.ask(|it| it.primer(&[0, 1, 2].map(PieceId), &[PieceId(3)])))
    };
    let dba = ["its general or 4", "Blades and Spears fighting in bad going", "Spears against Knights or Spears"];
    assert_tells(&page(DBA), &dba, &["arching", "grade", "a third of", "Lancers", "if he is in close combat"]);
    assert_tells(&page(DBM), &["Marching", "grade (I)", "a third of", "by Knights in the open"], &["Lancers", "Shot"]);
}

#[test]
fn a_house_rule_is_told_against_the_systems_own_number() {
    let story = Story::on_table(&format!("{DBA}; house_rules: (classes: {{Sp: (v_foot: 5)}}); {ARMIES}"));
    let told = story.ask(|it| it.primer(&[PieceId(1)], &[PieceId(3)]).house_rules);
    assert_eq!(told, ["Spears against foot: +5 (usually +4)."]);
}

#[test]
fn the_reference_has_every_class_and_rule() {
    let reference = |rules| registry::system(rules).reference();
    assert_eq!([Rules::Dbr, Rules::Dba, Rules::Dbm].map(|it| reference(it).troops.rows.len()), [12, 13, 13]);
    assert_eq!(reference(Rules::Dba).troops.rows[0], ["Knights", "Kn", "300p", "200p", "400p", "+3", "+4", ""]);
    let dba = ["Pikes (+3) against any but Cavalry", "Psiloi lined up behind", "Blades, Spears, Pikes.", "A river"];
    assert_tells(&words(&reference(Rules::Dba)), &dba, &["grade"]);
}

#[test]
fn a_battle_lost_with_its_general_says_so() {
    let sketch = format!("{DBA}; a1 Bd 5,8 0; d1 Bw 5,8 180 general; d2 Bd 9,15 180");
    let mut game = sketch::start(&sketch::scenario(&sketch, Frame::TABLE), None);
    assert!(game.position().plot(BySide::new(|_| true)).aims[0].1.contains("has lost its general or 4"));
    ["roll 6", "end", "roll 6 1"].into_iter().for_each(|order| game.submit(order, Author::Person).unwrap());
    let last = game.tell(game.steps() - 1).unwrap().cues.pop();
    assert!(matches!(last, Some(Cue::Say { text, .. }) if text.ends_with("has lost its general, and is beaten")));
}
