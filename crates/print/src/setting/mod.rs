//! A scenario set out on its table, before anyone has done anything.

mod secrets;

use gunbai_rules::stored::{Cover, Recruit, Scenario, Seat};
use gunbai_rules::table::{Going, Ruler};
use gunbai_rules::view::primer::Primer;
use gunbai_rules::view::{Marker, Piece, PieceId, Plot, Summary};
use gunbai_rules::{BySide, Side, Terms, registry};

use crate::Misprint;

pub struct Setting {
    /// With its generated ground.
    pub scenario: Scenario,
    pub ruler: Ruler,
    pub pieces: Vec<Piece>,
    pub markers: Vec<Marker>,
    pub plot: Plot,
    pub summary: Summary,
    pub primers: BySide<Primer>,
}

impl Setting {
    /// All of it, secrets included.
    pub fn new(scenario: &Scenario, seed: u64) -> Result<Setting, Misprint> {
        let terms = Terms { seats: BySide::new(|_| Seat::Person), seed, manual_dice: false };
        let game = registry::start(scenario, terms).map_err(|faults| {
            let faults: Vec<String> = faults.iter().map(|fault| format!("{}; {}", fault.cause, fault.cure)).collect();
            Misprint(format!("{} cannot be set up: {}", scenario.title, faults.join(". ")))
        })?;
        let position = game.position_after(0);
        let pieces = position.pieces();
        let of = |side: Side| pieces.iter().filter(|it| it.side == side).map(|it| it.id).collect::<Vec<PieceId>>();
        Ok(Setting {
            scenario: game.header().scenario.clone(),
            ruler: registry::ruler(scenario),
            markers: position.markers(),
            plot: position.plot(BySide::new(|_| true)),
            summary: position.summary(),
            primers: BySide::new(|side| position.primer(&of(side), &of(side.enemy()))),
            pieces,
        })
    }

    /// As if the enemy's secrets had never been written. Nothing made from this can give one away.
    pub fn known_to(scenario: &Scenario, side: Side) -> Result<Setting, Misprint> {
        Setting::showing(scenario, BySide::new(|it| it == side))
    }

    /// With the secrets of only these sides.
    pub fn showing(scenario: &Scenario, open: BySide<bool>) -> Result<Setting, Misprint> {
        let closed = Side::BOTH.into_iter().filter(|&side| !open[side]);
        let known = closed.fold(scenario.clone(), |known, side| secrets::kept_from(side.enemy(), &known));
        let mut setting = Setting::new(&known, 0)?;
        secrets::reword(&mut setting);
        Ok(setting)
    }

    /// Whether it is fought by single figures on round bases.
    pub fn is_skirmish(&self) -> bool {
        self.pieces.iter().any(|it| it.figure.is_round())
    }

    /// What its rules call a bound.
    pub fn bound(&self) -> &'static str {
        registry::system(self.scenario.rules).idiom.bound
    }

    pub fn army(&self, side: Side) -> &str {
        &self.scenario.armies[side].name
    }

    /// What each kind of ground on the table counts as.
    pub fn going(&self) -> &[(Cover, Going)] {
        let has_troops = |it: &&Primer| !it.troops.rows.is_empty();
        Side::BOTH.iter().map(|&side| &self.primers[side]).find(has_troops).map_or(&[], |it| &it.going)
    }

    pub fn elements(&self, side: Side) -> impl Iterator<Item = (&Recruit, &Piece)> + Clone {
        let first = if side == Side::Attacker { 0 } else { self.scenario.armies.attacker.elements.len() };
        self.scenario.armies[side].elements.iter().zip(&self.pieces[first..])
    }
}
