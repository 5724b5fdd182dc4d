//! The parts of `libretro.h` that the core uses.

use core::ffi::{c_char, c_uint, c_void};

pub const API_VERSION: c_uint = 1;
pub const DEVICE_JOYPAD: c_uint = 1;
pub const MEMORY_SAVE_RAM: c_uint = 0;
pub const PIXEL_FORMAT_RGB565: c_uint = 2;
pub const SET_PIXEL_FORMAT: c_uint = 10;
pub const SET_INPUT_DESCRIPTORS: c_uint = 11;
pub const SET_SUPPORT_NO_GAME: c_uint = 18;

pub type Environment = unsafe extern "C" fn(c_uint, *const c_void) -> bool;
pub type VideoRefresh = unsafe extern "C" fn(*const c_void, c_uint, c_uint, usize);
pub type AudioBatch = unsafe extern "C" fn(*const i16, usize) -> usize;
pub type InputPoll = extern "C" fn();
pub type InputState = extern "C" fn(c_uint, c_uint, c_uint, c_uint) -> i16;

#[repr(C)]
pub struct SystemInfo {
    pub library_name: *const c_char,
    pub library_version: *const c_char,
    pub valid_extensions: *const c_char,
    pub need_fullpath: bool,
    pub block_extract: bool,
}

#[repr(C)]
pub struct SystemAvInfo {
    pub base_size: [c_uint; 2],
    pub max_size: [c_uint; 2],
    pub aspect_ratio: f32,
    pub fps: f64,
    pub sample_rate: f64,
}

#[repr(C)]
pub struct InputDescriptor {
    pub port: c_uint,
    pub device: c_uint,
    pub index: c_uint,
    pub id: c_uint,
    pub description: *const c_char,
}
