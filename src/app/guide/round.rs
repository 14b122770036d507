//! The guided first round of a campaign: what each question means, and what the steward would answer.

use bevy::prelude::*;
use gunbai_bots::campaign::Council;
use gunbai_rules::campaign::{self as rules, Attack, Body, Order};

use super::{Control, Sign};
use crate::app::campaign::{Campaign, Seen};
use crate::app::settings::Settings;

/// There is one while the campaign in hand is guided.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Tip {
    pub title: &'static str,
    pub words: &'static str,
    /// Where to click, in the markup of a lesson.
    pub deed: String,
    pub signs: Vec<Sign>,
    /// The round is over.
    pub is_last: bool,
}

/// By the question's key.
#[rustfmt::skip]
const WORDS: [(&str, &str, &str); 18] = [
    ("reinforce", "Your scattered lands", "The provinces have been dealt at random, and yours are lit. Each tag counts the units there. Add your spearmen where several of yours lie together, and let the strays go."),
    ("muster", "Your three daimyo", "Armies do most of the conquering, and a clan with no daimyo left is out. Put each in a strong province with weak enemies next to it. ◆6+3 is an army of six and a provincial force of three."),
    ("plan", "Spend your koku", "Every three provinces pay one koku a round. In the first round levies are the sound buy; swords, castles, ronin and the ninja can wait."),
    ("sword", "Choose your turn", "Going early takes the weak provinces before anyone else can."),
    ("build", "A castle", "Build where you mean to stay: in your heartland, or where an army stands."),
    ("levy", "Raise troops", "A province takes one new unit a round. Spearmen give the most for a koku, archers and gunners strike first in a dice battle, and swordsmen are stout in the melee."),
    ("ronin", "Hired swords", "Ronin leave when the round ends, so put them where you will attack."),
    ("march", "Before the attack", "Clans that went before you may have taken your strays; you can do the same to theirs. First an army may take a step through your own land, to join your forces or reach more targets."),
    ("declare", "Pick your fights", "Name all your attacks now. With a force picked, point at a neighbour for the odds, and look for 70% or better. No army can be attacked in this round."),
    ("fight", "Fight them", "Take your battles in any order. Winning only clears a province: you move in afterwards."),
    ("way", "Dice or the table", "Small battles are best left to the dice. The table is for two daimyo, from the next round on."),
    ("press", "Press on, or stop", "You may call off before any throw. Do so if the odds have turned against you."),
    ("losses", "Who falls", "Lose spearmen first: they are the cheapest to replace."),
    ("final-movement", "Take the land", "A province is yours only once you stand in it. Green ones are empty. Armies move first, to new land or to safety; then provincial forces take what is left. One unit must always stay behind."),
    ("shelter", "Behind the walls", "Shelter from an attack that you would lose. The enemy must then lay siege."),
    ("retreat", "Fall back", "Choose a neighbour with room for the survivors, away from the next attack."),
    ("ninja", "Your ninja", "No daimyo can be assassinated in the first round. Unused, the ninja spies for you in the next."),
    ("table", "To the table", "This battle is fought with miniatures. Take command, or have it fought at once."),
];

pub(super) fn advise(
    mut commands: Commands,
    (campaign, seen, tip): (Option<Res<Campaign>>, Option<Res<Seen>>, Option<Res<Tip>>),
    mut settings: ResMut<Settings>,
) {
    let guided = campaign.filter(|it| settings.guided_campaign.as_ref() == Some(&it.path));
    match guided.zip(seen) {
        Some((_, seen)) if seen.campaign.round().number > 2 => settings.guided_campaign = None,
        Some((campaign, seen)) if seen.is_changed() || tip.is_none() => {
            commands.insert_resource(for_now(&campaign, &seen))
        }
        None if tip.is_some() => commands.remove_resource::<Tip>(),
        _ => {}
    }
}

fn for_now(campaign: &Campaign, seen: &Seen) -> Tip {
    let plain = |title, words| Tip { title, words, deed: String::new(), signs: Vec::new(), is_last: false };
    if seen.campaign.round().number > 1 {
        let words = "Every round goes the same way. From now on armies can be attacked, and when two daimyo meet you may fight it out on the table. Your steward will always answer for you.";
        return Tip { is_last: true, ..plain("That is a round", words) };
    } else if seen.asked.is_none() && seen.handoff.is_none() {
        return plain("The other clans", "Their turns come as news. You are stopped only for a choice that is yours.");
    }
    let question = seen.campaign.question();
    let words = WORDS.iter().find(|it| it.0 == question.key);
    let tip = words.map_or(plain(question.heading, question.help), |&(_, title, words)| plain(title, words));
    let advice = Council::new(&campaign.ledger).map(|it| it.decide().order);
    let (deed, sign) =
        advice.map_or(("Choose below.".into(), Sign::Control(Control::Answer)), |it| deed(&seen.campaign, &it));
    Tip { deed, signs: vec![sign], ..tip }
}

fn deed(campaign: &rules::Campaign, order: &Order) -> (String, Sign) {
    let name = |at| campaign.province_name(at);
    let route = |from: rules::ProvinceId, body, to| {
        // The first click on an army's province takes the army.
        let is_second = body == Body::Provincial && campaign[from].troops().any(|it| it.banner.is_some());
        let twice = if is_second { " twice, for its provincial force" } else { "" };
        (format!("Your steward would click *{}*{twice}, then *{}*.", name(from), name(to)), Sign::Route(from, to))
    };
    match *order {
        Order::Reinforce(at)
        | Order::Muster(at)
        | Order::Build(at)
        | Order::Hire { at, .. }
        | Order::Retreat { to: at, .. } => (format!("Click *{}*, or any lit province.", name(at)), Sign::Province(at)),
        Order::Levy { at, unit, .. } => (
            format!("Your steward would choose *{}* below, then click *{}*.", unit.plural(), name(at)),
            Sign::Province(at),
        ),
        Order::March { from, to, .. } => route(from, Body::Army, to),
        Order::Move { from, to, .. } => route(from, Body::Provincial, to),
        Order::Attack(Attack { from, body, target }) => route(from, body, target),
        Order::Fight { from, body } => {
            let attack = campaign.war().attacks.iter().find(|it| (it.from, it.body) == (from, body));
            let at = attack.map_or(from, |it| it.target);
            (format!("Click *{}* to fight for it.", name(at)), Sign::Province(at))
        }
        Order::Plan(_) => {
            ("Leave it all for levies, and press *Seal the plan*.".into(), Sign::Control(Control::Answer))
        }
        Order::CallOff => ("Your steward would press *Call off*.".into(), Sign::Control(Control::Answer)),
        Order::End | Order::Regroup { .. } => {
            ("Nothing more is needed. Press the ringed button ({GoOn}).".into(), Sign::Control(Control::GoOn))
        }
        _ => ("Answer below, or leave *This* to your steward ({Suggest}).".into(), Sign::Control(Control::Answer)),
    }
}
