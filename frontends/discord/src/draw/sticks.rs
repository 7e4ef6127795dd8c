//! A puzzle of sticks: a picture, and a button that opens the form for the answer.

use parlor_game::Text;
use parlor_game::scene::{Remark, Sticks};

use super::Sight;
use super::body::Body;
use crate::markdown::escape;
use crate::message::Style;
use crate::press::Deed;

pub fn body(sight: &Sight, scene: &Sticks) -> Body {
    let said = |text: &Text| escape(&text.to_string());
    let remark = scene.remark.iter().map(|remark| {
        let sign = match &*remark.code {
            Remark::SOLVED => "✅",
            Remark::REVEALED => "📖",
            _ => "❌",
        };
        format!("{sign} {}", said(&remark.text))
    });
    let mut body =
        Body { lines: remark.collect(), picture: Some(scene.field.reading.clone()), ..Body::default() };
    if sight.is_playing() {
        body.lines.extend(scene.standing.iter().map(said));
        body.lines.extend(scene.prompt.iter().map(|prompt| format!("**{}**", said(prompt))));
        body.lines.extend(scene.hints.iter().map(|hint| format!("💡 {}", said(hint))));
        body.rows = vec![vec![sight.own_button(Deed::Form, "button-answer").style(Style::Blue)]];
    }
    body
}
