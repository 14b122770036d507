//! A table battle's result as text. Survivors are units (`daimyo,2gunner`) or the scenario's ids (`a1,a4,a5`).

use super::reading::number;
use super::survivors::items;
use crate::campaign::{BattleResult, Body, Campaign, Force, Host, Verdict};
use crate::{BySide, Refusal, Side};

fn letter(side: Side) -> char {
    if side == Side::Attacker { 'a' } else { 'd' }
}

/// The ids of a part of a host, passing over those of the part `before` it.
fn ids(side: Side, host: Host, mut before: Host, mut part: Host) -> String {
    let mut ids = Vec::new();
    for (number, (body, unit)) in (1..).zip(host.units()) {
        if before[body].has(unit) {
            before[body] -= unit.into();
        } else if part[body].has(unit) {
            part[body] -= unit.into();
            ids.push(format!("{}{number}", letter(side)));
        }
    }
    if ids.is_empty() { "none".into() } else { ids.join(",") }
}

/// The first and last numbers of `a2-a4`, `a2-4` or `a2`.
fn run_of_ids(side: Side, word: &str) -> Option<(usize, usize)> {
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    Some((first.strip_prefix(letter(side))?.parse().ok()?, last.trim_start_matches(letter(side)).parse().ok()?))
}

impl Campaign {
    pub(super) fn notate_result(&self, result: &BattleResult) -> String {
        let hosts = self.battle().map(|it| it.hosts).unwrap_or_default();
        let verdict = Verdict::WORDS.iter().find(|it| it.1 == result.verdict).map_or("", |it| it.0);
        let [attacker, defender] = Side::BOTH.map(|side| ids(side, hosts[side], Host::NONE, result.survivors[side]));
        let mut text = format!("result {} {verdict} {attacker} {defender}", result.battle);
        if !result.evacuated.is_empty() {
            text += &format!(
                " evacuated {}",
                ids(Side::Attacker, hosts.attacker, result.survivors.attacker, result.evacuated)
            );
        }
        text.extend(Side::BOTH.into_iter().filter(|&side| result.banzai[side]).map(|side| format!(" banzai {side}")));
        text
    }

    pub(super) fn parse_result(
        &self,
        battle: &str,
        verdict: &str,
        lists: [&&str; 2],
        more: &[&str],
    ) -> Result<BattleResult, Refusal> {
        let known = Verdict::WORDS.into_iter().find(|it| it.0 == verdict).map(|it| it.1);
        let words = Verdict::WORDS.map(|it| it.0).join(", ");
        let verdict =
            known.ok_or_else(|| Refusal(format!("`{verdict}` is not how a battle ends; use one of {words}")))?;
        let (mut evacuated, mut banzai) = ("none", BySide::default());
        for pair in more.chunks(2) {
            match pair {
                ["evacuated", list] => evacuated = list,
                ["banzai", "attacker"] => banzai.attacker = true,
                ["banzai", "defender"] => banzai.defender = true,
                _ => {
                    return Err(Refusal(format!(
                        "`{}` is no part of a result; add `evacuated a1` or `banzai attacker`",
                        pair[0]
                    )));
                }
            }
        }
        let survivors = BySide { attacker: *lists[0], defender: *lists[1] };
        self.typed_result(number(battle)?, verdict, survivors, evacuated, banzai)
    }

    /// A result from its lists of survivors as they were typed.
    pub fn typed_result(
        &self,
        battle: u32,
        verdict: Verdict,
        survivors: BySide<&str>,
        evacuated: &str,
        banzai: BySide<bool>,
    ) -> Result<BattleResult, Refusal> {
        let hosts = self.prospect_of(&self.awaited(battle)?).hosts;
        let mut named = Vec::new();
        let mut list = |side, text, before| self.survivors_named(side, hosts[side], before, text, &mut named);
        let attacker = list(Side::Attacker, survivors.attacker, Host::NONE)?;
        let survivors = BySide { attacker, defender: list(Side::Defender, survivors.defender, Host::NONE)? };
        Ok(BattleResult { battle, verdict, survivors, evacuated: list(Side::Attacker, evacuated, attacker)?, banzai })
    }

    /// Of like units, the army's survive before the provincial force's, and a castle's bonus units last.
    fn survivors_named(
        &self,
        side: Side,
        host: Host,
        before: Host,
        text: &str,
        named: &mut Vec<String>,
    ) -> Result<Host, Refusal> {
        let (mut by_id, mut by_kind) = (Host::NONE, Force::NONE);
        let words = items(text);
        insist!(!words.is_empty(), "a list for the {side} is empty; name those who are left, or write `none`");
        for word in words {
            let is_an_id = word.starts_with(char::is_alphabetic) && word.ends_with(|it: char| it.is_ascii_digit());
            if word == "all" {
                by_id = by_id + (host - before);
            } else if is_an_id {
                let run =
                    run_of_ids(side, &word).filter(|&(first, last)| (1..=last).contains(&first) && last <= host.len());
                let known = format!("{0}1 to {0}{1}", letter(side), host.len());
                let unknown = || Refusal(format!("the {side} has no element `{word}`; his are {known}"));
                let (first, last) = run.ok_or_else(unknown)?;
                for (number, (body, unit)) in (1..=last).zip(host.units()).skip(first - 1) {
                    let id = format!("{}{number}", letter(side));
                    insist!(!named.contains(&id), "`{id}` is listed twice; list each element once");
                    named.push(id);
                    by_id[body] += unit.into();
                }
            } else {
                by_kind += word.parse().map_err(Refusal)?;
            }
        }
        let too_many = || {
            Refusal(format!(
                "the {side} has more survivors than went in, which were {}; list only those",
                host.total().in_words()
            ))
        };
        let picked = (host - before - by_id).pick(by_kind, Body::ALL).filter(|_| (host - before).contains(by_id));
        Ok(by_id + picked.ok_or_else(too_many)?)
    }
}
