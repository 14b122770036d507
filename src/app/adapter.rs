//! Says what to install when there is nothing to draw with, where Bevy would panic.

use bevy::prelude::*;
use bevy::tasks::block_on;
use wgpu::DeviceType;

use super::table::Quality;

#[derive(Resource, Clone, Copy)]
pub(super) struct Adapter {
    /// There is no graphics card, and the processor draws.
    pub software: bool,
    pub suits: Quality,
}

const ADVICE: &str = if cfg!(target_os = "linux") {
    "install your graphics card's Vulkan driver, or draw in software: on Debian or Ubuntu, \
     `sudo apt install mesa-vulkan-drivers libvulkan1`"
} else {
    "install the newest driver for your graphics card"
};

const LIBRARIES: &str = if cfg!(target_os = "linux") {
    "on Debian or Ubuntu, `sudo apt install libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libxrandr2`"
} else {
    "start Gunbai from the desktop, with the newest driver for your graphics card"
};

/// Bevy's window loads the system's libraries as it is built, and panics if one is missing.
pub(super) fn connect<T>(build: impl FnOnce() -> T) -> Result<T, String> {
    let usual = std::panic::take_hook();
    std::panic::set_hook(Box::new(|_| {}));
    let built = std::panic::catch_unwind(std::panic::AssertUnwindSafe(build));
    std::panic::set_hook(usual);
    built.map_err(|panic| {
        let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        format!("the window could not be opened ({}); {LIBRARIES}", cause.unwrap_or("no reason was given"))
    })
}

pub(super) fn find() -> Result<Adapter, String> {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let wanted = wgpu::RequestAdapterOptions { power_preference: wgpu::PowerPreference::HighPerformance, ..default() };
    let adapter = block_on(instance.request_adapter(&wanted)).map_err(|_| {
        format!("no graphics adapter was found; {ADVICE}. `gunbai fight` and `gunbai referee` need none")
    })?;
    let kind = adapter.get_info().device_type;
    let suits = match kind {
        DeviceType::Cpu => Quality::Low,
        DeviceType::DiscreteGpu => Quality::High,
        DeviceType::IntegratedGpu | DeviceType::VirtualGpu | DeviceType::Other => Quality::Medium,
    };
    Ok(Adapter { software: kind == DeviceType::Cpu, suits })
}
