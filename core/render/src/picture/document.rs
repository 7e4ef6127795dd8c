//! The SVG document around a drawing.

/// What a kind of scene draws: SVG elements, and the area that they are seen in.
#[derive(Clone, Debug)]
pub struct Picture {
    /// Left, top, width and height.
    pub area: [f32; 4],
    /// Pixels to a unit, for a picture that is sharp on a phone.
    pub scale: f32,
    pub elements: String,
}

impl Picture {
    pub fn svg(&self) -> String {
        let Self { area: [left, top, width, height], scale, elements } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{}" height="{}">{elements}</svg>"#,
            (width * scale).round(),
            (height * scale).round(),
        )
    }
}
