/* What each start prints: the report, and then the stack, which is zeros as far as it was not used. */
	.bss
	.balign 16
report:	.space 32768
	.space 8192
top:
	.text
	.global _start, abort
	.balign 4
