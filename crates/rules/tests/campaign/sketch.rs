//! A position in a line, with its parts between semicolons. It is Oda's turn in round 2, and then Takeda's and Uesugi's.
//!
//! | part | meaning |
//! |---|---|
//! | `owari oda daimyo,2gunner 3spearman` | an army and a provincial force; `-` is none |
//! | `owari oda daimyo - marks 3` | the daimyo's marks |
//! | `keep mino takeda - spearman` | troops inside the walls |
//! | `castle mino`, `fortress mino` | a fortification |
//! | `hold oda 30` | a spearman in so many more provinces, the first that are empty |
//! | `last oda` | the clan has no army in reserve, as the others have in Kyūshū |
//! | `ninja oda`, `round 1`, `rounds 2` | who holds the ninja, the round, and the last round |
//! | `koku 5 3 3` | the clans are about to plan |
//! | `allies`, `garrisons`, `first-out`, `weather`, `dba`, `dbm` | options; Oda and Uesugi are allies against Takeda and Tokugawa |

use gunbai_rules::campaign::{
    Campaign, Castles, Changes, Charter, ClanId, Daimyo, Force, Fort, Holding, Host, Life, Prompt, Round, Stage,
    Troops, Unit, War,
};
use gunbai_rules::stored::Rules;

const RESERVES: [&str; 4] = ["satsuma", "osumi", "hyuga", "higo"];

pub fn force(text: &str) -> Force {
    if text == "-" { Force::NONE } else { text.parse().expect("a force") }
}

pub fn host(army: &str, provincial: &str) -> Host {
    Host { army: force(army), provincial: force(provincial), ..Host::NONE }
}

fn number(word: &str) -> u8 {
    word.parse().expect("a number")
}

fn parts(sketch: &str) -> impl Iterator<Item = Vec<&str>> {
    sketch.split(';').map(|part| part.split_whitespace().collect())
}

pub fn charter(sketch: &str) -> Charter {
    let mut charter = Charter::new(if sketch.contains("allies") { 2 } else { 3 }, &[]);
    for part in parts(sketch) {
        match part[..] {
            ["garrisons"] => charter.castles = Castles::Garrisons,
            ["first-out"] => charter.first_out = true,
            ["dba"] => charter.rules = Rules::Dba,
            ["dbm"] => charter.rules = Rules::Dbm,
            ["weather"] => charter.weather = true,
            ["rounds", rounds] => charter.rounds = number(rounds).into(),
            _ => {}
        }
    }
    charter
}

fn troops(game: &mut Campaign, clan: &str, host: Host, marks: u8) -> Option<Troops> {
    let clan = game.find_clan(clan).expect("a clan");
    let banner = (!host.army.is_empty()).then(|| {
        let life = if host.army.has(Unit::Daimyo) { Life::Alive } else { Life::Assassinated };
        game[clan].daimyo.push(Daimyo { life, marks });
        game[clan].daimyo.len() as u8 - 1
    });
    Some(Troops { banner, ..Troops::new(clan, host) })
}

/// What turns an empty map into the sketch.
pub fn changes(empty: &Campaign, sketch: &str) -> Changes {
    let mut game = empty.clone();
    let (at, who) = (|it| empty.find_province(it).expect("a province"), |it| empty.find_clan(it).expect("a clan"));
    let mut round = Round { number: 2, order: game.clans().collect(), planned: true, ..Round::default() };
    let (mut prompt, mut reserves) = (Prompt::War, game.clans().collect::<Vec<_>>());
    for part in parts(sketch) {
        match part[..] {
            [] | ["allies" | "garrisons" | "first-out" | "weather" | "dba" | "dbm"] | ["rounds", _] => {}
            ["castle", place] => game[at(place)].fort = Some(Fort::Castle),
            ["fortress", place] => game[at(place)].fort = Some(Fort::Fortress),
            ["last", clan] => reserves.retain(|&it| it != who(clan)),
            ["ninja", clan] => round.ninja = Some(who(clan)),
            ["round", now] => round.number = number(now).into(),
            ["koku", ref koku @ ..] => {
                game.clans().zip(koku).for_each(|(clan, koku)| game[clan].koku = number(koku));
                (round.planned, prompt) = (false, Prompt::Plan);
            }
            ["hold", clan, count] => {
                let free: Vec<_> = game.provinces().filter(|&it| game[it] == Holding::default()).collect();
                for &place in &free[..number(count).into()] {
                    game[place].field = troops(&mut game, clan, host("-", "spearman"), 0);
                }
            }
            ["keep", place, clan, army, rest] => game[at(place)].keep = troops(&mut game, clan, host(army, rest), 0),
            [place, clan, army, rest] => game[at(place)].field = troops(&mut game, clan, host(army, rest), 0),
            [place, clan, army, rest, "marks", marks] => {
                game[at(place)].field = troops(&mut game, clan, host(army, rest), number(marks));
            }
            _ => panic!("{part:?} is no part of a sketch"),
        }
    }
    for clan in reserves {
        let name = empty.clan_name(clan);
        game[at(RESERVES[clan.index()])].field = troops(&mut game, name, host("daimyo,spearman", "-"), 0);
    }
    Changes {
        provinces: game.provinces().map(|it| (it, game[it])).collect(),
        houses: game.clans().map(|it| (it, game[it].clone())).collect(),
        round: Some(round),
        war: Some(War::default()),
        clash: None,
        stage: Stage::Ask(ClanId(0), prompt),
    }
}
