/* The stack, the search's state and its busiest code are in the fast RAM on the chip, less the
   BIOS's own 256 bytes at its top. The next busiest code is in the video memory that the picture
   leaves free, which is twice as fast as the cartridge. The table and the game are in the slow RAM. */
MEMORY {
  ROM : ORIGIN = 0x08000000, LENGTH = 32M
  STACK : ORIGIN = 0x03000000, LENGTH = 5120
  FAST : ORIGIN = ORIGIN(STACK) + LENGTH(STACK), LENGTH = 32K - 256 - LENGTH(STACK)
  VIDEO : ORIGIN = 0x06000000 + 240 * 160 * 2, LENGTH = 96K - 240 * 160 * 2
  SLOW : ORIGIN = 0x02000000, LENGTH = 256K
}
_stack_end = ORIGIN(STACK);
_stack_start = ORIGIN(STACK) + LENGTH(STACK);

ENTRY(header)
SECTIONS {
  .header : { KEEP(*(.header)) } > ROM
  /* By the engine's own names, in which a number is the length of the word after it. [!C] leaves out
     closures, whose names hold their callers'. The tests hold the speed, and so notice if one is lost. */
  .fast : ALIGN(4) {
    _fast_start = .;
    *(.fast)
    *(.text.*Board*update_around* .text.*Board*4make* .text.*Board*6unmake* .text.*advance_lanes* .text.*logits*)
    *(.text._[RZ]N[!C]*list_moves* .text.*Shortlist*insert* .text.*memclr*)
    *(.text.*Board*stops* .text._[RZ][IN][!C]*Iterator8try_fold* .text.*Search*6finish* .text.*Table5store*)
    . = ALIGN(4);
    _fast_end = .;
  } > FAST AT > ROM
  _fast_in_rom = LOADADDR(.fast);
  .video : ALIGN(4) {
    _video_start = .;
    *(.text.*Board*work_out* .text.*is_left_out* .text.*for_each_block* .text.*for_each_candidate*)
    *(.text.*enter_attack* .text.*PrincipalVariations6extend* .text.*Workspace*5reset* .text.*3mem6memcpy*)
    *(.text.*list_fours* .text.*try_next_forcing* .text.*reverse_futility*)
    /* The busiest goes last, where the screen's own reads never hold it up. */
    *(.text.*try_next_move* .text.*Engine*step_search* .text.*Workspace*step_narrow*)
    *(.rodata.*LOWEST_PLACE* .rodata.*PAIR_OF*)
    . = ALIGN(4);
    _video_end = .;
  } > VIDEO AT > ROM
  _video_in_rom = LOADADDR(.video);
  .text : { *(.text .text.*) } > ROM
  .rodata : ALIGN(4) { *(.rodata .rodata.*) } > ROM
  .slow (NOLOAD) : ALIGN(4) { _slow_start = .; *(.bss.slow) . = ALIGN(4); _slow_end = .; } > SLOW
  .bss (NOLOAD) : ALIGN(4) { _bss_start = .; *(.bss .bss.*) . = ALIGN(4); _bss_end = .; } > FAST
  .data : { *(.data .data.*) } > FAST
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
ASSERT(SIZEOF(.data) == 0, "the start-up code copies no data, so every static must start as zeros")
ASSERT(SIZEOF(.fast) > 8K && SIZEOF(.video) > 12K, "this compiler names functions otherwise, so the busiest code would run from the slow cartridge: mend the patterns in gba/board.ld")
