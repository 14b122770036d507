//! A game cut into bounds, with what moved, shot, fought and fell in each.

use std::collections::BTreeMap;

use gunbai_rules::stored::Actor;
use gunbai_rules::table::{Footprint, Point, Pose};
use gunbai_rules::view::{Cue, Marker, Piece, PieceId, Status, Telling, Tone};
use gunbai_rules::{Match, Side};

/// One bound, or several in a row. The deployment is bound 0.
#[derive(Clone)]
pub(super) struct Passage {
    pub bounds: [u16; 2],
    pub side: Side,
    /// How many steps there had been once it had begun.
    pub begun: usize,
    pub before: Vec<Piece>,
    pub after: Vec<Piece>,
    pub markers: Vec<Marker>,
    /// Each place that a piece moved through.
    pub routes: BTreeMap<PieceId, Vec<Pose>>,
    pub shots: Vec<(Side, Point, Point)>,
    pub clashes: Vec<Point>,
    /// The sentences worth telling again, in order.
    pub lines: Vec<(Tone, String)>,
    /// Whether anything happened but moves, shots and speeches.
    pub is_eventful: bool,
}

/// There is always at least one.
pub(super) fn all(game: &dyn Match) -> Vec<Passage> {
    let start = game.position_after(0);
    let (mut passages, mut now) = (Vec::new(), Passage::new(0, start.summary().side, 0, start.pieces()));
    for (step, telling) in (0..game.steps()).filter_map(|step| Some((step, game.tell(step)?))) {
        let heading = telling.cues.iter().rposition(|it| matches!(it, Cue::Say { tone: Tone::Heading, .. }));
        let next = (heading.is_some() || telling.actor == Actor::Umpire).then(|| game.position_after(step + 1));
        let next = next.filter(|it| it.summary().bound != now.bounds[0]);
        let events = game.report(step);
        let has =
            |kinds: &[&str]| events.iter().any(|it| it["kind"].as_str().is_some_and(|kind| kinds.contains(&kind)));
        let Some(next) = next else {
            now.follow(&telling, &telling.cues, has(&["contacted"]));
            now.is_eventful |= has(&NEWS);
            continue;
        };
        // The step that ends one bound also begins the next.
        let (ending, beginning) = telling.cues.split_at(heading.unwrap_or(0));
        let last = game.position_after(step);
        (now.after, now.markers) = (last.pieces(), last.markers());
        now.follow(&telling, ending, false);
        let new = Passage::new(next.summary().bound, next.summary().side, step + 1, now.after.clone());
        passages.push(std::mem::replace(&mut now, new));
        now.follow(&telling, beginning, false);
        now.is_eventful |= has(&NEWS);
    }
    (now.after, now.markers) = (game.position().pieces(), game.position().markers());
    passages.push(now);
    passages
}

/// The kinds of event that are news though nobody falls.
const NEWS: [&str; 7] = ["challenged", "arrived", "changed-side", "exited", "evacuated", "banzai", "said"];

impl Passage {
    fn new(bound: u16, side: Side, begun: usize, pieces: Vec<Piece>) -> Passage {
        Passage {
            bounds: [bound; 2],
            side,
            begun,
            before: pieces.clone(),
            after: pieces,
            markers: Vec::new(),
            routes: BTreeMap::new(),
            shots: Vec::new(),
            clashes: Vec::new(),
            lines: Vec::new(),
            is_eventful: false,
        }
    }

    fn follow(&mut self, telling: &Telling, cues: &[Cue], is_charge: bool) {
        let is_fatal = cues.iter().any(|it| matches!(it, Cue::Remove { .. }));
        // Where each side throws apart, both blows of a fight are told.
        let mut is_fight = false;
        let has_moves = cues.iter().any(|it| matches!(it, Cue::Move { .. }));
        // The sentence of a fight, a shot or a departure comes straight after its cue.
        let mut is_due = false;
        for cue in cues {
            match cue {
                Cue::Move { tracks, .. } => {
                    for track in tracks {
                        self.routes.entry(track.element).or_default().extend(&track.path);
                        self.after[track.element.index()].pose = track.path.last().copied();
                    }
                }
                Cue::Shoot { shooters, target } => {
                    let shot = |id: &PieceId| {
                        let (shooter, target) = (&self.after[id.index()], self.after[target.index()].footprint()?);
                        Some((shooter.side, shooter.pose?.at, target.nearest(shooter.pose?.at)))
                    };
                    self.shots.extend(shooters.iter().filter_map(shot));
                    is_due = is_fatal;
                }
                Cue::Clash { pieces } => {
                    let [first, second] = pieces.map(|it| self.after[it.index()].footprint());
                    self.clashes.extend(first.zip(second).map(|(first, second)| second.nearest(first.front)));
                    (is_due, is_fight) = (is_fatal, true);
                }
                Cue::Remove { piece, status } => {
                    let piece = &mut self.after[piece.index()];
                    self.routes.entry(piece.id).or_default().extend(piece.pose.take());
                    piece.status = *status;
                    is_due = true;
                }
                Cue::Say { text, tone, .. } => {
                    let is_ruling = telling.actor == Actor::Umpire && (!has_moves || text.starts_with("Note:"));
                    if matches!(tone, Tone::Grave | Tone::Speech) || *tone == Tone::Plain && (is_due || is_ruling) {
                        self.lines.push((*tone, text.clone()));
                    }
                    is_due = false;
                }
                Cue::Roll { .. } => is_due |= is_fight && is_fatal,
            }
        }
        let plain =
            |it: &Cue| if let Cue::Say { text, tone: Tone::Plain, .. } = it { Some(text.clone()) } else { None };
        let charge = cues.iter().rev().filter_map(plain).find(|it| !it.starts_with("Note:"));
        self.lines.extend(charge.filter(|_| is_charge).map(|text| (Tone::Detail, text)));
    }

    /// Runs on into the next.
    pub fn join(&mut self, next: &Passage) {
        self.bounds[1] = next.bounds[1];
        (self.after, self.markers) = (next.after.clone(), next.markers.clone());
        next.routes.iter().for_each(|(id, route)| self.routes.entry(*id).or_default().extend(route));
        self.shots.extend(&next.shots);
        self.clashes.extend(&next.clashes);
        self.lines.extend(next.lines.iter().cloned());
    }

    pub fn fallen(&self) -> impl Iterator<Item = &Piece> {
        let is_new = |it: &&Piece| it.status == Status::Destroyed && self.before[it.id.index()].status != it.status;
        self.after.iter().filter(is_new)
    }

    /// Where a piece was as it began, or else where it came on.
    pub fn first_base(&self, piece: &Piece) -> Option<Footprint> {
        let pose = self.before[piece.id.index()].pose.or_else(|| self.routes.get(&piece.id)?.first().copied());
        Some(piece.base_at(pose?))
    }

    /// Where it is as it ends, or else where it left the table.
    pub fn last_base(&self, piece: &Piece) -> Option<Footprint> {
        Some(piece.base_at(piece.pose.or_else(|| self.routes.get(&piece.id)?.last().copied())?))
    }
}
