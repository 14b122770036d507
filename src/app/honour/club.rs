//! The campaign's ledger, saved after every entry.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use gunbai_rules::Refusal;
use gunbai_rules::honour::campaign::{Books, Date, Entry, Happening, Ledger, PlayerId, Standings};

use crate::app::battle::{Battle, Coach, Commission};
use crate::app::{Autosave, Folders, Frame, Notice, Screen};
use crate::store;

/// More than any page asks for at once.
const VERDICTS_KEPT: usize = 8;

#[derive(Resource)]
pub struct Club {
    ledger: Ledger,
    pub path: PathBuf,
    pub autosave: Autosave,
    pub standings: Standings,
    pub history: Vec<Happening>,
    /// Whose realm the camera is on. With nobody, it is on them all.
    pub viewed: Option<PlayerId>,
    /// The battles that bots are fighting out of sight.
    pub settling: Vec<u32>,
    /// Since the last entry, the latest first.
    judged: Vec<((Entry, Date), Result<(), Refusal>)>,
    /// Counts entries.
    revision: u64,
    /// The revisions, its own and its skirmish's, that were last saved.
    saved: Option<(u64, Option<u64>)>,
}

impl Club {
    pub fn new(mut ledger: Ledger, path: PathBuf) -> Club {
        // Whatever a bot cannot answer is left on the page, for a person to.
        let _ = ledger.play_bots(store::today());
        let (standings, history) = (ledger.books().standings(store::today()), ledger.history());
        let (viewed, settling, judged, saved) = default();
        Club { ledger, path, autosave: default(), standings, history, viewed, settling, judged, revision: 0, saved }
    }

    pub fn ledger(&self) -> &Ledger {
        &self.ledger
    }

    pub fn books(&self) -> &Books {
        self.ledger.books()
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The pages ask in every frame, and each judgement copies the books, so the last few are kept.
    pub fn judge(&mut self, entry: Entry) -> Result<(), Refusal> {
        let case = (entry, store::today());
        if let Some((_, verdict)) = self.judged.iter().find(|it| it.0 == case) {
            return verdict.clone();
        }
        let verdict = self.ledger.judge(case.0.clone(), case.1);
        self.judged.truncate(VERDICTS_KEPT - 1);
        self.judged.insert(0, (case, verdict.clone()));
        verdict
    }

    /// The bots then answer whatever it asks of them.
    pub fn enter(&mut self, entry: Entry) -> Result<(), Refusal> {
        let today = store::today();
        store::crash::attempting(&format!("{entry:?}"));
        self.ledger.enter(entry, today)?;
        let answered = self.ledger.play_bots(today);
        (self.standings, self.history) = (self.books().standings(today), self.ledger.history());
        self.viewed = self.viewed.filter(|it| self.books().player(*it).is_ok());
        self.judged.clear();
        self.revision += 1;
        answered
    }

    pub fn save_as(&mut self, path: &Path) {
        (self.path, self.autosave, self.saved) = (path.to_owned(), default(), None);
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, save.run_if(resource_exists::<Club>).in_set(Frame::Playback));
}

fn save(
    mut club: ResMut<Club>,
    (battle, coach): (Res<Battle>, Res<Coach>),
    (folders, screen): (Res<Folders>, Res<Screen>),
    mut notice: ResMut<Notice>,
) {
    let battle = coach.real_battle(&battle);
    let fighting = if let Some(Commission::Skirmish(number)) = battle.errand { Some(number) } else { None };
    let revisions = Some((club.revision, fighting.map(|_| battle.revision())));
    let is_only_recalled = revisions == Some((0, None)) && *screen != Screen::Honour;
    if is_only_recalled || club.saved == revisions {
        return;
    }
    let Club { ledger, path, autosave, saved, .. } = &mut *club;
    fighting.into_iter().for_each(|number| ledger.keep_table(number, battle.game.as_ref()));
    *saved = revisions;
    autosave.keep(&folders, path, ledger.save(), &mut notice);
}
