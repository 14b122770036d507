//! Players, and their names (1.1).

use unicode_normalization::UnicodeNormalization;

use super::entry::Draft;
use super::{Books, Fact, PlayerId, counsel};
use crate::stored::{Clan, Seat};
use crate::{Refusal, did_you_mean};

const NAME_LIMIT: usize = 60;

/// Marks that cannot be seen, and that a copied name may bring with it.
fn is_unseen(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// What is left of a name when letter case, width, spacing and the way that accents are encoded make no difference.
pub(super) fn folded(name: &str) -> String {
    let seen = name.nfkd().filter(|it| !is_unseen(*it) && !it.is_whitespace());
    let plain = seen.map(|it| if it == '’' { '\'' } else { it }).flat_map(char::to_lowercase);
    // By way of capitals, so that ß is ss and both Greek sigmas are one.
    plain.flat_map(char::to_uppercase).flat_map(char::to_lowercase).nfc().collect::<String>().replace("i\u{307}", "i")
}

/// As it is kept: on one line, with single spaces.
pub(super) fn tidied(name: &str, what: &str) -> Result<String, Refusal> {
    let name = name.split_whitespace().collect::<Vec<_>>().join(" ");
    let garbles = |it: char| it.is_control() || matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    insist!(!folded(&name).is_empty(), "{what} is empty; type one");
    insist!(!name.contains(garbles), "{what} has a control character in it; type it again");
    insist!(name.chars().count() <= NAME_LIMIT, "{what} is longer than {NAME_LIMIT} letters; shorten it");
    Ok(name.nfc().collect())
}

impl Books {
    pub fn named(&self, typed: &str) -> Result<PlayerId, Refusal> {
        let wanted = folded(typed);
        if let Some(player) = self.players().find(|it| folded(&it.name) == wanted) {
            return Ok(player.id);
        }
        let names: Vec<&str> = self.players().map(|it| it.name.as_str()).collect();
        let in_part = names.iter().copied().find(|it| !wanted.is_empty() && folded(it).contains(&wanted));
        let cure = match did_you_mean(&typed.nfkc().collect::<String>(), names.iter().copied()).or(in_part) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None if names.is_empty() => "nobody has joined yet".to_owned(),
            None if names.len() > 12 => "the standings list the players".to_owned(),
            None => format!("the players are {}", names.join(", ")),
        };
        Err(Refusal(format!("there is no player `{}`; {cure}", typed.chars().take(NAME_LIMIT).collect::<String>())))
    }

    /// The clan of that name if it is free, or else the first that fewest players have.
    pub fn spare_clan(&self, name: &str) -> Clan {
        let holders = |clan: &Clan| self.players().filter(|it| it.clan == *clan).count();
        let own = name.split_whitespace().filter_map(Clan::named).find(|it| Clan::ALL.contains(it) && holders(it) == 0);
        own.or(Clan::ALL.into_iter().min_by_key(holders)).unwrap_or(Clan::Oda)
    }

    /// The name as it is to be kept, if a new player or this one may have it.
    pub(super) fn vet_player(&self, who: Option<PlayerId>, name: &str, clan: Clan) -> Result<String, Refusal> {
        let name = tidied(name, "the player's name")?;
        if let Some(other) = self.named(&name).ok().filter(|it| Some(*it) != who) {
            return Err(Refusal(format!("{} has already joined; give another name", self[other].name)));
        }
        insist!(Clan::ALL.contains(&clan), "{} is not a clan of Japan; choose one that is", clan.name());
        Ok(name)
    }
}

impl Draft {
    pub(super) fn join(&mut self, name: &str, clan: Option<Clan>, seat: Seat) -> Result<(), Refusal> {
        self.books.check_open(self.today)?;
        let clan = clan.unwrap_or_else(|| self.books.spare_clan(name));
        let name = self.books.vet_player(None, name, clan)?;
        self.note(Fact::Joined { name, clan, seat, force: counsel::first_force(clan) })
    }
}
