MEMORY {
  FLASH : ORIGIN = 0, LENGTH = 128K
  STACK : ORIGIN = 0x20000000, LENGTH = 4K
  RAM : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 16K - LENGTH(STACK)
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);

ENTRY(reset)
SECTIONS {
  .text : { LONG(_stack_start) LONG(reset | 1) *(.text .text.*) } > FLASH
  .rodata : { *(.rodata .rodata.*) } > FLASH
  .bss (NOLOAD) : { *(.bss .bss.*) } > RAM
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
