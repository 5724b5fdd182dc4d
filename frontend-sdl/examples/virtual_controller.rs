//! The game, with one of SDL's virtual controllers that standard input works.
//!
//! Each line names a button, such as `a` or `dpleft`, and then 1 to press it or 0 to let it go; or
//! an axis, such as `leftx`, and then its value.

use std::{io, process::ExitCode, thread};

use sdl2::{
    controller::{Axis, Button},
    sys,
};

fn main() -> Result<ExitCode, String> {
    let _controllers = sdl2::init()?.game_controller()?;
    let kind = sys::SDL_JoystickType::SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    // SAFETY: the subsystem is running, and is kept until the end of `main`.
    let index = unsafe { sys::SDL_JoystickAttachVirtual(kind, 6, 15, 0) };
    if index < 0 {
        return Err(sdl2::get_error());
    }
    thread::spawn(move || {
        // SAFETY: SDL locks its joysticks in each of these calls, and checks the handle.
        let joystick = unsafe { sys::SDL_JoystickOpen(index) };
        for line in io::stdin().lines().map_while(Result::ok) {
            let (name, value) = line.split_once(' ').expect("a name and a value");
            let value: i16 = value.parse().expect("a number");
            // SAFETY: as above.
            unsafe {
                match (Button::from_string(name), Axis::from_string(name)) {
                    (Some(button), _) => {
                        sys::SDL_JoystickSetVirtualButton(joystick, button as i32, value as u8)
                    }
                    (_, Some(axis)) => {
                        sys::SDL_JoystickSetVirtualAxis(joystick, axis as i32, value)
                    }
                    _ => panic!("{name} is no button or axis"),
                };
            }
        }
    });
    Ok(stackstone::run())
}
