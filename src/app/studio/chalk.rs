//! What the studio chalks on the table: the areas and gateways, an element's field of fire, and where troops fell.

use bevy::prelude::*;
use gunbai_bots::fairness::Heat;
use gunbai_rules::Side;
use gunbai_rules::table::{Footprint, Size};
use gunbai_rules::view::PieceId;
use gunbai_rules::view::outlook::Outlook;

use super::{Chosen, Page, Studio, parts};
use crate::app::battle::landmarks;
use crate::app::table::{Chalk, Lie, Mark};

const FIRE: Srgba = Srgba::rgb(1.0, 0.62, 0.2);

/// The outlook of the one element that is chosen.
#[derive(Resource, Default)]
pub struct Ahead {
    asked: Option<(u64, Side, usize)>,
    pub outlook: Option<Outlook>,
    shooting: Option<Footprint>,
}

#[derive(Component)]
pub(super) struct Marks;

pub(super) fn look_ahead(studio: Res<Studio>, mut ahead: ResMut<Ahead>) {
    let draft = &studio.draft;
    let asked = match &studio.chosen {
        Chosen::Elements(side, all) if all.len() == 1 => Some((draft.revision(), *side, all[0])),
        _ => None,
    };
    let is_still = studio.hand.gesture.as_ref().is_none_or(|it| !it.is_a_drag);
    let asked = asked.filter(|&(_, side, index)| {
        studio.looks_ahead && is_still && draft.faults().is_empty() && draft.base_of(side, index).is_some()
    });
    if asked == ahead.asked {
        return;
    }
    let seen = asked.and_then(|(_, side, index)| {
        let before = if side == Side::Defender { draft.armies.attacker.elements.len() } else { 0 };
        // An enemy that the players deploy is taken to stand where its general would put it.
        let (game, id) = (parts::deployed(draft)?, PieceId((before + index) as u16));
        Some((game.position().outlook(id), game.position().zones(id).shooting))
    });
    *ahead = Ahead { asked, shooting: seen.as_ref().and_then(|it| it.1), outlook: seen.map(|it| it.0) };
}

/// From clear, through yellow, to red where the most fell.
fn heat(size: Size, fallen: &Heat) -> Vec<Mark> {
    let cell = Heat::CELL.max(size.far_corner().max_element() / 96.0);
    let cells = (size.far_corner() / cell).ceil().as_ivec2();
    let mut counts = vec![0.0_f32; cells.element_product() as usize];
    for (at, deaths) in fallen.cells().map(|(at, it)| (at / cell - 0.5, (it.attacker + it.defender) as f32)) {
        for near in (0..25).map(|nth| at.round().as_ivec2() + IVec2::new(nth % 5 - 2, nth / 5 - 2)) {
            if near.cmpge(IVec2::ZERO).all() && near.cmplt(cells).all() {
                counts[(near.y * cells.x + near.x) as usize] +=
                    deaths * (-0.6 * near.as_dvec2().distance_squared(at)).exp() as f32;
            }
        }
    }
    let most = counts.iter().copied().fold(1.0, f32::max);
    let warm = counts.into_iter().map(|it| it / most).zip(0..).filter(|(share, _)| *share > 0.03);
    let wash = |(share, nth): (f32, i32)| {
        let corner = IVec2::new(nth % cells.x, nth / cells.x).as_dvec2() * cell;
        let colour = Srgba::new(1.0 - 0.25 * share, 0.9 * (1.0 - share).powi(2), 0.1, 0.85 * share.sqrt());
        Mark::Wash(Footprint::between(corner, (corner + cell).min(size.far_corner())), colour)
    };
    warm.map(wash).collect()
}

pub(super) fn draw(
    mut commands: Commands,
    (studio, ahead, lie): (Res<Studio>, Res<Ahead>, Res<Lie>),
    chalk: Option<Single<&mut Chalk, With<Marks>>>,
) {
    let draft = &studio.draft;
    let mut marks: Vec<Mark> = Vec::new();
    if let Some(study) = studio.trial.study().filter(|_| studio.page == Page::Test) {
        marks.extend(heat(lie.size, &study.heat));
    }
    marks.extend(draft.areas.values().filter(|it| it.len() > 2).flat_map(|it| landmarks::area(lie.size, it)));
    for reserve in Side::BOTH.into_iter().flat_map(|side| &draft.armies[side].reserves) {
        marks.extend(landmarks::gateway(lie.size, reserve.edge, parts::gateway(lie.size, reserve)));
    }
    marks.extend(ahead.shooting.into_iter().flat_map(|it| Mark::zone(it, FIRE, 0.25)));
    match chalk {
        Some(mut chalk) => drop(chalk.set_if_neq(Chalk(marks))),
        None => drop(commands.spawn((Marks, Chalk(marks)))),
    }
}
