//! A field of sticks, drawn as matches.

use parlor_game::scene::{Field, Place, Stick};

use super::document::Picture;
use super::lettering;

const LENGTH: f32 = Field::STICK_LENGTH as f32;
const WIDTH: f32 = Field::STICK_WIDTH as f32;

/// The colours of a match: its edge, its wood and its head.
type Paint = [&'static str; 3];

/// In colour on green cloth, with labels and hints.
pub(super) fn on_table(field: &Field) -> Picture {
    let area @ [left, top, width, height] = area(field, 18.0);
    let mut elements =
        format!(r##"<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#1f4d3c"/>"##);
    elements += &lines(field, |place| place.hinted, "#3f93c9", WIDTH + 7.0, "round");
    elements += &lines(field, |place| place.stick.is_none(), "#30624f", WIDTH, "butt");
    elements += &origins(field, "#ffd84d");
    let paints = [
        (Stick::Fixed, ["#10281f", "#c9c5b8", "#77736a"]),
        (Stick::Locked, ["#10281f", "#b7a073", "#92503f"]),
        (Stick::Free, ["#10281f", "#f1cf92", "#e2432f"]),
        (Stick::Moved, ["#10281f", "#ffd84d", "#ff5a3c"]),
    ];
    elements += &lines(field, |place| place.stick == Some(Stick::Moved), "#fff6d0", WIDTH + 4.0, "round");
    elements.extend(paints.map(|(kind, paint)| matches(field, |stick| stick == kind, paint)));
    for label in &field.labels {
        elements +=
            &lettering::write(&label.number.to_string(), (label.x.into(), label.y.into()), 9.0, "#a9cdbd");
    }
    Picture { area, scale: 2.5, elements }
}

/// Outlined, so that a moved stick, which is solid, stands out without colour.
pub(super) fn on_paper(field: &Field) -> Picture {
    let elements = lines(field, |place| place.stick.is_none(), "#f0f0f0", WIDTH - 1.0, "butt")
        + &origins(field, "#555")
        + &matches(field, |stick| stick != Stick::Moved, ["#4a3418", "#d6a456", "#b5301f"])
        + &matches(field, |stick| stick == Stick::Moved, ["#000", "#000", "#000"]);
    Picture { area: area(field, 6.0), scale: 0.75, elements }
}

/// What is visible, with a margin.
fn area(field: &Field, margin: f32) -> [f32; 4] {
    let ends = field.places.iter().filter(|place| place.is_visible()).flat_map(ends);
    let labels = field.labels.iter().map(|label| (label.x.into(), label.y.into()));
    let corners = ends.chain(labels).map(|(x, y)| [x, y, x, y]);
    let [left, top, right, bottom] = corners
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
        .unwrap_or_default();
    [left - margin, top - margin, right - left + 2.0 * margin, bottom - top + 2.0 * margin]
}

/// A place's two ends. The head lies at the first.
fn ends(place: &Place) -> [(f32, f32); 2] {
    along(place, LENGTH / 2.0)
}

fn along(place: &Place, distance: f32) -> [(f32, f32); 2] {
    let (down, right) = f32::from(place.angle).to_radians().sin_cos();
    let tenths = |value: f32| (value * 10.0).round() / 10.0;
    [-distance, distance]
        .map(|by| (tenths(f32::from(place.x) + by * right), tenths(f32::from(place.y) + by * down)))
}

/// One path with a stroke for each of `segments`.
fn path(segments: impl Iterator<Item = [(f32, f32); 2]>, colour: &str, width: f32, cap: &str) -> String {
    let steps: String = segments.map(|[(x1, y1), (x2, y2)]| format!("M{x1} {y1} {x2} {y2}")).collect();
    if steps.is_empty() {
        return steps;
    }
    format!(r#"<path d="{steps}" stroke="{colour}" stroke-width="{width}" stroke-linecap="{cap}"/>"#)
}

fn lines(field: &Field, wanted: impl Fn(&Place) -> bool, colour: &str, width: f32, cap: &str) -> String {
    path(
        field.places.iter().filter(|place| place.is_visible() && wanted(place)).map(ends),
        colour,
        width,
        cap,
    )
}

/// Level sticks first, so that one that crosses them lies on top.
fn matches(field: &Field, wanted: impl Fn(Stick) -> bool, [edge, wood, head]: Paint) -> String {
    let layer = |is_lower: bool| {
        let places = || {
            let sticks = field.places.iter().filter(|place| place.stick.is_some_and(&wanted));
            sticks.filter(|place| (place.angle < 90) == is_lower)
        };
        let tips =
            places().map(|place| [along(place, LENGTH / 2.0 - 2.5)[0], along(place, LENGTH / 2.0 - 5.0)[0]]);
        path(places().map(ends), edge, WIDTH + 0.5, "butt")
            + &path(places().map(|place| along(place, LENGTH / 2.0 - 0.75)), wood, WIDTH - 1.0, "butt")
            + &path(tips, head, WIDTH + 1.5, "round")
    };
    layer(true) + &layer(false)
}

/// A dashed outline where each moved stick began.
fn origins(field: &Field, colour: &str) -> String {
    let outline = |(Place { x, y, angle, .. }, _): (&Place, &Place)| {
        format!(
            r#"<rect transform="translate({x} {y}) rotate({angle})" x="{}" y="{}" width="{LENGTH}" height="{WIDTH}" fill="none" stroke="{colour}" stroke-width="0.8" stroke-dasharray="2 2.5"/>"#,
            -LENGTH / 2.0,
            -WIDTH / 2.0
        )
    };
    field.shifts().map(outline).collect()
}
