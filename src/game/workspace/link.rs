//! A workspace's board as a link, and as the picture that stands for it until the game has loaded.

use std::sync::Arc;

use super::Workspace;
use crate::engine::Snapshot;
use crate::format::{Document, Link, LinkError};
use crate::game::notice::Notice;
use crate::game::screen::ScreenArea;
use crate::game::settings::Settings;
use crate::pattern::{Rect, Viewport};
use crate::raster::{Rasteriser, Scene};

#[derive(Default)]
pub(in crate::game) struct Poster {
    /// It has a pixel for each cell or block, unless they are hexagons or icons.
    pub(in crate::game) png: Vec<u8>,
    /// The cells take this many pixels of the screen's height.
    pub(in crate::game) height: u32,
}

impl Workspace {
    /// Returns the fragment of a link that shows `view`, and what to say once it is copied.
    pub(in crate::game) fn link_fragment(&mut self, view: Rect) -> Option<(String, Notice)> {
        let outcome = self.try_link_fragment(view);
        self.notices.or_show(outcome)
    }

    fn try_link_fragment(&self, view: Rect) -> Result<(String, Notice), LinkError> {
        let sent = self.greeting_start().or_else(|| self.board.engine().quick_snapshot());
        let Snapshot { setup, generation, cells } = sent.ok_or(Link::TOO_LARGE)?;
        let document = Document {
            pattern: Arc::unwrap_or_clone(cells),
            spec: setup.into(),
            generation,
            about: self.board.history().origin().about.clone(),
            has_more: false,
            has_table: true,
        };
        let mut link = Link { document, view };
        let fragment = link.to_fragment();
        if fragment.is_err() && !std::mem::take(&mut link.document.about.comments).is_empty() {
            return Ok((link.to_fragment()?, Notice::LinkCopiedWithoutComments));
        }
        let done = match self.board.can_reset() && self.greeting_length().is_none() {
            true => Notice::LinkCopiedAfterRun { generation },
            false => Notice::LinkCopied,
        };
        Ok((fragment?, done))
    }

    /// Paints `area` as the game would on a screen of this size.
    pub(in crate::game) fn poster(
        &self,
        area: Rect,
        size: [u32; 2],
        settings: &Settings,
    ) -> Poster {
        let (mut view, corners) = (self.view.clone(), [[0.0; 2], size.map(f64::from)]);
        view.set_screen(ScreenArea { canvas: corners, clear: corners, pixels_per_point: 1.0 });
        view.fit(area);
        let Some(mut scene) =
            view.scene(self.board.version(), self.scheme(settings), settings.theme)
        else {
            return Poster::default();
        };
        if view.is_hexagonal() {
            return Poster { png: self.png_of(&scene), height: size[1] };
        }
        scene.viewport = Viewport::covering(area, scene.viewport.block);
        let height = (area.height as f64 * view.scale().cell_pixels()).ceil() as u32;
        Poster { png: self.png_of(&scene), height }
    }

    fn png_of(&self, scene: &Scene) -> Vec<u8> {
        let [width, height] = scene.size();
        let (mut pixels, mut bytes) = (vec![[0; 4]; width * height], Vec::new());
        let scatter = self.greeting_start().map(|it| it.start(self.board.spare_resources()));
        let engine = scatter.as_deref().unwrap_or(self.board.engine());
        Rasteriser::default().paint(engine, scene, &mut pixels);
        let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
        encoder.set_color(png::ColorType::Rgba);
        // With so few colours, a filter would only hide the repeats.
        encoder.set_filter(png::Filter::NoFilter);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(pixels.as_flattened())?;
            writer.finish()
        });
        written.expect("a scene has pixels, and memory takes any bytes");
        bytes
    }
}
