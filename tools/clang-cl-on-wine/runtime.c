/* What Microsoft's static runtime would link in, and Wine's lacks: the mark of a program that uses
 * floats, and the directory of its thread-local data (PE format, "The .tls Section"). */
// NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
int _fltused;
unsigned _tls_index;

/* The linker sorts these two around the compiler's own .tls$. */
__attribute__((section(".tls"), aligned(64))) char _tls_start = 0;
__attribute__((section(".tls$ZZZ"))) char _tls_end = 0;

const struct {
    const void *start, *end, *index, *callbacks;
    unsigned zeros, characteristics;
} _tls_used = {.start = &_tls_start, .end = &_tls_end, .index = &_tls_index};
// NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp)
