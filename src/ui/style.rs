//! Fonts, icons, colours and spacing.

use std::sync::Arc;

use egui::{
    Align2, Color32, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin,
    Pos2, Rect, RichText, Shadow, Stroke, TextStyle, Ui, pos2, vec2,
};

use crate::raster::{Rgba, STRONG_FONT, Theme};

egui_phosphor::subset! {
    pub(crate) mod phosphor {
        use regular::{
            ARROWS_IN, MINUS, PALETTE, SPARKLE,
            COMPASS, GRADUATION_CAP, LIST,
            CROSSHAIR, PUSH_PIN,
            ENVELOPE_SIMPLE, FILM_STRIP,
            ARROW_SQUARE_OUT, SIDEBAR_SIMPLE, STACK_SIMPLE,
            FOLDER_PLUS, FILE_DASHED,
            ARROW_ARC_LEFT, ARROW_ARC_RIGHT, ARROW_CLOCKWISE, ARROW_COUNTER_CLOCKWISE, ARROW_LEFT, ARROW_RIGHT, LINK, CARET_DOWN, CHECK,
            CORNERS_OUT, DICE_FIVE, FLIP_HORIZONTAL, FLIP_VERTICAL, HAND, MAGNIFYING_GLASS_MINUS,
            MAGNIFYING_GLASS_PLUS, MOON, PAUSE, PENCIL_SIMPLE, PLAY, CLOCK_COUNTER_CLOCKWISE, CARET_UP, SKIP_FORWARD,
            SKIP_BACK, SELECTION, SCISSORS, COPY, ERASER, EYE, DOTS_THREE, LINE_SEGMENT, RECTANGLE, GRID_NINE, PLUS, STAMP, SUN, TRASH, WARNING, X,
            CHECK_CIRCLE, HASH, MAGNIFYING_GLASS, PLUS_MINUS, QUESTION, EYEDROPPER
        };
    }
}
pub(crate) use phosphor::regular as icon;

/// The controls that float over the board keep this far from each other and from the edge.
pub(crate) const FLOAT_MARGIN: f32 = 8.0;
pub(crate) const WHOLE_TEXTURE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
pub(crate) const RADIUS: u8 = 8;
const STRONG: &str = "strong";
const ICONS: &str = "icons";

pub(crate) struct PanelColours {
    pub(crate) panel: Color32,
    pub(crate) control: Color32,
    pub(crate) hovered: Color32,
    pub(crate) field: Color32,
    pub(crate) line: Color32,
    pub(crate) text: Color32,
    pub(crate) quiet: Color32,
    pub(crate) accent: Color32,
    pub(crate) on_accent: Color32,
    /// This is the background of whatever is chosen.
    pub(crate) chosen: Color32,
    pub(crate) warning: Color32,
}

const fn rgb(hex: u32) -> Color32 {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub(crate) fn colour_of([red, green, blue, _]: Rgba) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

impl PanelColours {
    pub(crate) fn of(theme: Theme) -> &'static Self {
        const DARK: PanelColours = PanelColours {
            panel: rgb(0x161b22),
            control: rgb(0x21262d),
            hovered: rgb(0x2e3540),
            field: rgb(0x0d1117),
            line: rgb(0x2a313c),
            text: rgb(0xe6edf3),
            quiet: rgb(0x9aa7b4),
            accent: rgb(0x5eead4),
            on_accent: rgb(0x052e29),
            chosen: rgb(0x1c3a38),
            warning: rgb(0xfbbf24),
        };
        const LIGHT: PanelColours = PanelColours {
            panel: rgb(0xf8fafb),
            control: rgb(0xe9edf1),
            hovered: rgb(0xdce2e8),
            field: rgb(0xffffff),
            line: rgb(0xd0d7de),
            text: rgb(0x1b2128),
            quiet: rgb(0x525c68),
            accent: rgb(0x0b6a62),
            on_accent: rgb(0xffffff),
            chosen: rgb(0xcdefe9),
            warning: rgb(0x92400e),
        };
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
        }
    }

    /// Returns the frame of the controls that float over the board.
    pub(crate) fn floating(&self) -> Frame {
        Frame::new().fill(self.panel).stroke((1.0, self.line)).corner_radius(12).inner_margin(10)
    }
}

/// The role of a piece of text decides its font and its colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Role {
    Title,
    Heading,
    Body,
    Quiet,
    Note,
    Caption,
    Warning,
    Accent,
    Problem,
    Small,
}

impl Role {
    pub(crate) fn font(self) -> FontId {
        match self {
            Self::Title => strong_font(17.0),
            Self::Heading | Self::Accent => strong_font(14.0),
            Self::Body | Self::Quiet | Self::Problem => FontId::proportional(14.0),
            Self::Note | Self::Warning | Self::Small => FontId::proportional(12.5),
            Self::Caption => FontId::proportional(11.5),
        }
    }

    pub(crate) fn colour(self, colours: &PanelColours) -> Color32 {
        match self {
            Self::Title | Self::Heading | Self::Body | Self::Small => colours.text,
            Self::Accent => colours.accent,
            Self::Quiet | Self::Note | Self::Caption => colours.quiet,
            Self::Warning | Self::Problem => colours.warning,
        }
    }
}

pub(crate) fn strong_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub(crate) fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(ICONS.into()))
}

pub(crate) fn install_fonts(ctx: &egui::Context) {
    let regular = include_bytes!("../../assets/fonts/OpenSans-Regular.ttf");
    let monospace = include_bytes!("../../assets/fonts/Cousine-Regular.ttf");
    let faces: [(&str, &'static [u8], _); 4] = [
        ("regular", regular, FontFamily::Proportional),
        ("monospace", monospace, FontFamily::Monospace),
        (STRONG, STRONG_FONT, strong_font(1.0).family),
        (ICONS, &icon::FONT, icon_font(1.0).family),
    ];
    let mut fonts = FontDefinitions::empty();
    for (name, bytes, family) in faces {
        let data = || Arc::new(FontData::from_static(bytes));
        fonts.font_data.entry(name.to_owned()).or_insert_with(data);
        fonts.families.insert(family, vec![name.to_owned(), "regular".to_owned()]);
    }
    ctx.set_fonts(fonts);
}

pub(crate) fn apply(ctx: &egui::Context, theme: Theme, is_for_fingers: bool) {
    let base = if theme == Theme::Dark { egui::Theme::Dark } else { egui::Theme::Light };
    let mut style = base.default_style();
    for text_style in [TextStyle::Body, TextStyle::Button] {
        style.text_styles.insert(text_style, Role::Body.font());
    }
    style.text_styles.insert(TextStyle::Small, Role::Caption.font());
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;

    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(6.0, 6.0);
    spacing.button_padding = vec2(10.0, 4.0);
    spacing.interact_size = vec2(30.0, if is_for_fingers { 44.0 } else { 30.0 });
    spacing.menu_margin = Margin::same(6);
    spacing.slider_rail_height = 4.0;
    spacing.tooltip_width = 300.0;
    (spacing.icon_width, spacing.icon_width_inner, spacing.icon_spacing) = (18.0, 10.0, 8.0);
    spacing.scroll.dormant_handle_opacity = 0.5;

    paint(&mut style.visuals, PanelColours::of(theme));
    ctx.set_style_of(base, style);
    ctx.set_theme(base);
    // The interface's scale is a setting, and in a browser these keys zoom the page.
    ctx.options_mut(|options| options.zoom_with_keyboard = false);
}

fn paint(visuals: &mut egui::Visuals, colours: &PanelColours) {
    let line = Stroke::new(1.0, colours.line);
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, colours.panel, line),
        (&mut widgets.inactive, colours.control, Stroke::NONE),
        (&mut widgets.hovered, colours.hovered, Stroke::NONE),
        (&mut widgets.open, colours.hovered, Stroke::NONE),
        // A widget is active when it is pressed, or reached by the keyboard.
        (&mut widgets.active, colours.hovered, Stroke::new(1.0, colours.accent)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, stroke);
        (widget.fg_stroke, widget.corner_radius, widget.expansion) =
            (Stroke::new(1.5, colours.text), RADIUS.into(), 0.0);
    }
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) =
        (colours.panel, colours.panel, colours.field);
    (visuals.selection.bg_fill, visuals.selection.stroke) =
        (colours.chosen, Stroke::new(1.0, colours.accent));
    // Bevy blends in linear light, where egui's own choice for a light theme makes text too thin.
    visuals.text_options.color_transfer_function =
        egui::epaint::FontColorTransferFunction::TwoCoverageMinusCoverageSq;
    visuals.weak_text_color = Some(colours.quiet);
    visuals.window_stroke = line;
    (visuals.window_corner_radius, visuals.menu_corner_radius) =
        (CornerRadius::same(14), CornerRadius::same(10));
    visuals.popup_shadow =
        Shadow { offset: [0, 4], blur: 14, spread: 0, color: Color32::from_black_alpha(60) };
    visuals.handle_shape = egui::style::HandleShape::Circle;
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep a paused game drawing frames.
    visuals.text_cursor.blink = false;
}

pub(crate) fn icon_text(icon: &str, size: f32) -> RichText {
    RichText::new(icon).font(icon_font(size))
}

pub(crate) fn paint_icon(ui: &Ui, middle: Pos2, icon: &str, size: f32, colour: Color32) {
    ui.painter().text(middle, Align2::CENTER_CENTER, icon, icon_font(size), colour);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns the contrast as the Web Content Accessibility Guidelines define it.
    fn contrast(a: Color32, b: Color32) -> f32 {
        let [a, b] = [a, b]
            .map(egui::Rgba::from)
            .map(|c| 0.2126 * c.r() + 0.7152 * c.g() + 0.0722 * c.b() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_and_cells_stand_out_in_both_themes() {
        for theme in [Theme::Dark, Theme::Light] {
            let (colours, palette) = (PanelColours::of(theme), theme.palette());
            for ground in
                [colours.panel, colours.control, colours.hovered, colours.field, colours.chosen]
            {
                for colour in [colours.text, colours.quiet, colours.accent, colours.warning] {
                    assert!(contrast(colour, ground) >= 4.5, "{theme:?}: {colour:?} on {ground:?}");
                }
            }
            assert!(contrast(colours.on_accent, colours.accent) >= 4.5);
            for cell in palette.ages.into_iter().chain([palette.cell, palette.ghost]) {
                assert!(
                    contrast(colour_of(cell), colour_of(palette.board)) >= 3.0,
                    "{theme:?}: {cell:?}"
                );
            }
        }
    }
}
