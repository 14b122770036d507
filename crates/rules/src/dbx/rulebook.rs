//! The tables in force, in base widths and ready to look up.

use super::{Class, ClassRow, Distance, Length, Modifier, Speeds, Surcharge, Tables, Troop};
use crate::stored::{Cover, Rules, Scale, Season, Weather};
use crate::table::Going;
use crate::view::Figure;

pub(super) fn paces_per_bw(tables: &Tables, scale: Scale) -> f64 {
    match scale {
        Scale::Condensed => tables.paces_per_bw.condensed,
        Scale::Normal => tables.paces_per_bw.normal,
    }
}

#[derive(Clone, Debug)]
pub struct Rulebook {
    pub rules: Rules,
    pub tables: Tables,
    pub paces_per_bw: f64,
    classes: Vec<ClassRow>,
    /// Where each class that it has is in `classes`.
    rows: [u8; Class::ALL.len()],
    marches: bool,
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
    pub fn new(rules: Rules, tables: &Tables, scale: Scale) -> Result<Rulebook, String> {
        let paces_per_bw = paces_per_bw(tables, scale);
        let require = |holds: bool, what: &str| if holds { Ok(()) } else { Err(what.to_owned()) };
        require((10.0..=1000.0).contains(&paces_per_bw), "a base width must be from 10 to 1000 paces")?;
        for (part, whole) in [tables.break_point, tables.banzai_break_point] {
            require(0 < part && part <= whole, "a break point must be a fraction above 0 and up to 1, such as (1, 3)")?;
        }
        require(tables.break_count != Some(0), "a break count must be from 1 to 255 elements")?;
        require((1..=1000).contains(&tables.night_falls), "night must fall after 1 to 1000 bounds")?;
        require(tables.modifiers.values().all(|it| (-9..=9).contains(it)), "a modifier must be from -9 to 9")?;
        require(tables.surcharges.values().all(|it| *it <= 6), "a surcharge must be from 0 to 6")?;

        let (mut classes, mut rows) = (Vec::new(), [0; Class::ALL.len()]);
        for (&class, row) in &tables.classes {
            if let Some(missing) = row.mentions().find(|it| !tables.classes.contains_key(it)) {
                return Err(format!("the class {missing:?} is missing"));
            }
            let mut paces = row.speed.all().into_iter().chain([row.range]).chain(row.inferior_range);
            let mut factors = [row.v_foot, row.v_mounted].into_iter().chain(row.close_combat);
            require(paces.all(|it| (0.0..=2000.0).contains(&it)), "a speed or range must be from 0 to 2000 paces")?;
            require(factors.all(|it| (-9..=9).contains(&it)), "a factor must be from -9 to 9")?;
            require((0.33..=1.0).contains(&row.depth), "a base must be from a third to 1 BW deep")?;
            let mut supports = row.support.iter().chain(row.backed_by.values());
            require(
                supports.all(|it| it.ranks <= 3 && it.each_rank() <= 4),
                "at most 3 ranks can support, 4 times over",
            )?;
            rows[class as usize] = classes.len() as u8;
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
        let marches = tables.distances.contains_key(&Distance::March);
        Ok(Rulebook {
            rules,
            tables: tables.clone(),
            paces_per_bw,
            classes,
            rows,
            marches,
            distances,
            modifiers,
            going,
        })
    }

    /// "DBR".
    pub fn name(&self) -> String {
        format!("{:?}", self.rules).to_uppercase()
    }

    /// Of a class that it has, as every [`Profile`]'s is.
    pub fn class(&self, class: Class) -> &ClassRow {
        &self.classes[usize::from(self.rows[class as usize])]
    }

    /// 4.3
    pub fn marches(&self) -> bool {
        self.marches
    }

    /// Whether rough and difficult going are one to every troop.
    pub fn has_bad_going(&self) -> bool {
        self.tables.modifiers.contains_key(&Modifier::BadGoing)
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
}
