/* Stands in for FreeRTOS, whose task.h must follow it. */
