//! What the archive for Xtensa takes from an ESP32's C library. Plain loops would be compiled into
//! calls of these very functions, so the accesses are volatile.

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, bytes: usize) -> *mut u8 {
    // SAFETY: as in C.
    (0..bytes).for_each(|at| unsafe { to.add(at).write_volatile(from.add(at).read()) });
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut u8, byte: i32, bytes: usize) -> *mut u8 {
    // SAFETY: as in C.
    (0..bytes).for_each(|at| unsafe { to.add(at).write_volatile(byte as u8) });
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(one: *const u8, other: *const u8, bytes: usize) -> i32 {
    // SAFETY: as in C.
    let byte = |from: *const u8, at| i32::from(unsafe { from.add(at).read_volatile() });
    (0..bytes).map(|at| byte(one, at) - byte(other, at)).find(|&gap| gap != 0).unwrap_or(0)
}

#[unsafe(no_mangle)]
extern "C" fn __muldi3(mut one: u64, mut other: u64) -> u64 {
    let mut product = 0u64;
    while other != 0 {
        if other & 1 != 0 {
            product = product.wrapping_add(one);
        }
        (one, other) = (one << 1, other >> 1);
    }
    product
}
