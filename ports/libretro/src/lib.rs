//! The handhelds' game as a libretro core. `libretro.h` documents these functions, and has a
//! frontend call them from one thread.

// The release needs no C library. The tests unwind, which takes `std`.
#![cfg_attr(panic = "abort", no_std)]
#![expect(clippy::missing_safety_doc, missing_docs, reason = "libretro.h is the documentation")]

pub mod abi;
mod machine;

use core::{
    ffi::{CStr, c_char, c_uint, c_void},
    ptr,
};

use stackstone_engine::{Engine, Small, TableEntry};
use stackstone_ports::handheld::{App, Button, SAVED_BYTES};

use abi::{AudioBatch, Environment, InputDescriptor, InputPoll, InputState, VideoRefresh};
use machine::{FRAMES_A_SECOND, HEIGHT, Machine, TURNS_A_FRAME, WIDTH};

const TABLE_ENTRIES: usize = (1 << 20) / size_of::<TableEntry>();
/// The game is silent, but frontends keep their pace by the sound.
const SAMPLES_A_FRAME: usize = 735;
/// Each button's number on the RetroPad.
const PAD: [(Button, c_uint, &CStr); 7] = [
    (Button::Up, 4, c"Up"),
    (Button::Down, 5, c"Down"),
    (Button::Left, 6, c"Left"),
    (Button::Right, 7, c"Right"),
    (Button::Select, 8, c"Place"),
    (Button::Back, 0, c"Undo"),
    (Button::Menu, 3, c"Menu"),
];

// Apart, so that each but the game is all zeros and takes no room in the file.
static mut FRONTEND: Frontend =
    Frontend { environment: None, video: None, audio: None, poll: None, input: None };
static mut MACHINE: Machine = Machine::new();
static mut SEARCH: (Engine<Small>, [TableEntry; TABLE_ENTRIES]) =
    (Engine::new(), [TableEntry::EMPTY; TABLE_ENTRIES]);
static mut APP: Option<App> = None;

#[derive(Clone, Copy)]
struct Frontend {
    environment: Option<Environment>,
    video: Option<VideoRefresh>,
    audio: Option<AudioBatch>,
    poll: Option<InputPoll>,
    input: Option<InputState>,
}

/// The game starts when it is first needed, which is after the frontend has filled the save RAM.
fn with_game<T>(work: impl FnOnce(&mut App, &mut Machine) -> T) -> T {
    let (app, machine) = (&raw mut APP, &raw mut MACHINE);
    // SAFETY: there is one thread, and no `work` calls the frontend or this function.
    let (app, machine) = unsafe { (&mut *app, &mut *machine) };
    work(app.get_or_insert_with(|| App::new(machine)), machine)
}

fn tell<T>(command: c_uint, data: &T) -> bool {
    // SAFETY: there is one thread, and each caller gives the type that goes with its command.
    unsafe { FRONTEND.environment.is_some_and(|tell| tell(command, ptr::from_ref(data).cast())) }
}

macro_rules! setters {
    ($($name:ident: $field:ident, $kind:ty;)*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name(callback: Option<$kind>) {
            // SAFETY: there is one thread.
            unsafe { FRONTEND.$field = callback };
        }
    )*};
}

setters! {
    retro_set_video_refresh: video, VideoRefresh;
    retro_set_audio_sample_batch: audio, AudioBatch;
    retro_set_input_poll: poll, InputPoll;
    retro_set_input_state: input, InputState;
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_set_environment(callback: Option<Environment>) {
    // SAFETY: there is one thread.
    unsafe { FRONTEND.environment = callback };
    tell(abi::SET_SUPPORT_NO_GAME, &true);
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_info(info: *mut abi::SystemInfo) {
    let ours = abi::SystemInfo {
        library_name: c"Stackstone".as_ptr(),
        library_version: c"0.1.0".as_ptr(),
        valid_extensions: c"".as_ptr(),
        need_fullpath: false,
        block_extract: false,
    };
    // SAFETY: the frontend's pointer is there to be written.
    unsafe { info.write(ours) };
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_get_system_av_info(info: *mut abi::SystemAvInfo) {
    let ours = abi::SystemAvInfo {
        base_size: [WIDTH, HEIGHT],
        max_size: [WIDTH, HEIGHT],
        aspect_ratio: WIDTH as f32 / HEIGHT as f32,
        fps: FRAMES_A_SECOND.into(),
        sample_rate: (SAMPLES_A_FRAME as u32 * FRAMES_A_SECOND).into(),
    };
    // SAFETY: the frontend's pointer is there to be written.
    unsafe { info.write(ours) };
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_load_game(_content: *const c_void) -> bool {
    // The list ends with one that has no words.
    let descriptors: [_; PAD.len() + 1] = core::array::from_fn(|at| {
        let (id, description) = PAD.get(at).map_or((0, ptr::null()), |it| (it.1, it.2.as_ptr()));
        InputDescriptor { port: 0, device: abi::DEVICE_JOYPAD, index: 0, id, description }
    });
    tell(abi::SET_INPUT_DESCRIPTORS, &descriptors);
    retro_reset();
    tell(abi::SET_PIXEL_FORMAT, &abi::PIXEL_FORMAT_RGB565)
}

/// As on a console, the game in the save RAM goes on.
#[unsafe(no_mangle)]
pub extern "C" fn retro_reset() {
    // SAFETY: there is one thread.
    unsafe { APP = None };
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_run() {
    // SAFETY: there is one thread.
    let Frontend { video, audio, poll, input, .. } = unsafe { FRONTEND };
    poll.inspect(|poll| poll());
    let is_down = |id| input.is_some_and(|input| input(0, abi::DEVICE_JOYPAD, 0, id) != 0);
    let buttons = PAD.iter().filter(|it| is_down(it.1)).map(|it| it.0).collect();
    let pixels = with_game(|app, machine| {
        let search = &raw mut SEARCH;
        // SAFETY: there is one thread, and nothing else names the static.
        let (engine, table) = unsafe { &mut *search };
        (machine.buttons, machine.is_resting) = (Some(buttons), false);
        machine.frames += 1;
        for _ in 0..TURNS_A_FRAME {
            if !machine.is_resting {
                app.turn(machine, engine, table);
            }
        }
        machine.pixels.as_ptr()
    });
    // SAFETY: the buffers are as large as these calls say.
    unsafe {
        video.inspect(|show| show(pixels.cast(), WIDTH, HEIGHT, 2 * WIDTH as usize));
        audio.map(|play| play([0; 2 * SAMPLES_A_FRAME].as_ptr(), SAMPLES_A_FRAME));
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_serialize_size() -> usize {
    SAVED_BYTES
}

/// Fails before the first game, when there is nothing to save.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_serialize(state: *mut [u8; SAVED_BYTES], size: usize) -> bool {
    let saved = with_game(|app, _| app.save()).filter(|_| size >= SAVED_BYTES);
    // SAFETY: the frontend's buffer is large enough.
    saved.map(|saved| unsafe { state.write(saved) }).is_some()
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn retro_unserialize(state: *const [u8; SAVED_BYTES], size: usize) -> bool {
    // SAFETY: the frontend's buffer is large enough.
    size >= SAVED_BYTES && with_game(|app, _| app.restore(unsafe { &*state }))
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_data(kind: c_uint) -> *mut c_void {
    // SAFETY: only takes an address.
    let save_ram = unsafe { &raw mut MACHINE.save_ram };
    if kind == abi::MEMORY_SAVE_RAM { save_ram.cast() } else { ptr::null_mut() }
}

#[unsafe(no_mangle)]
pub extern "C" fn retro_get_memory_size(kind: c_uint) -> usize {
    if kind == abi::MEMORY_SAVE_RAM { machine::SLOTS * SAVED_BYTES } else { 0 }
}

/// What every core must have, and this one has no use for.
macro_rules! constants {
    ($($name:ident($($kind:ty),*) $(-> $result:ty = $value:expr)?;)*) => {$(
        #[unsafe(no_mangle)]
        pub extern "C" fn $name($(_: $kind),*) $(-> $result)? {
            $($value)?
        }
    )*};
}

constants! {
    retro_api_version() -> c_uint = abi::API_VERSION;
    retro_get_region() -> c_uint = 0;
    retro_load_game_special(c_uint, *const c_void, usize) -> bool = false;
    retro_init();
    retro_deinit();
    retro_unload_game();
    retro_set_audio_sample(*const c_void);
    retro_set_controller_port_device(c_uint, c_uint);
    retro_cheat_reset();
    retro_cheat_set(c_uint, bool, *const c_char);
}

#[cfg(panic = "abort")]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
