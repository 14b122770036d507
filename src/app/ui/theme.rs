//! Ink black and warm paper, a vermilion accent, thin gold rules.

use std::collections::HashMap;
use std::sync::Arc;

use bevy_egui::egui::{
    self, Button, Color32, ColorImage, Context, FontData, FontDefinitions, FontFamily, FontId, Frame, Id, Margin, Pos2,
    Rect, Response, RichText, Shape, Stroke, StrokeKind, TextStyle, TextureHandle, TextureId, Ui, vec2,
};
use gunbai_models::Kit;

pub use crate::app::notice::sentence;
use crate::store::FONTS;

pub const INK: Color32 = Color32::from_rgb(22, 19, 18);
pub const LACQUER: Color32 = Color32::from_rgb(43, 37, 34);
pub const PAPER: Color32 = Color32::from_rgb(238, 228, 206);
pub const FADED: Color32 = Color32::from_rgb(168, 156, 136);
pub const VERMILION: Color32 = Color32::from_rgb(196, 58, 36);
/// Vermilion, light enough to read on ink.
pub const ALARM: Color32 = Color32::from_rgb(255, 132, 104);
pub const GOLD: Color32 = Color32::from_rgb(214, 176, 92);
pub const RULE: Stroke = Stroke { width: 1.0, color: Color32::from_rgb(110, 88, 46) };

/// The inks for writing on paper.
const SEPIA: Color32 = Color32::from_rgb(100, 84, 66);
const CINNABAR: Color32 = Color32::from_rgb(158, 42, 24);
const OLD_GOLD: Color32 = Color32::from_rgb(178, 146, 80);

pub fn display() -> FontFamily {
    FontFamily::Name("title".into())
}

/// The display face, at a whole size so that few are cached.
pub fn display_font(size: f32) -> FontId {
    FontId::new(size.round().max(1.0), display())
}

/// Sets the theme up if it is not. Fonts arrive a frame later, and nothing can be drawn until they do.
pub fn is_ready(ctx: &Context) -> bool {
    if ctx.fonts(|fonts| fonts.families().contains(&display())) {
        return true;
    }
    ctx.set_fonts(fonts());
    ctx.set_theme(egui::Theme::Dark);
    ctx.options_mut(|options| {
        options.zoom_with_keyboard = false;
        // The first frame after a rest has the clock of the last one before it, so any press can seem long.
        options.input_options.max_click_duration = f64::INFINITY;
    });
    ctx.all_styles_mut(style);
    ctx.request_repaint();
    false
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::default();
    for (name, bytes) in [("title", FONTS.title), ("text", FONTS.text), ("japanese", FONTS.japanese)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
    }
    let text = fonts.families.entry(FontFamily::Proportional).or_default();
    text.splice(0..0, ["text".to_owned(), "japanese".to_owned()]);
    let title = ["title".to_owned()].into_iter().chain(text.iter().cloned()).collect();
    fonts.families.insert(display(), title);
    fonts
}

fn style(style: &mut egui::Style) {
    for (kind, size) in [(TextStyle::Body, 13.5), (TextStyle::Button, 13.5), (TextStyle::Small, 11.5)] {
        style.text_styles.insert(kind, FontId::proportional(size));
    }
    style.text_styles.insert(TextStyle::Heading, FontId::new(19.0, display()));
    style.animation_time = 0.0;
    style.scroll_animation = egui::style::ScrollAnimation::none();
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 4.0);
    style.spacing.interact_size.y = 24.0;
    style.spacing.scroll =
        egui::style::ScrollStyle { bar_width: 3.0, foreground_color: true, ..egui::style::ScrollStyle::solid() };

    let visuals = &mut style.visuals;
    (visuals.panel_fill, visuals.window_fill, visuals.extreme_bg_color) = (INK, INK, Color32::from_rgb(12, 10, 10));
    (visuals.window_stroke, visuals.window_corner_radius) = (RULE, 3.into());
    visuals.selection =
        egui::style::Selection { bg_fill: Color32::from_rgb(104, 42, 28), stroke: Stroke::new(1.0, PAPER) };
    (visuals.weak_text_color, visuals.slider_trailing_fill) = (Some(FADED), true);
    (visuals.hyperlink_color, visuals.error_fg_color) = (GOLD, ALARM);
    let widgets = &mut visuals.widgets;
    let lit = Color32::from_rgb(70, 57, 46);
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, INK, RULE),
        (&mut widgets.inactive, LACQUER, Stroke::new(1.0, Color32::from_rgb(88, 70, 46))),
        (&mut widgets.hovered, lit, Stroke::new(1.0, GOLD)),
        (&mut widgets.active, lit, Stroke::new(1.0, PAPER)),
        (&mut widgets.open, lit, RULE),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke) = (fill, fill, edge);
        (state.fg_stroke, state.corner_radius, state.expansion) = (Stroke::new(1.2, PAPER), 2.into(), 0.0);
    }
}

/// Whatever is written in it from now on is in ink.
fn write_on_paper(ui: &mut Ui) {
    let visuals = ui.visuals_mut();
    let (shade, light) = (Color32::from_rgb(229, 215, 185), Color32::from_rgb(251, 246, 232));
    (visuals.weak_text_color, visuals.extreme_bg_color) = (Some(SEPIA), light);
    (visuals.hyperlink_color, visuals.error_fg_color, visuals.text_cursor.stroke.color) = (CINNABAR, CINNABAR, INK);
    let widgets = &mut visuals.widgets;
    for (state, fill, edge) in [
        (&mut widgets.noninteractive, PAPER, OLD_GOLD),
        (&mut widgets.inactive, shade, OLD_GOLD),
        (&mut widgets.hovered, light, VERMILION),
        (&mut widgets.active, light, INK),
        (&mut widgets.open, light, OLD_GOLD),
    ] {
        (state.bg_fill, state.weak_bg_fill, state.bg_stroke.color, state.fg_stroke.color) = (fill, fill, edge, INK);
    }
}

/// A sheet of paper with a gold rule inside its edge.
pub fn sheet<R>(ui: &mut Ui, margin: i8, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let backing = ui.painter().add(Shape::Noop);
    let drawn = Frame::new().inner_margin(margin).show(ui, |ui| {
        write_on_paper(ui);
        contents(ui)
    });
    let (rect, grain) = (drawn.response.rect, texture(ui, "grain", grain));
    let patch = Rect::from_min_size(Pos2::ZERO, rect.size() / 190.0);
    let rule = Shape::rect_stroke(rect.shrink(f32::from(margin) * 0.3), 0, (1.0, OLD_GOLD), StrokeKind::Middle);
    ui.painter().set(backing, vec![Shape::image(grain, rect, patch, Color32::WHITE), rule]);
    drawn.inner
}

/// Mulberry paper: mottled, with fibres that lie along the sheet.
fn grain() -> ColorImage {
    const SIZE: usize = 128;
    let noise = |x: usize, y: usize| (Id::new((x % SIZE, y % SIZE)).value() % 256) as f32 / 255.0 - 0.5;
    let pixel = |nth: usize| {
        let (x, y) = (nth % SIZE, nth / SIZE);
        let shade = 4.0 * noise(y, x) + (0..7).map(|along| 1.3 * noise(x + along, y)).sum::<f32>();
        let [red, green, blue] = [241.0, 232.0, 211.0].map(|it: f32| (it + shade) as u8);
        Color32::from_rgb(red, green, blue)
    };
    ColorImage::new([SIZE; 2], (0..SIZE * SIZE).map(pixel).collect())
}

type Textures = HashMap<String, TextureHandle>;

fn texture(ui: &Ui, name: &str, paint: impl FnOnce() -> ColorImage) -> TextureId {
    let kept = ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).get(name).map(TextureHandle::id));
    kept.unwrap_or_else(|| {
        let handle = ui.ctx().load_texture(name, paint(), egui::TextureOptions::LINEAR_REPEAT);
        let id = handle.id();
        ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(Id::NULL).insert(name.into(), handle));
        id
    })
}

/// Each that is kept holds on to a whole block of the graphics card's memory.
pub fn forget_textures(ui: &Ui) {
    ui.data_mut(|data| data.remove_temp::<Textures>(Id::NULL));
}

/// Gold on ink, and vermilion on paper.
pub fn accent(ui: &Ui) -> Color32 {
    ui.visuals().hyperlink_color
}

pub fn alarm(ui: &Ui) -> Color32 {
    ui.visuals().error_fg_color
}

pub fn title(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(FontId::new(size, display())).strong()
}

/// A small heading over a part of a panel, with a rule to the margin.
pub fn caption(ui: &mut Ui, text: &str) {
    ui.add_space(6.0);
    let words = ui.label(title(text, 13.5).color(accent(ui))).rect;
    let rest = words.right() + 8.0..=ui.max_rect().right().max(words.right() + 8.0);
    ui.painter().hline(rest, words.center().y + 1.0, ui.visuals().widgets.noninteractive.bg_stroke);
}

pub fn faded(text: impl Into<String>) -> RichText {
    RichText::new(text).small().weak()
}

/// A button that does not ask to be pressed.
pub fn quiet(label: &str) -> Button<'static> {
    Button::new(faded(label).underline()).frame(false)
}

/// One of a row of pages, underlined in vermilion while it is open.
pub fn tab<T: PartialEq>(ui: &mut Ui, open: &mut T, page: T, label: &str) {
    tab_of_size(ui, open, page, label, 13.5);
}

pub fn tab_of_size<T: PartialEq>(ui: &mut Ui, open: &mut T, page: T, label: &str, size: f32) {
    let text = title(label, size);
    let text = if *open == page { text } else { text.color(ui.visuals().weak_text_color()) };
    let button = ui.add(Button::new(text).frame_when_inactive(false));
    if *open == page {
        ui.painter().hline(button.rect.x_range(), button.rect.bottom(), (2.0, VERMILION));
    } else if button.clicked() {
        *open = page;
    }
}

/// The one button on a panel that moves things on.
pub fn primary(label: &str) -> Button<'static> {
    Button::new(title(label, 14.5).color(Color32::WHITE))
        .fill(VERMILION)
        .stroke(Stroke::new(1.0, GOLD))
        .min_size(vec2(130.0, 30.0))
}

/// Plain while it cannot be pressed, as faded white cannot be read on paper.
pub fn primary_if(ui: &mut Ui, is_enabled: bool, label: &str) -> Response {
    let waiting = || Button::new(title(label, 14.5)).min_size(vec2(130.0, 30.0));
    ui.add_enabled(is_enabled, if is_enabled { primary(label) } else { waiting() })
}

/// A button across the whole panel.
pub fn wide(ui: &mut Ui, label: &str) -> Response {
    ui.add_sized([ui.available_width(), 28.0], Button::new(label))
}

/// As `wide`, for the one that moves things on.
pub fn wide_primary(ui: &mut Ui, label: &str) -> Response {
    ui.add_sized([ui.available_width(), 30.0], primary(label))
}

pub fn panel(across: i8, down: i8) -> Frame {
    Frame::new().fill(INK).inner_margin(Margin::symmetric(across, down))
}

/// A vermilion cord and a gold rule, round whatever the panels leave of the window.
pub fn border(ui: &Ui) {
    let room = ui.available_rect_before_wrap();
    ui.painter().rect_stroke(room, 0, (2.0, CINNABAR), StrokeKind::Inside);
    ui.painter().rect_stroke(room.shrink(2.0), 0, (1.0, OLD_GOLD), StrokeKind::Inside);
}

/// Something that floats over the table.
pub fn card() -> Frame {
    Frame::new().fill(INK).stroke(RULE).corner_radius(3).inner_margin(10)
}

/// A clan's field, and an ink that can be read on it.
pub fn colours(kit: impl Into<Kit>) -> (Color32, Color32) {
    let [red, green, blue] = gunbai_models::livery(kit).field;
    let field = Color32::from_rgb(red, green, blue);
    (field, if field.intensity() > 0.5 { INK } else { Color32::WHITE })
}

pub fn crest(ui: &mut Ui, kit: impl Into<Kit>, size: f32) {
    let (kit, pixels) = (kit.into(), ((size * ui.pixels_per_point()) as u32).next_power_of_two().clamp(64, 512));
    let texture = texture(ui, &format!("{kit:?} {pixels}"), || {
        let picture = gunbai_models::crest(kit, pixels);
        ColorImage::from_rgba_unmultiplied([picture.width as usize, picture.height as usize], &picture.rgba)
    });
    let drawn = ui.image((texture, vec2(size, size))).rect;
    ui.painter().circle_stroke(drawn.center(), size / 2.0, RULE);
}
