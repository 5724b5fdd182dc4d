/* The engine plays itself, and logs its moves. */
#include "esp_log.h"
#include "freertos/FreeRTOS.h"
#include "freertos/task.h"
#include "stackstone.h"

enum { LEVEL = 4, MAX_MS = 2000, NODES_A_STEP = 512, OWN_STACK_BYTES = 2048 };

static STACKSTONE_BUFFER(buffer, STACKSTONE_TINY_BYTES);
static stackstone *game;

static void play_a_move(void) {
    int column, row;
    stackstone_start(game, LEVEL, esp_log_timestamp(), 0, MAX_MS);
    const uint32_t began = esp_log_timestamp();
    while (stackstone_step(game, NODES_A_STEP, esp_log_timestamp() - began) == STACKSTONE_PENDING) {
        vTaskDelay(1); /* The idle task feeds the watchdog. */
    }
    stackstone_best_move(game, &column, &row);
    stackstone_play(game, column, row);
    ESP_LOGI("stackstone", "%c%d", 'a' + column, row + 1);
}

static void play(void *unused) {
    (void)unused;
    stackstone_init_tiny(&game, buffer, sizeof buffer);
    while (stackstone_result(game) == STACKSTONE_NONE) {
        play_a_move();
    }
    vTaskDelete(NULL);
}

#ifdef __cplusplus
extern "C"
#endif
void app_main(void) {
    /* The main task's stack is too small. */
    xTaskCreate(play, "stackstone", STACKSTONE_STACK_BYTES + OWN_STACK_BYTES, NULL, 1, NULL);
}
