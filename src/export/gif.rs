//! Writes a GIF that has a frame for each generation, and loops for ever.

use gif::{DisposalMethod, Frame, Repeat};

use super::colours::UNCHANGED;
use super::error::ExportError;
use super::paint::Painter;
use super::picture::Picture;
use crate::engine::{Engine, Halt};
use crate::task::Progress;

/// Browsers slow a faster animation down to ten frames a second.
const MAX_FRAMES_A_SECOND: u32 = 50;
/// The first and the last frame are held for this many hundredths of a second.
const HELD_HUNDREDTHS: [u16; 2] = [150, 400];

/// The engine is at the first frame. `halted` gives the error for an engine that has stopped at some generation.
pub(crate) async fn encode(
    painter: &mut Painter,
    engine: &mut dyn Engine,
    picture: &Picture,
    halted: impl Fn(Halt, u64) -> ExportError,
    progress: &Progress,
) -> Result<Vec<u8>, ExportError> {
    let Painter { layout, colours, framing, .. } = &*painter;
    progress.begin_pass(layout.width * layout.height * framing.frames as usize, 1.0);
    let (width, height) = (layout.width as u16, layout.height as u16);
    let mut gif = gif::Encoder::new(Vec::new(), width, height, &colours.rgb_bytes())
        .map_err(ExportError::of_encoder)?;
    gif.set_repeat(Repeat::Infinite).map_err(ExportError::of_encoder)?;
    let rate = picture.frames_a_second.clamp(1, MAX_FRAMES_A_SECOND);
    let hundredths_a_frame = ((100 + rate / 2) / rate) as u16;

    let (first, frames) = (engine.generation(), framing.frames);
    let mut on_screen = Vec::new();
    for frame in 0..frames {
        let advanced = engine.run_to(first + frame, progress).await;
        advanced.map_err(|halt| halted(halt, engine.generation()))?;
        painter.observe(engine, frame);
        let Painter { layout, framing, .. } = &*painter;
        let mut pixels = Vec::new();
        for band in layout.bands() {
            pixels.extend(painter.paint(engine, frame, band.clone()));
            progress.spend(band.len() * layout.width).await;
        }
        // Later frames hold only the pixels that changed, unless the view follows a spaceship.
        let is_partial = !on_screen.is_empty();
        if is_partial {
            for (pixel, shown) in pixels.iter_mut().zip(&mut on_screen) {
                (*shown, *pixel) = (*pixel, if pixel == shown { UNCHANGED } else { *pixel });
            }
        } else if !framing.is_moving() {
            on_screen.clone_from(&pixels);
        }
        let delay = match picture.holds_ends {
            true if frame + 1 == frames => HELD_HUNDREDTHS[1],
            true if frame == 0 => HELD_HUNDREDTHS[0],
            _ => hundredths_a_frame,
        };
        let frame = Frame {
            width,
            height,
            delay,
            dispose: DisposalMethod::Keep,
            transparent: is_partial.then_some(UNCHANGED),
            buffer: pixels.into(),
            ..Frame::default()
        };
        gif.write_frame(&frame).map_err(ExportError::of_encoder)?;
        progress.yield_if_spent().await;
    }
    gif.into_inner().map_err(ExportError::of_encoder)
}
