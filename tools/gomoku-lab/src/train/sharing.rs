//! The parts that the network's entries share, so that a rare entry learns from the common ones that resemble it.

use parlor_gomoku_engine::training::{CODES, CROSSINGS, Input, LINKS, SHAPES, points_of, shapes_by_code};

use crate::parameters::parts_of_code;

/// Codes share a part for their shapes and pairs of shapes, and one across the rules. Windows share one for what
/// lies at each distance, and one for each side.
pub fn inputs() -> Vec<Option<Vec<usize>>> {
    const CODE_PARTS: usize = CODES + SHAPES * (SHAPES + 1);
    let shapes = shapes_by_code();
    let of_code = |code: usize| parts_of_code(shapes[code]).map(|part| CODES + part).chain([code]);
    let parts = |input| match input {
        Input::OwnCode(_, code) => of_code(code).collect(),
        Input::OtherCode(_, code) => of_code(code).map(|part| CODE_PARTS + part).collect(),
        Input::Window(sides) => {
            let [before, after] = sides.map(points_of);
            let part = |at: usize| 16 * at + 4 * before[at].max(after[at]) + before[at].min(after[at]);
            (0..4).map(part).chain(sides.map(|side| 64 + side)).map(|part| 2 * CODE_PARTS + part).collect()
        }
    };
    Input::all().map(|input| (!input.is_background()).then(|| parts(input))).collect()
}

/// Links of one colour and shape share a part for each crossing at the far end, and one for that colour's two.
pub fn links() -> Vec<Option<Vec<usize>>> {
    const PAIRS: usize = CROSSINGS * CROSSINGS;
    let parts = |link: usize| {
        let (kind, pair, other) = (link / (PAIRS * CROSSINGS), link / CROSSINGS % PAIRS, link % CROSSINGS);
        let parts = [pair, PAIRS + pair % CROSSINGS, PAIRS + CROSSINGS + other];
        Some(parts.map(|part| kind * (PAIRS + 2 * CROSSINGS) + part).to_vec())
    };
    (0..LINKS).map(parts).collect()
}
