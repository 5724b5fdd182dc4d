/* The board has 2 MiB of flash and 264 KiB of RAM, of which the port uses what the profile
   `small` allows. The stack is at the bottom of RAM, so that an overflow faults and does not
   damage the search. */
MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 256K - 256
  STACK : ORIGIN = 0x20000000, LENGTH = 14K
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 64K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
SECTIONS { .boot2 : { KEEP(*(.boot2)) } > BOOT2 }
INCLUDE link.x
