//! A picture of each player's realm, for a Test of Honour campaign's page.

use gunbai_print::honour::Pictures;
use gunbai_rules::honour::campaign::Books;

/// A build with no window has no models, and the page then has emblems.
#[cfg(not(feature = "window"))]
pub fn of(_: &Books) -> Pictures {
    Pictures::new()
}

#[cfg(feature = "window")]
pub fn of(books: &Books) -> Pictures {
    use image::ImageEncoder;

    let portrait = |player: &gunbai_rules::honour::campaign::Player| {
        let territories = books.estate(player.id).realm.territories;
        let model = gunbai_models::domain(&territories, player.clan, gunbai_rules::stored::Season::Summer);
        let (picture, mut png) = (gunbai_models::portrait(&model, 720), Vec::new());
        let encoder = image::codecs::png::PngEncoder::new(&mut png);
        encoder.write_image(&picture.rgba, picture.width, picture.height, image::ExtendedColorType::Rgba8).ok()?;
        Some((player.id, png))
    };
    books.players().filter_map(portrait).collect()
}
