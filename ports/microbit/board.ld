/* The chip has 256 KiB of flash, of which the port may use half. The stack is at the bottom of
   the 16 KiB of RAM, so that an overflow faults and does not damage the search. */
MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 128K
  STACK : ORIGIN = 0x20000000, LENGTH = 3808
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 16K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
INCLUDE link.x
