//! A Test of Honour campaign's briefing, and its page.

use gunbai_print::honour::{self, Format, Options, Pictures};
use gunbai_rules::honour::campaign::{Charter, Date, Entry, Ledger, PlayerId, Report, Term, Toll};
use gunbai_rules::stored::Seat;
use gunbai_rules::stored::honour::Territory;
use gunbai_rules::{BySide, Side};

use crate::press::{FONTS, assert_holds, pages};

const PLAYERS: BySide<PlayerId> = BySide { attacker: PlayerId(0), defender: PlayerId(1) };

fn today() -> Date {
    Date::new(2027, 1, 8).unwrap()
}

/// Ann has won every territory on the table, and a Dishonour card.
fn conquest() -> Ledger {
    let mut ledger = Ledger::new(Charter { title: "Winter".into(), varied: true, term: Term::default() }, 1).unwrap();
    for name in ["Ann", "Bob"] {
        ledger.enter(Entry::Join { name: name.into(), clan: None, seat: Seat::bot("samurai") }, today()).unwrap();
    }
    ledger.play_bots(today()).unwrap();
    let sides = BySide { attacker: Toll { dishonoured: true, ..Toll::default() }, defender: Toll::default() };
    for territory in Territory::ALL {
        let report = Report { winner: Some(Side::Attacker), sides: sides.clone() };
        ledger.enter(Entry::Played { players: PLAYERS, report, rematch: true }, today()).unwrap();
        ledger.enter(Entry::Roll { player: PLAYERS.attacker, dice: Some(territory.dice()) }, today()).unwrap();
    }
    ledger
}

#[test]
fn a_briefing_keeps_to_one_page_even_with_every_territory() {
    let mut ledger = conquest();
    ledger.enter(Entry::Pair { players: PLAYERS, mission: None }, today()).unwrap();
    let options = Options { format: Format::Pdf, ..Options::default() };
    let pages = pages(&honour::briefing(&ledger.books().briefing(17).unwrap(), &options, &FONTS).unwrap());
    assert_eq!(pages.len(), 1);
    assert_holds(&pages[0], &["Battle 17", "Wandering ronin", "The spy is caught", "The group has +1 Strength"]);
}

#[test]
fn a_picture_takes_the_place_of_its_players_emblems() {
    let (ledger, pictures) = (conquest(), Pictures::from([(PLAYERS.attacker, b"\x89PNG".to_vec())]));
    let page = honour::page(&ledger, today(), &pictures, &Options::default(), &FONTS).unwrap();
    let page = String::from_utf8(page.bytes).unwrap();
    assert_holds(&page, &["<img src=\"data:image/png;base64,iVBORw==\" alt=\"The realm of Ann", "Ann leads, with 19"]);
    assert!(page.contains("aria-label=\"The realm of Bob") && !page.contains("aria-label=\"The realm of Ann"));
}

#[test]
fn no_page_of_the_standings_ends_with_a_realms_heading() {
    let mut ledger = Ledger::new(Charter { title: "Winter".into(), varied: false, term: Term::default() }, 1).unwrap();
    // Each newcomer lengthens the table, and so moves every realm down its page.
    for nth in 0..12 {
        ledger
            .enter(Entry::Join { name: format!("Lord {nth}"), clan: None, seat: Seat::bot("samurai") }, today())
            .unwrap();
        ledger.play_bots(today()).unwrap();
        let options = Options { format: Format::Pdf, ..Options::default() };
        for page in pages(&honour::page(&ledger, today(), &Pictures::new(), &options, &FONTS).unwrap()) {
            assert!(!page.contains("lost 0 Winter Test of Honour"), "the footer follows a heading: {page}");
        }
    }
}
