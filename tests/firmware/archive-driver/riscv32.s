	.option norelax
	.include "memory.s"
_start:	la sp, top
	la a0, report
	call drive
	li a0, 1
	la a1, report
	sub a2, sp, a1
	li a7, 64	/* write */
	ecall
	li a0, 0
	li a7, 93	/* exit */
	ecall
abort:	unimp
