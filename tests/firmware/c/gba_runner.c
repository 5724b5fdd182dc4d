/* Runs a ROM in mGBA with no display. It takes one command a line, and ends each answer with a
 * line "ok".
 *
 *   keys MASK FRAMES         hold those keys for that many frames
 *   log                      run to the ROM's next log line; print it
 *   count                    as log, an instruction at a time; then print how many ran
 *   slow INSTRUCTIONS        run that many from a cartridge that misreads at a quick timing
 *   reset                    turn the console off and on
 *   timing                   print the register of wait states
 *   fill ADDRESS BYTES VALUE
 *   dump ADDRESS BYTES FILE
 *   screen FILE              save the screen as a PPM
 */
#include <mgba/flags.h>

#include <mgba-util/vfs.h>
#include <mgba/core/core.h>
#include <mgba/core/log.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 240, HEIGHT = 160, ROM = 0x08000000, WAIT_STATES = 0x04000204, ROM_WAITS = 0x1c };

static color_t pixels[WIDTH * HEIGHT];
static int logged;

static void on_log(struct mLogger *logger, int category, enum mLogLevel level, const char *format,
                   va_list arguments) {
    (void)logger;
    if (strcmp(mLogCategoryId(category), "gba.debug") == 0) {
        vprintf(format, arguments);
        putchar('\n');
        logged = 1;
    } else if (level & (mLOG_FATAL | mLOG_ERROR | mLOG_GAME_ERROR)) {
        /* A bad address or opcode, which a console would pass over in silence. */
        vfprintf(stderr, format, arguments);
        exit(1);
    }
}

static FILE *create(const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        perror(path);
        exit(1);
    }
    return file;
}

static void save_screen(const char *path) {
    FILE *file = create(path);
    fprintf(file, "P6\n%d %d\n255\n", WIDTH, HEIGHT);
    for (int at = 0; at < WIDTH * HEIGHT; at++) {
        fwrite(&pixels[at], 3, 1, file);
    }
    fclose(file);
}

/* Turns one bit in every 4 KiB of the ROM's code, or turns it back. */
static void misread(struct mCore *core) {
    for (uint32_t at = ROM + 0x1000; at < ROM + 0x10000; at += 0x1000) {
        core->rawWrite16(core, at, -1, core->rawRead16(core, at, -1) ^ 0x100);
    }
}

static void run_from_slow_cartridge(struct mCore *core, unsigned instructions) {
    for (int was_quick = 0; instructions--; core->step(core)) {
        int is_quick = (core->busRead16(core, WAIT_STATES) & ROM_WAITS) != 0;
        if (is_quick != was_quick) {
            misread(core);
        }
        was_quick = is_quick;
    }
}

static void obey(struct mCore *core, const char *line) {
    unsigned first, count, value;
    char path[4096];
    logged = 0;
    if (sscanf(line, "keys %u %u", &value, &count) == 2) {
        core->setKeys(core, value);
        while (count--) {
            core->runFrame(core);
        }
    } else if (strcmp(line, "log\n") == 0) {
        while (!logged) {
            core->runFrame(core);
        }
    } else if (strcmp(line, "count\n") == 0) {
        unsigned long long instructions = 0;
        for (; !logged; instructions++) {
            core->step(core);
        }
        printf("instructions=%llu\n", instructions);
    } else if (sscanf(line, "slow %u", &count) == 1) {
        run_from_slow_cartridge(core, count);
    } else if (strcmp(line, "reset\n") == 0) {
        core->reset(core);
        memset(pixels, 0, sizeof pixels);
    } else if (strcmp(line, "timing\n") == 0) {
        printf("%04x\n", core->busRead16(core, WAIT_STATES));
    } else if (sscanf(line, "fill %u %u %u", &first, &count, &value) == 3) {
        while (count--) {
            core->busWrite8(core, first++, (uint8_t)value);
        }
    } else if (sscanf(line, "dump %u %u %4095[^\n]", &first, &count, path) == 3) {
        FILE *file = create(path);
        while (count--) {
            fputc((int)core->busRead8(core, first++), file);
        }
        fclose(file);
    } else if (sscanf(line, "screen %4095[^\n]", path) == 1) {
        save_screen(path);
    } else {
        fprintf(stderr, "unknown command: %s", line);
        exit(1);
    }
}

int main(int count, char **arguments) {
    static struct mLogger logger = {.log = on_log};
    mLogSetDefaultLogger(&logger);
    struct mCore *core = count == 2 ? mCoreFind(arguments[1]) : NULL;
    if (!core || !core->init(core)) {
        fputs("usage: gba_runner ROM\n", stderr);
        return 1;
    }
    mCoreInitConfig(core, NULL);
    core->setVideoBuffer(core, pixels, WIDTH);
    if (!mCoreLoadFile(core, arguments[1])) {
        fputs("the ROM did not load\n", stderr);
        return 1;
    }
    core->loadSave(core, VFileMemChunk(NULL, 0));
    core->reset(core);
    for (char line[4200]; fgets(line, sizeof line, stdin);) {
        obey(core, line);
        puts("ok");
        fflush(stdout);
    }
    return 0;
}
