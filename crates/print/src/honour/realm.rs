//! One player's territories, force and cards.

use gunbai_rules::honour::campaign::{Books, Effect, Enrolled, Post, Standing};
use gunbai_rules::stored::honour::Territory;
use gunbai_rules::words::listed;

use super::emblems;
use crate::book::{Block, Table};
use crate::draw::{Align, Drawing, Face, Style, Typesetter, at};

/// Of an emblem with its name, in millimetres.
const CELL: [f64; 2] = [22.0, 27.5];

pub(super) fn blocks(
    books: &Books,
    row: &Standing,
    png: Option<&Vec<u8>>,
    width: f64,
    setter: &Typesetter,
) -> Vec<Block> {
    let (player, estate) = (&books[row.player], books.estate(row.player));
    let held = &estate.realm.territories;
    let names: Vec<String> = held.iter().map(|it| it.name().to_owned()).collect();
    let description = format!("The realm of {}: {}", player.name, listed(&names));
    let record = format!("won {}, drawn {}, lost {}", row.won, row.drawn, row.lost);
    let mut blocks = vec![
        Block::Heading(player.name.clone()),
        Block::Note(format!("{} · {} · {record}", player.clan.name(), territories(held.len()))),
    ];
    match png {
        Some(png) => blocks.push(Block::Picture(png.clone(), description)),
        // A figure for each row, so that a page may end between them.
        None => {
            let rows = held.chunks((width / CELL[0]) as usize);
            blocks.extend(rows.map(|it| Block::Figure(row_of(it, width, setter), description.clone())));
        }
    }
    let mut effects: Vec<Block> = estate.realm.effects().iter().map(effect).collect();
    effects.extend((estate.realm.dishonour > 0).then(|| Block::lead("Dishonour.", "One card is retained.")));
    let mut force = force(&books.roll_call(row.player));
    for post in Post::ALL.into_iter().filter(|it| !player.force[*it].serves && !estate.cards(*it).is_empty()) {
        let cards: Vec<String> = estate.cards(post).iter().map(|it| it.name().to_owned()).collect();
        force.push(Block::Note(format!("{} stays at home, with {}.", player.force[post].name, listed(&cards))));
    }
    blocks.push(Block::Beside(0.5, [effects, force]));
    blocks
}

pub(super) fn territories(count: usize) -> String {
    if count == 1 { "1 territory".into() } else { format!("{count} territories") }
}

pub(super) fn effect(effect: &Effect) -> Block {
    Block::lead(format!("{}.", effect.source), format!("{}.", effect.text))
}

/// A table of warriors, and their cards below it.
pub(super) fn force(roll: &[Enrolled]) -> Vec<Block> {
    let mut table = Table::new(["Warrior", "^Aim", "^Agi", "^Str", "^Wit", "^Hon", "^Act", ">Pts"]);
    let mut cards = Vec::new();
    for it in roll {
        let points = (usize::from(it.profile.points) * it.count).to_string();
        table.row(
            [it.label.clone()]
                .into_iter()
                .chain(it.profile.abilities.map(|it| it.to_string()))
                .chain([it.profile.actions.to_string(), points]),
        );
        let holder = if it.warrior.is_hero() { "the hero" } else { it.label.rsplit_once(", ").map_or("", |it| it.0) };
        cards.extend(it.cards.iter().map(|card| Block::lead(card.name(), format!("({holder}): {}.", card.effect()))));
    }
    [Block::Table(table)].into_iter().chain(cards).collect()
}

fn row_of(territories: &[Territory], width: f64, setter: &Typesetter) -> Drawing {
    let (mut drawing, style) = (Drawing::new(width, CELL[1]), Style::new(Face::Text, 6.6).aligned(Align::Middle));
    for (nth, territory) in territories.iter().enumerate() {
        let left = nth as f64 * CELL[0];
        drawing.place(at(left, 0.0), emblems::emblem(*territory));
        let name = territory.name();
        let middle = name.match_indices(' ').map(|it| it.0).min_by_key(|it| it.abs_diff(name.len() / 2));
        let cut = middle.filter(|_| setter.width(name, style) > emblems::SIZE).unwrap_or(name.len());
        for (line, words) in [&name[..cut], &name[cut..]].into_iter().enumerate() {
            drawing.write(at(left + emblems::SIZE / 2.0, emblems::SIZE + 2.6 + 2.9 * line as f64), words.trim(), style);
        }
    }
    drawing
}
