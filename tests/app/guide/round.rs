//! The guided first round of a campaign.

use gunbai::app::Dialog;
use gunbai::app::campaign::{Hand, Seen};
use gunbai::app::guide::{Control, Sign, Tip};
use gunbai::app::settings::Settings;
use gunbai_rules::campaign::{Body, Unit};

use crate::app::rig::{Rig, WINDOW, relaunch};

/// Clicks where the card points, or leaves to the steward what it does not.
fn obey(rig: &mut Rig) {
    let Tip { signs, deed, .. } = rig.get::<Tip>().clone();
    match signs[0] {
        Sign::Province(at) => {
            let named = Unit::TROOPS.into_iter().find(|it| deed.contains(it.plural()));
            named.into_iter().for_each(|unit| rig.world().resource_mut::<Hand>().levy = unit);
            rig.click_province(at);
        }
        Sign::Route(from, to) => {
            rig.click_province(from);
            if deed.contains("twice") {
                rig.click_province(from);
                assert_eq!(rig.get::<Hand>().picked, Some((from, Body::Provincial)));
            }
            rig.click_province(to);
        }
        Sign::Control(Control::GoOn) => rig.tap(bevy::prelude::KeyCode::Enter),
        _ if deed.contains("Seal the plan") => rig.reach_and_press("Seal the plan"),
        _ if rig.asks() == "table" => rig.reach_and_press("Have it fought at once"),
        _ => rig.press("This"),
    }
    if *rig.get::<Dialog>() != Dialog::None {
        rig.press("Yes");
    }
}

#[test]
fn each_question_of_the_first_round_has_its_card_and_then_the_guide_goes() {
    for seed in 1..=3 {
        let mut rig = Rig::campaigning(crate::app::campaign::fresh(1, seed), WINDOW);
        let path = rig.get::<gunbai::app::campaign::Campaign>().path.clone();
        rig.world().resource_mut::<Settings>().guided_campaign = Some(path);
        rig.settle();
        let mut asked = Vec::new();
        while !rig.get::<Tip>().is_last {
            let (steps, tip) = (rig.books().steps().len(), rig.get::<Tip>().clone());
            assert!(rig.shows(tip.words));
            asked.push(rig.asks());
            obey(&mut rig);
            assert!(rig.books().steps().len() > steps, "nothing came of {tip:?}");
        }
        for question in ["reinforce", "muster", "plan", "levy", "march", "declare", "fight", "final-movement"] {
            assert!(asked.contains(&question), "no `{question}` among {asked:?}");
        }
        assert_eq!(rig.get::<Seen>().campaign.round().number, 2);
        rig.press("Play on");
        assert!(!rig.world().contains_resource::<Tip>());
    }
}

#[test]
fn only_the_first_campaign_is_guided_unasked_and_its_guide_outlasts_a_restart() {
    let mut rig = Rig::at_menu();
    ["Start a campaign", "Raise the banners"].into_iter().for_each(|it| rig.press(it));
    let mut rig = relaunch(rig);
    rig.press("Continue");
    assert!(rig.shows("Your scattered lands"));

    let found = |rig: &mut Rig, options: &[&str]| {
        let labels = [&["Menu", "Main menu", "Start a campaign"], options, &["Raise the banners"]].concat();
        labels.into_iter().for_each(|it| rig.press(it));
        rig.shows("Your scattered lands")
    };
    assert!(!found(&mut rig, &[]));
    assert!(found(&mut rig, &["Guide me through the first round"]));
}
