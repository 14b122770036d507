//! Ending a phase, by its button or by key, with a question first if something has been forgotten.

use gunbai_rules::campaign::{Order, Phase, Prompt};

use super::{Hand, Petition, Seen};
use crate::app::Dialog;

/// Gives the order, unless it has put up the question.
pub fn go_on(seen: &Seen, hand: &Hand, dialog: &mut Dialog) -> Option<Petition> {
    let (title, petition) = (ending(seen)?.into(), Petition::Order(Order::End));
    let Some(warning) = forgotten(seen, hand) else { return Some(petition) };
    *dialog = Dialog::Petition { title, warning, petition };
    None
}

/// The name of the button.
pub fn ending(seen: &Seen) -> Option<&'static str> {
    Some(match (seen.asked?.1, seen.campaign.war().phase) {
        (Prompt::Levy, _) => "Finish levying",
        (Prompt::Ronin, _) => "Finish hiring",
        (Prompt::War, Phase::March) => "Finish moving",
        (Prompt::War, Phase::Declare) => "Finish declaring",
        (Prompt::War, Phase::Fight) => "Finish fighting",
        (Prompt::War, Phase::Final) => "End turn",
        _ => return None,
    })
}

/// What would be thrown away by going on.
fn forgotten(seen: &Seen, hand: &Hand) -> Option<String> {
    let campaign = &seen.campaign;
    let is_open = |order: &Order| match *order {
        Order::March { to, .. } | Order::Move { to, .. } => campaign[to].field.is_none().then_some(to),
        _ => None,
    };
    match (seen.asked?.1, campaign.war().phase) {
        (Prompt::Levy, _) if seen.options.len() > 1 => {
            Some("Your koku would still buy more, and cannot be kept.".into())
        }
        (Prompt::Ronin, _) if !hand.lit(seen).is_empty() => {
            Some("You have paid for ronin who are not yet placed.".into())
        }
        (Prompt::War, Phase::Fight) if !campaign.war().attacks.is_empty() => {
            Some("Some of your battles have not been fought.".into())
        }
        (Prompt::War, Phase::Final) => {
            let at = seen.options.iter().find_map(is_open)?;
            Some(format!("{} lies open, and you could still move into it.", campaign.province_name(at)))
        }
        _ => None,
    }
}
