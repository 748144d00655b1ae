/* What wasm.ts needs of any module, for the one behind "samedraw/replay". */
#include <samedraw/replay.h>

/* Its only struct. */
__attribute__((export_name("size_of"))) size_t size_of(int which) {
    (void)which;
    return sizeof(sdraw_replay);
}

/* A replay's errors have only a message. */
__attribute__((export_name("parameter_at_fault"))) const char *parameter_at_fault(void) {
    return NULL;
}
