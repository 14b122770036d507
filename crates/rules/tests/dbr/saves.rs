//! A damaged save is refused or played on, and never panics.

use gunbai_rules::registry;
use gunbai_rules::save::Damage;
use proptest::prelude::*;

use crate::skirmish::{Skirmish, cases};

fn finished(seed: u64) -> String {
    let mut skirmish = Skirmish::new(seed, Some(seed));
    while !skirmish.is_over() {
        skirmish.step();
    }
    skirmish.game.save()
}

fn damage(save: &str) -> Damage {
    registry::open(save).err().expect("this should be refused")
}

/// A save that has just begun, with one more step of this event.
fn with_event(event: &str) -> String {
    let step = format!(r#"{{"actor":"dice","order":"roll 1","events":[{event}]}}"#);
    Skirmish::new(1, None).game.save() + &step + "\n"
}

#[test]
fn an_event_with_an_id_out_of_range_is_refused_with_its_line() {
    let score = |id: &str| format!(r#"{{"element":{id},"die":1,"factor":1,"modifiers":[],"total":2,"fate":"Stands"}}"#);
    let (own, other) = (score("0"), score("ID"));
    for event in [
        r#"{"placed":{"tracks":[{"element":ID,"path":[[1,1,0]]}]}}"#,
        r#"{"moved":{"manner":"fled","tracks":[{"element":ID,"path":[[1,1,0]]}]}}"#,
        r#"{"palisade-placed":{"index":ID,"side":"attacker","pose":[1,1,0]}}"#,
        r#"{"pips-spent":{"elements":[ID],"cost":1,"left":0,"surcharges":[],"near":[]}}"#,
        r#"{"pips-spent":{"elements":[0],"cost":1,"left":0,"surcharges":[],"near":[ID]}}"#,
        r#"{"contacted":{"element":1,"enemy":ID,"face":"front","lined_up":true,"at":[1,1]}}"#,
        r#"{"evacuated":{"element":ID,"at":[1,1]}}"#,
        r#"{"destroyed":{"element":ID,"doom":"doubled","at":[1,1]}}"#,
        r#"{"chosen":{"element":ID}}"#,
        r#"{"shooting-began":{"aims":[[1,ID]]}}"#,
        &format!(r#"{{"fought":{{"scores":[{own},{other}],"at":[1,1]}}}}"#),
        &format!(r#"{{"shot":{{"scores":[{own},{own}],"shooters":[[ID],[]],"at":[1,1]}}}}"#),
    ] {
        assert!(registry::open(&with_event(&event.replace("ID", "0"))).is_ok(), "{event}");
        let Damage { line, cause, .. } = damage(&with_event(&event.replace("ID", "999")));
        assert!(line == 3 && cause.contains("not in the game"), "{event}: {cause}");
    }
    assert_eq!(damage(&with_event(r#"{"palisade-lifted":{"index":999,"side":"attacker"}}"#)).line, 3);
}

#[test]
fn a_newer_format_is_refused_with_both_numbers() {
    let cause = damage(&finished(1).replacen(r#""format":1"#, r#""format":9"#, 1)).cause;
    assert!(cause.contains("format 9") && cause.contains("format 1"), "{cause}");
}

#[test]
fn a_torn_last_line_is_left_out() {
    let save = finished(1);
    let opened = registry::open(&save[..save.len() - 9]).unwrap();
    assert_eq!((opened.torn_line, opened.game.steps()), (Some(save.lines().count()), save.lines().count() - 2));
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn with_any_number_changed_it_is_refused_or_can_be_told_and_played_on(seed: u64) {
        let (save, mut skirmish) = (finished(seed), Skirmish::new(seed, None));
        let lines: Vec<&str> = save.split_inclusive('\n').collect();
        for _ in 0..40 {
            let mut text = lines[..2 + skirmish.random.below(lines.len() - 2)].concat();
            let digits: Vec<usize> = text.match_indices(|it: char| it.is_ascii_digit()).map(|(at, _)| at).collect();
            let at = digits[skirmish.random.below(digits.len())];
            text.replace_range(at..=at, ["0", "9", "-1", "127", "65535", "1e300"][skirmish.random.below(6)]);
            match registry::open(&text) {
                Err(damage) => prop_assert!(damage.line <= text.lines().count()),
                Ok(opened) => {
                    skirmish.game = opened.game;
                    prop_assert!((0..skirmish.game.steps()).all(|step| skirmish.game.tell(step).is_some()));
                    for _ in 0..5 {
                        if !skirmish.is_over() {
                            skirmish.step();
                        }
                    }
                }
            }
        }
    }
}

#[test]
fn a_save_of_more_values_than_any_game_is_refused_before_it_fills_the_memory() {
    let start = Skirmish::new(1, None).game.save();
    let step = |values: &str| format!(r#"{{"actor":"dice","order":"","events":[],"x":[{values}]}}"#) + "\n";
    let (line, many) = (start.lines().count() + 1, "0,".repeat(900_000) + "0");
    let refusal = damage(&(start.clone() + &step(&format!("{many},{many}"))));
    assert!(refusal.line == line && refusal.cause.contains("1000000 values in a line"), "{refusal}");
    assert_eq!(damage(&(start.clone() + &step(&many).repeat(10))).line, line + 8, "the ninth passes eight million");
    assert!(
        registry::open(&(start + &step(&format!(r#""\"{many},{many}""#)))).is_ok(),
        "commas in a text are no values"
    );
}
