//! Buying an army (1.1, 1.3, 1.4): the lists and prices, in a form that an army builder can show.

mod enlisting;
mod judging;
mod lists;

use std::collections::BTreeMap;

pub(crate) use lists::LEVY;

use crate::stored::Clan;

#[derive(Clone, Debug)]
pub struct Levy {
    /// The usual total.
    pub points: u16,
    /// How many different ones an army may have.
    pub most_stratagems: usize,
    pub lists: Vec<List>,
    pub stratagems: Vec<Ploy>,
    pub option: Recommended,
}

/// A house rule that the players agree on with their armies.
#[derive(Clone, Debug)]
pub struct Recommended {
    pub label: &'static str,
    pub about: &'static str,
    /// As a scenario's `house_rules` has it.
    pub house_rule: &'static str,
}

#[derive(Clone, Debug)]
pub struct List {
    pub name: String,
    /// Those who use it unless the scenario says otherwise.
    pub peoples: Vec<Clan>,
    pub allowances: Vec<Allowance>,
    /// A sound army of the usual total.
    pub ready: Host,
}

/// So many units, of any of these troops.
#[derive(Clone, Debug)]
pub struct Allowance {
    pub name: &'static str,
    pub least: u16,
    pub most: u16,
    pub troops: Vec<Offer>,
}

#[derive(Clone, Debug)]
pub struct Offer {
    /// As a scenario spells it, and as a [`Host`] counts it.
    pub word: &'static str,
    pub label: String,
    pub cost: u16,
    pub stats: String,
}

/// A stratagem that is for sale.
#[derive(Clone, Debug)]
pub struct Ploy {
    pub word: &'static str,
    pub label: String,
    pub cost: u16,
    /// How often it may be bought.
    pub most: u16,
    pub about: String,
}

/// An army as it is being bought, which need not be sound.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Host {
    /// Its place in the levy's `lists`.
    pub list: usize,
    /// What it may cost.
    pub points: u16,
    /// How many of each, by its word.
    pub troops: BTreeMap<&'static str, u16>,
    pub stratagems: BTreeMap<&'static str, u16>,
}
