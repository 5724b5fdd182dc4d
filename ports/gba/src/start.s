@ The cartridge's header, and the code that readies memory and the cartridge for `main`.

    .equ KEYS, 0x04000130
    .equ KEY_L, 1 << 9
    .equ WAIT_STATES, 0x04000204
    @ Both give the save memory the 8 waits that it needs.
    .equ POWER_ON_TIMING, 0x0003
    .equ QUICK_TIMING, 0x4317
    .equ TRIAL_BYTES, 64 << 10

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

    @ Emulators and flash cartridges look for this, to learn what save memory the game has.
    .ascii "SRAM_V113\0\0\0"

start:
    ldr sp, =_stack_start
    ldr r0, =_bss_start
    ldr r1, =_bss_end
    bl clear
    ldr r0, =_slow_start
    ldr r1, =_slow_end
    bl clear
    ldr r0, =_fast_start
    ldr r1, =_fast_end
    ldr r2, =_fast_in_rom
    bl copy
    ldr r0, =_video_start
    ldr r1, =_video_end
    ldr r2, =_video_in_rom
    bl copy
    ldr r0, =choose_timing
    mov lr, pc
    bx r0
    ldr r0, =main
    bx r0

@ Zeroes the words from r0 up to r1.
clear:
    mov r2, #0
1:  cmp r0, r1
    strlo r2, [r0], #4
    blo 1b
    bx lr

@ Fills the words from r0 up to r1 with those at r2.
copy:
    cmp r0, r1
    ldrlo r3, [r2], #4
    strlo r3, [r0], #4
    blo copy
    bx lr

    .ltorg

@ Some flash cartridges, such as the SuperCard, give wrong data at the quick timing. So this runs
@ from RAM, and keeps that timing only if the ROM reads the same under it. Holding L skips the trial.
    .section .fast, "ax"
choose_timing:
    mov r11, lr
    ldr r8, =WAIT_STATES
    mov r9, #POWER_ON_TIMING
    strh r9, [r8]
    ldr r0, =KEYS
    ldrh r0, [r0]
    tst r0, #KEY_L
    bxeq r11
    bl hash_rom
    mov r10, r0
    ldr r0, =QUICK_TIMING
    strh r0, [r8]
    bl hash_rom
    cmp r0, r10
    strhne r9, [r8]
    bx r11

@ Hashes the start of the ROM into r0. It reads in bursts, so that both kinds of access are tried.
hash_rom:
    mov r0, #0
    ldr r1, =header
    add r2, r1, #TRIAL_BYTES
1:  ldmia r1!, {{r3-r6}}
    .irp word, r3, r4, r5, r6
    add r0, \word, r0, ror #5
    .endr
    cmp r1, r2
    blo 1b
    bx lr

    .ltorg
