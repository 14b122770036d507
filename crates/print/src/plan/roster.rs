//! The armies: each element, and where it stands.

use std::collections::BTreeMap;

use gunbai_rules::Side;
use gunbai_rules::stored::Recruit;
use gunbai_rules::table::{Edge, Pose};
use gunbai_rules::view::{Figure, Piece};
use gunbai_rules::words::capital;

use super::Pack;
use crate::book::{Block, Table};
use crate::words::{self, counted, taped, taped_pair};

/// "Gunners Sh(O)", or "Mounted samurai".
pub(super) fn troops(piece: &Piece) -> String {
    match piece.figure {
        Figure::Skirmish(warrior) => capital(warrior.word()),
        figure => format!("{} {}", capital(figure.troops()), piece.label),
    }
}

/// An edge of the table, or else a bearing.
pub(super) fn facing(pose: Pose) -> String {
    let is_faced = |edge: &Edge| (edge.opposite().inward() - pose.facing()).abs() < 0.05;
    let faced = [Edge::North, Edge::East, Edge::South, Edge::West].into_iter().find(is_faced);
    faced.map_or_else(|| format!("{}°", (pose.facing() * 10.0).round() / 10.0), |it| words::edge(it).into())
}

impl Pack<'_> {
    pub(super) fn roster(&self, side: Side, heading: String) -> Vec<Block> {
        let (setting, army, ruler) = (self.setting, &self.setting.scenario.armies[side], self.setting.ruler);
        let mut table = Table::new(["Id", "Name", "Troops", ">From west edge", ">From south edge", "Facing", "Starts"]);
        let row = |(recruit, piece): (&Recruit, &Piece)| {
            let star = if piece.general { " ★" } else { "" };
            let name = recruit.name.clone().unwrap_or_default();
            let place = piece.pose.zip(piece.footprint()).map(|(pose, base)| match piece.figure.is_round() {
                true => [taped(ruler, base.centre().x), taped(ruler, base.centre().y), String::new()],
                false => [taped(ruler, pose.at.x), taped(ruler, pose.at.y), facing(pose)],
            });
            let place = place.unwrap_or_default();
            let start = match army.reserve_of(recruit) {
                Some(reserve) => format!("reserve: {}", reserve.name),
                None if piece.pose.is_none() => "in the zone".into(),
                None => String::new(),
            };
            [[format!("{}{star}", piece.key), name, troops(piece)].to_vec(), place.to_vec(), vec![start]].concat()
        };
        let contingents: Vec<_> = setting.plot.commands.iter().filter(|it| it.side == side).collect();
        let mut order: Vec<usize> = (0..contingents.len().max(1)).collect();
        let is_his = |nth: &usize| {
            self.player.zip(contingents.get(*nth)).is_some_and(|(him, it)| him.commands.contains(&it.name))
        };
        order.sort_by_key(|nth| !is_his(nth));
        for nth in order {
            let members = setting.elements(side).filter(|(it, _)| army.command_of(it) == nth);
            if let Some(command) = contingents.get(nth) {
                let holder = if is_his(&nth) { Some("your command".to_owned()) } else { command.player.clone() };
                let strength =
                    format!("{}, shaken on losing {}", counted(members.clone().count(), "element"), command.shaken_at);
                table.band(&command.name, holder.into_iter().chain([strength]).collect::<Vec<_>>().join("  ·  "));
            }
            members.for_each(|it| table.row(row(it)));
        }
        let placed = setting.elements(side).any(|(_, it)| it.pose.is_some());
        let general = setting.elements(side).any(|(_, it)| it.general);
        let mut notes: Vec<String> = Vec::new();
        notes.extend(
            general.then(|| if setting.is_skirmish() { "★ marks the hero." } else { "★ marks a general." }.into()),
        );
        let measure = match setting.is_skirmish() {
            true => "Measure to the middle of the base.",
            false => "Measure to the middle of the front edge. Degrees run clockwise from the north edge.",
        };
        notes.extend(placed.then(|| measure.into()));
        for reserve in setting.plot.reserves.iter().filter(|it| it.side == side) {
            let [from, to] = reserve.gateway;
            let (start, stretch) = match reserve.edge {
                Edge::North | Edge::South => ("west", taped_pair(ruler, from.x.min(to.x), "to", from.x.max(to.x))),
                Edge::East | Edge::West => ("south", taped_pair(ruler, from.y.min(to.y), "to", from.y.max(to.y))),
            };
            notes.push(format!(
                "{} comes on by the {} edge, {stretch} from the {start}.",
                reserve.name,
                words::edge(reserve.edge)
            ));
        }
        vec![Block::Heading(heading), Block::Table(table.trimmed()), Block::Note(notes.join(" "))]
    }

    /// By kinds and without ids, which would betray a secret by their gaps.
    pub(super) fn enemy(&self, side: Side) -> Vec<Block> {
        let mut kinds: BTreeMap<String, (usize, Vec<&str>)> = BTreeMap::new();
        for (recruit, piece) in self.setting.elements(side) {
            let (count, names) = kinds.entry(troops(piece)).or_default();
            *count += 1;
            names.extend(recruit.name.as_deref().filter(|it| !names.contains(it)));
        }
        let mut table =
            Table::new(["Troops", if self.setting.is_skirmish() { "^Bases" } else { "^Elements" }, "Among them"]);
        kinds.into_iter().for_each(|(troops, (count, names))| table.row([troops, count.to_string(), names.join(", ")]));
        let seen = if table.rows.is_empty() {
            Block::text("Nothing has been seen of them.")
        } else {
            Block::Table(table.trimmed())
        };
        let caution =
            Block::Note("This is what your scouts have seen. Only the umpire knows whether it is all.".into());
        vec![Block::Heading(format!("The enemy: {}", self.setting.army(side))), seen, caution]
    }
}
