//! How the panels and the table share the window.

use bevy::prelude::*;
use bevy_egui::egui;

/// Where the panels left the table in view, in the window's logical pixels.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Layout {
    pub window: Vec2,
    pub table: Rect,
    /// Whatever floats over the table and takes the pointer.
    pub(super) floating: Vec<Rect>,
    /// Logical pixels to one of egui's points.
    pub scale: f32,
    /// Keys are being typed into a field or a dialog, and are not orders.
    pub has_the_keys: bool,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout {
            window: Vec2::new(1280.0, 720.0),
            table: Rect::new(0.0, 0.0, 1280.0, 720.0),
            floating: Vec::new(),
            scale: 1.0,
            has_the_keys: false,
        }
    }
}

impl Layout {
    /// The scale for a window so high, at the player's chosen size of panels. A large window gets larger panels.
    pub fn zoom(height: f32, chosen: f32) -> f32 {
        chosen * ((height / 900.0).max(1.0) * 4.0).round() / 4.0
    }

    pub fn is_over_table(&self, at: Vec2) -> bool {
        self.table.contains(at) && !self.floating.iter().any(|it| it.contains(at))
    }

    pub(super) fn to_pixels(&self, it: egui::Rect) -> Rect {
        Rect::from_corners(Vec2::new(it.min.x, it.min.y) * self.scale, Vec2::new(it.max.x, it.max.y) * self.scale)
    }

    pub(super) fn to_points(&self, at: Vec2) -> egui::Pos2 {
        egui::pos2(at.x, at.y) / self.scale
    }
}
