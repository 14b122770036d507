//! The lessons of the guided battle, and their words.

use super::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    Aim,
    Look,
    Select,
    Advance,
    Undo,
    Redo,
    Wheel,
    EndMoves,
    Alone,
    Going,
    General,
    Shooting,
    Dice,
    Control,
    Charge,
    Flank,
    Suggest,
    Throw,
    // These fill the time between lessons, and are never learned.
    CloseIn,
    Finish,
    Watch,
    LookingBack,
    Over,
}

use Lesson::*;

impl Lesson {
    /// Of those that can be done now, the first is taught.
    #[rustfmt::skip]
    pub const COURSE: [Lesson; 18] = [
        Aim, Look, Select, Advance, Undo, Redo, Wheel, EndMoves, Dice, Alone, Going, General, Shooting, Control, Charge,
        Flank, Suggest, Throw,
    ];

    /// It has only to be read.
    pub fn is_reading(self) -> bool {
        matches!(self, Aim | Dice)
    }

    /// Those that need no hint after it.
    pub fn rules(self) -> &'static [Rule] {
        match self {
            Aim => &[Rule::BreakPoint],
            Select => &[Rule::Pips, Rule::Group],
            Going => &[Rule::BadGoing],
            Shooting => &[Rule::Shooting],
            Dice => &[Rule::Recoil, Rule::Doubled],
            Control => &[Rule::ZoneOfControl],
            Charge => &[Rule::CloseCombat, Rule::Overlap],
            Flank => &[Rule::Flank],
            _ => &[],
        }
    }

    /// Its title, the rule, and what to do. `*Stars*` mark a name on the screen, and `{Braces}` an action's key.
    #[rustfmt::skip]
    pub fn words(self) -> [&'static str; 3] {
        match self {
            Aim => ["Break the enemy",
                "You lead the Oda, on the near side. Each base of figures is an element, tagged with its class: Bd are blades, Sh are shot and Ln are lancers. An army breaks when it has lost a third of them, which here is three.",
                "The bars at the top count down those losses."],
            Look => ["Look round",
                "Drag with the right button to orbit, and turn the wheel to zoom. {PanAway}, {PanLeft}, {PanNearer} and {PanRight} pan.",
                "Have a look, then press *Our side* ({OwnSide}) to come back."],
            Select => ["PIPs and groups",
                "Your turn, or bound, begins with a die for PIPs. Each move costs one. Elements that stand shoulder to shoulder move as a group, for a single PIP.",
                "Click your ringed line to select all of it."],
            Advance => ["Advance",
                "While you drag, a ghost shows where the move will end. It stops by itself at the limit: 150 paces, for these foot.",
                "Drag the line along the arrow, and let go."],
            Undo => ["Second thoughts",
                "Any move can be undone until the next die is thrown, and its PIP comes back.",
                "Press *Undo* ({Undo})."],
            Redo => ["As you were",
                "So try whatever you like. That was a good move, though.",
                "Press *Redo* ({Redo}) to make it again."],
            Wheel => ["Wheel",
                "A group turns by swinging on one of its front corners. A selected group has a round handle at each.",
                "Click the ringed troops, then drag a round handle a little forward."],
            EndMoves => ["End your moves",
                "Troops move once a bound when the enemy is near, and spare PIPs are lost. Shooting and fighting follow, and then it is the enemy's bound.",
                "Press *End moves* ({GoOn})."],
            Alone => ["One element alone",
                "A group only goes ahead, but one element can go any way. It costs a PIP of its own.",
                "Click the ringed element until it alone is selected, then drag it along the arrow."],
            Going => ["Bad going",
                "Paddy is rough going, and woods are difficult. Both slow most troops, and horsemen fight badly there.",
                "Rest the pointer on the paddy, read the line at the foot of the table, then move the pointer away."],
            General => ["Your general",
                "He adds 1 to his own fights. But moves cost a PIP more when he is over 600 paces away, fighting or dead.",
                "Drag him along the arrow, toward the enemy's flank."],
            Shooting => ["Guns",
                "Gunners, tagged Sh, need no order. In both sides' bounds they shoot at any enemy up to 200 paces ahead. A percentage over a shot or a fight is your chance to win it.",
                "Drag their line forward, so that the enemy must come under their fire."],
            Dice => ["The dice",
                "In a shot or a fight, each side adds a die to its factor. The loser recoils a step. With half the winner's total or less, it is destroyed.",
                "The log has every sum, and numbers the elements: a2, d5."],
            Control => ["Zones of control",
                "The square before each element pins enemies inside it. They may only close, line up, or go straight back.",
                "Rest the pointer on the ringed enemy to see the ground before it shaded, then move the pointer away."],
            Charge => ["Charge",
                "A card gives the exact odds before you let go. Look for overlaps: a fighter has -1 for each free enemy at its corner.",
                "Drag the ringed troops onto the enemy, read the card, and let go."],
            Flank => ["Take the flank",
                "An enemy who is held in front and struck in the side fights at -1, and dies if he loses at all.",
                "Click the ringed element until it alone is selected, then drag it onto the enemy's side."],
            Suggest => ["Ask for advice",
                "Whenever you are unsure, your general will show a move, with his reason and the odds.",
                "Press *Suggest* ({Suggest})."],
            Throw => ["Throw the fights",
                "In your bound you choose their order. An early win can give the next fight an overlap.",
                "Click a fight on the table, or press *Throw all* ({GoOn})."],
            CloseIn => ["Close in",
                "Keep the line together, and spend PIPs where they count.",
                "Make any other moves, then press *End moves* ({GoOn})."],
            Finish => ["Finish the battle",
                "Look for overlaps and open flanks. Horsemen ride down foot in the open on any win. If a line is blocked, draw a box round the part that can move.",
                "Fight on as you think best, or press *Suggest* ({Suggest})."],
            Watch => ["Watch",
                "Moves and dice are played out on the table, and written in the log.",
                "Your bound comes next."],
            LookingBack => ["Paused",
                "The timeline looks back through the battle without changing it.",
                "Press *Now* or *Play* to go on."],
            Over => ["That is the game",
                "Any rule that you have not met gets a hint when it first comes up, and *Help* has them all.",
                "Next, try Nagashino or a campaign, from *Menu*."],
        }
    }
}
