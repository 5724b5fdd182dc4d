	.include "memory.s"
	.thumb
	.thumb_func
_start:	ldr r0, =top
	mov sp, r0
	ldr r0, =report
	bl drive
	mov r0, #1
	ldr r1, =report
	ldr r2, =top - report
	mov r7, #4	/* write */
	svc 0
	mov r0, #0
	mov r7, #1	/* exit */
	svc 0
	.thumb_func
abort:	udf #0
