//! A bot knows nothing that its clan does not.

use gunbai_bots::NAMES;
use gunbai_bots::campaign::Council;
use gunbai_rules::campaign::*;
use gunbai_rules::stored::Seat;

use crate::campaigns::{start, step};
use crate::scene::*;

#[test]
fn a_rivals_plan_changes_no_advice() {
    for (bot, _) in NAMES {
        let advice = ["plan ninja 1 levy 4", "plan swords 2 ronin 3", "plan ninja 5"].map(|plan| {
            let mut ledger = start(Charter::new(4, &[]), bot, 5);
            while ledger.campaign().stage() != Stage::Ask(ClanId(0), Prompt::Plan) {
                assert!(step(&mut ledger));
            }
            ledger.set_seat(ClanId(0), Seat::Person);
            ledger.submit(&ledger.campaign().parse(plan).unwrap(), None).unwrap();
            Council::new(&ledger).unwrap().decide()
        });
        assert!(advice.iter().all(|it| *it == advice[0]), "{bot}: {advice:?}");
    }
}

#[test]
fn where_a_rival_has_hidden_ronin_changes_no_advice() {
    for (bot, _) in NAMES {
        let advice = ["mino", "mikawa"].map(|den| {
            let ronin = Host::of(Body::Provincial, Force::of(2, Unit::Ronin));
            let hide = |it: &mut Troops| (it.host, it.hidden) = (it.host + ronin, ronin);
            let scene = Scene::war(Phase::Declare)
                .with(OURS, "owari", "2archer,3spearman")
                .with(THEIRS, "mino", "3spearman")
                .with(THEIRS, "mikawa", "3spearman")
                .house(THEIRS, |it| it.ronin = 2)
                .holding(den, |it| it.field.iter_mut().for_each(hide));
            Scene { bot, ..scene }.advice()
        });
        assert_eq!(advice[0], advice[1], "{bot}");
    }
}
