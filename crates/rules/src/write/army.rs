//! The form of one side's army.

use std::collections::BTreeSet;

use super::form::{Form, Member, Need, flag, maybe, needed, unless, unless_empty};
use super::script;
use crate::edit::usual_id;
use crate::stored::honour::Varied;
use crate::stored::{Army, Command, Condition, Recruit, Reserve, Scenario};
use crate::table::{Edge, Point, Pose};
use crate::{BySide, Side, read, registry};

pub(super) fn form(scenario: &Scenario, side: Side) -> Form {
    let army = &scenario.armies[side];
    let reserve_of = |recruit: &Recruit| recruit.reserve.map(usize::from).filter(|&it| it < army.reserves.len());
    let mut recruits: Vec<&Recruit> = army.elements.iter().collect();
    recruits.sort_by_key(|it| reserve_of(it));
    let listed: Vec<(&Recruit, Need)> = recruits.iter().copied().zip(id_needs(scenario, side, &recruits)).collect();
    let part = |reserve| listed.iter().copied().filter(|(it, _)| reserve_of(it) == reserve).collect::<Vec<_>>();

    let own = elements(&part(None), army.edge, None);
    let all_to_come = own.members().is_empty() && !army.reserves.is_empty();
    let reserves = army.reserves.iter().enumerate().map(|(index, it)| reserve(it, army, &part(Some(index))));
    let palisades = army.palisades.iter().map(|pose| Form::record("", place(Some(*pose), army.edge)));
    let unnamed = army.name == army.clan.name();
    let facing = scenario.armies.defender.edge == scenario.armies.attacker.edge.opposite();
    let members = [
        unless(unnamed, "name", Form::text(&army.name)),
        needed("clan", Form::variant(army.clan)).or_if(!unnamed && clan_is_plain(scenario, side), Need::Implied),
        unless(facing && (side == Side::Defender || army.edge == Edge::North), "edge", Form::variant(army.edge)),
        flag("landing", army.landing),
        flag("can_retreat", army.can_retreat),
        maybe("list", army.list.as_deref().map(Form::text)),
        maybe("points", army.points.map(|it| Form::number(it.into()))),
        unless_empty("stratagems", Form::list(army.stratagems.iter().map(|it| Form::text(it)))),
        unless_empty("territories", Form::list(army.realm.territories.iter().map(|it| Form::text(it.name())))),
        unless(army.realm.dishonour == 0, "dishonour", Form::word(army.realm.dishonour)),
        unless_empty("commands", Form::list(army.commands.iter().map(command)).tall()),
        unless(all_to_come, "elements", own),
        unless_empty("palisades", Form::list(palisades)),
        unless_empty("reserves", Form::list(reserves).tall()),
        maybe("script", army.script.as_ref().map(|it| script::form(it, None))),
    ];
    Form::record("", members).tall()
}

/// Whether the reader would guess it, with the enemy's clan given or not.
fn clan_is_plain(scenario: &Scenario, side: Side) -> bool {
    [None, Some(scenario.armies[side.enemy()].clan)].into_iter().all(|enemy| {
        let given = BySide::new(|it| enemy.filter(|_| it != side));
        let names = BySide::new(|it| scenario.armies[it].name.as_str());
        read::settle_clans(registry::system(scenario.rules).idiom.period, given, names)[side]
            == scenario.armies[side].clan
    })
}

/// Ids that are left out are given in rising order, from the lowest that is free. So those that may be are any rising
/// series of the numbers below the first gap, and this finds the longest.
fn id_needs(scenario: &Scenario, side: Side, recruits: &[&Recruit]) -> Vec<Need> {
    let mut taken: Vec<String> = scenario.recruits().map(|(_, it)| it.id.to_lowercase()).collect();
    taken.sort();
    let users = |id: &String| taken.partition_point(|it| it <= id) - taken.partition_point(|it| it < id);
    let usual: Vec<String> = (1..).map(|number| usual_id(side, number)).take_while(|id| users(id) > 0).collect();
    let numbers: Vec<Option<usize>> =
        recruits.iter().map(|it| usual.iter().position(|id| *id == it.id).filter(|_| users(&it.id) == 1)).collect();
    // For each element, the length of the best series that ends with it, and the one before it in that.
    let mut series: Vec<(usize, Option<usize>)> = Vec::new();
    for (index, number) in numbers.iter().enumerate() {
        let before =
            (0..index).filter(|&it| numbers[it].is_some() && numbers[it] < *number).max_by_key(|&it| series[it].0);
        series.push((before.map_or(0, |it| series[it].0) + 1, before));
    }
    let last = (0..recruits.len()).filter(|&it| numbers[it].is_some()).max_by_key(|&it| series[it].0);
    let (mut needs, named) = (vec![Need::Needed; recruits.len()], named_ids(scenario, side));
    for index in std::iter::successors(last, |&it| series[it].1) {
        let looked_up = recruits[index].place.is_some() || named.contains(&recruits[index].id);
        needs[index] = if looked_up { Need::Wanted } else { Need::Usual };
    }
    needs
}

fn named_ids(scenario: &Scenario, side: Side) -> BTreeSet<String> {
    let army = &scenario.armies[side];
    let parts = scenario.conditions().flat_map(Condition::parts);
    let doomed = parts.filter_map(|it| if let Condition::Destroyed(id) = it { Some(id) } else { None });
    let generals = army.commands.iter().flat_map(|it| &it.general);
    let wings = army.script.iter().flat_map(|it| it.wings.values().flatten());
    doomed.chain(generals).chain(wings).map(|id| id.to_lowercase()).collect()
}

fn elements(listed: &[(&Recruit, Need)], edge: Edge, shared_command: Option<&String>) -> Form {
    let element = |&(recruit, need): &(&Recruit, Need)| {
        let members = [
            Member { need, ..needed("id", Form::text(&recruit.id)) },
            needed("troop", Form::text(&recruit.troop)),
            maybe("name", recruit.name.as_deref().map(Form::text)),
            flag("general", recruit.general),
            unless(true, "count", Form::word(1)),
            maybe("command", recruit.command.as_deref().map(Form::text)).or_if(shared_command.is_some(), Need::Usual),
            unless_empty("skills", Form::list(recruit.prowess.skills.iter().map(|it| Form::text(it.name())))),
            maybe("varied", recruit.prowess.varied.map(varied)),
        ];
        Form::record("", members.into_iter().chain(place(recruit.place, edge)))
    };
    Form::list(listed.iter().map(element)).tall()
}

fn varied(Varied { up, down }: Varied) -> Form {
    Form::record("", [needed("up", Form::variant(up)), needed("down", Form::variant(down))])
}

fn place(pose: Option<Pose>, edge: Edge) -> [Member; 2] {
    let facing = maybe("facing", pose.map(|it| Form::number(it.facing())));
    [
        maybe("at", pose.map(|it| Form::point(it.at))),
        facing.or_if(pose.is_some_and(|it| it.facing() == edge.inward()), Need::Usual),
    ]
}

fn command(command: &Command) -> Form {
    let members = [
        needed("name", Form::text(&command.name)),
        maybe("general", command.general.as_deref().map(Form::text)),
        maybe("player", command.player.as_deref().map(Form::text)),
        flag("idle", command.idle),
        maybe("changes_side", command.changes_side.as_ref().map(script::condition)),
    ];
    Form::record("", members)
}

fn reserve(reserve: &Reserve, army: &Army, listed: &[(&Recruit, Need)]) -> Form {
    let first = listed.first().and_then(|(it, _)| it.command.as_ref());
    let shared = first.filter(|_| listed.iter().all(|(it, _)| it.command.as_ref() == first));
    let members = [
        unless(reserve.name == format!("{} reserve", army.name), "name", Form::text(&reserve.name)),
        needed("when", script::condition(&reserve.when)),
        unless(reserve.edge == army.edge, "edge", Form::variant(reserve.edge)),
        maybe("between", reserve.between.map(|(from, to)| Form::point(Point::new(from, to)))),
        flag("secret", reserve.secret),
        maybe("command", shared.map(|it| Form::text(it))),
        needed("elements", elements(listed, army.edge, shared)),
    ];
    Form::record("", members)
}
