/* Stands in for the Pico SDK: just enough to link the example. */
#include <stdint.h>

static inline void stdio_init_all(void) {}
static inline uint64_t get_absolute_time(void) { return 0; }
static inline uint32_t to_ms_since_boot(uint64_t us) { return (uint32_t)(us / 1000); }
