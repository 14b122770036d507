//! The guided battle, for a pupil who does as he is told and for one who does not.

use bevy::prelude::*;
use gunbai::app::battle::{Battle, Counsel, Grip, Shown};
use gunbai::app::guide::{Card, Control, Course, Lesson, Sign};
use gunbai::app::settings::Settings;
use gunbai::app::{Action, Dialog, Screen};
use gunbai_rules::Side;
use gunbai_rules::table::Point;

use crate::app::reach::assert_all_in_reach;
use crate::app::rig::{Rig, relaunch};

fn guided() -> Rig {
    let mut rig = Rig::at_menu();
    rig.press("Teach me");
    rig
}

fn card(rig: &Rig) -> Card {
    rig.get::<Course>().card.clone().expect("a card is up")
}

fn go_on(rig: &mut Rig) {
    let is_choosing = rig.get::<Shown>().chooser(rig.get::<Battle>()).is_some();
    rig.press(if is_choosing { "Throw all" } else { "End moves" });
}

fn rest_on(rig: &mut Rig, at: Point) {
    rig.point(at, None);
    rig.settle();
    rig.point(Point::new(9.0, 2.0), None);
    rig.settle();
}

/// Does what the card points at, and nothing else.
fn obey(rig: &mut Rig) {
    let Card { lesson, signs } = card(rig);
    let centre = |rig: &Rig, id| rig.get::<Shown>().piece(id).footprint().expect("it is on the table").centre();
    match &signs[..] {
        _ if lesson.is_reading() => rig.press("Next"),
        [Sign::Troops(ids), Sign::Drag(from, to)] => {
            while ids.len() == 1 && rig.get::<Grip>().selected != *ids {
                rig.click(*from);
            }
            rig.drag(*from, *to);
        }
        [Sign::Drag(from, to)] => rig.drag(*from, *to),
        [Sign::Troops(ids)] if lesson == Lesson::Control => rest_on(rig, centre(rig, ids[0])),
        [Sign::Troops(ids), ..] => rig.click(centre(rig, ids[0])),
        [Sign::Place(at)] => rest_on(rig, *at),
        [Sign::Control(Control::GoOn)] => go_on(rig),
        [Sign::Control(Control::OurSide)] => rig.press("Our side"),
        [Sign::Control(Control::Undo)] => rig.press("Undo"),
        [Sign::Control(Control::Redo)] => rig.press("Redo"),
        _ if rig.get::<Counsel>().suggestion.is_some() => rig.press("Do it"),
        _ => rig.press("Suggest"),
    }
}

/// Gives the winner, and the lessons that came up on the way.
fn play_out(rig: &mut Rig, act: impl Fn(&mut Rig)) -> (Option<Side>, Vec<Lesson>) {
    let mut met = Vec::new();
    for _ in 0..200 {
        if let Dialog::Result(outcome) = *rig.get::<Dialog>() {
            assert!(rig.shows("What to try next"));
            return (outcome.winner, met);
        }
        met.push(card(rig).lesson);
        act(rig);
    }
    panic!("the battle never ended: {met:?}");
}

#[test]
fn a_pupil_who_does_as_the_cards_say_meets_every_lesson_and_wins() {
    let mut rig = guided();
    let (winner, met) = play_out(&mut rig, obey);
    for lesson in Lesson::COURSE {
        let times = met.iter().filter(|it| **it == lesson).count();
        assert!((1..=2).contains(&times), "{lesson:?} came {times} times in {met:?}");
    }
    assert_eq!(winner, Some(Side::Defender), "{met:?}");
    assert!(rig.get::<Shown>().summary.bound <= 10 && met.contains(&Lesson::Finish), "{met:?}");
    assert_all_in_reach(&mut rig, "the guided battle's result");
    rig.press("Hold the palisades at Nagashino");
    assert_eq!(*rig.get::<Screen>(), Screen::Briefing);
}

#[test]
fn a_pupil_who_only_ever_ends_his_moves_still_reaches_the_end() {
    let (_, met) = play_out(&mut guided(), go_on);
    assert!(met.contains(&Lesson::Select) && met.iter().any(|it| *it > Lesson::EndMoves), "{met:?}");
}

#[test]
fn a_pupil_who_drags_anything_anywhere_still_reaches_the_end() {
    let turns = std::cell::Cell::new(0_u32);
    let (_, met) = play_out(&mut guided(), |rig| {
        let turn = turns.replace(turns.get() + 1);
        let ready: Vec<_> = rig.get::<Shown>().pieces.iter().filter(|it| it.ready).filter_map(|it| it.pose).collect();
        match ready.get(turn as usize % ready.len().max(1)).map(|it| it.advanced(-0.25)) {
            Some(from) if !turn.is_multiple_of(3) => {
                rig.drag(from.at, from.turned(f64::from(turn * 47 % 180) - 90.0).advanced(1.4).at)
            }
            _ if turn % 9 == 3 => rig.tap(KeyCode::KeyZ),
            _ => go_on(rig),
        }
    });
    assert!(met.iter().any(|it| *it > Lesson::Shooting), "{met:?}");
}

#[test]
fn the_guide_outlasts_skipping_a_take_back_and_the_menu_and_can_be_left() {
    let mut rig = guided();
    for label in ["Next", "Skip this", "End moves", "Take back", "Yes", "Menu", "Main menu", "Continue"] {
        rig.press(label);
    }
    assert_eq!((card(&rig).lesson, rig.get::<Shown>().summary.bound), (Lesson::Select, 1));
    play_out(&mut rig, obey);

    ["Fight this again", "Leave the guide", "End moves"].into_iter().for_each(|it| rig.press(it));
    assert_eq!((rig.get::<Course>().card.clone(), rig.get::<Shown>().summary.bound), (None, 3));
}

#[test]
fn a_card_names_a_key_as_it_is_now_bound() {
    let mut rig = guided();
    rig.world().resource_mut::<Settings>().bind(Action::OwnSide, KeyCode::KeyH);
    rig.press("Next");
    assert!(rig.shows("press Our side (H)"));
    rig.tap(KeyCode::KeyH);
    assert_eq!(card(&rig).lesson, Lesson::Select);
}

#[test]
fn the_offer_is_made_once_and_the_battle_stays_on_the_menu() {
    for answer in ["No, thanks", "Teach me"] {
        let mut rig = Rig::at_menu();
        rig.press(answer);
        let mut rig = relaunch(rig);
        assert!(!rig.shows("Teach me") && !rig.shows("Continue"));
        rig.press("Learn to play: the guided battle");
        assert_eq!(card(&rig).lesson, Lesson::Aim);
    }
}

#[test]
fn it_leaves_continue_to_the_players_own_battle_or_campaign() {
    for (start, screen) in
        [(["Fight Ten a side", "Begin"], Screen::Battle), (["Start a campaign", "Raise the banners"], Screen::Campaign)]
    {
        let mut rig = Rig::at_menu();
        let tour = ["Menu", "Main menu", "Teach me", "End moves", "Menu", "Main menu", "Back to the guide"];
        start.into_iter().chain(tour).for_each(|it| rig.press(it));
        assert_eq!(card(&rig).lesson, Lesson::Select);
        ["Menu", "Main menu", "Continue"].into_iter().for_each(|it| rig.press(it));
        assert!(*rig.get::<Screen>() == screen && !rig.world().contains_resource::<Course>());
        assert!(relaunch(rig).shows(if screen == Screen::Battle { "is deploying" } else { "The campaign, round 0" }));
    }
}

#[test]
fn its_buttons_are_in_reach_on_the_smallest_screen() {
    let mut rig = Rig::new(tempfile::tempdir().unwrap(), Vec2::new(640.0, 360.0), |_| gunbai::app::Opening::Menu);
    for label in ["Teach me", "Next", "Skip this", "Leave the guide", "« Log", "Fold the log away"] {
        rig.reach_and_press(label);
        assert_all_in_reach(&mut rig, label);
    }
}
