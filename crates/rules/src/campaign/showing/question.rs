//! What the campaign is waiting for, put so that nobody need look a rule up.

use crate::campaign::{Campaign, ClanId, Clash, Kind, Phase, Prompt, Stage};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// For programs: "levy".
    pub key: &'static str,
    pub heading: &'static str,
    /// "Oda is to levy troops".
    pub waiting_for: String,
    /// The rule, in a sentence or two.
    pub help: &'static str,
    /// How to answer it as text.
    pub orders: &'static str,
}

/// Its key, its heading, what the clan is to do, the rule, and the orders.
type Words = [&'static str; 5];

fn phase(phase: Phase) -> Words {
    match phase {
        Phase::March => [
            "march",
            "Move armies",
            "move its armies",
            "Each army may take a step for each level of its daimyo, through your own provinces, and pick up or drop units. It must leave a unit behind.",
            "use `march FROM TO [with UNITS]`, `regroup PROVINCE UNITS` or `end`",
        ],
        Phase::Declare => [
            "declare",
            "Declare battles",
            "declare its battles",
            "Each army and each provincial force may name one neighbour. They attack separately, and everything there defends together.",
            "use `attack TARGET from PROVINCE [army]`, `betray PROVINCE` or `end`",
        ],
        Phase::Fight => [
            "fight",
            "Fight",
            "fight its battles",
            "Fight in any order. Winners stay at home until the final movement, but an army with a battle to spare may step in and attack again.",
            "use `fight PROVINCE [army]`, `reduce PROVINCE`, `march FROM TO` or `end`",
        ],
        Phase::Final => [
            "final-movement",
            "Final movement",
            "make its final movement",
            "Armies move first, then provincial units one step. Enter an empty province to take it, or one where the enemy shelters to besiege it.",
            "use `march FROM TO [with UNITS]`, `regroup PROVINCE UNITS`, `move FROM TO UNITS` or `end`",
        ],
    }
}

#[rustfmt::skip]
fn prompt(prompt: Prompt, war: Phase) -> Words {
    match prompt {
        Prompt::War => phase(war),
        Prompt::Reinforce(_) => ["reinforce", "Reinforce", "reinforce a province",
            "Six times round, each clan adds two spearmen to a province that has only one.",
            "use `reinforce PROVINCE`"],
        Prompt::Muster => ["muster", "Place an army", "place an army",
            "Each clan has three armies. A clan that loses its last daimyo is out, so keep them near friends.",
            "use `muster PROVINCE`"],
        Prompt::Spy => ["spy", "The ninja spies", "choose a rival to spy on",
            "You did not use the ninja, so he shows you one rival's plan before you make your own.",
            "use `spy CLAN` or `pass`"],
        Prompt::Plan => ["plan", "Plan", "plan its koku",
            "Divide all your koku in secret. Nothing can be kept for later.",
            "use `plan [swords N] [build 2] [levy N] [ronin N] [ninja N]`"],
        Prompt::Sword => ["sword", "Take a sword", "choose its place in the turn order",
            "An early turn strikes first. A late one sees what the others have done.",
            "use `sword PLACE`"],
        Prompt::Build => ["build", "Build", "build",
            "Build a castle in one of your provinces, or make a castle a fortress.",
            "use `build PROVINCE`"],
        Prompt::Levy => ["levy", "Levy", "levy troops",
            "A koku buys one archer, two swordsmen or gunners, or three spearmen. A province takes one new unit at most.",
            "use `levy UNIT PROVINCE [army]` or `end`"],
        Prompt::Ronin => ["ronin", "Hire ronin", "place its ronin",
            "Ronin serve for one round, and are hidden until they fight or move. They must be fewer than the force that they join.",
            "use `hire COUNT PROVINCE [army]` or `end`"],
        Prompt::Ninja => ["ninja", "The ninja", "say whether its ninja strikes",
            "He kills a daimyo 2 times in 3. If he misses, the victim's clan tries the same on one of yours. Unused, he spies next round.",
            "use `assassinate CLAN PROVINCE`, `pass` or `rest`"],
        Prompt::Revenge(_) => ["revenge", "Revenge", "take its revenge",
            "The ninja missed. Name a daimyo of his hirer, who dies 2 times in 3.",
            "use `assassinate CLAN PROVINCE`"],
        Prompt::Shelter => ["shelter", "Shelter", "choose who shelters",
            "Troops in the castle miss this battle. If those outside are beaten and the enemy moves in, a siege begins.",
            "use `shelter UNITS`, `shelter all` or `shelter none`"],
        Prompt::Way => ["way", "Dice or the table", "choose dice or the table",
            "A battle of two daimyo goes to the table, and any other to the dice, unless both sides agree on the other way.",
            "use `dice`, `table` or `either`"],
        Prompt::Press => ["press", "Dice battle", "press its attack or call it off",
            "Archers and gunners roll, then all the rest. Each hit kills. You may call off before any such sequence.",
            "use `press`, `press-on` or `call-off`"],
        Prompt::Losses => ["losses", "Losses", "choose its losses",
            "You choose who falls. The daimyo is last, and ronin must stay fewer than their force.",
            "use `lose UNITS` or `lose usual`"],
        Prompt::Nightfall => ["nightfall", "Nightfall", "finish the battle with dice or accept a draw",
            "Your men were among the enemy as night fell, so you may finish it with dice. A landing or a Banzai army cannot then call off.",
            "use `press`, `press-on` or `call-off`"],
        Prompt::Retreat => ["retreat", "Retreat", "choose where to retreat",
            "All go to one neighbour. An army that it cannot hold is dissolved, and its daimyo commits seppuku.",
            "use `retreat PROVINCE` or `dissolve PROVINCE`"],
        Prompt::Disband(_) => ["disband", "No room", "disband units",
            "A provincial force holds five units at most. Choose who goes.",
            "use `disband UNITS`"],
        Prompt::Promote(_) => ["promote", "A new daimyo", "promote a unit",
            "One unit of the leaderless army becomes its daimyo, at level 1.",
            "use `promote UNIT`"],
    }
}

impl Campaign {
    pub fn question(&self) -> Question {
        let plain =
            |key, heading, waiting_for: String, orders| Question { key, heading, waiting_for, help: "", orders };
        match self.stage() {
            Stage::Ask(clan, asked) => {
                let [key, heading, task, help, orders] = prompt(asked, self.war().phase);
                Question { key, heading, waiting_for: format!("{} is to {task}", self.clan_name(clan)), help, orders }
            }
            Stage::Lots(_) | Stage::Dice(_) => plain("dice", "The dice", "dice are awaited".into(), "throw them"),
            Stage::Table => {
                let place = self.clash().map_or("", |it| self.province_name(it.attack.target));
                let battle = format!("battle {}, in {place}, is to be fought on the table", self.round().table_battles);
                plain("table", "A battle for the table", battle, "fight it, or enter its result")
            }
            Stage::Over(_) => plain("over", "The end", "the campaign is over".into(), "start another"),
        }
    }

    /// "Oda lands in Mino from Owari, against Takeda".
    pub fn describe(&self, clash: &Clash) -> String {
        let name = |clan: ClanId| self.clan_name(clan);
        let (attacker, defender) = (name(clash.clans.attacker), name(clash.clans.defender));
        let (from, at) = (self.province_name(clash.attack.from), self.province_name(clash.attack.target));
        match clash.kind {
            Kind::Field => format!("{attacker} attacks {defender} in {at}, from {from}"),
            Kind::Landing => format!("{attacker} sails from {from} to land against {defender} in {at}"),
            Kind::Assault => format!("{attacker} assaults {defender}'s walls in {at}"),
            Kind::Sortie => format!("{attacker} sallies out against {defender} in {at}"),
        }
    }

    /// What a table battle is for.
    pub(in crate::campaign) fn briefing(&self, clash: &Clash, cornered: bool) -> String {
        let (attacker, defender) = (self.clan_name(clash.clans.attacker), self.clan_name(clash.clans.defender));
        let beaten = if cornered { "has nowhere to retreat to, and is destroyed" } else { "retreats" };
        let failed = match clash.kind {
            Kind::Landing => "If the landing is not won, only those who are evacuated get home.".to_owned(),
            _ => format!("If {attacker} is beaten or calls off, the survivors go home."),
        };
        let stakes = "Every element is a figure on the map, and a loss is for good.";
        format!("{}. {stakes} If beaten, {defender} {beaten}. {failed}", self.describe(clash))
    }
}
