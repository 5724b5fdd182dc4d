@ The cartridge's header, and the code that readies memory for `main`.

    .section .header, "ax"
    .arm
    .global header
header:
    b start
    .space 156              @ Nintendo's logo, which gbafix fills in
    .ascii "STACKSTONE\0\0"
    .ascii "ZSTE00"         @ the game's code and the maker's
    .byte 0x96
    .space 10
    .byte 0xac              @ the checksum, from the title to here
    .space 2

start:
    ldr sp, =_stack_start
    ldr r0, =_bss_start
    ldr r1, =_bss_end
    bl clear
    ldr r0, =_slow_start
    ldr r1, =_slow_end
    bl clear
    ldr r0, =main
    bx r0

@ Zeroes the words from r0 up to r1.
clear:
    mov r2, #0
1:  cmp r0, r1
    strlo r2, [r0], #4
    blo 1b
    bx lr

    .ltorg
    .thumb
