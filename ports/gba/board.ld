/* The stack, the search's state and its busiest code are in the fast RAM on the chip, less the
   BIOS's own 256 bytes at its top. The table and the game are in the slow RAM. */
MEMORY {
  ROM : ORIGIN = 0x08000000, LENGTH = 32M
  STACK : ORIGIN = 0x03000000, LENGTH = 5120
  FAST : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 32K - 256 - LENGTH(STACK)
  SLOW : ORIGIN = 0x02000000, LENGTH = 256K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);

ENTRY(header)
SECTIONS {
  .header : { KEEP(*(.header)) } > ROM
  /* By the engine's own names. The tests hold the speed, and so notice if one is lost. */
  .fast : ALIGN(4) {
    _fast_start = .;
    *(.fast)
    *(.text.*Board*update_neighbours* .text.*Board*6unmake17* .text.*advance_lanes* .text.*logits*)
    *(.text.*list_moves* .text.*Shortlist*insert* .text.*memclr4*)
    *(.text.*try_next_move*)
    . = ALIGN(4);
    _fast_end = .;
  } > FAST AT > ROM
  _fast_in_rom = LOADADDR(.fast);
  .text : { *(.text .text.*) } > ROM
  .rodata : ALIGN(4) { *(.rodata .rodata.*) } > ROM
  .slow (NOLOAD) : ALIGN(4) { _slow_start = .; *(.bss.slow) . = ALIGN(4); _slow_end = .; } > SLOW
  .bss (NOLOAD) : ALIGN(4) { _bss_start = .; *(.bss .bss.*) . = ALIGN(4); _bss_end = .; } > FAST
  .data : { *(.data .data.*) } > FAST
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.data) == 0, "the start-up code copies no data, so every static must start as zeros")
