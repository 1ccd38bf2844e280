//! The visible cells, as one sprite with a texel for each. The GPU scales it up by a whole number.

use bevy::camera::visibility::NoFrustumCulling;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::Extent3d;
use bevy::sprite::Anchor;

use super::grid::Grid;
use super::part::Part;
use super::schedule::Phase;
use super::surface::Surface;
use crate::game::Preferences;
use crate::raster::{Rasteriser, Scene};

#[derive(Component, Default)]
pub struct GridSprite {
    rasteriser: Rasteriser,
    painted: Option<Scene>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn)
        .add_systems(Update, (sync_grid_into_sprite, place).chain().in_set(Phase::Paint));
}

fn spawn(mut commands: Commands, mut images: ResMut<Assets<Image>>) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    let image = images.add(Image { sampler: ImageSampler::nearest(), ..default() });
    commands.spawn((
        GridSprite::default(),
        Sprite::from_image(image),
        Anchor::TOP_LEFT,
        NoFrustumCulling,
    ));
}

/// Touches the image only when its scene has changed, so that a still board uploads nothing.
fn sync_grid_into_sprite(
    grid: Res<Grid>,
    preferences: Res<Part<Preferences>>,
    board: Single<(&mut GridSprite, &Sprite)>,
    mut images: ResMut<Assets<Image>>,
) {
    let (mut board, sprite) = board.into_inner();
    let scene = grid.scene(&preferences.settings);
    if grid.shown().board().is_starting() {
        // The last picture stays while it is in its place, so that a step back does not flash.
        board.painted.take_if(|last| scene.is_none_or(|scene| scene.viewport != last.viewport));
        return;
    }
    if scene == board.painted {
        return;
    }
    if let Some(scene) = &scene
        && let Some(mut image) = images.get_mut(&sprite.image)
    {
        let [width, height] = scene.size().map(|side| side as u32);
        image.resize(Extent3d { width, height, depth_or_array_layers: 1 });
        let (pixels, _) = image.data.get_or_insert_default().as_chunks_mut();
        board.rasteriser.set_underlay(grid.underlay().map(|it| it.board().engine()), scene);
        board.rasteriser.paint(grid.shown().board().engine(), scene, pixels);
    }
    board.painted = scene;
}

fn place(
    grid: Res<Grid>,
    surface: Res<Surface>,
    board: Single<(&GridSprite, &mut Transform, &mut Visibility)>,
) {
    let (board, mut transform, mut visibility) = board.into_inner();
    visibility.set_if_neq(if board.painted.is_some() {
        Visibility::Visible
    } else {
        Visibility::Hidden
    });
    let Some(scene) = &board.painted else { return };
    // The camera counts logical pixels from the surface's middle, upwards.
    let logical = |pixels: f64| pixels as f32 / surface.scale_factor;
    let (corner, texel) = grid.shown().view().image_place(scene.viewport);
    let ([left, top], texel) = (corner.map(logical), logical(texel));
    let middle = surface.logical_size() / 2.0;
    let corner = Vec3::new(left - middle.x, middle.y - top, 0.0);
    transform
        .set_if_neq(Transform::from_translation(corner).with_scale(Vec3::new(texel, texel, 1.0)));
}
