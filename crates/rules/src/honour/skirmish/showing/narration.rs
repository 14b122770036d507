//! Events as sentences.

use super::words;
use crate::condition;
use crate::honour::skirmish::moving::length;
use crate::honour::skirmish::rulebook::inches;
use crate::honour::skirmish::{Battle, Doom, Event, Grade, Manner, Mark, Number, Omen, Test, Trial};
use crate::stored::honour::{Face, Mission, Skill, Territory};
use crate::stored::{Ending, Outcome};
use crate::view::{Cue, Token, Tone};
use crate::words::{capital, counted, dice, possessive};

impl Battle {
    pub(in crate::honour::skirmish) fn narrate(&self, event: &Event, into: &mut Vec<Cue>) {
        into.extend(self.spectacle(event));
        let mut say = |tone, at, text: String| into.push(Cue::Say { text, tone, at });
        let (name, army) = (|id| self.name(id), |side| &self.army(side).name);
        match *event {
            Event::Cast { omen: Omen::Spy(side), face } => {
                say(
                    Tone::Plain,
                    None,
                    format!("{} spy threw {}: {}.", possessive(army(side)), words::face(face), words::tidings(face)),
                );
            }
            Event::Cast { omen: Omen::Training { element }, face } => {
                let (face, gain) = (words::face(face), words::training(face));
                say(Tone::Plain, None, format!("At the Training Ground, {} threw {face}, for {gain}.", name(element)));
            }
            Event::Invoked { side, territory, .. } => say(
                Tone::Plain,
                None,
                match territory {
                    Territory::Spies => format!("{} lost a Network of Spies.", army(side)),
                    Territory::Magazine => {
                        format!("Thanks to {} Magazine, they need not reload.", possessive(army(side)))
                    }
                    Territory::Temple => format!("{} Support of the Temple is spent.", possessive(army(side))),
                    _ => format!("{} threw again, thanks to its {}.", army(side), territory.name()),
                },
            ),
            Event::Placed { ref places } => say(
                Tone::Plain,
                places.first().map(|it| it.at),
                match places[..] {
                    [it] if self.unit(it.element).is_spy() => "The spy came out of hiding.".into(),
                    [it] => format!("{} took position.", name(it.element)),
                    _ => format!(
                        "{} took their positions.",
                        self.bases(&places.iter().map(|it| it.element).collect::<Vec<_>>())
                    ),
                },
            ),
            Event::Reserved { ref elements } => {
                say(Tone::Plain, None, format!("Held in reserve: {}.", self.bases(elements)))
            }
            Event::TurnBegan { turn } => say(Tone::Heading, None, format!("Turn {turn}")),
            Event::Drew { side, token: Token::Fate, fates, .. } => {
                let all = self.rules().number(Number::Fates);
                let which =
                    if fates >= all { "the last fate token".into() } else { format!("fate token {fates} of {all}") };
                say(Tone::Plain, None, format!("{} drew {which}.", army(side)));
            }
            Event::Drew { side, token, user, .. } => {
                let passed =
                    if user == side { String::new() } else { format!(", and had to pass it to {}", army(user)) };
                say(Tone::Detail, None, format!("{} drew a {} token{passed}.", army(side), words::token(token)));
            }
            Event::Dealt { side, skill } => {
                say(Tone::Plain, None, format!("{} drew {}: {}.", army(side), skill.name(), skill.effect()))
            }
            Event::Learned { element, skill, lent } => {
                say(
                    Tone::Plain,
                    None,
                    format!("{} took {}{}.", name(element), skill.name(), if lent { " from the Fort" } else { "" }),
                );
            }
            Event::Played { element, skill } => {
                let deed = match skill {
                    Skill::Tough => "shrugged off a blood drop",
                    Skill::Nimble => "gained a die",
                    Skill::BattleCry => "gave a commoner a free action",
                    Skill::Inspiring => "had the test taken again",
                    _ => "struck again",
                };
                say(Tone::Plain, None, format!("{}: {} {deed}.", skill.name(), name(element)));
            }
            Event::Dishonoured { side, cards } => {
                say(Tone::Grave, None, format!("{} now has {}.", army(side), counted(cards, "Dishonour card")));
            }
            Event::Marked { element, mark } => {
                told(mark).into_iter().for_each(|(tone, deed)| say(tone, None, format!("{} {deed}.", name(element))));
            }
            Event::Moved { element, manner, ref path, .. } => {
                let far = inches(length(path));
                let (tone, deed) = match manner {
                    Manner::Moved => (Tone::Plain, format!("moved {far}")),
                    Manner::Charged => (Tone::Plain, format!("charged {far}")),
                    Manner::Entered => (Tone::Plain, "came on from the reserve".into()),
                    Manner::Parted => (Tone::Detail, "stepped back".into()),
                    Manner::Retreated => (Tone::Grave, format!("retreated {far}")),
                    Manner::Carried => (Tone::Plain, format!("was moved {far} by hand")),
                    Manner::Followed => return,
                };
                say(tone, path.last().copied(), format!("{} {deed}.", capital(&name(element))));
            }
            Event::Waited { element } => say(Tone::Plain, None, format!("{} waited.", name(element))),
            Event::Attacked { attack, at, .. } => {
                let (deed, how) = (
                    if attack.shooting { "shot at" } else { "attacked" },
                    if attack.dishonourable { ", dishonourably" } else { "" },
                );
                say(Tone::Plain, Some(at), format!("{} {deed} {}{how}.", name(attack.element), name(attack.enemy)));
            }
            Event::Tested { ref test, dice: ref faces, grade, at } => {
                say(Tone::Plain, Some(at), self.result(test, grade));
                say(Tone::Detail, None, sums(test, faces));
            }
            Event::Lost { element, doom, at } => {
                let fate = ["was cut down", "fled the field", "was taken off"][doom as usize];
                say(
                    if doom == Doom::Removed { Tone::Plain } else { Tone::Grave },
                    Some(at),
                    format!("{} {fate}.", name(element)),
                );
            }
            Event::Escorted { element: Some(id) } => say(Tone::Grave, None, format!("{} has the spy.", name(id))),
            Event::Escorted { element: None } => say(Tone::Grave, None, "The spy is left alone.".into()),
            Event::Ended { outcome, declared: true } => {
                let result = outcome.winner.map_or("A draw".into(), |side| format!("{} wins", army(side)));
                say(Tone::Heading, None, format!("{result}, by the umpire's word"));
            }
            Event::Ended { outcome, .. } => say(Tone::Heading, None, self.verdict(outcome)),
            Event::Noted { ref note } => say(Tone::Plain, None, format!("Note: {note}.")),
            Event::Said { ref words } => say(Tone::Speech, None, format!("“{words}”")),
            Event::Resumed {} => say(Tone::Plain, None, "The umpire withdrew the result, and play went on.".into()),
            Event::Awaited { .. } => {}
        }
    }

    fn result(&self, test: &Test, grade: Grade) -> String {
        let deed = match (test.trial, grade) {
            (Trial::Strike(_), Grade::Fail) => "missed".into(),
            (Trial::Strike(_), Grade::Pass) => "struck true".into(),
            (Trial::Strike(_), Grade::Bonus) => "struck finely, for another damage die".into(),
            (Trial::Avoid(it, _), Grade::Bonus) if !it.shooting => "turned the blow, and struck back".into(),
            (Trial::Avoid(..), Grade::Pass | Grade::Bonus) => "avoided it".into(),
            (Trial::Damage(..), Grade::Fumble) => "did no harm".into(),
            (Trial::Damage(..), Grade::Fail) => "dealt a light wound".into(),
            (Trial::Damage(..), Grade::Pass) => "dealt a deadly wound".into(),
            (Trial::Damage(..), Grade::Bonus) => "dealt a deadly wound, and earned a free move".into(),
            (trial, _) => {
                let (did, what) = (["fumbled", "failed", "passed", "passed"][grade as usize], words::test(trial));
                match what {
                    "Honour" => format!("{did} a Test of Honour {}", self.aim(trial)),
                    "Wits" => format!("{did} a test of Wits {}", self.aim(trial)),
                    _ if matches!(grade, Grade::Fail) => format!("failed {}", self.aim(trial)),
                    _ => format!("{did} the attempt {}", self.aim(trial)),
                }
            }
        };
        format!("{} {deed}.", self.name(test.element))
    }

    fn verdict(&self, Outcome { winner, ending, .. }: Outcome) -> String {
        let Some(winner) = winner else {
            return if ending == Ending::Beaten { "A draw: both sides are beaten" } else { "A draw: time ran out" }
                .into();
        };
        let why = match (ending, self.mission()) {
            (Ending::Objective(line), _) if usize::from(line) < self.setup.scenario.victory.len() => {
                return condition::triumph(self, winner, line);
            }
            (Ending::Objective(_), Mission::TheSpy) => "the spy is safely away",
            (Ending::Objective(_), _) => "it holds the village",
            (_, Mission::Clash) if self.hero(winner.enemy()).is_some() => "the enemy hero is lost",
            _ => "the enemy has nobody left",
        };
        format!("{} wins: {why}", self.army(winner).name)
    }
}

fn told(mark: Mark) -> Option<(Tone, String)> {
    Some(match mark {
        Mark::Delayed(left) => {
            (Tone::Plain, format!("was misled by a spy, and has {} in the first turn", counted(left, "action")))
        }
        Mark::Blood(0) => (Tone::Plain, "had every blood drop taken off".into()),
        Mark::Blood(drops) => (Tone::Grave, format!("took a blood drop, making {drops}")),
        Mark::Men(men) => (Tone::Grave, format!("lost a man, leaving {men}")),
        Mark::Fallen(true) => (Tone::Plain, "fell".into()),
        Mark::Fallen(false) => (Tone::Plain, "got up".into()),
        Mark::Unloaded(true) => (Tone::Detail, "must now reload".into()),
        Mark::Unloaded(false) => (Tone::Plain, "reloaded".into()),
        Mark::Cautious(true) => (Tone::Plain, "kept low and cautious".into()),
        Mark::Actions(_) | Mark::Cautious(false) | Mark::Stood | Mark::Trained(..) => return None,
    })
}

/// "Strike, 4 dice (Aim 3, +1 group): 2 1 0 X, for 3 swords and 1 cross."
fn sums(test: &Test, faces: &[Face]) -> String {
    let swords = faces.iter().fold(0_u8, |sum, it| sum.saturating_add(it.swords()));
    let crosses = match faces.iter().filter(|it| **it == Face::Cross).count() {
        0 => String::new(),
        1 => " and 1 cross".into(),
        many => format!(" and {many} crosses"),
    };
    let (what, thrown) = (words::test(test.trial), faces.iter().map(|it| it.name()).collect::<Vec<_>>().join(" "));
    let again = if test.retaken.is_some() { " again" } else { "" };
    format!(
        "{what}{again}, {} ({}): {thrown}, for {}{crosses}.",
        dice(faces.len() as u8),
        words::sum(&test.pool),
        counted(swords, "sword")
    )
}
