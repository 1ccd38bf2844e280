//! The dialog that makes a picture of the board, or a table of its population.

use egui::Ui;

use crate::export::{Frames, Picture, PictureFormat, PictureSubject, Scale, measure};
use crate::game::File;
use crate::raster::Scheme;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::show_problem;
use crate::ui::file_name::suggested_stem;
use crate::ui::form::field_row;
use crate::ui::mirror::row_from_end;
use crate::ui::style::Role;
use crate::ui::words::{counted, dimensions};

/// A format of `None` stands for the table.
const KINDS: [(Option<PictureFormat>, &str, &str); 4] = [
    (Some(PictureFormat::Png), "export-png", "export-png-about"),
    (Some(PictureFormat::Svg), "export-svg", "export-svg-about"),
    (Some(PictureFormat::Gif), "export-gif", "export-gif-about"),
    (None, "export-csv", "export-csv-about"),
];
pub(crate) const TALLEST: f32 = 510.0;
const CELL_PIXELS: [u32; 6] = [1, 2, 4, 8, 16, 32];
const FRAME_COUNTS: [u64; 4] = [30, 100, 300, 1000];

pub(crate) struct ExportDialog {
    picture: Picture,
    is_table: bool,
    is_of_view: bool,
    /// Reading the bounds may take a while, so it is done as the dialog opens.
    subject: Option<PictureSubject>,
}

impl Default for ExportDialog {
    fn default() -> Self {
        let picture = Picture::new(PictureFormat::Png);
        Self { picture, is_table: false, is_of_view: false, subject: None }
    }
}

impl ExportDialog {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context, is_new: bool) {
        if is_new {
            (self.subject, self.picture.scheme) = (None, cx.scheme());
        }
        let kind = Some(self.picture.format).filter(|_| !self.is_table);
        if let Some(chosen) = ui.horizontal(|ui| cx.one_of(ui, &KINDS, kind)).inner {
            (self.picture.format, self.is_table) =
                (chosen.unwrap_or(self.picture.format), chosen.is_none());
        }
        for (_, _, about) in KINDS.iter().filter(|(listed, ..)| *listed == kind) {
            cx.label(ui, *about, Role::Note);
        }
        let is_ready = self.is_table || self.options(ui, cx);
        let save = row_from_end(ui, |ui| {
            let save = cx.button_if(ui, is_ready, "export-go", 130.0);
            if !self.is_table {
                crate::ui::sharing::picture_button(ui, cx, &self.picture, is_ready);
            }
            save
        });
        if save.clicked() {
            let stem = suggested_stem(cx);
            cx.send(if self.is_table {
                File::ExportPopulation(stem)
            } else {
                File::Export(stem, self.picture.clone())
            });
            ui.close();
        }
    }

    /// Says whether the picture can be made.
    fn options(&mut self, ui: &mut Ui, cx: &mut Context) -> bool {
        let game = cx.game;
        let has_selection = cx.editor().selection.is_some();
        let cells = if has_selection { "export-of-selection" } else { "export-of-pattern" };
        let subjects = [
            (false, cells, "export-of-pattern-about"),
            (true, "export-of-view", "export-of-view-about"),
        ];
        field_row(ui, cx, "export-subject", |ui, cx| {
            self.is_of_view = cx.one_of(ui, &subjects, self.is_of_view).unwrap_or(self.is_of_view);
        });
        let picture = &mut self.picture;
        picture.theme = game.preferences.settings.theme;
        picture.area =
            cx.view().in_sight().intersection(cx.board().area()).filter(|_| self.is_of_view);
        picture.labels = game.workspace.picture_labels(!self.is_of_view);
        let scale_name =
            |scale: Option<Scale>| scale.map_or("export-scale-auto".into(), Scale::describe);
        let scales =
            [None].into_iter().chain(CELL_PIXELS.map(|pixels| Some(Scale::PixelsACell(pixels))));
        field_row(ui, cx, "export-scale", |ui, cx| {
            cx.pick(ui, "export-scale", &mut picture.scale, scales, scale_name)
        });
        field_row(ui, cx, "scheme", |ui, cx| {
            cx.pick(ui, "scheme", &mut picture.scheme, Scheme::ALL.into_iter(), Scheme::name)
        });
        let is_gif = picture.format == PictureFormat::Gif;
        if is_gif {
            let lengths = [Frames::OnePeriod].into_iter().chain(FRAME_COUNTS.map(Frames::Count));
            let length_name = |frames| match frames {
                Frames::OnePeriod => "export-one-period".into(),
                Frames::Count(count) => counted("export-generations", count),
            };
            field_row(ui, cx, "export-length", |ui, cx| {
                cx.pick(ui, "export-length", &mut picture.frames, lengths, length_name)
            });
        }
        picture.has_grid ^= cx.check_box(ui, "export-grid", picture.has_grid).clicked();
        let mut subject =
            self.subject.get_or_insert_with(|| game.workspace.picture_subject()).clone();
        if self.is_of_view {
            (subject.setup, subject.population) = (cx.setup().clone(), cx.board().population());
        }
        match measure(subject, picture) {
            Ok([width, height]) => {
                let size = dimensions(width, height);
                let key = if is_gif { "export-size-about" } else { "export-size" };
                cx.label(ui, Message::new(key).with("size", size), Role::Note);
                true
            }
            Err(refusal) => {
                show_problem(ui, cx, Some(&refusal.cause.into()));
                if let Some(offer) = refusal.offer
                    && cx.wide_button(ui, "offer-smaller-picture").clicked()
                {
                    *picture = *offer;
                }
                false
            }
        }
    }
}
