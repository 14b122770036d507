//! A player's force.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::is_default;
use crate::stored::honour::{Varied, Warrior};

/// A free Sergeant is no part of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Force {
    /// By [`Post`]. They carry on from battle to battle, even one who stays at home.
    pub samurai: [Samurai; 3],
    pub commoners: Vec<Warrior>,
    /// The ledger chooses the commoners, and chooses again whenever the points change.
    pub delegated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Samurai {
    pub name: String,
    /// Whether he takes the field.
    pub serves: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub mounted: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bow: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub varied: Option<Varied>,
}

/// Which of a player's three samurai.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Post {
    Hero,
    Second,
    Third,
}

impl Post {
    pub const ALL: [Post; 3] = [Post::Hero, Post::Second, Post::Third];

    pub fn word(self) -> &'static str {
        ["hero", "second", "third"][self as usize]
    }
}

impl Force {
    pub fn warrior(&self, post: Post) -> Warrior {
        Warrior::Samurai { hero: post == Post::Hero, mounted: self[post].mounted, bow: self[post].bow }
    }

    pub fn serving(&self) -> impl Iterator<Item = Post> {
        Post::ALL.into_iter().filter(|post| self[*post].serves)
    }

    /// All who take the field, the samurai first.
    pub fn warriors(&self) -> Vec<Warrior> {
        self.serving().map(|post| self.warrior(post)).chain(self.commoners.iter().copied()).collect()
    }
}

impl Index<Post> for Force {
    type Output = Samurai;

    fn index(&self, post: Post) -> &Samurai {
        &self.samurai[post as usize]
    }
}

impl IndexMut<Post> for Force {
    fn index_mut(&mut self, post: Post) -> &mut Samurai {
        &mut self.samurai[post as usize]
    }
}
