/* Stands in for FreeRTOS: just enough to link the example. */
static inline void vTaskDelay(int ticks) { (void)ticks; }
static inline void vTaskDelete(void *task) { (void)task; }
#define xTaskCreate(body, name, stack, argument, priority, handle) body(argument)
