//! Playing on the map by pointer and buttons.

use bevy::prelude::*;
use egui_kittest::kittest::Queryable;
use gunbai::app::Dialog;
use gunbai::app::campaign::{Campaign, Figurine, Hand, Labels, Seen};
use gunbai_rules::campaign::{Actor, Attack, Body, ClanId, Event, Ledger, Order, Phase, Prompt, Stage, Unit};

use super::{at_the_table, fresh, played_until};
use crate::app::reach::{assert_all_in_reach, windows};
use crate::app::rig::{Rig, WINDOW};

const ODA: ClanId = ClanId(0);

fn lit(rig: &Rig) -> Vec<gunbai_rules::campaign::ProvinceId> {
    rig.get::<Hand>().lit(rig.get::<Seen>())
}

/// Answers whatever is asked, by the map where that can be done.
fn answer(rig: &mut Rig) {
    let (seen, steps) = (rig.get::<Seen>(), rig.books().steps().len());
    let (options, campaign) = (seen.options.clone(), seen.campaign.clone());
    let attack = options.iter().find_map(|it| match *it {
        Order::Attack(attack) if attack.body == Body::Army && campaign.war().attacks.is_empty() => Some(attack),
        _ => None,
    });
    let entry = options.iter().find_map(|it| match *it {
        Order::March { from, to, .. } if campaign[to].field.is_none() => Some((from, to)),
        _ => None,
    });
    match (rig.asks(), lit(rig).first(), attack, entry) {
        ("reinforce" | "muster" | "levy" | "ronin", Some(&at), ..) => rig.click_province(at),
        ("declare", _, Some(Attack { from, target: to, .. }), _) | ("final-movement", _, _, Some((from, to))) => {
            rig.click_province(from);
            assert!(lit(rig).contains(&to));
            rig.click_province(to);
        }
        ("plan", ..) => ["More for ronin", "Seal the plan"].into_iter().for_each(|it| rig.press(it)),
        ("fight", ..) if !campaign.war().attacks.is_empty() => {
            rig.harness.get_by_label_contains("with the army in").click();
            rig.settle();
        }
        ("way", ..) => rig.press(if rig.shows("Dice, to the end") { "Dice, to the end" } else { "With dice" }),
        ("press", ..) => rig.press("Fight to the end"),
        ("table", ..) => rig.press("Have it fought at once"),
        _ if options.contains(&Order::End) => rig.tap(KeyCode::Enter),
        _ => rig.press("This"),
    }
    if *rig.get::<Dialog>() != Dialog::None {
        rig.press("Yes");
    }
    assert!(rig.books().steps().len() > steps, "nothing came of answering `{}`", rig.asks());
}

#[test]
fn three_rounds_are_played_by_pointer() {
    let mut rig = Rig::campaigning(fresh(1, 1), WINDOW);
    while rig.books().campaign().round().number <= 3 {
        answer(&mut rig);
    }
    let own: Vec<&str> =
        rig.books().steps().iter().filter(|it| it.actor == Actor::Person(ODA)).map(|it| &*it.order).collect();
    for verb in ["reinforce", "muster", "plan levy", "levy", "hire", "attack", "fight", "press-on", "march", "end"] {
        assert!(own.iter().any(|order| order.starts_with(verb)), "no `{verb}` among {own:?}");
    }
    let saved = std::fs::read_to_string(&rig.get::<Campaign>().path).unwrap();
    assert_eq!(Ledger::open(&saved).unwrap().ledger.campaign(), rig.books().campaign());
}

#[test]
fn the_odds_are_shown_before_an_attack_and_a_refusal_says_why() {
    let declaring = |it: &gunbai_rules::campaign::Campaign| match it.stage() {
        Stage::Ask(clan, Prompt::War) if it.war().phase == Phase::Declare => Some(clan),
        _ => None,
    };
    let mut rig = Rig::campaigning(played_until(declaring), WINDOW);
    let (campaign, clan) = (rig.books().campaign().clone(), rig.books().campaign().war().clan);
    let one_on_one = |attack: &Attack| {
        campaign.prospect(clan, *attack).is_some_and(|it| {
            it.first_shot.is_none()
                && [it.hosts.attacker, it.hosts.defender].map(|it| it.total()) == [Unit::Spearman.into(); 2]
        }) && campaign[attack.from].field.is_some_and(|it| it.banner.is_none())
    };
    let attacks =
        campaign.options().into_iter().filter_map(|it| if let Order::Attack(it) = it { Some(it) } else { None });
    let attack = attacks.into_iter().find(one_on_one).unwrap();
    rig.click_province(attack.from);
    rig.visit(attack.target, &[]);
    // A spearman against a spearman.
    assert!(rig.shows("wins 40%"));

    let far = campaign
        .provinces()
        .find(|&at| campaign.border(attack.from, at).is_none() && campaign[at].owner() != Some(clan));
    rig.click_province(far.unwrap());
    assert!(rig.shows("is not next to") && rig.books().campaign().war().attacks.is_empty());
    rig.click_province(attack.target);
    assert_eq!(rig.books().campaign().war().attacks, [attack]);
    rig.press("Undo");
    assert_eq!(*rig.books().campaign(), campaign);
}

#[test]
fn people_who_share_a_screen_are_handed_it_before_a_secret() {
    let mut rig = Rig::campaigning(fresh(2, 1), WINDOW);
    while rig.asks() != "plan" {
        rig.press("This");
    }
    assert!(!rig.shows("Seal the plan"));
    ["I am Oda", "More for ronin", "Seal the plan"].into_iter().for_each(|it| rig.press(it));
    assert!(!rig.shows("Seal the plan") && rig.get::<Seen>().campaign[ODA].plan.is_none());
    rig.press("I am Takeda");
    assert!(rig.get::<Seen>().campaign[ODA].plan.is_none());
    rig.press("Seal the plan");
    while rig.asks() != "ronin" {
        rig.press("This");
    }
    rig.press("I am Oda");
    let at = lit(&rig)[0];
    rig.click_province(at);
    let ronin = |rig: &Rig| rig.get::<Seen>().campaign[at].field.unwrap().host.total()[Unit::Ronin];
    assert_eq!(ronin(&rig), 1);
    while rig.get::<Seen>().asked.is_none_or(|it| it.0 == ODA) {
        rig.press(if rig.get::<Seen>().covered.is_some() { "I am Oda" } else { "This" });
    }
    let hidden = rig.books().campaign()[at].field.map_or(0, |it| it.hidden.total()[Unit::Ronin]);
    assert_eq!(ronin(&rig) + hidden, rig.books().campaign()[at].field.unwrap().host.total()[Unit::Ronin]);
    assert!(!rig.get::<Seen>().chronicle.iter().flatten().any(|line| line.text.starts_with("Oda hides")));
}

#[test]
fn a_rivals_dice_battles_never_stop_a_player_who_has_no_choice_to_make() {
    let mut rig = Rig::campaigning(fresh(1, 2), WINDOW);
    while rig.books().campaign().round().number <= 2 {
        let clash = rig.books().campaign().clash().filter(|it| it.clans.attacker != ODA);
        assert!(clash.is_none() || rig.asks() != "losses");
        answer(&mut rig);
    }
    let battles =
        rig.books().events(0, None).filter(|it| matches!(it, Event::Decided { clans, .. } if clans.defender == ODA));
    assert!(battles.count() > 0 && rig.shows("battle"));
}

#[test]
fn a_second_campaign_is_like_the_first_and_leaves_nothing_behind() {
    let mut rig = Rig::sculpting();
    let mut counts = Vec::new();
    for _ in 0..2 {
        ["Start a campaign", "Raise the banners"].into_iter().for_each(|it| rig.press(it));
        assert_eq!(rig.asks(), "reinforce");
        let world = rig.world();
        let drawn = world.query_filtered::<(), (With<Mesh3d>, Without<Figurine>)>().iter(world).count();
        let figures = world.query::<&Figurine>().iter(world).count();
        let campaign = rig.books().campaign();
        assert_eq!(figures, campaign.clans().map(|clan| campaign.units(clan).len()).sum::<usize>());
        counts.push((drawn, rig.get::<Assets<Mesh>>().len()));
        ["The round", "Menu", "Main menu"].into_iter().for_each(|it| rig.press(it));
    }
    assert_eq!(counts[0], counts[1]);
}

#[test]
fn every_control_of_the_campaign_is_in_reach() {
    let planning = played_until(|it| if let Stage::Ask(clan, Prompt::Plan) = it.stage() { Some(clan) } else { None });
    let fighting = at_the_table();
    for size in windows() {
        for (ledger, tour) in [
            (
                &planning,
                &["Whole map", "Chart", "Seal the plan", "Chronicle", "Menu", "Main menu", "Start a campaign"][..],
            ),
            (&fighting, &["Whole map", "Enter the result"]),
        ] {
            let mut rig = Rig::campaigning(ledger.clone(), size);
            for label in tour {
                rig.reach_and_press(label);
                assert_all_in_reach(&mut rig, &format!("after {label} at {size}"));
            }
        }
    }
}

#[test]
fn the_ninja_is_sent_only_once_his_risk_has_been_accepted() {
    let ledger = played_until(|it| match it.stage() {
        Stage::Ask(clan, Prompt::Ninja) => Some(clan),
        _ => None,
    });
    let mut rig = Rig::campaigning(ledger, WINDOW);
    let seen = rig.get::<Seen>();
    let mark = seen.options.iter().find_map(|it| match *it {
        Order::Assassinate { victim, at } => Some((victim, at)),
        _ => None,
    });
    let ((victim, at), campaign) = (mark.expect("a mark"), &seen.campaign);
    let name = campaign[at].troops_of(victim).and_then(|it| campaign.army_name(it)).expect("an army");
    let label = format!("{name}, of {} in {}", campaign.clan_name(victim), campaign.province_name(at));

    let victim_name = campaign.clan_name(victim).to_lowercase();
    let attempts = |rig: &Rig| {
        let save = std::fs::read_to_string(&rig.get::<Campaign>().path).expect("it is saved");
        save.matches(&format!("assassinate {victim_name}")).count()
    };
    rig.reach_and_press(&label);
    // He kills on 8 of 12, and a miss (1 in 3) is avenged at the same odds.
    assert!(rig.shows("67% of the time") && rig.shows("a risk of 22%"));
    rig.press("No");
    assert!(rig.books().campaign().round().ninja.is_some());
    let before = attempts(&rig);
    rig.reach_and_press(&label);
    rig.press("Yes");
    assert!(attempts(&rig) > before);
}

#[test]
fn enter_asks_before_it_throws_koku_away() {
    let ledger = played_until(|it| if let Stage::Ask(clan, Prompt::Levy) = it.stage() { Some(clan) } else { None });
    let mut rig = Rig::campaigning(ledger, WINDOW);
    rig.tap(KeyCode::Enter);
    assert!(rig.shows("would still buy more") && rig.asks() == "levy");
    rig.press("Yes");
    assert_ne!(rig.asks(), "levy");
}

#[test]
fn on_the_whole_map_every_province_has_its_name_and_no_label_covers_another() {
    let rig = Rig::campaigning(at_the_table(), WINDOW);
    let labels = &rig.get::<Labels>().0;
    assert_eq!(labels.len(), 68);
    for (at, rect) in labels {
        let name = rig.books().campaign().province_name(*at);
        assert!(rect.width() > 4.0 * name.chars().count() as f32, "{name} has only its count");
        assert!(labels.iter().all(|(other, its)| other == at || its.intersect(*rect).is_empty()), "{name}");
    }
}
