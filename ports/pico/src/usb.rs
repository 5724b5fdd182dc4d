//! A serial port on the USB. The main loop polls it, and its interrupt only ends a sleep.

use core::fmt;

use cortex_m::peripheral::NVIC;
use rp2040_hal::{Timer, pac::interrupt, usb::UsbBus};
use stackstone_ports::serial;
use usb_device::{bus::UsbBusAllocator, prelude::*};
use usbd_serial::{SerialPort, USB_CLASS_CDC};

use crate::{Chip, now_ms};

/// What Raspberry Pi gives to a Pico that is a plain serial port.
const IDENTITY: UsbVidPid = UsbVidPid(0x2e8a, 0x000a);
/// Windows fails to set up this chip's USB with shorter ones, unless it is polled at once.
const CONTROL_PACKET_BYTES: u8 = 64;
/// A host that takes nothing for this long has closed the port, and the reply is dropped.
const WRITE_PATIENCE_MS: u32 = 1000;

/// What has come from the host. While it is full, the host waits, so nothing is ever lost.
pub static RING: serial::Ring = serial::Ring::new();

/// The board, as a serial port.
pub struct UsbBoard {
    device: UsbDevice<'static, UsbBus>,
    port: SerialPort<'static, UsbBus>,
    timer: Timer,
    /// The ring filled up, so the port may hold bytes for which no interrupt will come.
    has_more: bool,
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
        Self { device: builder.build(), port, timer, has_more: false }
    }
}

impl serial::Receiver for UsbBoard {
    fn read(&mut self) -> Option<u8> {
        let mut byte = [0];
        (self.port.read(&mut byte).ok()? == 1).then_some(byte[0])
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
            rest = &rest[self.port.write(rest).unwrap_or(0)..];
            self.device.poll(&mut [&mut self.port]);
            if now_ms(self.timer).wrapping_sub(began_ms) > WRITE_PATIENCE_MS {
                return Err(fmt::Error);
            }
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
        self.device.poll(&mut [&mut self.port]);
        self.has_more = false;
        RING.fill(self);
    }

    fn sleep_if(&mut self, still_idle: impl FnOnce() -> bool) {
        cortex_m::interrupt::free(|_| {
            if !self.has_more && still_idle() {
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
