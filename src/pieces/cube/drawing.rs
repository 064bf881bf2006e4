//! A picture as SVG: unfolded for play, or seen from a corner for illustrations. The markup
//! holds only numbers and the app's own words, and the style sheet colours it.

use super::net::{EXTENT, Net, Place};
use super::{Ghost, HALF, Peg, Picture, Vec3, above, camera, vector};
use crate::rules::cube::{Ant, Slot};
use crate::words::t;
use cgmath::{Rotation, vec2};

/// The ant's face, about as wide as a peg.
const ANT: &str = concat!(
    r#"<g class="ant"><path class="feelers" d="M-.1-.22Q-.12-.42-.26-.44M.1-.22Q.12-.42.26-.44"/>"#,
    r#"<path class="tips" d="M-.26-.44h.001M.26-.44h.001"/><ellipse rx=".33" ry=".28"/>"#,
    r#"<path class="whites" d="M-.125-.06v.03M.125-.06v.03"/><path class="pupils" d="M-.115-.04v.02M.115-.04v.02"/>"#,
    r#"<path class="smile" d="M-.08.14q.08.08.16 0"/></g>"#
);

/// The arrows of a peg's ways, within a circle of radius 0.3.
pub fn mark(bits: u8) -> String {
    let arms = [
        "M0 .17V.02H-.19M-.12-.05-.19.02-.12.09",
        "M0 .17V-.19M-.07-.12 0-.19.07-.12",
        "M0 .17V.02H.19M.12-.05.19.02.12.09",
    ];
    match bits {
        1 => "M.09.17V-.05H-.16M-.06-.15-.16-.05-.06.05".to_owned(),
        2 => "M0 .18V-.18M-.11-.07 0-.18.11-.07".to_owned(),
        4 => "M-.09.17V-.05H.16M.06-.15.16-.05.06.05".to_owned(),
        _ => (0..3).filter(|bit| bits >> bit & 1 == 1).map(|bit| arms[bit]).collect(),
    }
}

/// Draws `inside` at a place, with its x and y axes along `right` and `down`.
fn placed(at: Place, right: Place, down: Place, inside: &str) -> String {
    let numbers =
        [right.x, right.y, down.x, down.y, at.x, at.y].map(|n| (n * 1000.0).round() / 1000.0);
    format!(r#"<g transform="matrix({})">{inside}</g>"#, numbers.map(|n| n.to_string()).join(" "))
}

fn peg_top(peg: &Peg, class: &str) -> String {
    let (colour, mark) = (peg.paint.into_str(), mark(peg.mark));
    format!(r#"<g class="dot {colour} {class}"><circle r=".36"/><path d="{mark}"/></g>"#)
}

fn cord(class: &str, from: Place, to: Place) -> String {
    format!(r#"<path class="{class}" d="M{} {}L{} {}"/>"#, from.x, from.y, to.x, to.y)
}

fn svg(extent: f32, inside: &str) -> String {
    let size = extent * 2.0;
    format!(
        r#"<svg class="drawing" viewBox="-{extent} -{extent} {size} {size}" aria-hidden="true">{inside}</svg>"#
    )
}

/// The whole cube, flat. Each slot that answers to a tap carries `data-slot`.
pub fn unfolded(picture: &Picture, around: Ant) -> String {
    let net = Net(around);
    let upright = |at: Place, inside: &str| placed(at, vec2(1.0, 0.0), vec2(0.0, 1.0), inside);
    let standing = |ant: Ant, inside: &str| {
        let heading = net.heading(ant) * 1.15;
        placed(net.place(ant.slot()), vec2(-heading.y, heading.x), -heading, inside)
    };
    let face = r#"<rect class="face" x="-1.58" y="-1.58" width="3.16" height="3.16" rx=".36"/>"#;
    let mut parts: Vec<String> = Net::faces().iter().map(|&at| upright(at, face)).collect();
    parts.push(upright(
        Net::faces()[5],
        &format!(r#"<text y="-1.68">{}</text>"#, t!("cube-far-side")),
    ));
    for slot in Slot::all() {
        let lit = if picture.lit.contains(slot) { " lit" } else { "" };
        parts.push(upright(net.place(slot), &format!(r#"<circle class="socket{lit}" r=".29"/>"#)));
    }
    let trail = picture.pegs.iter().skip(1).map(|peg| (peg, "cord"));
    for (peg, class) in trail.chain(picture.plan.iter().map(|peg| (peg, "cord planned"))) {
        parts.extend(net.cord(peg.ant).map(|(from, to)| cord(class, from, to)));
    }
    parts.extend(
        picture
            .ghosts
            .iter()
            .map(|Ghost { peg, .. }| standing(peg.upright, &peg_top(peg, "ghost"))),
    );
    parts.extend(picture.plan.iter().map(|peg| standing(peg.upright, &peg_top(peg, "planned"))));
    for peg in &picture.pegs {
        let class = if picture.blocking.contains(peg.ant.slot()) { "blocking" } else { "" };
        let shown = Peg { mark: picture.mark(peg), ..*peg };
        parts.push(standing(peg.upright, &peg_top(&shown, class)));
    }
    parts.push(standing(picture.ant, ANT));
    for slot in picture.targets() {
        let target = format!(r#"<circle class="target" r=".62" data-slot="{slot}"/>"#);
        parts.push(upright(net.place(slot), &target));
    }
    svg(EXTENT, &parts.concat())
}

/// The three faces that show when the cube is held for an ant.
pub fn solid(picture: &Picture, held_for: Ant) -> String {
    let pose = camera::following(held_for);
    let flat = |point: Vec3| {
        let turned = pose.rotate_vector(point);
        vec2(turned.x, -turned.y)
    };
    let shows = |slot: Slot| pose.rotate_vector(vector(slot.normal())).z > 0.05;
    let on = |ant: Ant, height: f32, inside: &str| {
        let (heading, normal) = (vector(ant.heading()), vector(ant.slot().normal()));
        placed(flat(above(ant.slot(), height)), flat(heading.cross(normal)), -flat(heading), inside)
    };
    let slots = || Ant::all().step_by(4).filter(|ant| shows(ant.slot()));
    let middles = || slots().filter(|ant| ant.slot().index() % 9 == 4);
    let square = |class: &str, half: f32| {
        let size = half * 2.0;
        format!(
            r#"<rect class="{class}" x="-{half}" y="-{half}" width="{size}" height="{size}" rx=".12"/>"#
        )
    };
    let mut parts: Vec<String> =
        middles().map(|ant| on(ant, -0.05, &square("rim", HALF - 0.05))).collect();
    for ant in middles() {
        let normal = pose.rotate_vector(vector(ant.slot().normal()));
        let shade = if normal.y > 0.3 {
            "face top"
        } else if normal.z > 0.6 {
            "face"
        } else {
            "face side"
        };
        parts.push(on(ant, 0.0, &square(shade, HALF - 0.06)));
    }
    parts.extend(slots().map(|ant| on(ant, 0.0, r#"<circle class="socket" r=".3"/>"#)));
    for ant in picture.pegs.iter().skip(1).map(|peg| peg.ant) {
        let back = ant.reversed();
        let reach = if ant.slot().normal() == back.slot().normal() { 0.55 } else { 0.78 };
        let half = cord("cord", vec2(0.0, 0.0), vec2(0.0, reach));
        parts.extend(
            [ant, back].iter().filter(|end| shows(end.slot())).map(|&end| on(end, 0.04, &half)),
        );
    }
    for peg in picture.pegs.iter().filter(|peg| shows(peg.ant.slot())) {
        let wall = format!(r#"<circle class="wall {}" r=".36"/>"#, peg.paint.into_str());
        parts.extend([0.0, 0.06, 0.12, 0.18].map(|height| on(peg.ant, height, &wall)));
        let mark = picture.mark(peg);
        parts.push(on(peg.upright, 0.24, &peg_top(&Peg { mark, ..*peg }, "")));
    }
    parts.extend(
        picture
            .ghosts
            .iter()
            .map(|Ghost { peg, .. }| on(peg.upright, 0.05, &peg_top(peg, "ghost"))),
    );
    let on_its_peg = flat(above(picture.ant.slot(), 0.3)) - vec2(0.0, 0.2);
    parts.push(placed(on_its_peg, vec2(1.4, 0.0), vec2(0.0, 1.4), ANT));
    svg(2.7, &parts.concat())
}
