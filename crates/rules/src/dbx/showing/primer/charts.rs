//! The troops' speeds and factors, and their exact odds against the enemy's.

use super::{Kind, Pupil, signed};
use crate::dbx::{Class, Profile, Situation};
use crate::view::primer::Chart;

#[derive(Clone, Copy, PartialEq)]
enum Meeting {
    Charging,
    Charged,
    Storming,
    Defending,
    Shooting,
}

impl Pupil<'_> {
    pub(super) fn troops(&self) -> Chart {
        let rules = self.battle.rules();
        let is_one = rules.has_bad_going() && self.all().all(|it| it.speed.rough == it.speed.difficult);
        let is_new = |kind: &&Kind| self.own.iter().all(|it| it.profile.troop != kind.profile.troop);
        let length = |bw: f64| if bw > 0.0 { self.length(bw) } else { String::new() };
        let row = |kind: &Kind, whose: &str| {
            let (profile, class) = (kind.profile, rules.class(kind.profile.troop.class));
            let mut row = vec![
                format!("{}{}{whose}", kind.name, kind.others),
                format!("{}, {}", rules.label(profile.troop), class.name),
            ];
            let [good, rough, difficult, road] = profile.speed.all().map(length);
            row.extend([good, rough].into_iter().chain((!is_one).then_some(difficult)).chain([road]));
            row.extend([signed(class.v_foot), signed(class.v_mounted), length(profile.range)]);
            row
        };
        let rows = self.own.iter().map(|it| row(it, ""));
        let going: &[&str] = if is_one { &["bad"] } else { &["rough", "difficult"] };
        let headings = [&["Troops", "Class", "Move: good"], going, &["road", "v foot", "v mounted", "Range"]].concat();
        Chart {
            headings: headings.into_iter().map(String::from).collect(),
            rows: rows.chain(self.enemy.iter().filter(is_new).map(|it| row(it, " (enemy)"))).collect(),
            note: String::new(),
        }
    }

    pub(super) fn odds(&self) -> Chart {
        let (mut rows, label) = (Vec::new(), |kind: &Kind| self.battle.rules().label(kind.profile.troop));
        for kind in self.own.iter().filter(|it| !self.enemy.is_empty() && it.profile.troop.class != Class::Bg) {
            let cells = |meeting| self.enemy.iter().map(|it| self.cell(kind.profile, it.profile, meeting)).collect();
            let attacks = kind.profile.speed.best() > 0.0 && kind.profile.troop.class != Class::Art;
            let is_even = attacks && cells(Meeting::Charging) == cells(Meeting::Charged);
            let meetings = [
                (Meeting::Charging, if is_even { "in the open" } else { "charging" }, attacks),
                (Meeting::Charged, "charged", !is_even),
                (Meeting::Storming, "storming a palisade", attacks && self.is_fortified(self.side.enemy())),
                (Meeting::Defending, "behind a palisade", !kind.profile.mounted && self.is_fortified(self.side)),
                (Meeting::Shooting, "shooting", kind.profile.range > 0.0),
            ];
            for (nth, (meeting, words, _)) in meetings.into_iter().filter(|it| it.2).enumerate() {
                let name = if nth == 0 { format!("{} {}", kind.name, label(kind)) } else { String::new() };
                let cells: Vec<String> = cells(meeting);
                rows.push([vec![name, words.to_owned()], cells].concat());
            }
        }
        let enemies = self.enemy.iter().map(|it| format!("v {} {}", it.name.to_lowercase(), label(it)));
        Chart {
            headings: ["Your odds".to_owned(), String::new()].into_iter().chain(enemies).collect(),
            rows,
            note: "In one throw, the chance in 100 that you destroy him : that he destroys you. It is one element against \
                   one, in good going, with room to recoil and no general."
                .into(),
        }
    }

    /// "42 : 6". Empty if they cannot meet so.
    fn cell(&self, own: Profile, enemy: Profile, meeting: Meeting) -> String {
        let own_bound = !matches!(meeting, Meeting::Charged | Meeting::Defending);
        let (mut own, mut enemy) = (Situation::plain(own, own_bound), Situation::plain(enemy, !own_bound));
        match meeting {
            Meeting::Storming if enemy.profile.mounted => return String::new(),
            Meeting::Charging | Meeting::Storming => own.charged = true,
            Meeting::Charged | Meeting::Defending => enemy.charged = true,
            Meeting::Shooting => {
                let replies = enemy.profile.range > 0.0 && enemy.profile.troop.class != Class::Art;
                (own.shoots, own.shot_at, enemy.shoots, enemy.shot_at) = (true, replies, replies, true);
            }
        }
        (own.defends_palisade, enemy.defends_palisade) = (meeting == Meeting::Defending, meeting == Meeting::Storming);
        let chances = self.battle.rules().combat(&[own, enemy]).odds().chances;
        let [lost, won] = chances.map(|it| (100.0 * f64::from(it.destroyed) / 36.0).round());
        format!("{won} : {lost}")
    }
}
