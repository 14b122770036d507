//! Reads one terrain feature.

use super::Problem;
use super::fields::Reader;
use super::limits::POINT_LIMIT;
use super::node::Node;
use crate::Side;
use crate::stored::{Cover, Terrain};
use crate::table::{Point, join_corners};

/// In base widths, where the file does not say.
pub(crate) const WATERWAY_DEPTH: f64 = 2.0;
pub(crate) const RIVER_WIDTH: f64 = 0.5;

#[derive(Clone, Copy)]
enum Kind {
    Area(Cover),
    Road,
    River,
    Waterway,
    Fence,
    Barrier,
}

const KINDS: [(&str, Kind); 13] = [
    ("Hill", Kind::Area(Cover::Hill)),
    ("Wood", Kind::Area(Cover::Wood)),
    ("Village", Kind::Area(Cover::Village)),
    ("Marsh", Kind::Area(Cover::Marsh)),
    ("Paddy", Kind::Area(Cover::Paddy)),
    ("Rough", Kind::Area(Cover::Rough)),
    ("Road", Kind::Road),
    ("River", Kind::River),
    ("Waterway", Kind::Waterway),
    ("Fence", Kind::Fence),
    ("Building", Kind::Area(Cover::Building)),
    ("Bamboo", Kind::Area(Cover::Bamboo)),
    ("Barrier", Kind::Barrier),
];

pub(super) fn read(reader: &mut Reader, node: Node) -> Option<Terrain> {
    let name = node.split().0;
    let kind = match name.text {
        "" => Err(node.expected("a terrain feature", "Wood(outline: [(1, 9), (4, 8), (5, 12)])")),
        _ => name.word("terrain", &KINDS),
    };
    Some(match reader.keep(kind)? {
        Kind::Area(Cover::Hill) => {
            let fields = reader.fields(node, "a hill", &["outline", "steep"])?;
            let steep = reader.optional(&fields, "steep", Node::flag).unwrap_or(false);
            let cover = if steep { Cover::SteepHill } else { Cover::Hill };
            Terrain::Area { cover, outline: reader.required(&fields, "outline", outline)? }
        }
        Kind::Area(cover) => {
            let fields = reader.fields(node, "an area of terrain", &["outline"])?;
            Terrain::Area { cover, outline: reader.required(&fields, "outline", outline)? }
        }
        Kind::Road => {
            let fields = reader.fields(node, "a road", &["course"])?;
            Terrain::Road { course: reader.required(&fields, "course", course)? }
        }
        Kind::Barrier => {
            let fields = reader.fields(node, "a barrier", &["course"])?;
            Terrain::Barrier { course: reader.required(&fields, "course", course)? }
        }
        Kind::River => {
            let fields = reader.fields(node, "a river", &["course", "width"])?;
            let width = reader.optional(&fields, "width", Node::length).unwrap_or(RIVER_WIDTH);
            Terrain::River { course: reader.required(&fields, "course", course)?, width }
        }
        Kind::Waterway => {
            let fields = reader.fields(node, "a waterway", &["edge", "depth"])?;
            let depth = reader.optional(&fields, "depth", Node::length).unwrap_or(WATERWAY_DEPTH);
            Terrain::Waterway { edge: reader.required(&fields, "edge", Node::edge)?, depth }
        }
        Kind::Fence => {
            let fields = reader.fields(node, "a fence", &["course", "side"])?;
            let side = reader.optional(&fields, "side", Node::side).unwrap_or(Side::Defender);
            Terrain::Fence { course: reader.required(&fields, "course", course)?, side }
        }
    })
}

fn course(node: Node) -> Result<Vec<Point>, Problem> {
    corners(node, false)
}

pub(super) fn outline(node: Node) -> Result<Vec<Point>, Problem> {
    corners(node, true)
}

fn corners(node: Node, is_closed: bool) -> Result<Vec<Point>, Problem> {
    let points = node.members("points", POINT_LIMIT)?.into_iter().map(Node::point);
    let mut points = points.collect::<Result<Vec<_>, _>>()?;
    join_corners(&mut points, is_closed);
    Ok(points)
}
