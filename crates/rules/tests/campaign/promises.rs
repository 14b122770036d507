//! What holds after every step of any campaign.

use std::collections::BTreeSet;

use gunbai_rules::campaign::{Campaign, Event, Fate, Force, Kind, Ledger, Order, Prompt, Stage, Unit};

use crate::whim::{Whim, campaigns};

const RARE: [&str; 15] = [
    "assault",
    "disbanding",
    "inheritance",
    "landing",
    "nightfall",
    "pending refuge",
    "promotion",
    "relief",
    "revenge",
    "seppuku",
    "siege",
    "sortie",
    "trapped",
    "treachery",
    "reduction",
];

/// Keeps each clan's units by the events alone.
fn account(books: &mut [Force], events: &[Event]) {
    let mut fallen = Vec::new();
    for event in events {
        match *event {
            Event::Dealt { clan, provinces } => books[clan.index()] += Force::of(provinces as u8, Unit::Spearman),
            Event::Raised { clan, units, .. } => books[clan.index()] += units,
            Event::Hired { clan, ronin, .. } => books[clan.index()] += Force::of(ronin, Unit::Ronin),
            Event::Promoted { clan, unit, .. } => {
                books[clan.index()] = books[clan.index()] - unit.into() + Unit::Daimyo.into();
            }
            Event::Out { clan, heir: Some(heir) } => {
                let estate = std::mem::take(&mut books[clan.index()]);
                books[heir.index()] += estate;
                fallen.push((clan, heir));
            }
            Event::Lost { clan, units, .. } => {
                let payer = fallen.iter().find(|it| it.0 == clan).map_or(clan, |it| it.1);
                assert!(books[payer.index()].contains(units), "{event:?} loses what is not there");
                books[payer.index()] -= units;
            }
            _ => {}
        }
    }
}

fn rarity(game: &Campaign, event: &Event) -> Option<&'static str> {
    Some(match *event {
        Event::Joined { kind: Kind::Assault, .. } => "assault",
        Event::Joined { kind: Kind::Sortie, .. } => "sortie",
        Event::Joined { at, .. } if game[at].besieger().is_some() => "relief",
        Event::Joined { .. } if !game.war().retreats.is_empty() => "pending refuge",
        Event::Joined { kind: Kind::Landing, .. } => "landing",
        Event::Besieged { .. } => "siege",
        Event::Reduced { .. } => "reduction",
        Event::Treachery { .. } => "treachery",
        Event::Fell { seppuku: true, .. } => "seppuku",
        Event::Attempt { revenge: true, .. } => "revenge",
        Event::Promoted { .. } => "promotion",
        Event::Out { heir: Some(_), .. } => "inheritance",
        Event::Lost { fate: Fate::Trapped, .. } => "trapped",
        Event::Lost { fate: Fate::Disbanded, .. } => "disbanding",
        _ => return matches!(game.stage(), Stage::Ask(_, Prompt::Nightfall)).then_some("nightfall"),
    })
}

#[test]
fn random_campaigns_keep_every_promise_and_end() {
    let mut met = BTreeSet::new();
    for seed in 0..campaigns(12) {
        let mut whim = Whim::new(seed);
        let mut replay = whim.ledger.campaign().clone();
        let mut books = vec![Force::NONE; replay.clans().count()];
        while whim.step() {
            let (game, steps) = (whim.ledger.campaign(), whim.ledger.steps());
            let step = steps.last().unwrap();
            let when = format!("seed {seed}, step {}, `{}`", steps.len(), step.order);
            assert!(steps.len() < 50_000, "{when}: it does not end");
            assert_eq!(game.breaches(), [""; 0], "{when}");
            account(&mut books, &step.events);
            assert_eq!(books, game.clans().map(|it| game.units(it)).collect::<Vec<_>>(), "{when}");
            replay.apply(&step.changes);
            assert!(*game == replay, "{when}: the replay differs");
            if let Stage::Ask(clan, prompt) = game.stage() {
                let may_end = matches!(prompt, Prompt::War | Prompt::Levy | Prompt::Ronin) && game.allows(&Order::End);
                assert!(may_end || !game.seen_by(Some(clan)).options().is_empty(), "{when}: nobody can act");
                assert!(!game[clan].out, "{when}: a clan that is out is asked");
            }
            met.extend(step.events.iter().filter_map(|it| rarity(game, it)));
            step.events.iter().filter_map(|it| game.tell(it)).for_each(|line| assert!(!line.text.contains("  ")));
        }
        let stage = whim.ledger.campaign().stage();
        assert!(matches!(stage, Stage::Over(_)), "seed {seed}: nobody can act at {stage:?}");
        let reopened = Ledger::open(&whim.ledger.save(None)).unwrap().ledger;
        assert!(reopened.campaign() == whim.ledger.campaign() && reopened.steps() == whim.ledger.steps());
    }
    assert_eq!(met, RARE.into());
}
