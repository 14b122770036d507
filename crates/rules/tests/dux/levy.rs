//! 1.3 and 1.4, as an army builder sees them.

use gunbai_rules::registry::{self, Levy};
use gunbai_rules::stored::{Rules, Scenario};
use gunbai_rules::{Side, read};

fn levy() -> &'static Levy {
    registry::levy(Rules::DuxBellorum).expect("it buys its armies")
}

fn even() -> Scenario {
    read::scenario(include_bytes!("../../../../scenarios/dux-even.ron")).expect("it is sound")
}

#[test]
fn the_lists_and_the_prices_are_those_of_the_rules() {
    let columns = [
        "noble riders",
        "ordinary riders",
        "noble foot",
        "ordinary foot",
        "bows",
        "foot skirmishers",
        "mounted skirmishers",
        "cataphracts",
    ];
    let row = |list: &registry::List| {
        let cell = |name| {
            list.allowances
                .iter()
                .find(|it| it.name == name)
                .map_or("-".into(), |it| format!("{}-{}", it.least, it.most))
        };
        format!("{}: {}", list.name, columns.map(cell).join(" "))
    };
    let table = [
        "Late Roman: 0-2 0-4 0-2 2-6 0-2 0-3 0-2 0-1",
        "Romano-British: 0-3 0-4 0-2 2-8 0-1 0-3 0-2 -",
        "Welsh: 0-3 0-4 0-3 0-8 - 0-4 0-2 -",
        "Saxon: 0-1 0-1 0-4 3-9 - 0-3 - -",
        "Irish: 0-2 0-2 0-3 3-9 - 0-4 0-1 -",
        "Pictish: 0-2 0-3 0-2 2-8 0-1 0-4 0-4 -",
    ];
    assert_eq!(levy().lists.iter().map(row).collect::<Vec<_>>(), table);
    assert_eq!(levy().stratagems.iter().map(|it| it.cost).collect::<Vec<_>>(), [2, 2, 3, 2, 5, 3]);
    assert!(levy().lists[0].allowances.iter().flat_map(|it| &it.troops).all(|it| !it.word.contains("warrior")));
    assert!(registry::levy(Rules::Dbr).is_none());
}

#[test]
fn each_ready_made_army_costs_32_and_can_be_fielded_and_read_back() {
    for list in &levy().lists {
        let mut scenario = even();
        levy().write(&list.ready, &mut scenario, Side::Defender);
        assert_eq!(
            (levy().cost(&list.ready), levy().faults(&list.ready), read::faults(&scenario)),
            (32, vec![], vec![]),
            "{}",
            list.name
        );
        assert_eq!(levy().read(&scenario.armies.defender), list.ready);
    }
}

#[test]
fn a_change_keeps_the_units_that_stay_and_brings_the_monks_with_their_stratagem() {
    let mut scenario = even();
    let mut host = levy().read(&scenario.armies.attacker);
    host.stratagems.extend([("monks", 1), ("experienced warlord", 2)]);
    assert_eq!(
        levy().faults(&host),
        ["The army costs 39 points, and may have 32; take out 7 points' worth, or agree on `points: 39`."]
    );
    host.troops.insert("warriors", 2);
    host.troops.remove("riders");
    levy().write(&host, &mut scenario, Side::Attacker);
    let army = &scenario.armies.attacker;
    assert_eq!(
        (army.elements[0].name.as_deref(), army.elements.last().map(|it| it.troop.as_str())),
        (Some("Bridei"), Some("monks"))
    );
    assert_eq!((levy().read(army), read::faults(&scenario)), (host, vec![]));
}
