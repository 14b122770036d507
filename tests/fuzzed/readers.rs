//! Each reader, with what the program goes on to do with whatever it accepts. None may panic, whatever the bytes.

use gunbai_print::sheets::{FigureBox, Joining, Roster};
use gunbai_rules::campaign::{self, Charter};
use gunbai_rules::honour::campaign as honour;
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{Author, BySide, Match, Side, Terms, edit, read, registry, write};

pub type Reader = fn(&[u8]);

pub const ALL: [(&str, Reader); 6] =
    [("scenario", scenario), ("script", script), ("orders", orders), ("save", save), ("roster", roster), ("map", map)];

/// One of each engine.
const SCENARIOS: [&[u8]; 4] = [
    include_bytes!("../cli/melee.ron"),
    include_bytes!("../../scenarios/dux-even.ron"),
    include_bytes!("../../scenarios/messengers-even.ron"),
    include_bytes!("../../scenarios/honour-even.ron"),
];

fn start(scenario: &Scenario, seat: &Seat) -> Option<Box<dyn Match>> {
    registry::start(scenario, Terms { seats: BySide::new(|_| seat.clone()), seed: 1, manual_dice: false }).ok()
}

fn bundled(nth: usize) -> Scenario {
    read::scenario(SCENARIOS[nth % SCENARIOS.len()]).expect("it is sound")
}

/// Asks all that a view would.
fn look_at(game: &dyn Match) {
    let position = game.position();
    let _ = (position.summary(), position.plot(BySide::new(|_| true)), position.forecasts(), position.markers());
    let _ = (position.awaited(), position.query(), position.purse(), position.skirmishing());
    for piece in position.pieces().iter().take(3) {
        let _ = (position.card(piece.id), position.choices(&[piece.id]), position.zones(piece.id));
    }
    (game.steps().saturating_sub(20)..game.steps()).for_each(|step| _ = (game.tell(step), game.report(step)));
}

fn play_on(game: &mut dyn Match, steps: usize) {
    (0..steps).for_each(|_| _ = gunbai_bots::advance(game));
    look_at(game);
}

fn scenario(bytes: &[u8]) {
    let scenario = match read::scenario(bytes) {
        Ok(scenario) => scenario,
        Err(problems) => return problems.list.iter().take(5).for_each(|it| _ = problems.place(it)),
    };
    for text in [write::scenario(&scenario), write::revise(bytes, &scenario)] {
        let again = read::scenario(text.as_bytes()).expect("what is written can be read");
        assert_eq!(write::scenario(&again), write::scenario(&scenario));
    }
    start(&scenario, &Seat::bot("random")).iter_mut().for_each(|game| play_on(game.as_mut(), 8));
}

fn script(bytes: &[u8]) {
    let Ok(script) = read::script(bytes) else { return };
    assert_eq!(read::script(write::script(&script).as_bytes()).ok(), Some(script));
    let mut scenario = bundled(0);
    scenario.armies.attacker.script = read::script_for(bytes, &scenario, Side::Attacker).ok();
    start(&scenario, &Seat::bot("samurai")).iter_mut().for_each(|game| play_on(game.as_mut(), 6));
}

/// The first byte picks the game, and whether it is umpired. The second is how far bots have played it.
fn orders(bytes: &[u8]) {
    let [kind, steps, text @ ..] = bytes else { return };
    let text = String::from_utf8_lossy(text);
    if kind % 10 >= 8 {
        let seats = vec![Seat::bot("charge"); 3];
        let mut ledger = campaign::Ledger::start(Charter::new(3, &[]), &seats, 1).expect("it starts");
        (0..steps % 64).for_each(|_| _ = gunbai_bots::campaign::advance(&mut ledger));
        for line in text.lines() {
            let _ = (honour::typed::rolls(line), honour::typed::varied(line), line.parse::<honour::Date>());
            let _ = ledger.campaign().parse(line).and_then(|order| ledger.submit(&order, None));
        }
        return assert!(campaign::Ledger::open(&ledger.save(None)).is_ok(), "its save opens");
    }
    let mut game = start(&bundled(usize::from(kind % 10)), &Seat::bot("charge")).expect("it starts");
    (0..steps % 64).for_each(|_| _ = gunbai_bots::advance(game.as_mut()));
    game.set_umpired(kind % 10 >= 4);
    game.set_manual_dice(true);
    text.lines().for_each(|line| _ = game.submit(line, Author::Person));
    game.set_manual_dice(false);
    play_on(game.as_mut(), 3);
    assert!(registry::open(&game.save()).is_ok(), "its save opens");
}

fn save(bytes: &[u8]) {
    let Ok(text) = read::decode(bytes) else { return };
    if let Ok(mut opened) = registry::open(&text) {
        look_at(opened.game.as_ref());
        Side::BOTH.into_iter().for_each(|side| opened.game.set_seat(side, Seat::bot("charge")));
        play_on(opened.game.as_mut(), 6);
    } else if let Ok(mut opened) = campaign::Ledger::open(&text) {
        let _ = (opened.ledger.campaign().question(), opened.ledger.handoff());
        let _ = gunbai_bots::campaign::advance(&mut opened.ledger);
    } else if let Ok(mut opened) = honour::Ledger::open(&text) {
        let (today, books) = (honour::Date::after_epoch(20_000), opened.ledger.books());
        let _ = (opened.ledger.history(), books.standings(today), books.awaited());
        books.pending().for_each(|it| _ = (books.briefing(it.number), opened.ledger.handoff(it.number)));
        let _ = opened.ledger.play_bots(today);
    }
}

fn roster(bytes: &[u8]) {
    let _ = FigureBox::read(bytes);
    let Ok(roster) = Roster::read(bytes) else { return };
    assert_eq!(
        Roster::read(roster.csv().as_bytes()).expect("what is written can be read").elements(),
        roster.elements()
    );
    let mut scenario = edit::blank();
    if roster.enlist(&mut scenario, Side::Defender, Joining::Replace).is_ok() {
        assert!(read::draft(write::scenario(&scenario).as_bytes()).is_ok(), "its scenario opens");
    }
}

fn map(bytes: &[u8]) {
    let Ok(map) = read::map(bytes) else { return };
    let charter = Charter { map, ..Charter::new(3, &[]) };
    let Ok(mut ledger) = campaign::Ledger::start(charter, &vec![Seat::bot("random"); 3], 1) else { return };
    (0..12).for_each(|_| _ = gunbai_bots::campaign::advance(&mut ledger));
    assert!(campaign::Ledger::open(&ledger.save(None)).is_ok(), "its save opens");
}
