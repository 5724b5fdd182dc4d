/* The stack and the search are in the fast RAM on the chip, less the BIOS's own 256 bytes at its
   top. The table is in the slow RAM. */
MEMORY {
  ROM : ORIGIN = 0x08000000, LENGTH = 32M
  STACK : ORIGIN = 0x03000000, LENGTH = 12K
  FAST : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 32K - 256 - LENGTH(STACK)
  SLOW : ORIGIN = 0x02000000, LENGTH = 256K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);

ENTRY(header)
SECTIONS {
  .text : { KEEP(*(.header)) *(.text .text.*) } > ROM
  .rodata : ALIGN(4) { *(.rodata .rodata.*) } > ROM
  .fast : ALIGN(4) { _fast_start = .; *(.fast) . = ALIGN(4); _fast_end = .; } > FAST AT > ROM
  _fast_in_rom = LOADADDR(.fast);
  .slow (NOLOAD) : ALIGN(4) { _slow_start = .; *(.bss.slow) . = ALIGN(4); _slow_end = .; } > SLOW
  .bss (NOLOAD) : ALIGN(4) { _bss_start = .; *(.bss .bss.*) . = ALIGN(4); _bss_end = .; } > FAST
  .data : { *(.data .data.*) } > FAST
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.data) == 0, "the start-up code copies no data, so every static must start as zeros")
