//! Frames into a PNG, a GIF or an MP4. Nothing appears under the file's name until it is whole.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use gunbai_models::Picture;
use tempfile::TempDir;

use crate::cli::stop::Stop;
use crate::store::{self, Draft};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Format {
    Png,
    Gif,
    Mp4,
}

impl Format {
    pub fn of(path: &Path) -> Result<Format, Stop> {
        match path.extension().map(|it| it.to_string_lossy().to_lowercase()).as_deref() {
            Some("png") => Ok(Format::Png),
            Some("gif") => Ok(Format::Gif),
            Some("mp4") => Ok(Format::Mp4),
            _ => Err(Stop::Usage(format!("-o {}: the name must end in .png, .gif or .mp4", path.display()))),
        }
    }

    /// A GIF counts in hundredths, and players slow down one that asks for fewer than two.
    pub fn seconds_each(self, fps: u8) -> f32 {
        let exact = 1.0 / f32::from(fps);
        if self == Format::Gif { (exact * 100.0).round().max(2.0) / 100.0 } else { exact }
    }
}

pub(super) struct Reel {
    path: PathBuf,
    spool: Spool,
}

enum Spool {
    Png(Draft),
    /// With each frame's hundredths of a second.
    Gif(gif::Encoder<io::BufWriter<Draft>>, u16),
    Mp4(Draft, Ffmpeg),
}

impl Reel {
    pub fn begin(path: &Path, format: Format, [width, height]: [u32; 2], fps: u8) -> Result<Reel, Stop> {
        let draft = Draft::begin(path)?;
        let spool = match format {
            Format::Png => Spool::Png(draft),
            Format::Gif => {
                let encoder = gif::Encoder::new(io::BufWriter::new(draft), width as u16, height as u16, &[]);
                let encoder = encoder.and_then(|mut it| it.set_repeat(gif::Repeat::Infinite).map(|()| it));
                Spool::Gif(
                    encoder.map_err(|it| store::explain(path, &from_gif(it)))?,
                    (format.seconds_each(fps) * 100.0).round() as u16,
                )
            }
            Format::Mp4 => Spool::Mp4(draft, Ffmpeg::start([width, height], fps)?),
        };
        Ok(Reel { path: path.to_owned(), spool })
    }

    pub fn add(&mut self, Picture { width, height, mut rgba }: Picture) -> Result<(), Stop> {
        let written = match &mut self.spool {
            Spool::Png(draft) => {
                let mut encoder = png::Encoder::new(draft, width, height);
                encoder.set_color(png::ColorType::Rgb);
                let rgb: Vec<u8> = rgba.chunks_exact(4).flat_map(|it| [it[0], it[1], it[2]]).collect();
                let written =
                    encoder.write_header().and_then(|mut it| it.write_image_data(&rgb).and_then(|()| it.finish()));
                written.map_err(
                    |error| if let png::EncodingError::IoError(it) = error { it } else { io::Error::other(error) },
                )
            }
            Spool::Gif(encoder, delay) => {
                let frame = gif::Frame::from_rgba_speed(width as u16, height as u16, &mut rgba, 12);
                encoder.write_frame(&gif::Frame { delay: *delay, ..frame }).map_err(from_gif)
            }
            Spool::Mp4(_, ffmpeg) => return ffmpeg.feed(&rgba),
        };
        Ok(written.map_err(|error| store::explain(&self.path, &error))?)
    }

    pub fn finish(self) -> Result<(), Stop> {
        let draft = match self.spool {
            Spool::Png(draft) => Ok(draft),
            Spool::Gif(encoder, _) => encoder.into_inner().map_err(from_gif).and_then(|it| Ok(it.into_inner()?)),
            Spool::Mp4(mut draft, mut ffmpeg) => {
                ffmpeg.wait()?;
                File::open(ffmpeg.folder.path().join(FILM))
                    .and_then(|mut film| io::copy(&mut film, &mut draft))
                    .map(|_| draft)
            }
        };
        Ok(draft.map_err(|error| store::explain(&self.path, &error))?.finish()?)
    }
}

fn from_gif(error: gif::EncodingError) -> io::Error {
    if let gif::EncodingError::Io(it) = error { it } else { io::Error::other(error) }
}

const FILM: &str = "film.mp4";

/// It works in a folder of its own, as it must go back over what it has written.
struct Ffmpeg {
    process: Child,
    complaints: File,
    folder: TempDir,
}

impl Ffmpeg {
    fn start([width, height]: [u32; 2], fps: u8) -> Result<Ffmpeg, Stop> {
        let start = || {
            let (folder, complaints) = (TempDir::new()?, tempfile::tempfile()?);
            let input = format!(
                "-loglevel error -f rawvideo -pixel_format rgba -video_size {width}x{height} -framerate {fps} -i -"
            );
            // Whichever codec it has takes the quality flag that it knows.
            let output = "-pix_fmt yuv420p -crf 20 -q:v 3 -movflags +faststart";
            let mut ffmpeg = Command::new("ffmpeg");
            ffmpeg.args(input.split(' ').chain(output.split(' '))).arg(folder.path().join(FILM));
            let process = ffmpeg.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(complaints.try_clone()?).spawn();
            io::Result::Ok(process.map(|process| Ffmpeg { process, complaints, folder }))
        };
        let cure = "install it (on Debian or Ubuntu, `sudo apt install ffmpeg`; on macOS, `brew install ffmpeg`; on Windows, `winget install ffmpeg`), or name a .gif";
        let started = start().map_err(|error| {
            format!("an MP4 needs a temporary folder: {error}; set TMPDIR to one that can be written")
        })?;
        Ok(started.map_err(|error| format!("an MP4 needs ffmpeg, which could not be run ({error}); {cure}"))?)
    }

    fn feed(&mut self, rgba: &[u8]) -> Result<(), Stop> {
        match self.process.stdin.as_mut().map(|it| it.write_all(rgba)) {
            Some(Ok(())) => Ok(()),
            _ => self.wait().and(Err(Stop::Refused("ffmpeg stopped before the film did; name a .gif instead".into()))),
        }
    }

    fn wait(&mut self) -> Result<(), Stop> {
        if self.process.wait().is_ok_and(|it| it.success()) {
            return Ok(());
        }
        let mut said = String::new();
        // With nothing to read, the message still says who failed.
        let _ = self.complaints.rewind().and_then(|()| self.complaints.read_to_string(&mut said));
        let last = said.lines().next_back().unwrap_or("it gave no reason");
        Err(Stop::Refused(format!("ffmpeg failed: {last}; install a newer one, or name a .gif")))
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        let _ = (self.process.kill(), self.process.wait());
    }
}
