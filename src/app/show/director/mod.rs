//! The director: cuts between wide shots, tracking shots and close-ups of what matters next.

mod sightline;
mod subject;
mod take;

use bevy::prelude::*;

use super::{Act, Kiosk, SecondScreen, Show};
use crate::app::battle::{Audience, Battle, Playback, Shown, Tempo};
use crate::app::table::{Framing, Lie, Prop, Shot, View};
use crate::app::{Frame, Layout};
use sightline::Scenery;
use subject::Subject;
use take::Take;

/// In seconds. A take that still has the action in view lasts at least the first, and is not kept past the second.
const SHORTEST: f32 = 4.0;
const LONGEST: f32 = 10.0;

#[derive(Resource, Default)]
pub struct Director {
    take: Option<(Subject, Take)>,
    /// Into the take.
    seconds: f32,
    pub cuts: u32,
    /// What was last considered, and in which step.
    considered: Option<(usize, Subject)>,
}

impl Director {
    pub fn shot(&self) -> Option<Shot> {
        self.take.as_ref().map(|(_, take)| take.at(self.seconds))
    }

    fn will_do(&self, subject: &Subject, lie: &Lie, scenery: &Scenery) -> bool {
        let Some((last, take)) = &self.take else { return false };
        let is_alike = std::mem::discriminant(last) == std::mem::discriminant(subject);
        let spots = subject.spots(lie);
        match subject {
            Subject::Table | Subject::Parade(_) | Subject::Council(_) | Subject::Victor(_) => last == subject,
            Subject::Field => {
                !matches!(last, Subject::Parade(_) | Subject::Council(_))
                    && self.seconds < if is_alike { LONGEST } else { SHORTEST }
            }
            // A fight is never left to a wide shot.
            Subject::Melee(_) | Subject::Volley(..) if !is_alike => false,
            _ => {
                self.seconds < if is_alike { LONGEST - 3.0 } else { SHORTEST }
                    && take.holds(self.seconds, &spots)
                    && scenery.allows(take, self.seconds, &spots)
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_wanted = resource_exists::<Audience>.or_else(any_with_component::<SecondScreen>);
    let systems = (direct.run_if(is_wanted), take_the_camera.run_if(resource_exists::<Audience>)).chain();
    app.init_resource::<Director>().add_systems(Update, systems.in_set(Frame::Direction));
}

fn direct(
    mut director: ResMut<Director>,
    (battle, shown, playback, lie): (Res<Battle>, Res<Shown>, Res<Playback>, Res<Lie>),
    (show, kiosk, layout): (Option<Res<Show>>, Option<Res<Kiosk>>, Res<Layout>),
    props: Query<(&Prop, &Visibility)>,
    tempo: Tempo,
) {
    if lie.is_changed() {
        *director = Director { cuts: director.cuts, ..default() };
    }
    director.seconds += tempo.seconds();
    let visitor = kiosk.and_then(|_| shown.commander(&battle));
    let subject = match (show.as_ref().map_or(Act::Battle, |it| it.act), visitor) {
        (Act::Army(side), _) => Some(Subject::Parade(side)),
        (Act::Result, _) => Some(Subject::Victor(shown.winner())),
        (Act::Battle, Some(side)) => Some(Subject::Council(side)),
        (Act::Battle, None) if !playback.cues().is_empty() => Subject::of(playback.cues(), &shown),
        // While a person thinks, the onlookers get the whole field back.
        (Act::Battle, None) => (director.seconds > LONGEST).then_some(Subject::Field),
        (Act::Title, _) => Some(Subject::Table),
    };
    let Some(subject) = subject.or(director.take.is_none().then_some(Subject::Field)) else { return };
    if director.considered.replace((shown.steps, subject)) == Some((shown.steps, subject)) {
        return;
    }
    let standing = props.iter().filter(|(_, visibility)| **visibility != Visibility::Hidden).map(|it| it.0);
    // A general's standard hides as much as a tree does.
    let generals = shown.pieces.iter().filter(|it| it.general).filter_map(|it| it.footprint()).map(|it| it.centre());
    let standards: Vec<Prop> = generals.map(|at| Prop { at, radius: 0.6, top: lie.height(at) + 2.0 }).collect();
    let scenery = Scenery { lie: &lie, props: standing.chain(&standards).collect() };
    if !director.will_do(&subject, &lie, &scenery) {
        let mut layout = if show.is_some() { layout.clone() } else { Layout::default() };
        if matches!(subject, Subject::Table | Subject::Council(_)) {
            // Their cards are drawn a frame later, and take this much of the window.
            layout.table = Rect::from_corners(Vec2::ZERO, layout.window * vec2(1.0, 0.58));
        }
        let (takes, spots) = (take::candidates(subject, director.cuts, &shown, &lie, &layout), subject.spots(&lie));
        let take = scenery.choose(takes, &spots);
        *director = Director {
            take: take.map(|it| (subject, it)),
            seconds: 0.0,
            cuts: director.cuts.wrapping_add(1),
            ..*director
        };
    }
}

fn take_the_camera(director: Res<Director>, show: Option<Res<Show>>, mut framing: ResMut<Framing>) {
    if let Some(shot) = director.shot().filter(|_| show.is_none_or(|it| !it.paused)) {
        framing.cut_to(View::Exact(shot));
    }
}
