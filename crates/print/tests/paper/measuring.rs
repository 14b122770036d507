//! A tape laid on the printed page agrees with the scenario to a millimetre of table.

use gunbai_print::Printed;
use gunbai_print::plan::{self, Options, Paper};
use gunbai_rules::table::Point;

use crate::press::{FONTS, assert_holds, options, pages, pdf, poppler, scenario};

/// Every length is in millimetres, so that nothing here needs the program's own sums.
const TABLE: Point = Point::new(1828.8, 1219.2);
const WOOD: [(f64, f64); 4] = [(101.0, 703.0), (397.0, 655.0), (452.0, 988.0), (170.0, 1044.0)];
const ROAD: [(f64, f64); 3] = [(1500.0, 0.0), (1433.0, 611.0), (1555.0, 1219.0)];
/// The middle of the front edge, the facing and the depth.
const BASES: [(f64, f64, f64, f64); 4] =
    [(914.4, 1016.0, 180.0, 45.0), (1711.0, 903.0, 213.5, 25.0), (77.0, 123.0, 37.0, 45.0), (1003.0, 301.0, 0.0, 25.0)];

fn ron() -> String {
    let point = |(x, y): (f64, f64)| format!("(\"{x}mm\", \"{y}mm\")");
    let [a1, a2, d1, d2] = BASES.map(|(x, y, facing, depth)| {
        format!(
            "(troop: {:?}, at: {}, facing: {facing})",
            if depth > 30.0 { "archer" } else { "gunner" },
            point((x, y))
        )
    });
    format!(
        r#"Scenario(format: 1, base: (width: "60mm", foot: "25mm", mounted: "45mm"), table: (width: "6ft", depth: "4ft"),
            terrain: [Wood(outline: [{}]), Road(course: [{}])],
            attacker: (elements: [{a1}, {a2}]), defender: (elements: [{d1}, {d2}]))"#,
        WOOD.map(point).join(","),
        ROAD.map(point).join(",")
    )
}

/// Every figure of straight lines on a page, in millimetres of paper, as poppler reads it.
fn figures(printed: &Printed, page: usize) -> Vec<Vec<Point>> {
    let page = (page + 1).to_string();
    let svg = poppler("pdftocairo", &["-svg", "-noshrink", "-nocenter", "-f", &page, "-l", &page], printed);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let numbers = |text: &str| text.split([' ', ',', '(', ')']).filter_map(|it| it.parse().ok()).collect::<Vec<f64>>();
    let mut figures = Vec::new();
    for path in
        document.descendants().filter(|it| it.has_tag_name("path") && !it.ancestors().any(|it| it.has_tag_name("defs")))
    {
        let m = path.attribute("transform").map_or(vec![1.0, 0.0, 0.0, 1.0, 0.0, 0.0], numbers);
        let place = |it: &[f64]| {
            Point::new(m[0] * it[0] + m[2] * it[1] + m[4], m[1] * it[0] + m[3] * it[1] + m[5]) * 25.4 / 72.0
        };
        let straight = path.attribute("d").unwrap().split('M').filter(|it| !it.contains('C'));
        figures.extend(straight.map(|it| numbers(it).chunks(2).map(place).collect::<Vec<_>>()));
    }
    figures
}

/// How far the nearest figure is from having just these corners.
fn error(figures: &[Vec<Point>], corners: &[Point]) -> f64 {
    let furthest = |from: &[Point], to: &[Point]| {
        from.iter().map(|a| to.iter().map(|b| a.distance(*b)).fold(f64::MAX, f64::min)).fold(0.0, f64::max)
    };
    figures.iter().map(|it| furthest(it, corners).max(furthest(corners, it))).fold(f64::MAX, f64::min)
}

fn measure(printed: &Printed) {
    let (page, words) = pages(printed).into_iter().enumerate().find(|(_, it)| it.contains("Scale 1:")).unwrap();
    let ratio: f64 = words.split("Scale 1:").nth(1).unwrap().split(". ").next().unwrap().parse().unwrap();
    let figures = figures(printed, page);
    let bounds =
        |it: &Vec<Point>| it.iter().fold((Point::MAX, Point::MIN), |(min, max), &it| (min.min(it), max.max(it)));
    let is_table = |(min, max): &(Point, Point)| ((*max - *min) * ratio - TABLE).abs().max_element() < 1.0;
    let (min, max) = figures.iter().map(bounds).find(is_table).expect("the table is drawn to the stated scale");
    let on_table = |it: &Point| Point::new(it.x - min.x, max.y - it.y) * ratio;
    let figures: Vec<Vec<Point>> = figures.iter().map(|it| it.iter().map(on_table).collect()).collect();

    let mut expected = vec![WOOD.map(Point::from).to_vec(), ROAD.map(Point::from).to_vec()];
    for (x, y, facing, depth) in BASES {
        let (sin, cos) = facing.to_radians().sin_cos();
        let (front, half, back) = (Point::new(x, y), Point::new(cos, -sin) * 30.0, Point::new(sin, cos) * -depth);
        expected.push(vec![front - half, front + half, front + half + back, front - half + back]);
    }
    assert_holds(&words, &["Squares of 6 in"]);
    expected.extend((1..12).map(|nth| [0.0, TABLE.y].map(|y| Point::new(152.4 * f64::from(nth), y)).to_vec()));
    expected.extend((1..8).map(|nth| [0.0, TABLE.x].map(|x| Point::new(x, 152.4 * f64::from(nth))).to_vec()));
    for corners in expected {
        assert!(error(&figures, &corners) < 1.0, "{corners:?} is {} mm out", error(&figures, &corners));
        let nudged: Vec<Point> = corners.iter().map(|it| *it + Point::new(1.5, 1.5)).collect();
        assert!(error(&figures, &nudged) > 1.0, "the tape cannot tell {corners:?} from its neighbour");
    }
}

#[test]
fn the_map_is_true_to_a_millimetre_for_each_reader_on_each_paper() {
    let scenario = scenario(&ron());
    for (reader, paper) in [("umpire", Paper::A4), ("umpire", Paper::Letter), ("defender", Paper::A4)] {
        measure(&plan::pdf(&scenario, &Options { paper, ..options(&scenario, reader) }, &FONTS).unwrap());
    }
}

#[test]
fn each_piece_is_listed_by_its_distance_from_two_edges() {
    // 1711 mm is 67.36 in, 903 is 35.55, 101 is 3.98, 452 is 17.80, 655 is 25.79 and 1044 is 41.10.
    let inches = [
        "a1 Horse archers Ln(F) 36 in 40 in south",
        "67 3/8 in 35 9/16 in 213.5°",
        "Wood 4 to 17 13/16 in 25 13/16 to 41 1/8 in",
    ];
    assert_holds(&pages(&pdf(&ron(), "umpire")).concat(), &inches);
    let metric = pages(&pdf(&ron().replace("format: 1,", "format: 1, units: Metric,"), "umpire")).concat();
    assert_holds(
        &metric,
        &["171.1 cm 90.3 cm", "Wood 10.1 to 45.2 cm 65.5 to 104.4 cm", "Road 150.0 to 155.5 cm 0.0 to 121.9 cm"],
    );
}

#[test]
fn the_ruler_and_the_labels_are_their_real_size() {
    let printed = pdf(&ron(), "attacker");
    let last = printed.pages.unwrap() - 1;
    let size =
        |it: &Vec<Point>| it.iter().fold(Point::MIN, |a, &b| a.max(b)) - it.iter().fold(Point::MAX, |a, &b| a.min(b));
    let sizes: Vec<Point> = figures(&printed, last).iter().map(size).collect();
    let count = |width: f64, depth: f64| sizes.iter().filter(|it| it.distance(Point::new(width, depth)) < 0.05).count();
    // Three base widths go across A4, in blocks of 50 paces; and there is a label as wide as each base.
    assert_eq!((count(30.0, 2.6), count(60.0, 7.0)), (6, 2));
    assert_holds(&pages(&printed)[last], &["0p 50p 100p 150p 200p 250p 300p"]);
}
