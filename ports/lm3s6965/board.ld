/* The stack is at the bottom of RAM, so that an overflow faults and does not damage the search. */
MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 256K
  STACK : ORIGIN = 0x20000000, LENGTH = 14K
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 64K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
INCLUDE link.x
