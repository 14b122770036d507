//! Tests the draft in battle after battle, and looks for its cure, on other threads.

use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, Weak};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use gunbai_bots::balance::{self, Progress, Report, Request};
use gunbai_bots::fairness::{self, Study};
use gunbai_rules::stored::{Scenario, Seat};
use gunbai_rules::{BySide, Refusal};

use super::{Page, Studio};
use crate::app::Seeds;
use crate::app::redraw::Waker;

/// Each frame takes time from the battles, where there is no graphics card.
const BETWEEN_NEWS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Job {
    /// So many battles.
    Test(u64),
    /// To this score for the attacker.
    Balance(f64),
}

impl Job {
    pub const USUAL: Job = Job::Test(1000);
}

/// What has come in since the panel last looked.
#[derive(Default)]
struct News {
    study: Option<Study>,
    progress: Option<Progress>,
    end: Option<Result<Option<Report>, Refusal>>,
    woken: Option<Instant>,
}

pub struct Trial {
    pub bots: BySide<&'static str>,
    /// To be started in the next frame.
    pub asked: Option<Job>,
    /// Its thread stops when this is dropped.
    running: Option<(Job, Arc<Mutex<News>>)>,
    /// The revision and the bots that the findings are of.
    subject: Option<(u64, BySide<&'static str>)>,
    has_begun: bool,
    study: Option<Study>,
    pub progress: Progress,
    pub report: Option<Report>,
    pub refusal: Option<Refusal>,
}

impl Default for Trial {
    fn default() -> Trial {
        let (asked, running, subject, has_begun, study, progress, report, refusal) = default();
        Trial { bots: BySide::new(|_| "samurai"), asked, running, subject, has_begun, study, progress, report, refusal }
    }
}

impl Trial {
    /// From its first battle on.
    pub fn study(&self) -> Option<&Study> {
        self.study.as_ref().filter(|it| it.tally.games > 0)
    }

    pub fn job(&self) -> Option<Job> {
        self.running.as_ref().map(|it| it.0)
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// What has been found so far stays.
    pub fn stop(&mut self) {
        (self.running, self.asked) = (None, None);
    }

    pub fn seats(&self) -> BySide<Seat> {
        BySide::new(|side| Seat::bot(self.bots[side]))
    }

    fn start(&mut self, job: Job, scenario: Scenario, waker: Waker, seeds: &mut Seeds) {
        let news = Arc::default();
        let (seats, post) = (self.seats(), Post { news: Arc::downgrade(&news), waker });
        (self.running, self.progress, self.refusal) = (Some((job, news)), default(), None);
        // The first of a draft is the same each time, so that a change in the figures comes from a change in the draft.
        let seed =
            if std::mem::replace(&mut self.has_begun, true) && matches!(job, Job::Test(_)) { seeds.draw() } else { 1 };
        thread::spawn(move || {
            let end = match job {
                Job::Test(games) => {
                    let watch = |study: &Study| post.send(study.tally.games > 0, |it| it.study = Some(study.clone()));
                    fairness::study(&scenario, &seats, games, seed, None, &watch).map(|_| None)
                }
                Job::Balance(target) => {
                    let watch = |progress: &Progress| post.send(true, |it| it.progress = Some(*progress));
                    balance::balance(&scenario, &seats, Request { target, seed, ..default() }, &watch)
                }
            };
            let _ = post.send(true, |it| (it.end, it.woken) = (Some(end), None));
        });
    }
}

struct Post {
    news: Weak<Mutex<News>>,
    waker: Waker,
}

impl Post {
    fn send(&self, is_worth_a_frame: bool, write: impl FnOnce(&mut News)) -> ControlFlow<()> {
        let Some(news) = self.news.upgrade() else { return ControlFlow::Break(()) };
        let Ok(mut news) = news.lock() else { return ControlFlow::Break(()) };
        write(&mut news);
        if is_worth_a_frame && news.woken.is_none_or(|it| it.elapsed() > BETWEEN_NEWS) {
            news.woken = Some(Instant::now());
            self.waker.wake();
        }
        ControlFlow::Continue(())
    }
}

/// The test starts by itself whenever its page shows a draft that has not been tested.
pub(super) fn keep_up(mut studio: ResMut<Studio>, waker: Res<Waker>, mut seeds: ResMut<Seeds>) {
    let Studio { trial, draft, page, hand, .. } = &mut *studio;
    let subject = Some((draft.revision(), trial.bots));
    if trial.subject != subject {
        *trial = Trial { bots: trial.bots, ..default() };
        if *page == Page::Test && draft.faults().is_empty() && hand.gesture.is_none() {
            (trial.subject, trial.asked) = (subject, Some(Job::USUAL));
        }
    }
    if let Some(job) = trial.asked.take() {
        trial.start(job, Scenario::clone(draft), waker.clone(), &mut seeds);
    }
    let Some(news) = trial.running.as_ref().map(|it| it.1.clone()) else { return };
    let Ok(mut news) = news.lock() else { return trial.stop() };
    trial.study = news.study.take().or(trial.study.take());
    trial.progress = news.progress.unwrap_or(trial.progress);
    match news.end.take() {
        Some(Ok(report)) => (trial.running, trial.report) = (None, report.or(trial.report.take())),
        Some(Err(refusal)) => (trial.running, trial.refusal) = (None, Some(refusal)),
        None => {}
    }
}
