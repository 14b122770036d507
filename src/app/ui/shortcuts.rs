//! What the keys do in a battle and on the menus.

use bevy::prelude::*;
use leafwing_input_manager::prelude::ActionState;

use crate::app::battle::{Battle, Dictated, Grip, Playback, Request, Shown};
use crate::app::table::{Framing, Lie, View};
use crate::app::{Action, Dialog, Frame, Screen};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Frame::Input));
}

impl Action {
    /// The view that it asks for, if it is one of those.
    pub(super) fn view(self, battle: &Battle, shown: &Shown, grip: &Grip, lie: &Lie) -> Option<View> {
        let near = battle.near_side();
        let soldier = || {
            let general = shown.pieces.iter().filter(|it| it.side == near && it.general);
            let mut watchers = grip.selected.iter().map(|&id| shown.piece(id)).chain(general);
            watchers.find_map(|it| it.pose).unwrap_or(lie.size.baseline(lie.edges[near]).advanced(3.0))
        };
        match self {
            Action::OwnSide => Some(shown.view_from(near)),
            Action::EnemySide => Some(shown.view_from(near.enemy())),
            Action::Overhead => Some(View::Overhead(near)),
            Action::Soldier => Some(View::Soldier(soldier())),
            _ => None,
        }
    }
}

fn obey(
    actions: Single<&ActionState<Action>>,
    mut screen: ResMut<Screen>,
    (battle, shown, lie, dictated): (Res<Battle>, Res<Shown>, Res<Lie>, Res<Dictated>),
    mut grip: ResMut<Grip>,
    mut playback: ResMut<Playback>,
    mut framing: ResMut<Framing>,
    (mut dialog, mut pages): (ResMut<Dialog>, ResMut<super::honour::Pages>),
    mut requests: MessageWriter<Request>,
) {
    for action in actions.get_just_pressed() {
        let request = match action {
            Action::Help => {
                *dialog = Dialog::Help;
                None
            }
            Action::Menu
                if matches!(*screen, Screen::Muster | Screen::Briefing | Screen::Founding | Screen::Charter) =>
            {
                *screen = Screen::Menu;
                None
            }
            Action::Menu if *screen == Screen::Honour => {
                if !super::honour::close_form(&mut pages) {
                    *dialog = Dialog::Menu;
                }
                None
            }
            _ if *screen != Screen::Battle => None,
            Action::GoOn if !dictated.now(&shown).is_empty() => Some(Request::CarriedOut),
            Action::GoOn if shown.throw(&battle).is_some() => None,
            Action::GoOn if shown.chooser(&battle).is_some() => Some(Request::ThrowAll),
            Action::GoOn => match shown.query(&battle) {
                Some(query) => query.answers.last().map(|it| Request::Order(it.order.clone())),
                None => shown.position.choices(&[]).into_iter().next().map(|it| Request::Order(it.order)),
            },
            Action::Undo => Some(Request::Undo).filter(|_| battle.game.can_undo()),
            Action::Redo => Some(Request::Redo),
            Action::Suggest => Some(if shown.summary.bound == 0 { Request::DeployForMe } else { Request::Suggest }),
            _ => {
                match action {
                    Action::Tape => grip.toggle_tape(),
                    Action::Pause => playback.paused = !playback.paused,
                    Action::Menu if grip.gesture.is_some() || grip.tape_out || !grip.selected.is_empty() => {
                        *grip = Grip::default()
                    }
                    Action::Menu => *dialog = Dialog::Menu,
                    _ => action.view(&battle, &shown, &grip, &lie).into_iter().for_each(|view| framing.glide_to(view)),
                }
                None
            }
        };
        requests.write_batch(request);
    }
}
