//! The forms of scripts and conditions.

use super::form::{Form, Member, Need, maybe, needed, unless, unless_empty};
use crate::stored::{Condition, Line, Script, Stance, Temper};

/// Inside a scenario it needs no `format`.
pub(super) fn form(script: &Script, format: Option<Member>) -> Form {
    let wings = script.wings.iter().map(|(name, ids)| (name, Form::list(ids.iter().map(|id| Form::text(id)))));
    let members = [
        unless(script.name.is_empty(), "name", Form::text(&script.name)),
        unless(script.temper == Temper::default(), "temper", temper(script.temper)),
        unless_empty("wings", Form::map(wings)),
        needed("plan", Form::list(script.plan.iter().map(line)).tall()).or_if(script.plan.is_empty(), Need::Wanted),
    ];
    Form::record("Script", format.into_iter().chain(members)).tall()
}

fn temper(temper: Temper) -> Form {
    let usual = Temper::default();
    let traits = [
        ("boldness", temper.boldness, usual.boldness),
        ("patience", temper.patience, usual.patience),
        ("flanking", temper.flanking, usual.flanking),
    ];
    Form::record("", traits.map(|(name, value, usual)| unless(value == usual, name, Form::number(value))))
}

fn line(line: &Line) -> Form {
    let order = match line.order {
        Stance::Advance(to) => Form::tuple("Advance", [Form::number(to.x), Form::number(to.y)]),
        other => Form::variant(other),
    };
    let members = [
        maybe("wing", line.wing.as_deref().map(Form::text)),
        maybe("when", line.when.as_ref().map(condition)),
        needed("order", order),
        maybe("say", line.say.as_deref().map(Form::text)),
    ];
    Form::record("", members)
}

pub(super) fn condition(when: &Condition) -> Form {
    let one = |head, value| Form::tuple(head, [value]);
    let counting = |head, side, place, count| {
        Form::record(head, [needed("side", Form::variant(side)), place, unless(count == 1, "count", Form::word(count))])
    };
    match when {
        Condition::Bound(bound) => one("Bound", Form::word(bound)),
        Condition::EnemyWithin(distance) => one("EnemyWithin", Form::number(*distance)),
        Condition::Engaged(wing) => one("Engaged", Form::text(wing)),
        Condition::LossesReach(share) => one("LossesReach", Form::number(*share)),
        Condition::EnemyLossesReach(share) => one("EnemyLossesReach", Form::number(*share)),
        Condition::GeneralLost => Form::word("GeneralLost"),
        Condition::Chance(chance) => one("Chance", Form::number(*chance)),
        Condition::All(parts) => one("All", Form::list(parts.iter().map(condition))),
        Condition::Any(parts) => one("Any", Form::list(parts.iter().map(condition))),
        Condition::InArea { side, area, count } => counting("InArea", side, needed("area", Form::text(area)), *count),
        Condition::Destroyed(id) => one("Destroyed", Form::text(id)),
        Condition::Exited { side, edge, count } => {
            counting("Exited", side, needed("edge", Form::variant(edge)), *count)
        }
    }
}
