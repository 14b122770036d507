//! Plays the mix through another program, so that the build needs no sound library. With no device it just returns.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use super::{Mixer, RATE};

/// Samples at a time.
const BLOCK: usize = 640;

/// Pipes it to the first of PulseAudio's, PipeWire's and ALSA's players that will take it.
pub(super) fn play(mut mixer: Mixer) {
    let players = [
        ("pacat", format!("--raw --format=s16le --channels=1 --rate={RATE} --latency-msec=60 --client-name=Gunbai")),
        ("pw-cat", format!("--playback --raw --format=s16 --channels=1 --rate={RATE} -")),
        ("aplay", format!("-q -t raw -f S16_LE -c 1 -r {RATE} -B 80000")),
    ];
    for (program, flags) in players {
        if !mixer.wait() {
            return;
        }
        let mut command = Command::new(program);
        command.args(flags.split(' ')).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        if let Ok(mut player) = command.spawn() {
            player.stdin.take().into_iter().for_each(|pipe| pour(&mut mixer, pipe));
            let _ = (player.kill(), player.wait());
        }
    }
}

/// A pipe would take seconds of sound at once, and the next cue would be late. So it is kept just ahead of the clock.
fn pour(mixer: &mut Mixer, mut pipe: impl Write) {
    const AHEAD: Duration = Duration::from_millis(100);
    let (mut block, mut due) = ([0.0; BLOCK], Instant::now());
    while mixer.wait() {
        mixer.fill(&mut block);
        let bytes = block.map(|sample| ((sample * f32::from(i16::MAX)) as i16).to_le_bytes());
        if pipe.write_all(bytes.as_flattened()).is_err() {
            return;
        }
        due = due.max(Instant::now()) + Duration::from_secs_f64(BLOCK as f64 / f64::from(RATE));
        std::thread::sleep(due.saturating_duration_since(Instant::now() + AHEAD));
    }
}
