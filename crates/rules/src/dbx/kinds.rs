//! The troops that an army can be made of (1.2, 1.3).

use super::{Class, Distance, Grade, Profile, Rulebook, Speeds, Troop, books};
use crate::inquiry::TroopKind;
use crate::stored::{Bases, Scenario};
use crate::table::tidy;
use crate::view::Figure;
use crate::words::capital;
use crate::{Refusal, Side, did_you_mean};

/// The figures, and then each class at each grade.
pub(super) fn words(rules: &Rulebook) -> impl Iterator<Item = String> {
    let mut figures: Vec<_> = rules.tables.figures.iter().collect();
    figures.sort_by_key(|(_, row)| (!row.general, row.troop.class, row.troop.grade as u8));
    figures.into_iter().map(|(word, _)| word.clone()).chain(rules.troops(Grade::ALL).map(|it| rules.label(it)))
}

pub(super) fn kind(scenario: &Scenario, side: Side, typed: &str) -> Option<TroopKind> {
    // No house rule or scale changes what a troop looks like.
    let (rules, figure) = (books::usual(scenario.rules), typed.trim().to_lowercase());
    let (word, label) = if rules.tables.figures.contains_key(&figure) {
        (figure.clone(), capital(&figure))
    } else {
        let troop = Troop::parse(typed).filter(|&it| rules.has(it))?;
        (rules.label(troop), rules.long_label(troop))
    };
    let profile = rules.profile(&word, scenario.armies[side].landing).ok()?;
    let Bases { width, foot, mounted } = scenario.base;
    let depth = tidy(if profile.mounted { mounted } else { foot } / width);
    let fits = profile.depth < 1.0 && (0.33..=1.0).contains(&depth);
    Some(TroopKind { word, label, figure: profile.figure, depth: if fits { depth } else { profile.depth } })
}

impl Rulebook {
    pub(super) fn has(&self, troop: Troop) -> bool {
        self.tables.classes.contains_key(&troop.class) && (troop.grade == Grade::O || !self.tables.ungraded)
    }

    pub(super) fn troops<const N: usize>(&self, grades: [Grade; N]) -> impl Iterator<Item = Troop> {
        let all = Class::ALL.into_iter().flat_map(move |class| grades.map(|grade| Troop { class, grade }));
        all.filter(|&it| self.has(it))
    }

    /// "Bd(O)", or with no grades "Bd".
    pub fn label(&self, troop: Troop) -> String {
        if self.tables.ungraded { format!("{:?}", troop.class) } else { troop.to_string() }
    }

    /// "Ordinary Blades", or with no grades "Blades".
    pub(super) fn long_label(&self, troop: Troop) -> String {
        let class = &self.class(troop.class).name;
        if self.tables.ungraded { class.clone() } else { format!("{} {class}", troop.grade.name()) }
    }

    /// The element that a figure or class stands for (1.2, 1.3, 9.2).
    pub fn profile(&self, typed: &str, landing: bool) -> Result<Profile, Refusal> {
        let word = typed.trim().to_lowercase();
        let figure = self.tables.figures.get(&word);
        let troop = match figure {
            Some(row) => row.landing.filter(|_| landing).unwrap_or(row.troop),
            None => Troop::parse(typed).ok_or_else(|| self.unknown_troop(typed))?,
        };
        if !self.has(troop) {
            return Err(self.foreign_troop(typed.trim(), troop));
        }
        let row = self.class(troop.class);
        let bonus = if troop.grade == Grade::F { self.distance(Distance::FastBonus) } else { 0.0 };
        let speed = |paces: f64| if paces > 0.0 { paces / self.paces_per_bw + bonus } else { 0.0 };
        let [good, rough, difficult, road] = row.speed.all().map(speed);
        Ok(Profile {
            troop,
            figure: figure_of(&word, troop, row.mounted),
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
        let troops: Vec<String> =
            self.troops([Grade::O, Grade::S, Grade::I, Grade::F]).map(|it| self.label(it)).collect();
        let class = if self.tables.ungraded { "a class such as Bd" } else { "a class and grade such as Bd(O)" };
        let cure = match did_you_mean(typed, figures.iter().copied().chain(troops.iter().map(String::as_str))) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("use one of {}, or {class}", figures.join(", ")),
        };
        Refusal(format!("there is no troop `{typed}`; {cure}"))
    }

    fn foreign_troop(&self, typed: &str, troop: Troop) -> Refusal {
        let lacking =
            if self.tables.classes.contains_key(&troop.class) { "grades" } else { books::class_name(troop.class) };
        let cure = match self.counterpart(troop) {
            Some(own) => format!("use `{}`", self.label(own)),
            None => format!("use one of {}", self.class_list()),
        };
        Refusal(format!("{} has no {lacking}, so there is no troop `{typed}`; {cure}", self.name()))
    }

    /// "Kn, Cv, LH".
    pub(super) fn class_list(&self) -> String {
        self.tables.classes.keys().map(|it| format!("{it:?}")).collect::<Vec<_>>().join(", ")
    }
}

fn figure_of(word: &str, troop: Troop, mounted: bool) -> Figure {
    match (word, troop.class, troop.grade) {
        ("daimyo", ..) if mounted => Figure::Daimyo,
        ("daimyo", ..) => Figure::DaimyoOnFoot,
        ("archer", ..) if mounted => Figure::HorseArcher,
        ("ronin", ..) => Figure::Ronin,
        ("gunner", ..) | (_, Class::Sh, _) => Figure::Gunner,
        (_, Class::Si | Class::Cv, _) => Figure::HorseArcher,
        (_, Class::Ln | Class::Kn, _) => Figure::Lancer,
        (_, Class::LH, _) => Figure::LightHorse,
        (_, Class::Bd, Grade::I) | (_, Class::Sp | Class::Ax, _) => Figure::Spearman,
        (_, Class::Bd, Grade::F) => Figure::Ronin,
        (_, Class::Bd, _) => Figure::Swordsman,
        (_, Class::Pk, _) => Figure::Pikeman,
        (_, Class::Bw, _) => Figure::Bowman,
        (_, Class::Wb, _) => Figure::Warband,
        (_, Class::Sk | Class::Ps, _) => Figure::Skirmisher,
        (_, Class::Hd, _) => Figure::Horde,
        (_, Class::Art, _) => Figure::Cannon,
        (_, Class::Bg, _) => Figure::Baggage,
    }
}
