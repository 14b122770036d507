//! What an army costs, and what is wrong with it.

use super::{Allowance, Host, Levy};
use crate::did_you_mean;
use crate::dux::rulebook::USUAL;
use crate::dux::{Kind, Stratagem, Troop, troop};
use crate::stored::{Army, same_name};

/// A cause, which follows "the army", and its cure.
type Flaw = (String, String);

impl Host {
    fn count(&self, word: &str) -> u32 {
        self.troops.get(word).map_or(0, |&it| it.into())
    }

    fn bought(&self, word: &str) -> u32 {
        self.stratagems.get(word).map_or(0, |&it| it.into())
    }
}

impl Levy {
    pub fn cost(&self, host: &Host) -> u32 {
        let troops = Troop::all().map(|it| host.count(it.name()) * u32::from(USUAL.row(it).points));
        troops.chain(self.stratagems.iter().map(|it| host.bought(it.word) * u32::from(it.cost))).sum()
    }

    /// Each a sentence with what to change. With none, it can be fielded.
    pub fn faults(&self, host: &Host) -> Vec<String> {
        self.flaws(host).into_iter().map(|(cause, cure)| format!("The army {cause}; {cure}.")).collect()
    }

    fn flaws(&self, host: &Host) -> Vec<Flaw> {
        let Some(list) = self.lists.get(host.list) else { return vec![("has no list".into(), "choose one".into())] };
        let (mut flaws, name) = (Vec::new(), &list.name);
        for Allowance { name: what, least, most, troops } in &list.allowances {
            let count: u32 = troops.iter().map(|it| host.count(it.word)).sum();
            let range = if least == most { format!("exactly {least}") } else { format!("{least} to {most}") };
            let cause = format!("has {count} of {what}, and the {name} list has {range}");
            let words: Vec<String> = troops.iter().map(|it| format!("`{}`", it.word)).collect();
            if count < u32::from(*least) {
                flaws.push((cause, format!("add {} of {}", u32::from(*least) - count, words.join(" or "))));
            } else if count > u32::from(*most) {
                flaws.push((cause, format!("take out {}", count - u32::from(*most))));
            }
        }
        let is_listed = |word: &str| list.allowances.iter().flat_map(|it| &it.troops).any(|it| it.word == word);
        for (word, _) in host.troops.iter().filter(|&(word, &count)| count > 0 && !is_listed(word)) {
            flaws.push((
                format!("has {word}, which are not in the {name} list"),
                "take them out, or change its `list`".into(),
            ));
        }
        let has = |kind| Troop::all().any(|it| it.kind() == kind && host.count(it.name()) > 0);
        if has(Kind::Shieldwall) && has(Kind::Warriors) {
            flaws.push(("has both shieldwall and warriors".into(), "make all its foot one or the other".into()));
        }
        if host.bought(Stratagem::HurledWeapons.name()) > 0 && !has(Kind::Shieldwall) {
            flaws.push(("has hurled weapons, and no shieldwall to throw them".into(), "take the stratagem out".into()));
        }
        for ploy in self.stratagems.iter().filter(|it| host.bought(it.word) > u32::from(it.most)) {
            let cause = format!("has {} {} times", ploy.word, host.bought(ploy.word));
            flaws.push((cause, format!("the most is {}", ploy.most)));
        }
        let (ploys, most) = (host.stratagems.values().filter(|&&it| it > 0).count(), self.most_stratagems);
        if ploys > most {
            flaws.push((format!("has {ploys} stratagems"), format!("keep {most} at most")));
        }
        let (cost, points) = (self.cost(host), u32::from(host.points));
        if cost > points {
            let cure = format!("take out {} points' worth, or agree on `points: {cost}`", cost - points);
            flaws.push((format!("costs {cost} points, and may have {points}"), cure));
        }
        flaws
    }

    /// None while it is empty or has an unknown troop, which are faults of their own.
    pub(crate) fn army_faults(&self, army: &Army) -> Vec<Flaw> {
        let troops: Result<Vec<(Troop, bool)>, _> = army.elements.iter().map(|it| troop::read(&it.troop)).collect();
        let Some(troops) = troops.ok().filter(|it| !it.is_empty()) else { return Vec::new() };
        if let Some(typed) = army.list.as_ref().filter(|typed| !self.lists.iter().any(|it| same_name(&it.name, typed)))
        {
            let names: Vec<&str> = self.lists.iter().map(|it| it.name.as_str()).collect();
            let cure = did_you_mean(typed, names.iter().copied())
                .map_or_else(|| format!("use one of {}", names.join(", ")), |it| format!("did you mean \"{it}\"?"));
            return vec![(format!("has an unknown list, `{typed}`"), cure)];
        }
        let mut flaws: Vec<Flaw> = army.stratagems.iter().filter_map(|it| Stratagem::read(it).err()).collect();
        let is_listed = army.stratagems.iter().any(|it| Stratagem::read(it) == Ok(Stratagem::Monks));
        if is_listed && !troops.iter().any(|it| it.0 == Troop::Monks) {
            flaws.push(("has the monks' stratagem, and no monks".into(), "add (troop: \"monks\")".into()));
        }
        flaws.extend(self.flaws(&self.read(army)));
        flaws
    }
}
