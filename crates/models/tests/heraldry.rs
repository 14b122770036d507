//! Sides and houses can be told apart.

use gunbai_models::{House, Kit, MARGIN, clashes, crest, element, least_contrast, livery};
use gunbai_rules::stored::{Clan, Season};
use gunbai_rules::view::Figure;

#[test]
fn a_crest_is_a_round_badge_in_both_of_its_clans_colours() {
    for clan in Clan::ALL.into_iter().chain(Clan::PEOPLES) {
        let (picture, livery) = (crest(clan, 96), livery(clan));
        assert_eq!((picture.rgba.len(), picture.rgba[3]), (96 * 96 * 4, 0));
        for [red, green, blue] in [livery.field, livery.mon] {
            assert!(picture.rgba.chunks(4).any(|pixel| pixel == [red, green, blue, 255]), "{clan:?}");
        }
    }
}

#[test]
fn white_and_black_contrast_and_two_golds_do_not() {
    assert!(least_contrast(Clan::Tokugawa, Clan::Shimazu) > 80.0);
    assert!(least_contrast(Clan::Oda, Clan::Toyotomi) < 15.0);
}

#[test]
fn any_two_sides_differ_in_lightness_to_every_kind_of_sight() {
    let pairs =
        |all: &'static [Clan]| all.iter().flat_map(move |&first| all.iter().map(move |&second| (first, second)));
    for (first, second) in pairs(&Clan::ALL).chain(pairs(&Clan::PEOPLES)) {
        let apart = least_contrast(first, Kit::against(second, first));
        assert!(apart >= MARGIN, "{first:?} and {second:?} are {apart} apart");
    }
}

#[test]
fn red_is_too_near_dark_blue_for_an_eye_that_lacks_red_but_never_near_yellow() {
    // To normal sight their fields are L* 25 and 39, which is twice as far apart.
    assert!(least_contrast(Clan::Uesugi, Clan::Takeda) < 7.0);
    assert!(clashes(Clan::Uesugi, Clan::Takeda) && !clashes(Clan::Takeda, Clan::Oda));
}

#[test]
fn reversed_colours_change_the_men_as_well_as_their_flags() {
    let brightness = |kit: Kit| {
        let model = element(Figure::Swordsman, kit, false, 0.375, 0, Season::Summer);
        // Between the base and the foot of the flags.
        let men = model.positions.iter().zip(&model.colours).filter(|(at, _)| (0.15..0.4).contains(&at[1]));
        men.map(|(_, colour)| colour[1]).sum::<f32>()
    };
    let change = |clan: Clan| brightness(Kit { reversed: true, ..clan.into() }) / brightness(clan.into());
    assert!(change(Clan::Uesugi) > 1.5 && change(Clan::Tokugawa) < 0.6);
}

#[test]
fn a_house_is_found_only_as_a_whole_word() {
    let names = ["Sanada Nobutsuna", "Guards of Ii", "Kuroda's gunners", "Spearmen II", "Iiyama levies", ""];
    assert_eq!(names.map(House::named), [Some(House::Sanada), Some(House::Ii), Some(House::Kuroda), None, None, None]);
}

#[test]
fn a_house_bears_its_own_mon_on_its_clans_field() {
    for house in House::ALL {
        let kit = Kit { house: Some(house), ..Clan::Takeda.into() };
        assert_eq!(livery(kit).field, livery(Clan::Takeda).field);
        assert_ne!(crest(kit, 32), crest(Clan::Takeda, 32));
        assert!(element(Figure::Spearman, kit, false, 0.375, 0, Season::Summer).indices.len() / 3 < 1600, "{house:?}");
    }
}

#[test]
fn the_usual_enemies_of_the_dark_ages_keep_their_own_colours() {
    use Clan::*;
    let wars: [(Clan, &[Clan]); 4] = [
        (Saxons, &[Romans, Britons, Welsh, Angles]),
        (Angles, &[Britons, Welsh, Gododdin]),
        (Irish, &[Romans, Britons, Welsh]),
        (Picts, &[Romans, Britons, Gododdin]),
    ];
    let pairs = wars.into_iter().flat_map(|(raiders, foes)| foes.iter().map(move |&foe| (raiders, foe)));
    assert_eq!(pairs.filter(|&(a, b)| clashes(a, b) || clashes(b, a)).collect::<Vec<_>>(), []);
}

#[test]
fn no_two_peoples_have_devices_of_one_shape() {
    let shape = |clan| crest(clan, 32).rgba.chunks(4).map(|it| it[..3] == livery(clan).field).collect::<Vec<_>>();
    for people in Clan::PEOPLES {
        for other in Clan::PEOPLES.into_iter().filter(|&other| other != people) {
            let unlike = shape(people).into_iter().zip(shape(other)).filter(|(a, b)| a != b).count();
            assert!(unlike > 100, "{people:?} and {other:?} differ in {unlike} pixels");
        }
    }
}
