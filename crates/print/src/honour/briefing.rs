//! What two players take to their table.

use gunbai_rules::Side;
use gunbai_rules::honour::campaign::{Briefing, Orders};
use gunbai_rules::stored::honour::{Face, Territory};
use gunbai_rules::words::capital;

use super::realm;
use crate::book::{Block, Table};

pub(super) fn blocks(briefing: &Briefing) -> Vec<Block> {
    let (sides, mission) = (&briefing.sides, briefing.mission);
    let column = |orders| [force(orders), effects(orders), rolls(orders)].concat();
    vec![
        Block::Title {
            above: briefing.campaign.clone(),
            title: format!("{} against {}", sides.attacker.name, sides.defender.name),
            below: format!("Battle {}", briefing.battle),
        },
        Block::lead(format!("{}.", mission.name()), format!("{} {}", mission.aim(), Briefing::TERMS)),
        Block::lead("The bag.", briefing.bag()),
        Block::Beside(0.5, Side::BOTH.map(|side| column(&sides[side]))),
        Block::Heading("After the battle".into()),
        Block::text(
            "Note the winner and his territory dice, the one new card that each samurai keeps, who ends with a \
             Dishonour card, and any spy who was caught. After a draw nobody rolls.",
        ),
        Block::Table(territories()),
    ]
}

fn force(orders: &Orders) -> Vec<Block> {
    let mut blocks = vec![
        Block::Heading(orders.name.clone()),
        Block::Note(format!("{} · {}", orders.clan.name(), realm::territories(orders.realm.territories.len()))),
        Block::lead("Points.", orders.points.join("; ") + "."),
    ];
    blocks.extend(realm::force(&orders.force));
    let spent = format!("It costs {} of {} points.", orders.cost, orders.allowed);
    blocks.push(Block::Note(spent + " At least a third must be in commoners."));
    blocks
}

fn effects(orders: &Orders) -> Vec<Block> {
    [Block::Subheading("In force".into())].into_iter().chain(orders.effects.iter().map(realm::effect)).collect()
}

fn rolls(orders: &Orders) -> Vec<Block> {
    let mut blocks = Vec::from_iter((!orders.rolls.is_empty()).then(|| Block::Subheading("Roll first".into())));
    for roll in &orders.rolls {
        let name = roll.trial.territory().name();
        blocks.extend(roll.made.iter().map(|it| Block::lead(format!("{name}."), format!("Rolled {}.", it.in_words()))));
        if roll.left > 0 {
            let times = if roll.left > 1 { format!(", {} times", roll.left) } else { String::new() };
            blocks.push(Block::lead(format!("{name}{times}."), format!("{}.", roll.how)));
            blocks.extend(roll.trial.table().iter().map(|&(face, result)| match face.len() {
                1 => Block::Numbered(face.into(), capital(result) + "."),
                _ => Block::text(format!("{face}: {result}.")),
            }));
        }
    }
    blocks
}

fn territories() -> Table {
    let mut table = Table::new(["First die", "then X", "then 0", "then 1", "then 2"]);
    for first in Face::ALL {
        let names = Face::ALL.map(|second| Territory::rolled([first, second]).name());
        table.row([first.name()].into_iter().chain(names).map(String::from));
    }
    table
}
