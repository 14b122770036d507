//! A save reopens as the same campaign. A damaged one is refused or played on, and never panics.

use gunbai_rules::BySide;
use gunbai_rules::campaign::{Ledger, Order, Stage, looks_like_campaign};
use gunbai_rules::dice::{Random, Stream};
use gunbai_rules::save::Damage;
use gunbai_rules::stored::Seat;

use crate::handoff::{awaiting, begin};
use crate::story::{ARMY_ATTACKS, Story};
use crate::whim::{Whim, campaigns};

fn in_a_dice_battle() -> Ledger {
    let story = Story::new("owari oda daimyo,2gunner,8spearman -; mino takeda - 5spearman");
    let mut ledger = story.then(ARMY_ATTACKS).then("dice; press-on").ledger(7);
    ledger.roll().expect("dice are awaited");
    ledger
}

fn damage(save: &str) -> Damage {
    Ledger::open(save).err().expect("this should be refused")
}

#[test]
fn a_dice_battle_reopens_with_the_same_dice_to_come() {
    let mut ledger = in_a_dice_battle();
    let mut reopened = Ledger::open(&ledger.save(None)).unwrap().ledger;
    for it in [&mut ledger, &mut reopened] {
        assert!(it.submit(&Order::Roll(vec![1; 14]), None).is_err());
        while it.roll().is_ok() {}
    }
    assert!(ledger.campaign().clash().is_none());
    assert_eq!(reopened.save(None), ledger.save(None));
}

#[test]
fn a_table_battle_reopens_inside_its_campaign() {
    let mut ledger = awaiting("mino", "", 3);
    let battle = begin(&ledger.handoff().unwrap());
    let save = ledger.save(Some(&*battle));
    let opened = Ledger::open(&save).unwrap();
    assert_eq!((opened.ledger.handoff(), opened.torn_line), (ledger.handoff(), None));
    assert_eq!(opened.battle.unwrap().save(), battle.save());
    assert!(looks_like_campaign(&save) && !looks_like_campaign(&battle.save()));
}

#[test]
fn a_torn_last_line_is_left_out() {
    let mut ledger = in_a_dice_battle();
    let save = ledger.save(None);
    let opened = Ledger::open(&save[..save.len() - 9]).unwrap();
    assert_eq!(
        (opened.torn_line, opened.ledger.steps()),
        (Some(save.lines().count()), ledger.steps().split_last().unwrap().1)
    );
}

#[test]
fn a_save_cut_anywhere_in_its_table_battle_still_opens() {
    let mut ledger = awaiting("mino", "", 3);
    let (books, battle) = (ledger.save(None).len(), begin(&ledger.handoff().unwrap()));
    let save = ledger.save(Some(&*battle));
    let cuts = (books..save.len()).filter(|&it| save.is_char_boundary(it));
    for cut in cuts.filter(|&it| {
        it % 499 == 0 || it < books + 16 && it % 5 == 0 || save[..it].ends_with('}') && it + 300 > save.len()
    }) {
        let opened = Ledger::open(&save[..cut]).unwrap_or_else(|why| panic!("{why}: {}", &save[books..cut]));
        assert_eq!(opened.ledger.campaign().stage(), Stage::Table);
    }
}

#[test]
fn a_step_that_names_what_is_not_there_is_refused_with_its_line() {
    let save = in_a_dice_battle().save(None);
    for (step, cause) in [
        (r#""changes":{"stage":{"ask":[3,"war"]}}"#, "clan"),
        (r#""changes":{"stage":{"ask":[0,{"disband":68}]}}"#, "province"),
        (r#""changes":{"provinces":[[68,{}]],"stage":"table"}"#, "province"),
        (r#""changes":{"provinces":[[0,{"field":{"clan":9,"host":{}}}]],"stage":"table"}"#, "clan"),
        (r#""changes":{"houses":[[3,{}]],"stage":"table"}"#, "clan"),
        (r#""changes":{"round":{"order":[7]},"stage":"table"}"#, "clan"),
        (r#""changes":{"war":{"clan":7},"stage":"table"}"#, "clan"),
        (r#""events":[{"took":{"clan":0,"at":99}}],"changes":{"stage":"table"}"#, "province"),
        (r#""changes":{"stage":"tea"}"#, "damaged"),
    ] {
        let damage = damage(&format!("{save}{{\"actor\":\"dice\",\"order\":\"\",{step}}}\n"));
        assert!(damage.line == save.lines().count() + 1 && damage.cause.contains(cause), "{step}: {damage}");
    }
}

#[test]
fn a_newer_format_a_damaged_header_and_junk_are_refused() {
    let save = in_a_dice_battle().save(None);
    assert!(damage(&save.replacen("\"format\":", "\"format\":9", 1)).cure.contains("update Gunbai"));
    for (sound, damaged) in
        [("\"provinces_per_koku\":3", "\"provinces_per_koku\":0"), ("\"Takeda\"", "\"Oda\""), ("\"person\",", "")]
    {
        assert!(damage(&save.replacen(sound, damaged, 1)).cause.contains("header is damaged"), "{sound}");
    }
    for junk in ["", "\n", "{", "{}", "[1]", "\u{feff}", "Scenario()", "{\"format\":1}", "\n{\"table\":true}\n{}\n{}"] {
        assert!(!looks_like_campaign(junk) && damage(junk).line <= 2);
    }
}

/// Changes one number, or one word that stands for a unit, a phase or a force.
fn mutate(line: &str, random: &mut Random) -> String {
    let swaps = [
        ("daimyo", "ronin"),
        ("\"field\"", "\"keep\""),
        ("\"army\"", "\"bonus\""),
        ("spearman", "255daimyo"),
        ("\"clash\"", "\"x\""),
    ];
    if let Some((old, new)) = random.pick(&swaps).filter(|_| random.chance(0.4)) {
        return line.replace(old, new);
    }
    let digits: Vec<usize> = line.match_indices(|it: char| it.is_ascii_digit()).map(|it| it.0).collect();
    let number = ["0", "1", "2", "3", "9", "255"][random.below(6)];
    random.pick(&digits).map_or(line.into(), |&at| format!("{}{number}{}", &line[..at], &line[at + 1..]))
}

#[test]
fn a_mutated_save_never_panics() {
    let mut whim = Whim::new(1);
    assert!((0..500).all(|_| whim.step()));
    let save = whim.ledger.save(None);
    let lines: Vec<&str> = save.lines().collect();
    for seed in 0..campaigns(12) * 5 {
        let mut random = Random::new(seed, Stream::Batch, 1);
        let kept = 2 + random.below(lines.len() - 1);
        let is_hit = |at: usize| at + 3 >= kept && at > 0 || at == 0 && seed % 4 == 0;
        let line = |at: usize| if is_hit(at) { mutate(lines[at], &mut random) } else { lines[at].into() };
        let Ok(opened) = Ledger::open(&(0..kept).map(line).collect::<Vec<_>>().join("\n")) else { continue };
        let mut ledger = opened.ledger;
        ledger.campaign().digest(ledger.events(0, None), None);
        for _ in 0..30 {
            let game = ledger.campaign().seen_by(None);
            drop((
                game.breaches(),
                game.question(),
                ledger.handoff().map(|it| it.start(BySide::new(|_| Seat::Person))),
            ));
            drop(ledger.roll());
            random.pick(&ledger.campaign().options()).map(|order| ledger.submit(order, None));
        }
    }
}
