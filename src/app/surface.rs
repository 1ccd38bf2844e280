//! The pixels that the game draws. They are the window's, unless it is larger than the largest
//! texture. Bevy would then ask for a surface that wgpu refuses, and end the game.

use bevy::camera::{CameraUpdateSystems, RenderTargetInfo};
use bevy::prelude::*;
use bevy::render::renderer::RenderDevice;
use bevy::render::view::{ExtractedWindows, create_surfaces};
use bevy::render::{Render, RenderApp};
use bevy::window::PrimaryWindow;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub(crate) struct Surface {
    pixels: UVec2,
    /// This many pixels make a logical one.
    pub(crate) scale_factor: f32,
}

/// Says what is drawn of a window that is too large.
#[derive(Clone, Copy)]
enum Fit {
    /// All of it, in fewer pixels. A browser stretches them over the canvas.
    Scale,
    /// Its top left. X11 and Wayland need not stretch a surface.
    Crop,
}

const FIT: Fit = if cfg!(target_family = "wasm") { Fit::Scale } else { Fit::Crop };

impl Fit {
    fn surface(self, pixels: UVec2, scale_factor: f32, longest: u32) -> Surface {
        let share = match self {
            Self::Scale => (longest as f32 / pixels.max_element() as f32).min(1.0),
            Self::Crop => 1.0,
        };
        let pixels = (pixels.as_vec2() * share).ceil().as_uvec2().min(UVec2::splat(longest));
        Surface { pixels, scale_factor: scale_factor * share }
    }
}

impl Surface {
    pub(crate) fn logical_size(self) -> Vec2 {
        self.pixels.as_vec2() / self.scale_factor
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Surface { pixels: UVec2::ONE, scale_factor: 1.0 })
        .add_systems(PreUpdate, measure)
        .add_systems(PostUpdate, fit_camera.after(CameraUpdateSystems));
    if let Some(render) = app.get_sub_app_mut(RenderApp) {
        render.add_systems(Render, fit_swap_chain.before(create_surfaces));
    }
}

fn measure(
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    device: Option<Res<RenderDevice>>,
    mut surface: ResMut<Surface>,
) {
    let longest = device.map_or(u32::MAX, |device| device.limits().max_texture_dimension_2d);
    *surface = FIT.surface(window.physical_size(), window.scale_factor(), longest);
    // A desktop's window is also asked to shrink, though a tiling window manager may refuse.
    let most = (longest as f32 / window.scale_factor()).floor();
    let is_cropped = matches!(FIT, Fit::Crop) && surface.pixels != window.physical_size();
    let limit = window.resize_constraints.max_width;
    if (is_cropped || limit.is_finite()) && limit != most {
        let constraints = &mut window.resize_constraints;
        (constraints.max_width, constraints.max_height) = (most, most);
    }
}

fn fit_camera(surface: Res<Surface>, camera: Single<(&mut Camera, &mut Projection)>) {
    let (mut camera, mut projection) = camera.into_inner();
    let Surface { pixels: physical_size, scale_factor } = *surface;
    let is_fitted = camera.physical_target_size() == Some(physical_size)
        && camera.target_scaling_factor() == Some(scale_factor);
    if !is_fitted && physical_size.min_element() > 0 {
        camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
        let size = surface.logical_size();
        // Bevy answers a changed projection by measuring the window again.
        projection.bypass_change_detection().update(size.x, size.y);
        camera.computed.clip_from_view = projection.get_clip_from_view();
    }
}

fn fit_swap_chain(
    mut windows: ResMut<ExtractedWindows>,
    device: Res<RenderDevice>,
    mut configured: Local<UVec2>,
) {
    for window in windows.values_mut() {
        let whole = UVec2::new(window.physical_width, window.physical_height);
        let pixels = FIT.surface(whole, 1.0, device.limits().max_texture_dimension_2d).pixels;
        let is_new = std::mem::replace(&mut *configured, pixels) != pixels;
        if pixels != whole {
            (window.physical_width, window.physical_height) = pixels.into();
            // Bevy compares the window with what is written here, and so sees a change in every frame.
            window.size_changed = is_new;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_surface_fits_the_largest_texture_and_is_otherwise_the_window() {
        let fitted = |fit: Fit, pixels: [u32; 2]| {
            let surface = fit.surface(pixels.into(), 2.0, 2048);
            (surface.pixels.to_array(), surface.logical_size().to_array())
        };
        for fit in [Fit::Scale, Fit::Crop] {
            assert_eq!(fitted(fit, [2048, 600]), ([2048, 600], [1024.0, 300.0]));
            assert_eq!(fitted(fit, [0, 0]), ([0, 0], [0.0, 0.0]));
        }
        assert_eq!(fitted(Fit::Scale, [600, 4096]), ([300, 2048], [300.0, 2048.0]));
        assert_eq!(fitted(Fit::Crop, [600, 4096]), ([600, 2048], [300.0, 1024.0]));
    }
}
