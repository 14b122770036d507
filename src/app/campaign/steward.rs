//! Takes a person's orders, has bots and dice play on off the main thread, and saves after every change.

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use gunbai_bots::campaign::{advance, fight};
use gunbai_rules::Refusal;
use gunbai_rules::campaign::{ClanId, Event, Ledger, Order, Stage, Way};
use gunbai_rules::stored::Seat;

use super::routine::{Leave, Warrant, needs_a_person, stewards_answer};
use super::{Campaign, is_on_map};
use crate::app::battle::{Battle, Coach};
use crate::app::settings::Settings;
use crate::app::{Folders, Frame, Notice, Screen};
use crate::store;

/// What a person asks of the campaign.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Petition {
    Order(Order),
    /// Chooses dice for the battle in hand, and fights it to the end.
    Storm,
    Undo,
    Delegate(Leave),
    /// Down to the table, to command the battle or to watch it.
    TakeTheField {
        watching: bool,
    },
    FightAtOnce,
    Seat(ClanId, Seat),
}

#[derive(Resource, Default)]
pub struct Desk {
    /// It works on a copy of the books. No order is taken meanwhile.
    thinking: Option<Task<(Ledger, Result<(), Refusal>)>>,
    warrant: Option<Warrant>,
    /// The revision at which it last found a person needed.
    waiting: Option<u64>,
    saved: Option<(u64, Option<u64>)>,
}

impl Desk {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    fn think(&mut self, ledger: &Ledger, work: impl FnOnce(&mut Ledger) -> Result<(), Refusal> + Send + 'static) {
        let mut copy = ledger.clone();
        self.thinking = Some(AsyncComputeTaskPool::get().spawn(async move {
            let result = work(&mut copy);
            (copy, result)
        }));
    }
}

pub(super) fn plugin(app: &mut App) {
    let systems = ((hear, go_on).chain().run_if(is_on_map), save.run_if(resource_exists::<Campaign>)).chain();
    app.add_message::<Petition>().init_resource::<Desk>().add_systems(Update, systems.in_set(Frame::Referee));
}

fn hear(
    mut petitions: MessageReader<Petition>,
    mut campaign: ResMut<Campaign>,
    mut desk: ResMut<Desk>,
    mut notice: ResMut<Notice>,
) {
    for petition in petitions.read() {
        if let Petition::Seat(..) = petition {
            desk.thinking = None;
        } else if desk.is_thinking() {
            continue;
        }
        store::crash::attempting(&format!("{petition:?}"));
        let now = campaign.ledger.campaign();
        let result = match (petition, now.stage()) {
            (Petition::Order(order), _) => campaign.ledger.submit(order, None),
            (Petition::Storm, _) => {
                [Order::Way(Some(Way::Dice)), Order::PressOn].iter().try_for_each(|it| campaign.ledger.submit(it, None))
            }
            (Petition::Undo, _) => campaign.ledger.undo(),
            (&Petition::Delegate(leave), Stage::Ask(clan, _)) => {
                desk.warrant = Some(Warrant { leave, clan, round: now.round().number, question: now.question().key });
                Ok(())
            }
            (Petition::FightAtOnce, _) => {
                desk.think(&campaign.ledger, fight_at_once);
                continue;
            }
            (Petition::Seat(clan, seat), _) => {
                campaign.ledger.set_seat(*clan, seat.clone());
                Ok(())
            }
            (Petition::Delegate(_) | Petition::TakeTheField { .. }, _) => continue,
        };
        match result {
            Ok(()) => {
                campaign.revision += 1;
                notice.clear_passing();
            }
            Err(refusal) => notice.tell(refusal.to_string()),
        }
    }
}

fn fight_at_once(ledger: &mut Ledger) -> Result<(), Refusal> {
    let Some(handoff) = ledger.handoff() else { return Ok(()) };
    ledger.submit(&Order::Result(fight(&handoff, ledger.seats(&handoff))?), None)
}

fn go_on(mut campaign: ResMut<Campaign>, mut desk: ResMut<Desk>, settings: Res<Settings>, mut notice: ResMut<Notice>) {
    if let Some(task) = &mut desk.thinking {
        let Some((ledger, result)) = check_ready(task) else { return };
        (desk.thinking, campaign.ledger) = (None, ledger);
        campaign.revision += 1;
        if let Err(refusal) = result {
            notice.warn(format!("The computer cannot go on: {refusal}. Menu lets you take the clan over."));
            (desk.warrant, desk.waiting) = (None, Some(campaign.revision));
        }
    }
    if desk.waiting == Some(campaign.revision) {
        return;
    }
    let (warrant, every_battle) = (desk.warrant, settings.every_battle);
    if needs_a_person(&campaign.ledger, warrant, every_battle) {
        desk.waiting = Some(campaign.revision);
        desk.warrant.take_if(|it| it.leave == Leave::Question || it.round != campaign.ledger.campaign().round().number);
        return;
    }
    // A turn at a time, so that the map keeps up.
    desk.think(&campaign.ledger, move |ledger| {
        let ends_a_turn = |ledger: &Ledger| {
            ledger
                .steps()
                .iter()
                .last()
                .is_some_and(|it| it.events.iter().any(|it| matches!(it, Event::TurnBegan { .. })))
        };
        loop {
            match stewards_answer(ledger, every_battle) {
                Some(order) => ledger.submit(&order, None)?,
                None => drop(advance(ledger)?),
            }
            if ends_a_turn(ledger) || needs_a_person(ledger, warrant, every_battle) {
                return Ok(());
            }
        }
    });
}

fn save(
    mut campaign: ResMut<Campaign>,
    (battle, coach): (Res<Battle>, Res<Coach>),
    (folders, screen): (Res<Folders>, Res<Screen>),
    mut desk: ResMut<Desk>,
    mut notice: ResMut<Notice>,
) {
    let fighting = Some(coach.real_battle(&battle)).filter(|it| it.handoff().is_some());
    let revisions = (campaign.revision, fighting.map(Battle::revision));
    let is_only_recalled = revisions == (0, None) && *screen != Screen::Campaign;
    if is_only_recalled || desk.saved.replace(revisions) == Some(revisions) {
        return;
    }
    let Campaign { ledger, path, autosave, shelved, .. } = &mut *campaign;
    let text = ledger.save(fighting.map(|it| it.game.as_ref()).or(shelved.as_deref()));
    autosave.keep(&folders, path, text, &mut notice);
}
