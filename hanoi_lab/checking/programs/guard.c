/* Compiled beside a learner's program, which -finstrument-functions makes report each call. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#define UNWATCHED __attribute__((no_instrument_function))

static int depth;

/* A crash has many causes. Counting the calls shows when it is endless recursion. */
UNWATCHED void __cyg_profile_func_enter(void *function, void *caller) {
    if (++depth > 5000) {
        fputs("\nStackOverflowError\n", stderr);
        exit(1);
    }
}

UNWATCHED void __cyg_profile_func_exit(void *function, void *caller) { depth--; }

/* A pause between moves is skipped, as it is in Python, and so is system("pause") or system("cls"). */
#ifndef _WIN32
UNWATCHED __attribute__((weak)) unsigned sleep(unsigned seconds) { return 0; }
UNWATCHED __attribute__((weak)) int usleep(unsigned microseconds) { return 0; }
UNWATCHED __attribute__((weak)) int system(const char *command) { return 0; }
#endif

#ifdef __cplusplus
}
#endif
