//! Gets the mix to the loudspeaker, with no library that the build would need. With no device it just returns.

use super::{Mixer, RATE};

/// Samples at a time.
const BLOCK: usize = 640;

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn play(mut mixer: Mixer) {
    if !mixer.wait() {
        return;
    }
    let format = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 2,
        channel_sample_count: BLOCK,
    };
    let mut mono = Vec::new();
    let device = tinyaudio::run_output_device(format, move |stereo| {
        mono.resize(stereo.len() / 2, 0.0);
        mixer.fill(&mut mono);
        stereo.chunks_mut(2).zip(&mono).for_each(|(pair, sample)| pair.fill(*sample));
    });
    // It plays for as long as it is kept.
    while device.is_ok() {
        std::thread::park();
    }
}

/// Pipes it to the first of PulseAudio's, PipeWire's and ALSA's players that will take it.
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) fn play(mut mixer: Mixer) {
    use std::process::{Command, Stdio};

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
#[cfg(not(any(windows, target_os = "macos")))]
fn pour(mixer: &mut Mixer, mut pipe: impl std::io::Write) {
    use std::time::{Duration, Instant};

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
