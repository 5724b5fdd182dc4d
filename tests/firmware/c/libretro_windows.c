/* Loads the libretro core for Windows as RetroArch does, and runs it until it has drawn something. */
#include <stdio.h>
#include <windows.h>

#define CALL(name, argument) ((void (*)(void *))GetProcAddress(core, name))(argument)

static int yes(void) { return 1; }
static int no(void) { return 0; }

static void show(const unsigned short *pixels, unsigned width, unsigned height) {
    for (unsigned at = 1; pixels && at < width * height; at++) {
        if (pixels[at] != pixels[0]) {
            printf("a picture of %u by %u\n", width, height);
            exit(0);
        }
    }
}

int main(int count, char **arguments) {
    HMODULE core = LoadLibraryA(arguments[count - 1]);
    if (!core) return 1;
    CALL("retro_set_environment", yes);
    CALL("retro_set_video_refresh", show);
    CALL("retro_set_audio_sample_batch", no);
    CALL("retro_set_input_poll", no);
    CALL("retro_set_input_state", no);
    CALL("retro_init", NULL);
    CALL("retro_load_game", NULL);
    for (int frame = 0; frame < 60; frame++) CALL("retro_run", NULL);
    return 1;
}
