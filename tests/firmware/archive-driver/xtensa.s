	.include "memory.s"
	.literal_position
_start:	movi a1, top
	movi a6, report
	movi a4, drive
	.byte 0xd0, 4, 0	/* callx4 a4, which this assembler lacks */
	movi a6, 1
	movi a3, report
	sub a4, a1, a3
	movi a2, 13	/* write */
	syscall
	movi a6, 0
	movi a2, 118	/* exit */
	syscall
	.balign 4
abort:	ill
