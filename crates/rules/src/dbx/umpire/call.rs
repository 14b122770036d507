//! What the umpire can say, as text both ways.

use crate::dbx::notation::{VERBS, Words, clip, suggest};
use crate::dbx::{Battle, Group, Order};
use crate::stored::{CommandId, Weather, same_name};
use crate::table::Pose;
use crate::view::PieceId;
use crate::{Refusal, Side, did_you_mean};

/// The verbs that only the umpire has.
pub(in crate::dbx) const CALLS: [&str; 10] =
    ["remove", "restore", "pips", "bound", "next", "say", "weather", "defect", "result", "play-on"];
/// More than a die has, for a club's own rules.
pub(in crate::dbx) const MOST_PIPS: u8 = 9;
const LAST_BOUND: u16 = 999;
/// In letters.
const LONGEST_SAYING: usize = 500;
pub(in crate::dbx) const WEATHERS: [Weather; 5] =
    [Weather::Clear, Weather::Mist, Weather::Fog, Weather::Rain, Weather::Snow];

#[derive(Clone, Debug, PartialEq)]
#[allow(clippy::large_enum_variant, reason = "one is made for each order, and none is kept")]
pub(in crate::dbx) enum Call {
    Place(Vec<(PieceId, Pose)>),
    Remove(Group),
    Restore(Group),
    /// For this command, or the one whose turn it is.
    Pips(u8, Option<CommandId>),
    Bound(u16, Side),
    Next,
    Say(String),
    Weather(Weather),
    Defect(CommandId),
    /// None is a draw.
    Result(Option<Side>),
    PlayOn,
    /// A player's, legal or not.
    Order(Order),
}

impl Battle {
    pub(in crate::dbx) fn read_call(&self, text: &str) -> Result<Call, Refusal> {
        if let Some(saying) = saying(text) {
            return saying.map(Call::Say);
        }
        let mut words = Words::new(self, text);
        let call = match words.one_of(&[&CALLS[..], &VERBS].concat())? {
            "place" => Call::Place(self.read_places(&mut words)?),
            "restore" if Words::new(self, text).rest().to_lowercase().contains(" at ") => {
                Call::Place(self.read_places(&mut words)?)
            }
            "restore" => Call::Restore(elements(&mut words)?),
            "remove" => Call::Remove(elements(&mut words)?),
            "pips" => {
                let wanted = format!("a number of PIPs from 0 to {MOST_PIPS}");
                let pips = words.take(&wanted, |word| word.parse().ok().filter(|it| *it <= MOST_PIPS))?;
                Call::Pips(pips, words.peek().map(|_| self.read_command(&words.rest())).transpose()?)
            }
            "bound" => {
                let wanted = format!("a bound from 1 to {LAST_BOUND}");
                let bound = words.take(&wanted, |word| word.parse().ok().filter(|it| (1..=LAST_BOUND).contains(it)))?;
                let side = words.peek().map(|_| self.read_side(&words.rest(), "")).transpose()?;
                Call::Bound(bound, side.unwrap_or(self.side_of_bound(bound)))
            }
            "next" => {
                words.skip("bound");
                Call::Next
            }
            "weather" => {
                let name = words.one_of(&WEATHERS.map(Weather::name))?;
                Call::Weather(WEATHERS.into_iter().find(|it| it.name() == name).unwrap_or_default())
            }
            "defect" => Call::Defect(self.read_command(&words.rest())?),
            "result" if words.skip("draw") => Call::Result(None),
            "result" => Call::Result(Some(self.read_side(&words.rest(), ", or `draw`")?)),
            "play-on" => Call::PlayOn,
            "say" => return Err(nothing_said()),
            _ => return self.read_order(text).map(Call::Order),
        };
        words.finish().map(|()| call)
    }

    pub(in crate::dbx) fn write_call(&self, call: &Call) -> String {
        let keys = |ids: &Group| ids.iter().map(|&id| self.key(id)).collect::<Vec<_>>().join(",");
        match call {
            Call::Place(places) => self.write_order(&Order::Place(places.clone())),
            Call::Remove(ids) => format!("remove {}", keys(ids)),
            Call::Restore(ids) => format!("restore {}", keys(ids)),
            Call::Pips(pips, None) => format!("pips {pips}"),
            Call::Pips(pips, Some(command)) => format!("pips {pips} {}", self.command_name(*command)),
            Call::Bound(bound, side) => format!("bound {bound} {side}"),
            Call::Next => "next".into(),
            Call::Say(words) => format!("say \"{words}\""),
            Call::Weather(weather) => format!("weather {}", weather.name()),
            Call::Defect(command) => format!("defect {}", self.command_name(*command)),
            Call::Result(Some(side)) => format!("result {side}"),
            Call::Result(None) => "result draw".into(),
            Call::PlayOn => "play-on".into(),
            Call::Order(order) => self.write_order(order),
        }
    }

    /// With no facing given, each keeps the one that it has. One that is named twice goes to its last place.
    fn read_places(&self, words: &mut Words) -> Result<Vec<(PieceId, Pose)>, Refusal> {
        let mut places: Vec<(PieceId, Pose)> = Vec::new();
        while places.is_empty() || words.peek().is_some() {
            let id = words.element()?;
            words.one_of(&["at"])?;
            places.retain(|(other, _)| *other != id);
            places.push((id, words.pose(self.usual_facing(id))?));
        }
        Ok(places)
    }

    /// `or` has what else could have been typed.
    fn read_side(&self, name: &str, or: &str) -> Result<Side, Refusal> {
        let names = Side::BOTH.map(|side| (side, [side.to_string(), self.army(side).name.clone()]));
        let named = |nth: usize| names.iter().find(|(_, its)| self.is_called(&its[nth], name)).map(|it| it.0);
        named(0).or(named(1)).ok_or_else(|| {
            let meant = did_you_mean(name, names.iter().flat_map(|(_, its)| its).map(String::as_str));
            suggest(Refusal(format!("that needs a side: `attacker`, `defender`, an army's name{or}")), meant)
        })
    }

    fn read_command(&self, name: &str) -> Result<CommandId, Refusal> {
        let commands = || self.setup.scenario.commands();
        commands().find(|(_, it)| self.is_called(&it.name, name)).map(|(id, _)| id).ok_or_else(|| {
            let open = commands().filter(|(id, _)| !self.is_secret_command(*id)).map(|(_, it)| it.name.as_str());
            let why = if name.is_empty() {
                "the order stops short; it needs a command's name next".into()
            } else {
                format!("`{}` is not a command's name; `state` lists them", clip(name))
            };
            suggest(Refusal(why), did_you_mean(name, open))
        })
    }

    /// A name loses its commas when it is typed in an order.
    fn is_called(&self, name: &str, typed: &str) -> bool {
        same_name(&Words::new(self, name).rest(), typed.trim_matches(QUOTES))
    }
}

fn elements(words: &mut Words) -> Result<Group, Refusal> {
    let mut ids = Group::new();
    while ids.is_empty() || words.peek().is_some() {
        let id = words.element()?;
        if !ids.contains(&id) {
            ids.push(id);
        }
    }
    Ok(ids)
}

const QUOTES: [char; 3] = ['"', '“', '”'];

/// The words of a `say`: the rest of the line, less any quotes round it and a comment after those.
fn saying(text: &str) -> Option<Result<String, Refusal>> {
    let (verb, rest) = text.trim().split_at_checked(3)?;
    if !verb.eq_ignore_ascii_case("say") || !rest.starts_with(|it: char| it.is_whitespace() || QUOTES.contains(&it)) {
        return None;
    }
    let quoted = rest.trim().strip_prefix(QUOTES).and_then(|it| it.rsplit_once(QUOTES));
    let quoted = quoted.filter(|(_, after)| after.is_empty() || after.trim().starts_with('#'));
    let words = quoted.map_or(rest, |(inside, _)| inside).replace(char::is_control, " ");
    Some(match words.trim() {
        "" => Err(nothing_said()),
        long if long.chars().count() > LONGEST_SAYING => {
            Err(Refusal(format!("`say` takes at most {LONGEST_SAYING} letters; split it into two")))
        }
        words => Ok(words.to_owned()),
    })
}

fn nothing_said() -> Refusal {
    Refusal("`say` needs words, as in `say \"Yamagata falls\"`".into())
}
