//! The maps of a plan: the whole table, and enlargements wherever its bases are too small to read.

use gunbai_rules::Side;
use gunbai_rules::table::Footprint;
use gunbai_rules::view::Piece;

use super::Pack;
use super::siting::features;
use crate::book::{Block, Section};
use crate::draw::{Drawing, Point, at};
use crate::map::{BORDER, Key, Map, Scale, Window};

/// The narrowest base on which an id can be read, in millimetres.
const LEGIBLE: f64 = 3.9;
const KEY_WIDTH: f64 = 35.0;
const HEADING: f64 = 16.0;

impl Pack<'_> {
    fn table(&self) -> Window {
        Window::whole(self.setting.scenario.table)
    }

    fn is_landscape(&self) -> bool {
        self.table().size().x > 1.1 * self.table().size().y
    }

    fn scale(&self) -> Scale {
        let room = match self.player {
            Some(_) => at(self.width(), 150.0),
            None if self.is_landscape() => self.paper.room(true) - at(KEY_WIDTH + 3.0, HEADING),
            None => self.paper.room(false) - at(0.0, 56.0),
        };
        Scale::fitting(self.table().size(), room, self.setting.ruler)
    }

    pub(super) fn small_map(&self) -> Vec<Block> {
        let map = self.map(self.table(), self.scale());
        let key = self.key().draw(self.width() - BORDER, Some(self.setting.scenario.north));
        let mut sheet = Drawing::new(self.width(), map.size.y + 4.0 + key.size.y);
        sheet.place(at(BORDER / 2.0, map.size.y + 4.0), key);
        sheet.place(at((self.width() - map.size.x) / 2.0, 2.0), map);
        vec![Block::Figure(sheet, "The table".into())]
    }

    pub(super) fn full_map(&self) -> Section {
        if !self.is_landscape() {
            return Section::upright([vec![Block::Heading("The table".into())], self.small_map()].concat());
        }
        let (room, map) = (self.paper.room(true) - at(0.0, HEADING - 5.0), self.map(self.table(), self.scale()));
        let key = self.key().draw(KEY_WIDTH, Some(self.setting.scenario.north));
        let mut sheet = Drawing::new(room.x, room.y);
        sheet.place(at(room.x - KEY_WIDTH, ((room.y - key.size.y) / 2.0).max(0.0)), key);
        sheet.place((room - at(KEY_WIDTH + 3.0, 0.0) - map.size) / 2.0, map);
        Section {
            landscape: true,
            blocks: vec![Block::Heading("The table".into()), Block::Figure(sheet, "The table".into())],
        }
    }

    /// Only of the parts where the reader has troops to set out.
    pub(super) fn enlargements(&self) -> Vec<Section> {
        let own = self.setting.pieces.iter().filter(|it| self.is_own(it.side));
        let bases: Vec<Footprint> = own.filter_map(Piece::footprint).collect();
        let troops =
            Window::round(bases.iter().flat_map(Footprint::corners)).filter(|_| self.scale().paper() < LEGIBLE);
        let Some(troops) = troops else { return Vec::new() };
        let (room, table) = (self.paper.room(true) - at(0.0, HEADING), self.table().size());
        let scale = Scale::fitting((room - 2.0 * BORDER) / 5.0, room, self.setting.ruler);
        let size = ((room - 2.0 * BORDER) / scale.paper()).min(table);
        // They overlap by a base or two, so that every base is whole on one.
        let (step, mut windows) = ((size - 2.0).max(Point::ONE), Vec::new());
        let counts = (troops.size() / step).ceil().as_uvec2();
        let first = (troops.0 + troops.1 - counts.as_dvec2() * step) / 2.0;
        for (x, y) in (0..counts.y).rev().flat_map(|y| (0..counts.x).map(move |x| (x, y))) {
            let corner = first + at(x.into(), y.into()) * step;
            if bases.iter().any(|it| Window(corner, corner + step).holds(it.centre())) {
                let corner = (corner - 1.0).min(table - size).max(Point::ZERO);
                windows.push(Window(corner, corner + size));
            }
        }
        let section = |(nth, &window): (usize, &Window)| {
            let heading = format!("The table enlarged: {} of {}", nth + 1, windows.len());
            let map = Block::Figure(self.map(window, scale), heading.clone());
            Section { landscape: true, blocks: vec![Block::Heading(heading), map] }
        };
        windows.iter().enumerate().map(section).collect()
    }

    fn zones(&self) -> impl Iterator<Item = (Side, Footprint)> {
        Side::BOTH.into_iter().filter_map(|side| Some((side, self.setting.primers[side].deployment?.zone)))
    }

    /// With its scale written below.
    fn map(&self, window: Window, scale: Scale) -> Drawing {
        let (setting, scenario, plot) = (self.setting, &self.setting.scenario, &self.setting.plot);
        let mut map = Map::new(window, scale.paper(), self.setter);
        map.ground(scenario.table, &scenario.terrain);
        map.grid(scale);
        self.zones().for_each(|(side, zone)| map.zone(side, &zone));
        plot.areas.iter().for_each(|(_, outline)| map.objective(outline));
        for piece in &setting.pieces {
            // A gap in the enemy's ids would show where a secret was struck out.
            if self.is_own(piece.side) {
                map.named_piece(piece)
            } else {
                map.piece(piece, std::slice::from_ref(&piece.label))
            }
        }
        map.palisades(&setting.markers);
        plot.reserves.iter().for_each(|it| map.gateway(scenario.table, it));
        for &(side, edge) in &plot.exits {
            map.exit(scenario.table, side, edge, &format!("{} may leave", setting.army(side)));
        }
        plot.areas.iter().for_each(|(name, outline)| map.name_objective(outline, name));
        self.zones()
            .for_each(|(side, zone)| map.name_zone(side, &zone, &format!("{} deploys here", setting.army(side))));
        if self.player.is_none() {
            features(scenario).for_each(|it| map.letter(it.heart(scenario), &it.letter));
        }
        map.framed(scale, scenario)
    }

    fn key(&self) -> Key<'_> {
        let setting = self.setting;
        let mut key = Key::new(self.setter);
        for side in Side::BOTH {
            setting
                .elements(side)
                .find(|(_, it)| it.pose.is_some())
                .iter()
                .for_each(|(_, any)| key.army(setting.army(side), any));
        }
        for (side, _) in self.zones() {
            let zone = Footprint::between(at(0.05, 0.05), at(1.55, 0.9));
            key.add(setting.army(side), "deployment zone", |map, _| map.zone(side, &zone));
        }
        key.ground(&setting.scenario.terrain, setting.going(), &setting.markers);
        if !setting.plot.areas.is_empty() {
            key.add("Named area", "", |map, _| {
                map.objective(&Footprint::between(at(0.1, 0.1), at(1.5, 0.85)).corners())
            });
        }
        key
    }
}
