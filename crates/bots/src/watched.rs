//! Work on many threads that someone is watching, and may call off.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// How long a battle may go on before the watcher is asked whether it is still wanted.
const PATIENCE: Duration = Duration::from_millis(100);

pub(crate) struct Watched<'a, T> {
    state: Mutex<T>,
    watch: &'a (dyn Fn(&T) -> ControlFlow<()> + Sync),
    stopped: AtomicBool,
}

impl<'a, T> Watched<'a, T> {
    pub fn new(state: T, watch: &'a (dyn Fn(&T) -> ControlFlow<()> + Sync)) -> Self {
        Watched { state: Mutex::new(state), watch, stopped: AtomicBool::new(false) }
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Ordering::Relaxed)
    }

    /// Changes the state and shows it. Once the watcher has said stop, the state stays as he last saw it.
    pub fn update(&self, change: impl FnOnce(&mut T)) {
        let mut state = self.state.lock().unwrap_or_else(PoisonError::into_inner);
        if !self.is_stopped() {
            change(&mut state);
            self.stopped.store((self.watch)(&state).is_break(), Ordering::Relaxed);
        }
    }

    /// Says whether one battle is to go on. The clock decides only when to ask, and never a result.
    pub fn lookout(&self) -> impl FnMut() -> bool {
        let mut asked = Instant::now();
        move || {
            if asked.elapsed() >= PATIENCE {
                self.update(|_| ());
                asked = Instant::now();
            }
            !self.is_stopped()
        }
    }

    pub fn read<R>(&self, read: impl FnOnce(&T) -> R) -> R {
        read(&self.state.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn into_state(self) -> T {
        self.state.into_inner().unwrap_or_else(PoisonError::into_inner)
    }
}
