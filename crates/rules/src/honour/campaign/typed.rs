//! Dice, territories, cards and forces as people type them.

use unicode_normalization::UnicodeNormalization;

use super::joining::folded;
use super::recruiting::check_warriors;
use super::{Force, Post};
use crate::honour::force::Budget;
use crate::stored::Clan;
use crate::stored::honour::{Ability, Face, Mission, Skill, Territory, Varied, Warrior};
use crate::words::excerpt;
use crate::{Refusal, did_you_mean};

/// What may stand between the things in a list.
const COMMAS: [char; 6] = [',', ';', '\n', '、', '，', '；'];
const DASHES: [char; 3] = ['–', '—', '−'];

/// More of one warrior than any realm could pay for.
const MOST: usize = 200;

fn key(typed: &str) -> String {
    folded(typed).chars().filter(|it| it.is_alphanumeric()).collect()
}

/// By its whole name, or by a word that only it has: "temple", "friend".
fn pick<T: Copy>(typed: &str, what: &str, known: &[(&str, T)]) -> Result<T, Refusal> {
    let typed = typed.trim();
    let wanted = key(typed);
    let in_part: Vec<T> =
        known.iter().filter(|it| wanted.len() > 2 && key(it.0).contains(&wanted)).map(|it| it.1).collect();
    match (known.iter().find(|it| key(it.0) == wanted), &in_part[..]) {
        (Some(&(_, found)), _) | (None, &[found]) => Ok(found),
        _ => {
            let names: Vec<&str> = known.iter().map(|it| it.0).collect();
            let by_word = || names.iter().copied().find(|it| did_you_mean(typed, it.split(' ')).is_some());
            let cure = match did_you_mean(typed, names.iter().copied()).or_else(by_word) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("give one of {}", names.join(", ")),
            };
            Err(Refusal(format!("there is no {what} `{}`; {cure}", excerpt(typed))))
        }
    }
}

/// "X1", "x, 1", "cross blank", "× O".
pub fn dice(typed: &str) -> Result<Vec<Face>, Refusal> {
    let mut text = folded(typed).replace(DASHES, "-").replace("and", ",").replace(['(', ')', '/', '+', '&', '|'], ",");
    for (word, face) in [("cross", "x"), ("blank", "0"), ("one", "1"), ("two", "2"), ("swords", ""), ("sword", "")] {
        text = text.replace(word, face);
    }
    // A dash may stand between two dice. Anywhere else it may be meant for a blank.
    let is_joined = |it: &str| it.is_empty() || it.split('-').all(|it| !it.is_empty());
    let has_stray_dash = !text.split(COMMAS).all(is_joined);
    let faces = text.chars().filter(|it| *it != '-' && !COMMAS.contains(it)).map(|letter| match letter {
        'x' | '×' | '✕' | '✗' | 'х' => Some(Face::Cross),
        '0' | 'o' | '〇' | 'о' => Some(Face::Blank),
        '1' => Some(Face::One),
        '2' => Some(Face::Two),
        _ => None,
    });
    let faces = faces.collect::<Option<Vec<Face>>>().filter(|it| !it.is_empty() && !has_stray_dash);
    faces.ok_or_else(|| Refusal(format!("`{}` is not a roll; each die is X, 0, 1 or 2", excerpt(typed))))
}

/// Rolls on the territory table, each as its two dice or by its name: "X1 20", "forest, mine".
pub fn rolls(typed: &str) -> Result<Vec<Territory>, Refusal> {
    let faces = match dice(typed) {
        Ok(faces) => faces,
        Err(why) if typed.chars().filter(|it| it.is_alphabetic()).count() < 3 => return Err(why),
        Err(why) => {
            let typed = typed.replace(" and ", ",").replace('&', ",");
            let parts: Vec<&str> = typed.split(COMMAS).map(str::trim).filter(|it| !it.is_empty()).collect();
            insist!(!parts.is_empty(), "{why}");
            let one = |part: &&str| match dice(part).as_deref() {
                Ok(&[first, second]) => Ok(Territory::rolled([first, second])),
                Ok(_) => Err(why.clone()),
                Err(_) => territory(part),
            };
            return parts.iter().map(one).collect();
        }
    };
    let (pairs, odd) = faces.as_chunks::<2>();
    insist!(odd.is_empty(), "a territory takes two dice, and `{}` leaves one over; type both, as X1", excerpt(typed));
    Ok(pairs.iter().map(|it| Territory::rolled(*it)).collect())
}

pub fn territory(typed: &str) -> Result<Territory, Refusal> {
    pick(typed, "territory", &Territory::ALL.map(|it| (it.name(), it)))
}

pub fn skill(typed: &str) -> Result<Skill, Refusal> {
    pick(typed, "skill card", &Skill::ALL.map(|it| (it.name(), it)))
}

pub fn mission(typed: &str) -> Result<Mission, Refusal> {
    pick(typed, "mission", &Mission::ALL.map(|it| (it.name(), it)))
}

pub fn clan(typed: &str) -> Result<Clan, Refusal> {
    Clan::named(typed.trim()).map_or_else(|| pick(typed, "clan", &Clan::ALL.map(|it| (it.name(), it))), Ok)
}

/// "hero", "second", "third", or his name.
pub fn post(typed: &str, force: &Force) -> Result<Post, Refusal> {
    let known = [Post::ALL.map(|it| (it.word(), it)), Post::ALL.map(|it| (force[it].name.as_str(), it))];
    if key(typed) == "samurai" { Ok(Post::Second) } else { pick(typed, "samurai", known.as_flattened()) }
}

/// "+aim -wits", in either order, or "none".
pub fn varied(typed: &str) -> Result<Option<Varied>, Refusal> {
    let typed = &typed.nfkc().collect::<String>().replace(DASHES, "-");
    let ability = |sign: char| {
        let after = typed.split_once(sign)?.1.trim_start_matches(['1', ' ']);
        Some(pick(after.split(['+', '-', ',']).next()?, "ability", &Ability::ALL.map(|it| (it.name(), it))))
    };
    match (ability('+'), ability('-')) {
        (Some(up), Some(down)) if typed.matches(['+', '-']).count() == 2 => Ok(Some(Varied { up: up?, down: down? })),
        _ if key(typed) == "none" => Ok(None),
        _ => Err(Refusal(format!("`{}` is not one ability up and one down; write it like +aim-wits", excerpt(typed)))),
    }
}

/// "mounted hero, samurai: Honda, 2 spearmen, bowmen". Samurai take their posts in order, unless one is named.
/// With no commoners, they are left to the ledger.
pub fn force(typed: &str, old: &Force, budget: Budget) -> Result<Force, Refusal> {
    let mut listed: Vec<(Warrior, Option<&str>)> = Vec::new();
    for item in typed.split(COMMAS).filter(|it| !it.trim().is_empty()) {
        let (troop, name) =
            item.split_once([':', '：']).map_or((item, None), |(troop, name)| (troop, Some(name.trim())));
        let troop: String = troop.trim().nfkc().collect();
        let (digits, word) = troop.split_at(troop.find(|it: char| !it.is_ascii_digit()).unwrap_or(troop.len()));
        let count = if digits.is_empty() { 1 } else { digits.parse().unwrap_or(usize::MAX) };
        insist!(count <= MOST && listed.len() <= MOST, "no force has so many warriors; list fewer");
        let word = word.trim_start_matches([' ', 'x', 'X', '×', '*']).replace(" a bow", " bow");
        let is_plural = |it: &&(&str, Warrior)| {
            [format!("{}s", it.0), format!("{}es", it.0)].iter().any(|it| key(it) == key(&word))
        };
        let plural = Warrior::WORDS.iter().find(is_plural).map(|it| Ok(it.1));
        let warrior = plural.unwrap_or_else(|| pick(&word, "warrior", &Warrior::WORDS))?;
        insist!(name.is_none() || warrior.is_samurai(), "only samurai have names; leave out the {}'s", warrior.word());
        listed.extend(std::iter::repeat_n((warrior, name), count));
    }
    let commoners: Vec<Warrior> = listed.iter().map(|it| it.0).filter(|it| !it.is_samurai()).collect();
    let mut force = Force { samurai: old.samurai.clone(), delegated: commoners.is_empty(), commoners };
    force.samurai.iter_mut().for_each(|it| it.serves = false);
    let known = |name: Option<&str>| {
        [Post::Second, Post::Third].into_iter().find(|it| name.map(folded) == Some(folded(&old[*it].name)))
    };
    listed.sort_by_key(|it| known(it.1).is_none());
    for &(warrior, name) in &listed {
        let Warrior::Samurai { hero, mounted, bow } = warrior else { continue };
        let posts =
            if hero { vec![Post::Hero] } else { known(name).into_iter().chain([Post::Second, Post::Third]).collect() };
        let Some(post) = posts.into_iter().find(|it| !force[*it].serves) else {
            let warriors: Vec<Warrior> = listed.iter().map(|it| it.0).collect();
            return check_warriors(budget, &warriors).map(|()| force);
        };
        let samurai = &mut force[post];
        (samurai.serves, samurai.mounted, samurai.bow) = (true, mounted, bow);
        name.into_iter().for_each(|name| samurai.name = name.to_owned());
    }
    Ok(force)
}
