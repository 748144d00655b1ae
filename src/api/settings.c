/* The settings of the process, and the host of a thread. */
#include "../system/settings.h"
#include "../system/errors.h"
#include "../system/host.h"
#include "../system/isa.h"

sdraw_status sdraw_get_settings(sdraw_settings *out) {
    REQUIRE(out);
    TRY(check_settings());
    out->isa = cpu_kernels()->isa;
    out->threads = thread_limit();
    return SDRAW_OK;
}

sdraw_status sdraw_set_isa(const char *isa) {
    const isa_kernels *found;
    TRY(find_kernels(isa, "the instruction set", &found));
    atomic_store(&chosen_kernels, found);
    return note_settings();
}

sdraw_status sdraw_get_aes(const char **out) {
    REQUIRE(out);
    TRY(check_settings());
    *out = aes_names[cpu_kernels() == &sdraw_kernels_portable ? AES_BY_TABLES : aes_in_use()];
    return SDRAW_OK;
}

sdraw_status sdraw_set_aes(const char *name) {
    int found;
    TRY(find_aes(name, "the kind of AES", &found));
    atomic_store(&sdraw_chosen_aes, found);
    return note_settings();
}

sdraw_status sdraw_set_threads(int threads) {
    if (threads < 0 || threads > SDRAW_MAX_THREADS) {
        return FAIL(SDRAW_ERROR_ARGUMENT, "threads must be from 0 to %d, not %d", SDRAW_MAX_THREADS,
                    threads);
    }
    atomic_store(&chosen_threads, threads);
    return note_settings();
}

const sdraw_host *sdraw_set_host(const sdraw_host *host) {
    const sdraw_host *before = this_host;
    this_host = host;
    return before;
}
