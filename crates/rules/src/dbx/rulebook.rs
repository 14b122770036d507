//! The tables in force, in base widths and ready to look up.

use std::sync::LazyLock;

use super::{Class, ClassRow, Distance, Grade, Length, Modifier, Speeds, Surcharge, Tables, Troop};
use crate::stored::{Cover, Scale, Season, Weather};
use crate::table::Going;
use crate::view::Figure;
use crate::{Refusal, did_you_mean};

pub(super) fn ron_options() -> ron::Options {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME)
}

pub(super) static DBR: LazyLock<Tables> =
    LazyLock::new(|| ron_options().from_str(include_str!("../../data/dbr.ron")).expect("data/dbr.ron is well formed"));

pub(super) fn paces_per_bw(tables: &Tables, scale: Scale) -> f64 {
    match scale {
        Scale::Condensed => tables.paces_per_bw.condensed,
        Scale::Normal => tables.paces_per_bw.normal,
    }
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub tables: Tables,
    pub paces_per_bw: f64,
    classes: Vec<ClassRow>,
    distances: [f64; 32],
    modifiers: [i8; 32],
    going: [Going; 16],
}

/// What one element is, with its speeds and range in base widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Profile {
    pub troop: Troop,
    pub figure: Figure,
    pub general: bool,
    pub mounted: bool,
    pub ashigaru: bool,
    pub depth: f64,
    pub speed: Speeds,
    /// 0 if it does not shoot.
    pub range: f64,
    /// What it counts for towards the break point, in half elements.
    pub halves: u16,
}

impl Rulebook {
    /// Fails with the first number that the game could not be played with.
    pub fn new(tables: &Tables, scale: Scale) -> Result<Rulebook, String> {
        let paces_per_bw = paces_per_bw(tables, scale);
        let require = |holds: bool, what: &str| if holds { Ok(()) } else { Err(what.to_owned()) };
        require((10.0..=1000.0).contains(&paces_per_bw), "a base width must be from 10 to 1000 paces")?;
        for (part, whole) in [tables.break_point, tables.banzai_break_point] {
            require(0 < part && part <= whole, "a break point must be a fraction above 0 and up to 1, such as (1, 3)")?;
        }
        require((1..=1000).contains(&tables.night_falls), "night must fall after 1 to 1000 bounds")?;
        require(tables.modifiers.values().all(|it| (-9..=9).contains(it)), "a modifier must be from -9 to 9")?;
        require(tables.surcharges.values().all(|it| *it <= 6), "a surcharge must be from 0 to 6")?;

        let mut classes = Vec::new();
        for class in Class::ALL {
            let row = tables.classes.get(&class).ok_or_else(|| format!("the class {class:?} is missing"))?;
            let mut paces = row.speed.all().into_iter().chain([row.range]).chain(row.inferior_range);
            let mut factors = [row.v_foot, row.v_mounted].into_iter().chain(row.close_combat);
            require(paces.all(|it| (0.0..=2000.0).contains(&it)), "a speed or range must be from 0 to 2000 paces")?;
            require(factors.all(|it| (-9..=9).contains(&it)), "a factor must be from -9 to 9")?;
            require((0.33..=1.0).contains(&row.depth), "a base must be from a third to 1 BW deep")?;
            require(row.support.as_ref().is_none_or(|it| it.ranks <= 3), "at most 3 ranks can support")?;
            classes.push(row.clone());
        }

        let (mut distances, mut modifiers, mut going) = ([0.0; 32], [0; 32], [Going::Good; 16]);
        for (&distance, &length) in &tables.distances {
            let bw = match length {
                Length::Paces(paces) => paces / paces_per_bw,
                Length::Bw(bw) => bw,
            };
            require((0.0..=200.0).contains(&bw), "a distance must be from 0 to 200 BW")?;
            distances[distance as usize] = bw;
        }
        tables.modifiers.iter().for_each(|(&modifier, &value)| modifiers[modifier as usize] = value);
        tables.going.iter().for_each(|(&cover, &its)| going[cover as usize] = its);
        Ok(Rulebook { tables: tables.clone(), paces_per_bw, classes, distances, modifiers, going })
    }

    pub fn class(&self, class: Class) -> &ClassRow {
        &self.classes[class as usize]
    }

    pub fn distance(&self, distance: Distance) -> f64 {
        self.distances[distance as usize]
    }

    pub fn modifier(&self, modifier: Modifier) -> i8 {
        self.modifiers[modifier as usize]
    }

    pub fn surcharge(&self, surcharge: Surcharge) -> u8 {
        self.tables.surcharges.get(&surcharge).copied().unwrap_or(0)
    }

    pub fn going(&self, cover: Cover) -> Going {
        self.going[cover as usize]
    }

    /// 2.5
    pub fn weather(&self, season: Season, [first, second]: [u8; 2]) -> Weather {
        let row = self.tables.weather.get(&season);
        row.and_then(|row| row.get(usize::from(first.abs_diff(second)))).copied().unwrap_or_default()
    }

    /// A length as players say it: "150p".
    pub fn paces(&self, bw: f64) -> String {
        format!("{}p", (bw * self.paces_per_bw).round())
    }

    /// The element that a figure or class stands for (1.2, 1.3, 9.2).
    pub fn profile(&self, typed: &str, landing: bool) -> Result<Profile, Refusal> {
        let word = typed.trim().to_lowercase();
        let figure = self.tables.figures.get(&word);
        let troop = match figure {
            Some(row) => row.landing.filter(|_| landing).unwrap_or(row.troop),
            None => Troop::parse(typed).ok_or_else(|| self.unknown_troop(typed))?,
        };
        let row = self.class(troop.class);
        let bonus = if troop.grade == Grade::F { self.distance(Distance::FastBonus) } else { 0.0 };
        let speed = |paces: f64| if paces > 0.0 { paces / self.paces_per_bw + bonus } else { 0.0 };
        let [good, rough, difficult, road] = row.speed.all().map(speed);
        Ok(Profile {
            troop,
            figure: figure_of(&word, troop),
            general: figure.is_some_and(|row| row.general),
            mounted: row.mounted,
            ashigaru: self.tables.ashigaru.contains(&troop),
            depth: row.depth,
            speed: Speeds { good, rough, difficult, road },
            range: row.inferior_range.filter(|_| troop.grade == Grade::I).unwrap_or(row.range) / self.paces_per_bw,
            halves: if row.half { 1 } else { 2 },
        })
    }

    fn unknown_troop(&self, typed: &str) -> Refusal {
        let figures: Vec<&str> = self.tables.figures.keys().map(String::as_str).collect();
        let troops =
            Class::ALL.map(|class| [Grade::O, Grade::S, Grade::I, Grade::F].map(|grade| Troop { class, grade }));
        let troops: Vec<String> = troops.as_flattened().iter().map(Troop::to_string).collect();
        let cure = match did_you_mean(typed, figures.iter().copied().chain(troops.iter().map(String::as_str))) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of {}, or a class and grade such as Bd(O)", figures.join(", ")),
        };
        Refusal(format!("there is no troop `{typed}`; {cure}"))
    }
}

fn figure_of(word: &str, troop: Troop) -> Figure {
    match (word, troop.class, troop.grade) {
        ("daimyo", Class::Ln, _) => Figure::Daimyo,
        ("daimyo", ..) => Figure::DaimyoOnFoot,
        ("archer", Class::Ln, _) | (_, Class::Si, _) => Figure::HorseArcher,
        (_, Class::Ln, _) => Figure::Lancer,
        (_, Class::LH, _) => Figure::LightHorse,
        (_, Class::Bd, Grade::I) => Figure::Spearman,
        (_, Class::Bd, Grade::F) => Figure::Ronin,
        (_, Class::Bd, _) => Figure::Swordsman,
        (_, Class::Pk, _) => Figure::Pikeman,
        (_, Class::Sh, _) => Figure::Gunner,
        (_, Class::Bw, _) => Figure::Bowman,
        (_, Class::Wb, _) => Figure::Warband,
        (_, Class::Sk, _) => Figure::Skirmisher,
        (_, Class::Hd, _) => Figure::Horde,
        (_, Class::Art, _) => Figure::Cannon,
        (_, Class::Bg, _) => Figure::Baggage,
    }
}
