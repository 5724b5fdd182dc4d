/* The RAM of an STM32F100RB, and the flash of an STM32F103C8. The stack is at the bottom of RAM, so
   that an overflow faults and does not damage the search. */
MEMORY {
  FLASH : ORIGIN = 0x08000000, LENGTH = 64K
  STACK : ORIGIN = 0x20000000, LENGTH = 1824
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 8K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);
INCLUDE link.x
