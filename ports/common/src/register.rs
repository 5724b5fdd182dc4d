//! Memory-mapped registers.

/// A peripheral's register, as wide as `T`.
#[derive(Clone, Copy)]
pub struct Register<T = u32>(*mut T);

impl<T: Copy> Register<T> {
    /// The register at an address.
    ///
    /// # Safety
    /// The address is that of a register of this width, and no use of it touches Rust's memory.
    pub const unsafe fn at(address: usize) -> Self {
        Self(address as *mut T)
    }

    /// Reads the register, with whatever effect that has.
    pub fn read(self) -> T {
        // SAFETY: promised to `at`.
        unsafe { self.0.read_volatile() }
    }

    /// Writes the register.
    pub fn write(self, value: T) {
        // SAFETY: promised to `at`.
        unsafe { self.0.write_volatile(value) }
    }
}

/// Declares [`Register`] constants. Each address must be what [`Register::at`] asks for.
#[macro_export]
macro_rules! registers {
    (unsafe { $($(#[$doc:meta])* $name:ident: $width:ty = $address:expr;)* }) => {$(
        $(#[$doc])*
        // SAFETY: the caller wrote `unsafe`, and vouches for the address.
        const $name: $crate::Register<$width> = unsafe { $crate::Register::at($address) };
    )*};
}
