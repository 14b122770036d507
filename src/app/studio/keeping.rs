//! Opening and saving the studio's scenario, keeping a draft of it, and following its file.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;
use gunbai_rules::stored::Scenario;

use super::{Studio, Tracing, blank};
use crate::app::redraw::Waker;
use crate::app::{Folders, Notice};
use crate::store::{self, Failure, Home, Stamp, Workbench};

/// How often a table at rest looks at its file.
const GLANCE: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Keeping {
    /// A file, or the name of a bundled scenario.
    origin: Option<PathBuf>,
    /// What that holds. With none, there is work that is in no file.
    saved: Option<Scenario>,
    /// The file, as it was when last read or written. A thread shares it.
    watched: Arc<Mutex<Option<(PathBuf, Stamp)>>>,
    is_watching: bool,
    bench: Workbench,
    /// The revision and the tracing that the bench has.
    kept: Option<(u64, Option<store::Pinning>)>,
    has_failed: bool,
}

impl Keeping {
    /// None for a new scenario, or a copy of a bundled one.
    pub fn file(&self) -> Option<PathBuf> {
        self.watched.lock().ok()?.as_ref().map(|(path, _)| path.clone())
    }

    fn key(&self) -> String {
        self.origin.as_ref().map(|it| it.to_string_lossy().into_owned()).unwrap_or_default()
    }

    fn attach(&mut self, origin: Option<&Path>, saved: Option<Scenario>) {
        let file = origin.filter(|it| store::stamp(it).is_some()).and_then(|it| std::path::absolute(it).ok());
        (self.origin, self.saved, self.kept) = (file.clone().or(origin.map(Into::into)), saved, None);
        if let Ok(mut watched) = self.watched.lock() {
            *watched = file.map(|it| (it.clone(), store::stamp(&it)));
        }
    }
}

impl Studio {
    /// As it was left. The failure is of something that could not be brought back.
    pub(super) fn recall(home: &Home) -> (Studio, Option<Failure>) {
        let (bench, failure) = Workbench::load(home).map_or_else(|it| (default(), Some(it)), |it| (it, None));
        let origin = bench.origin.clone().map(PathBuf::from);
        let saved = origin.as_deref().map_or(Some(blank()), |it| store::load_draft(it).ok());
        // With no work in the draft, the file may well be newer.
        let work = bench.draft.clone().filter(|_| bench.unsaved || saved.is_none());
        let mut studio = Studio::new(saved.clone().or(work.clone()).unwrap_or_else(blank));
        let has_changed = |file: &&Path| saved.is_some() && work.is_some() && store::stamp(file) != bench.stamp;
        let clash = origin.as_deref().filter(has_changed).map(|file| {
            let cure = "the table shows your unsaved work. Press Undo to see the file instead, or Save to replace it";
            Failure::new(file, "it has changed since the studio last had it", cure)
        });
        work.into_iter().for_each(|it| studio.draft.replace(it, None));
        studio.keeping.bench = bench;
        studio.keeping.attach(origin.as_deref(), saved);
        let lost = studio.find_tracing();
        (studio, failure.or(clash).or(lost))
    }

    fn find_tracing(&mut self) -> Option<Failure> {
        let pinning = self.keeping.bench.tracings.get(&self.keeping.key())?;
        Tracing::open(pinning.clone()).map(|it| self.tracing = Some(it)).err()
    }

    pub fn is_unsaved(&self) -> bool {
        self.keeping.saved.as_ref() != Some(&*self.draft)
    }

    /// Starts on a file or a bundled scenario, or else on a bare table. If that cannot be read, nothing changes.
    pub fn start_on(&mut self, origin: Option<&Path>) -> Result<(), Failure> {
        let scenario = origin.map_or(Ok(blank()), store::load_draft)?;
        *self = Studio { keeping: std::mem::take(&mut self.keeping), ..Studio::new(scenario.clone()) };
        self.keeping.bench.tracings.remove("");
        self.keeping.attach(origin, Some(scenario));
        self.find_tracing().map_or(Ok(()), Err)
    }

    /// Says where it went: beside its own file, if that now holds typing that cannot be read.
    pub fn save_as(&mut self, path: &Path) -> Result<PathBuf, Failure> {
        let is_mistyped =
            self.keeping.file().as_deref() == Some(path) && path.is_file() && store::load_draft(path).is_err();
        let mut beside = (1_u64..).map(|nth| path.with_extension(format!("{nth}.ron")));
        let path = if is_mistyped { beside.find(|it| !it.exists()).unwrap_or_default() } else { path.to_owned() };
        store::save_scenario(&path, self.keeping.origin.as_deref(), &self.draft)?;
        self.keeping.attach(Some(&path), Some(Scenario::clone(&self.draft)));
        Ok(path)
    }

    pub fn take_tracing_away(&mut self) {
        self.tracing = None;
        self.keeping.bench.tracings.remove(&self.keeping.key());
    }
}

pub(super) fn keep_draft(mut studio: ResMut<Studio>, folders: Res<Folders>, mut notice: ResMut<Notice>) {
    if std::mem::take(&mut studio.draft.has_overflowed) {
        notice.tell("A scenario cannot hold any more of those".into());
    }
    let now = Some((studio.draft.revision(), studio.tracing.as_ref().map(|it| it.pinning.clone())));
    if studio.keeping.kept == now || studio.hand.gesture.is_some() {
        return;
    }
    let (draft, unsaved) = (Scenario::clone(&studio.draft), studio.is_unsaved());
    let keeping = &mut studio.keeping;
    let key = keeping.key();
    keeping.bench.tracings.extend(now.clone().and_then(|it| it.1).map(|pinning| (key.clone(), pinning)));
    keeping.bench.stamp = keeping.watched.lock().ok().and_then(|it| it.as_ref()?.1);
    let bench = &mut keeping.bench;
    (bench.draft, bench.origin, bench.unsaved) = (Some(draft), Some(key).filter(|it| !it.is_empty()), unsaved);
    let failure = bench.save(&folders).err();
    if let Some(failure) = failure.as_ref().filter(|_| !keeping.has_failed) {
        notice.warn(format!("{failure}\nNo draft is being kept, so save your work before you leave."));
    }
    (keeping.kept, keeping.has_failed) = (now, failure.is_some());
}

/// A change made in a text editor comes in as one more step, so that Undo brings back whatever it replaced.
pub(super) fn follow_file(mut studio: ResMut<Studio>, waker: Res<Waker>, mut notice: ResMut<Notice>) {
    if !studio.keeping.is_watching {
        studio.keeping.is_watching = true;
        let (watched, waker) = (Arc::downgrade(&studio.keeping.watched), waker.clone());
        thread::spawn(move || {
            let mut last = None;
            while let Some(file) = watched.upgrade().and_then(|it| Some(it.lock().ok()?.clone())) {
                let now = file.map(|(path, _)| store::stamp(&path));
                if std::mem::replace(&mut last, now) != now {
                    waker.wake();
                }
                thread::sleep(GLANCE);
            }
        });
    }
    let Some((path, stamp)) = studio.keeping.watched.lock().ok().and_then(|it| it.clone()) else { return };
    // Some editors take the file away for a moment as they save it.
    if store::stamp(&path).is_none_or(|now| Some(now) == stamp) || studio.hand.gesture.is_some() {
        return;
    }
    let saved = studio.keeping.saved.clone();
    studio.keeping.attach(Some(&path), saved.clone());
    match store::load_draft(&path) {
        Ok(scenario) => {
            notice.warning = None;
            if Some(&scenario) != saved.as_ref() {
                let kept = if studio.is_unsaved() { ". Undo brings back your own changes" } else { "" };
                notice.tell(format!("The file has changed, and is on the table again{kept}"));
                studio.draft.replace(scenario.clone(), None);
                studio.keeping.saved = Some(scenario);
                studio.check_chosen();
            }
        }
        Err(failure) => notice.warn(format!("The file has changed, and cannot be read now.\n{failure}")),
    }
}
