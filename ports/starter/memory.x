MEMORY {
  BOOT2 : ORIGIN = 0x10000000, LENGTH = 256
  FLASH : ORIGIN = 0x10000100, LENGTH = 2M - 256
  /* Below the statics, so that an overflow faults and does not damage the search. */
  STACK : ORIGIN = 0x20000000, LENGTH = 16K
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 256K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
SECTIONS { .boot2 : { KEEP(*(.boot2)) } > BOOT2 }
