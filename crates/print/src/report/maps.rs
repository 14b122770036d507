//! A report's maps: the field, each episode with its arrows, and how things stood at the last.

use gunbai_rules::table::{Footprint, Point};
use gunbai_rules::view::Piece;
use gunbai_rules::{Side, registry};

use super::episodes::SHARE;
use super::passage::Passage;
use super::{Report, SCREEN};
use crate::book::Block;
use crate::draw::{Drawing, at};
use crate::map::{Key, Map, Window};

/// A shorter move has no arrow, in base widths.
const SHUFFLE: f64 = 0.6;
/// The least that a close view shows of the table's width.
const CLOSEST: f64 = 13.0;

impl Report<'_> {
    fn ground(&self, window: Window, width: f64) -> Map<'_> {
        let scale = (at(width, 0.9 * width) / window.size()).min_element();
        let mut map = Map::new(window, scale, self.setter);
        map.ground(self.scenario.table, &self.scenario.terrain);
        self.areas().for_each(|(_, outline)| map.objective(outline));
        map
    }

    fn areas(&self) -> impl Iterator<Item = &(String, Vec<Point>)> {
        self.setting.iter().flat_map(|it| &it.plot.areas)
    }

    /// The whole table as a passage leaves it, with the losses of all these.
    pub(super) fn overview(&self, passage: &Passage, losses: &[Passage]) -> Drawing {
        let mut map = self.ground(Window::whole(self.scenario.table), self.width.min(165.0));
        passage.after.iter().for_each(|it| map.named_piece(it));
        map.palisades(&passage.markers);
        for piece in passage.after.iter().filter(|it| it.pose.is_none()) {
            let fell = losses.iter().rev().find(|it| it.fallen().any(|it| it.id == piece.id));
            fell.and_then(|it| it.last_base(&it.after[piece.id.index()]))
                .iter()
                .for_each(|base| map.loss(piece.side, base));
        }
        self.areas().for_each(|(name, outline)| map.name_objective(outline, name));
        map.bare()
    }

    pub(super) fn field(&self) -> Vec<Block> {
        let opening = &self.passages[0];
        let mut key = Key::new(self.setter);
        for side in Side::BOTH {
            opening.after.iter().find(|it| it.side == side).iter().for_each(|any| key.army(self.army(side), any));
        }
        let going = self.setting.as_ref().map_or(&[][..], |it| it.going());
        key.ground(&self.scenario.terrain, going, &opening.markers);
        let table = registry::ruler(self.scenario).say_table(self.scenario.table);
        let (width, north) =
            (self.width.min(165.0), Some(self.scenario.north).filter(|it| !self.is_screen || *it != 0.0));
        vec![
            Block::Heading("The field".into()),
            Block::Figure(self.overview(opening, &[]), "The armies as they deployed".into()),
            Block::Figure(key.draw(width, north), "The key to the maps".into()),
            Block::Note(format!("The armies as they deployed, on a table of {table}.")),
        ]
    }

    pub(super) fn action_key(&self) -> Block {
        let mut key = Key::new(self.setter);
        let across = [at(0.1, 0.48), at(1.5, 0.48)];
        Side::BOTH.into_iter().for_each(|side| key.add(self.army(side), "moves", |map, _| map.march(side, &across, 3)));
        let any = self.passages[0].after.first();
        any.iter().for_each(|any| key.add("Where it stood", "", |map, base| map.ghost(any, &base)));
        key.add("A shot", "", |map, _| map.shot(Side::Defender, across[0], across[1]));
        key.add("Close combat", "", |map, base| map.clash(base.centre()));
        key.add("Destroyed", "", |map, base| {
            Side::BOTH.into_iter().zip([-0.35, 0.35]).for_each(|(side, x)| map.loss(side, &base.shifted(at(x, 0.0))))
        });
        Block::Figure(key.draw(self.width.min(SCREEN + 70.0), None), "The key to the arrows".into())
    }

    pub(super) fn action_map(&self, passage: &Passage) -> Drawing {
        let marches = marches(passage);
        let fallen: Vec<(&Piece, Footprint)> =
            passage.fallen().filter_map(|it| Some((it, passage.last_base(it)?))).collect();
        let routes = marches.iter().flat_map(|it| it.route.iter().copied());
        let shots = passage.shots.iter().flat_map(|&(_, from, to)| [from, to]);
        let action =
            routes.chain(shots).chain(passage.clashes.iter().copied()).chain(fallen.iter().map(|it| it.1.centre()));
        let width = if self.is_screen { self.width } else { (self.width - 6.0) * SHARE };
        let mut map = self.ground(self.close_view(Window::round(action)), width);

        for piece in marches.iter().flat_map(|it| &it.pieces) {
            passage.first_base(piece).iter().for_each(|base| map.ghost(piece, base));
        }
        fallen.iter().for_each(|(piece, base)| map.fallen(piece, base));
        passage.shots.iter().for_each(|&(side, from, to)| map.shot(side, from, to));
        marches.iter().for_each(|it| map.march(it.pieces[0].side, &it.route, it.pieces.len()));
        passage.after.iter().for_each(|it| map.piece(it, std::slice::from_ref(&it.key)));
        map.palisades(&passage.markers);
        passage.clashes.iter().for_each(|&spot| map.clash(spot));
        fallen.iter().for_each(|(piece, base)| map.loss(piece.side, base));
        map.bare()
    }

    /// The action and a little round it, in the shape of a photograph.
    fn close_view(&self, action: Option<Window>) -> Window {
        let table = self.scenario.table.far_corner();
        let Some(action) = action else { return Window(Point::ZERO, table) };
        let wanted = action.size() + 2.6;
        let width = wanted.x.max(1.5 * wanted.y).max(CLOSEST);
        let size = at(width, wanted.y.max(0.56 * width)).min(table);
        let corner = ((action.0 + action.1 - size) / 2.0).min(table - size).max(Point::ZERO);
        Window(corner, corner + size)
    }
}

/// Neighbours that went the same way, and the line of their one arrow.
struct March<'a> {
    pieces: Vec<&'a Piece>,
    route: Vec<Point>,
}

/// A route is drawn through so many points.
const WAYPOINTS: u32 = 12;

fn marches(passage: &Passage) -> Vec<March<'_>> {
    let mut groups: Vec<Vec<(&Piece, Vec<Point>)>> = Vec::new();
    for (piece, route) in
        passage.after.iter().filter(|it| it.figure.counts()).filter_map(|it| Some((it, route(passage, it)?)))
    {
        let ends = |route: &[Point]| (route[0], route[route.len() - 1] - route[0]);
        let (start, travel) = ends(&route);
        let is_beside = |(other, its): &(&Piece, Vec<Point>)| {
            let (its_start, its_travel) = ends(its);
            other.side == piece.side
                && its_start.distance(start) < 1.3
                && its_travel.distance(travel) < 0.25 + 0.12 * travel.length()
        };
        let (joined, apart): (Vec<_>, Vec<_>) = groups.into_iter().partition(|it| it.iter().any(is_beside));
        groups = apart;
        groups.push(joined.into_iter().flatten().chain([(piece, route.clone())]).collect());
    }
    let march = |group: Vec<(_, Vec<Point>)>| {
        let mean = |nth: usize| group.iter().map(|(_, route)| route[nth]).sum::<Point>() / group.len() as f64;
        March { route: (0..=WAYPOINTS as usize).map(mean).collect(), pieces: group.iter().map(|it| it.0).collect() }
    };
    groups.into_iter().map(march).collect()
}

/// One smooth bend from where it stood to the edge of where it stands, leaning the way that it really went.
fn route(passage: &Passage, piece: &Piece) -> Option<Vec<Point>> {
    let (from, base) = (passage.first_base(piece)?.centre(), passage.last_base(piece)?);
    if from.distance(base.centre()) < SHUFFLE {
        return None;
    }
    let to = if piece.pose.is_some() {
        base.nearest(base.centre() + (from - base.centre()).normalize() * 0.6)
    } else {
        base.centre()
    };
    let (across, length) = (to - from).perp().normalize_and_length();
    let passed =
        passage.routes.get(&piece.id)?.iter().map(|&it| (Footprint::base(it, piece.depth).centre() - from).dot(across));
    let bulge = passed.max_by(|a, b| a.abs().total_cmp(&b.abs())).unwrap_or(0.0).clamp(-0.25 * length, 0.25 * length);
    let point = |share: f64| from.lerp(to, share) + across * 4.0 * bulge * share * (1.0 - share);
    Some((0..=WAYPOINTS).map(|nth| point(f64::from(nth) / f64::from(WAYPOINTS))).collect())
}
