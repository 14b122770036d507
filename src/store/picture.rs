//! Reads a photograph or a scan, to be traced.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use gunbai_models::Picture;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

use super::Failure;

const MOST_BYTES: u64 = 64 << 20;
/// More than a phone's camera takes, or a scanner at 600 dots to the inch.
const MOST_PIXELS: u64 = 64_000_000;
/// It is shrunk to this, which any graphics card can hold.
const LONGEST_SIDE: u32 = 2048;

/// The right way up. One that is too large is refused by its header, before it is decoded.
pub fn load_picture(path: &Path) -> Result<Picture, Failure> {
    let refuse = |cause: String, cure: &str| Failure::new(path, cause, cure);
    let unreadable = |error: std::io::Error| refuse(format!("cannot read it: {error}"), "check that it is still there");
    let damaged =
        |error: ImageError| refuse(format!("the picture is damaged: {error}"), "save it again as PNG or JPEG");
    let about = std::fs::metadata(path).map_err(unreadable)?;
    if !about.is_file() {
        return Err(refuse("this is not a file".into(), "choose a PNG or JPEG picture"));
    } else if about.len() > MOST_BYTES {
        return Err(refuse(format!("it is larger than the limit of {} MiB", MOST_BYTES >> 20), "save a smaller copy"));
    }
    let reader = ImageReader::new(BufReader::new(File::open(path).map_err(unreadable)?));
    let reader = reader.with_guessed_format().map_err(unreadable)?;
    if !matches!(reader.format(), Some(ImageFormat::Png | ImageFormat::Jpeg)) {
        return Err(refuse("this is not a PNG or JPEG picture".into(), "save or export it as one of those"));
    }
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let cause = format!("it is {width} by {height} pixels, and the limit is {} million", MOST_PIXELS / 1_000_000);
        return Err(refuse(cause, "save a smaller copy; 2000 pixels across is plenty"));
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    if width.max(height) > LONGEST_SIDE {
        picture = picture.thumbnail(LONGEST_SIDE, LONGEST_SIDE);
    }
    picture.apply_orientation(orientation);
    let mut picture = picture.into_rgba8();
    // What is clear in a drawing is its paper.
    for pixel in picture.pixels_mut() {
        let cover = u16::from(pixel[3]);
        pixel.0 = pixel.0.map(|it| ((u16::from(it) * cover + 255 * (255 - cover)) / 255) as u8);
        pixel[3] = 255;
    }
    Ok(Picture { width: picture.width(), height: picture.height(), rgba: picture.into_raw() })
}
