//! A message that the bot sends, and its JSON.

use serde_json::{Value, json};

use crate::ids::UserId;
use crate::markdown::clip;
use crate::press::Press;

pub const MOST_ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const LONGEST_CONTENT: usize = 2000;
pub const LONGEST_PANEL: usize = 4096;
pub const PICTURE_NAME: &str = "board.png";
const LONGEST_LABEL: usize = 80;
const LONGEST_DESCRIPTION: usize = 1024;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub content: String,
    pub panel: Option<Panel>,
    pub picture: Picture,
    pub rows: Vec<Vec<Button>>,
    /// The one user whom a mention in it may notify.
    pub ping: Option<UserId>,
}

/// Text in a box with a coloured edge: what Discord calls an embed.
#[derive(Clone, Debug)]
pub struct Panel {
    pub text: String,
    pub colour: Option<u32>,
}

#[derive(Clone, Debug, Default)]
pub enum Picture {
    #[default]
    None,
    /// An edit leaves the picture as it is.
    Unchanged,
    New {
        png: Vec<u8>,
        description: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Blue = 1,
    Grey = 2,
    Green = 3,
    Red = 4,
}

#[derive(Clone, Debug)]
pub struct Button {
    pub press: Press,
    pub label: String,
    pub emoji: Option<&'static str>,
    pub style: Style,
    pub disabled: bool,
}

impl Button {
    pub fn new(press: Press, label: impl Into<String>) -> Self {
        Self { press, label: label.into(), emoji: None, style: Style::Grey, disabled: false }
    }

    #[must_use]
    pub fn style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    fn json(&self) -> Value {
        let mut button = json!({
            "type": 2, "style": self.style as u8, "custom_id": self.press.to_string(), "disabled": self.disabled,
        });
        if let Some(emoji) = self.emoji {
            button["emoji"] = json!({ "name": emoji });
        }
        if !self.label.is_empty() {
            button["label"] = clip(&self.label, LONGEST_LABEL).into();
        }
        button
    }
}

pub fn in_rows(buttons: &[Button]) -> Vec<Vec<Button>> {
    buttons.chunks(BUTTONS_IN_A_ROW).map(<[Button]>::to_vec).collect()
}

impl Message {
    pub fn saying(content: impl Into<String>) -> Self {
        Self { content: content.into(), ..Self::default() }
    }

    pub fn png(&self) -> Option<&[u8]> {
        if let Picture::New { png, .. } = &self.picture { Some(png) } else { None }
    }

    /// Every field is given, as an edit keeps those that are left out, and mentions would then ping everybody.
    pub fn json(&self) -> Value {
        let row = |row: &Vec<Button>| json!({ "type": 1, "components": Vec::from_iter(row.iter().map(Button::json)) });
        let embed =
            |panel: &Panel| json!({ "description": clip(&panel.text, LONGEST_PANEL), "color": panel.colour });
        let mut message = json!({
            "content": clip(&self.content, LONGEST_CONTENT),
            "embeds": Vec::from_iter(self.panel.iter().map(embed)),
            "components": Vec::from_iter(self.rows.iter().filter(|row| !row.is_empty()).take(MOST_ROWS).map(row)),
            "allowed_mentions": { "parse": [], "users": self.ping.as_slice() },
        });
        match &self.picture {
            Picture::None => message["attachments"] = json!([]),
            Picture::Unchanged => {}
            Picture::New { description, .. } => {
                let description = clip(description, LONGEST_DESCRIPTION);
                message["attachments"] =
                    json!([{ "id": "0", "filename": PICTURE_NAME, "description": description }]);
            }
        }
        message
    }
}
