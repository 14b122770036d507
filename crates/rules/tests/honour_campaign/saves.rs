//! The ledger as text.

use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::honour::campaign::{Entry, Ledger, Report, counsel};

use crate::club::*;
use crate::promises::campaign;

#[test]
fn a_reopened_ledger_has_the_same_dice_to_come() {
    let mut club = Club::of(&[SWAMPS]);
    let mut reopened = Club { ledger: Ledger::open(&club.ledger.save()).unwrap().ledger, today: club.today };
    for club in [&mut club, &mut reopened] {
        let player = club.join("Bob");
        (0..2).for_each(|_| club.enter(Entry::Roll { player, dice: None }));
    }
    assert_eq!(club.ledger.save(), reopened.ledger.save());
}

#[test]
fn opening_applies_facts_and_does_not_judge_them_again() {
    let text = Club::of(&["swamp, swamp, mine"]).ledger.save().replace("\"Mine\"", "\"Castle\"");
    assert_eq!(Ledger::open(&text).unwrap().ledger.books().estate(ANN).realm.territories[2].name(), "Castle");
}

#[test]
fn a_torn_last_line_is_reported_and_any_other_damage_is_refused_with_its_line() {
    let text = Club::of(&[SWAMPS]).ledger.save();
    let opened = Ledger::open(&text[..text.len() - 9]).unwrap();
    assert_eq!((opened.torn_line, opened.ledger.lines().len()), (Some(5), 3));
    let damage = |from, to| Ledger::open(&text.replacen(from, to, 1)).err().unwrap().to_string();
    assert!(damage("\"first\":0", "\"first\":7").starts_with("line 3: this entry names a player who has not joined"));
    assert!(damage("2027-01-08", "2027-13-08").starts_with("line 2: "));
    assert!(damage("\"format\":1", "\"format\":9").contains("update Gunbai"));
}

#[test]
fn no_damage_makes_it_panic() {
    let (club, mut opened) = (campaign(3, 120, |_| ()), 0);
    let text = club.ledger.save();
    let digits: Vec<usize> = text.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
    for seed in 0..300 {
        let (mut random, mut text) = (Random::new(seed, Stream::Batch, 0), text.clone());
        let at = *random.pick(&digits).unwrap();
        text.replace_range(at..=at, random.pick(&["0", "1", "2", "9", "255", "4294967295", "-1"]).unwrap());
        let mut lines: Vec<&str> = text.lines().collect();
        let [one, other] = [(); 2].map(|()| 1 + random.below(lines.len() - 1));
        match seed % 4 {
            0 => _ = lines.remove(one),
            1 => lines.swap(one, other),
            2 => lines.insert(other, lines[one]),
            _ => {}
        }
        let Ok(mut ledger) = Ledger::open(&lines.join("\n")).map(|it| it.ledger) else { continue };
        opened += 1;
        let books = ledger.books().clone();
        _ = (ledger.history(), books.standings(club.today));
        for battle in books.pending().map(|it| it.number) {
            _ = (books.briefing(battle), ledger.handoff(battle));
            _ = ledger.enter(Entry::Result { battle, report: Report::default() }, club.today);
        }
        for awaited in books.awaited() {
            books.question(&awaited);
            _ = counsel::answer(&books, &awaited).map(|it| ledger.enter(it, club.today));
        }
    }
    assert!(opened > 50, "only {opened} opened");
}
