//! A serial port on the USB. The main loop polls it, and its interrupt only ends a sleep.

use core::{fmt, mem};

use cortex_m::peripheral::NVIC;
use rp2040_hal::{Timer, pac::interrupt, usb::UsbBus};
use stackstone_ports::serial;
use usb_device::{bus::UsbBusAllocator, class::UsbClass, prelude::*};
use usbd_serial::{SerialPort, USB_CLASS_CDC};

use crate::{Chip, now_ms};

/// What Raspberry Pi gives to a Pico that is a plain serial port.
const IDENTITY: UsbVidPid = UsbVidPid(0x2e8a, 0x000a);
/// Windows fails to set up this chip's USB with shorter ones, unless it is polled at once.
const CONTROL_PACKET_BYTES: u8 = 64;

/// What has come from the host. While it is full, the host waits, so nothing is ever lost.
pub static RING: serial::Ring = serial::Ring::new();

/// A host raises DTR when a program opens the port, and lowers it when that closes it or is killed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Host {
    /// DTR has never been raised. Some terminals talk without it.
    Unknown,
    Here,
    Gone,
}

/// The board, as a serial port.
pub struct UsbBoard {
    device: UsbDevice<'static, UsbBus>,
    port: SerialPort<'static, UsbBus>,
    timer: Timer,
    /// The ring filled up, so the port may hold bytes for which no interrupt will come.
    has_more: bool,
    host: Host,
    has_hung_up: bool,
}

impl UsbBoard {
    /// Connects to the host.
    ///
    /// # Panics
    /// If it is called twice.
    pub fn start() -> Self {
        let Chip { clocks, timer, mut resets, usb: (registers, memory), .. } = Chip::start();
        let bus = UsbBus::new(registers, memory, clocks.usb_clock, true, &mut resets);
        let bus = cortex_m::singleton!(: UsbBusAllocator<UsbBus> = UsbBusAllocator::new(bus));
        let Some(bus) = bus else { panic!() };
        let port = SerialPort::new(bus);
        let names = [StringDescriptors::default().product("Stackstone")];
        let builder = UsbDeviceBuilder::new(bus, IDENTITY).device_class(USB_CLASS_CDC);
        let builder =
            builder.strings(&names).and_then(|it| it.max_packet_size_0(CONTROL_PACKET_BYTES));
        let Ok(builder) = builder else { panic!() };
        let device = builder.build();
        Self { device, port, timer, has_more: false, host: Host::Unknown, has_hung_up: false }
    }

    fn poll_usb(&mut self) {
        self.device.poll(&mut [&mut self.port]);
        if self.port.dtr() {
            self.host = Host::Here;
        } else if self.host == Host::Here {
            (self.host, self.has_hung_up) = (Host::Gone, true);
            // Empties its buffers, which the next manager would read.
            self.port.reset();
        }
        // Only this sends what the port could not take at once.
        let _ = self.port.flush();
    }
}

impl serial::Receiver for UsbBoard {
    fn read(&mut self) -> Option<u8> {
        let mut byte = [0];
        while !self.has_hung_up && self.port.read(&mut byte).ok()? == 1 {
            if self.host != Host::Gone {
                return Some(byte[0]);
            }
        }
        None
    }

    fn take_overrun(&mut self) -> bool {
        false
    }

    fn listen(&mut self, on: bool) {
        self.has_more |= !on;
    }
}

impl fmt::Write for UsbBoard {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let (mut rest, began_ms) = (text.as_bytes(), now_ms(self.timer));
        while !rest.is_empty() {
            if self.has_hung_up || now_ms(self.timer).wrapping_sub(began_ms) > serial::PATIENCE_MS {
                return Err(fmt::Error);
            }
            rest = &rest[self.port.write(rest).unwrap_or(0)..];
            self.poll_usb();
        }
        Ok(())
    }
}

impl serial::Board for UsbBoard {
    const HAS_FLOW_CONTROL: bool = true;

    fn now_ms(&mut self) -> u32 {
        now_ms(self.timer)
    }

    fn poll(&mut self) {
        self.poll_usb();
        self.has_more = false;
        RING.fill(self);
    }

    fn take_hang_up(&mut self) -> bool {
        mem::take(&mut self.has_hung_up)
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        cortex_m::interrupt::free(|_| {
            if !self.has_more && !self.has_hung_up && still_idle() {
                NVIC::unpend(interrupt::USBCTRL_IRQ);
                // SAFETY: the handler touches nothing but this mask.
                unsafe { NVIC::unmask(interrupt::USBCTRL_IRQ) };
                cortex_m::asm::wfi();
            }
        });
    }
}

#[interrupt]
fn USBCTRL_IRQ() {
    NVIC::mask(interrupt::USBCTRL_IRQ);
}
