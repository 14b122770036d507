//! A player's force from battle to battle (1.1, 2.1, 2.9).

use super::entry::Draft;
use super::joining::{folded, tidied};
use super::{Books, Fact, Force, PlayerId, Post, Recruiter, counsel};
use crate::Refusal;
use crate::honour::force::{Budget, POINTS, profile};
use crate::stored::honour::{Profile, Skill, Warrior};
use crate::words::{capital, tallied};

/// A line of a force's roll.
#[derive(Clone, Debug, PartialEq)]
pub struct Enrolled {
    /// "Oda Nobunaga, mounted hero", "2 groups of spearmen".
    pub label: String,
    pub warrior: Warrior,
    pub post: Option<Post>,
    pub count: usize,
    /// Of one of them, with his abilities as varied.
    pub profile: Profile,
    pub cards: Vec<Skill>,
}

impl Force {
    /// With his abilities as varied.
    pub fn profile(&self, post: Post) -> Profile {
        let mut profile = profile(self.warrior(post));
        if let Some(varied) = self[post].varied {
            profile.abilities[varied.up as usize] += 1;
            profile.abilities[varied.down as usize] -= 1;
        }
        profile
    }

    /// "hero, samurai, 2 × spearmen", which can be typed in again.
    pub fn in_words(&self) -> String {
        tallied(&self.warriors().iter().map(|it| it.word()).collect::<Vec<_>>())
    }
}

/// Every flaw at once.
pub(super) fn check_warriors(budget: Budget, warriors: &[Warrior]) -> Result<(), Refusal> {
    let flaws: Vec<String> = budget.flaws(warriors).iter().map(|it| format!("{it}; {}", it.cure())).collect();
    insist!(flaws.is_empty(), "the force is illegal: {}", flaws.join(". Also, "));
    Ok(())
}

impl Books {
    /// What his force may cost. A free Sergeant is added to a battle, and never to a force.
    pub fn budget(&self, player: PlayerId) -> Budget {
        let realm = self.estate(player).realm;
        Budget::new(POINTS, &realm, &realm)
    }

    /// Those who take the field, the samurai first.
    pub fn roll_call(&self, player: PlayerId) -> Vec<Enrolled> {
        let (force, estate) = (&self[player].force, self.estate(player));
        let samurai = force.serving().map(|post| Enrolled {
            label: format!("{}, {}", force[post].name, force.warrior(post).word()),
            warrior: force.warrior(post),
            post: Some(post),
            count: 1,
            profile: force.profile(post),
            cards: estate.cards(post).to_vec(),
        });
        let commoners = force.commoners.chunk_by(|a, b| a == b).map(|alike| {
            let (warrior, count) = (alike[0], alike.len());
            let label = match (warrior.is_group(), count) {
                (true, 1) => format!("Group of {}", warrior.word()),
                (true, _) => format!("{count} groups of {}", warrior.word()),
                (false, _) => capital(&tallied(&vec![warrior.word(); count])),
            };
            Enrolled { label, warrior, post: None, count, profile: profile(warrior), cards: Vec::new() }
        });
        samurai.chain(commoners).collect()
    }

    /// The force as it is to be kept, if it is legal.
    pub(super) fn vet_force(&self, player: PlayerId, mut force: Force) -> Result<Force, Refusal> {
        self.player(player)?;
        for post in Post::ALL {
            force[post].name = tidied(&force[post].name, "a samurai's name")?;
            let name = &force[post].name;
            let namesakes = force.samurai.iter().filter(|it| folded(&it.name) == folded(name)).count();
            insist!(namesakes == 1, "two samurai are called {name}; give each his own name");
            let Some(varied) = force[post].varied else { continue };
            insist!(self.charter.varied, "this campaign does not vary abilities; leave {name}'s as they are");
            insist!(varied.up != varied.down, "{name} gains and loses in the same ability; name two different ones");
        }
        if force.delegated {
            force.commoners = counsel::commoners(&force, &self.estate(player).realm);
        }
        let is_commoner = |it: &Warrior| !it.is_samurai() && Warrior::WORDS.iter().any(|(_, known)| known == it);
        insist!(force.commoners.iter().all(is_commoner), "one of the commoners cannot be recruited; leave him out");
        force.commoners.sort();
        check_warriors(self.budget(player), &force.warriors())?;
        Ok(force)
    }

    /// Whether a samurai's abilities are settled, as they are once he has taken the field.
    pub fn has_served(&self, player: PlayerId, post: Post) -> bool {
        self.fought_by(player).any(|it| it.side_of(player).is_some_and(|side| it.served[side][post as usize]))
    }
}

impl Draft {
    pub(super) fn recruit(&mut self, player: PlayerId, force: Force) -> Result<(), Refusal> {
        let force = self.books.vet_force(player, force)?;
        for post in Post::ALL.into_iter().filter(|post| self.books.has_served(player, *post)) {
            let (name, is_same) = (&force[post].name, force[post].varied == self.books[player].force[post].varied);
            insist!(
                is_same,
                "{name} has fought, so his abilities are settled; correct them if they were entered wrong"
            );
        }
        self.note(Fact::Recruited { player, force, by: Recruiter::Player })
    }

    /// Keeps every force legal, and those left to the ledger up to strength.
    pub(super) fn refill(&mut self) -> Result<(), Refusal> {
        let mut facts = Vec::new();
        for player in self.books.players() {
            let realm = self.books.estate(player.id).realm;
            let by = match Budget::new(POINTS, &realm, &realm).flaws(&player.force.warriors()).is_empty() {
                false if !player.force.delegated => Recruiter::Shortfall,
                true if !player.force.delegated => continue,
                _ => Recruiter::Ledger,
            };
            let force = counsel::recruit(&player.force, &realm);
            facts.extend((force != player.force).then_some(Fact::Recruited { player: player.id, force, by }));
        }
        facts.into_iter().try_for_each(|fact| self.note(fact))
    }
}
