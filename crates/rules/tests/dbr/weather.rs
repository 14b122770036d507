//! Weather (2.5).

use gunbai_rules::stored::Weather::{self, Clear, Fog, Mist, Rain, Snow};

use crate::story::Story;

#[test]
fn the_difference_between_two_dice_gives_the_seasons_weather() {
    let table: [(&str, [Weather; 6]); 4] = [
        ("Spring", [Clear, Mist, Clear, Rain, Rain, Clear]),
        ("Summer", [Clear, Mist, Clear, Clear, Rain, Rain]),
        ("Autumn", [Clear, Fog, Clear, Rain, Rain, Clear]),
        ("Winter", [Clear, Fog, Clear, Clear, Snow, Clear]),
    ];
    for (season, row) in table {
        for (difference, weather) in row.into_iter().enumerate() {
            for dice in [format!("roll 1 {}", 1 + difference), format!("roll 6 {}", 6 - difference)] {
                let story = Story::on_table(&format!("a1 Bd; d1 Bd; season: {season}; weather: Roll")).then(&dice);
                assert_eq!(story.summary().weather, weather, "{season}, {dice}");
            }
        }
    }
}

#[test]
fn weather_is_thrown_before_deployment_and_only_if_it_is_used() {
    let mut story = Story::on_table("a1 Bd; d1 Bd; weather: Roll");
    story.refuses("place d1 at 12,12 facing 180", "weather");
    story.refuses("roll 3", "two dice");
    story.orders("roll 3 3; place d1 at 12,12 facing 180");
    Story::on_table("a1 Bd; d1 Bd").refuses("roll 3 3", "is deploying");
}

#[test]
fn rain_and_snow_hinder_shooting_and_nothing_else() {
    for weather in ["Rain", "Snow"] {
        let factors = |sketch: &str| Story::moving(&format!("{sketch}; weather: {weather}")).factors("a1", "d1");
        assert_eq!(factors("a1 Sh 0,0 0; d1 Bd 0,2 180"), [3, 5]);
        assert_eq!(factors("a1 Sh 0,0 0; d1 Bw 0,2 180"), [3, 1]);
        assert_eq!(factors("a1 Art 0,0 0; d1 Sh 0,5 180"), [3, 4]);
        assert_eq!(factors("a1 Sh 0,0 0; d1 Bw 0,0 180"), [4, 2]);
    }
}

#[test]
fn mist_limits_sight_to_two_hundred_paces_and_fog_to_fifty() {
    for (air, limit) in [("Mist", 2.0), ("Fog", 0.5), ("Mist; scale: Normal", 4.0), ("Fog; scale: Normal", 1.0)] {
        let shots = |y: f64| Story::moving(&format!("a1 Art 0,0 0; d1 Bd 0,{y} 180; weather: {air}")).shots();
        assert_eq!(shots(limit), ["a1 > d1"]);
        assert_eq!(shots(limit + 0.01), [""; 0]);
    }
}

#[test]
fn mist_hides_troops_from_their_general() {
    let mut story = Story::moving("a0 daimyo 0,0 0; a1 Bd 4,0 0; a2 Bd -4.01,0 0; weather: Mist");
    assert_eq!([story.cost("move a1 forward 1"), story.cost("move a2 forward 1")], [1, 2]);
}

#[test]
fn weather_clears_when_either_sides_pip_die_shows_one() {
    let mut story = Story::new("weather: Snow").then("roll 2; end");
    assert_eq!(story.summary().weather, Snow);
    story.orders("roll 1");
    assert_eq!(story.summary().weather, Clear);
    story.orders("end; roll 4");
    assert_eq!(story.summary().weather, Clear);
    assert_eq!(Story::new("weather: Fog").then("roll 1").summary().weather, Clear);
}
