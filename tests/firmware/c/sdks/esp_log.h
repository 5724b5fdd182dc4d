/* Stands in for ESP-IDF and its C library: just enough to link the example. */
#include <stdint.h>

static inline uint32_t esp_log_timestamp(void) { return 0; }
static inline void ESP_LOGI(const char *tag, const char *format, ...) { (void)tag, (void)format; }

#ifdef __cplusplus
extern "C"
#endif
void abort(void) {
    for (;;) {
    }
}
