/* What keeps threads off each other's numbers where the GIL does not: in code that Numba compiled.
 */

/* Takes a counter from `now` to `next`, later or earlier, unless someone has drawn since. */
static bool moved_counter(uint64_t *counter, uint64_t now, uint64_t next) {
    return atomic_compare_exchange_strong((_Atomic uint64_t *)counter, &now, next);
}

/* A turn lasts for one value, or for the refill of a buffer, and never waits for the GIL. */
static void take_turn(atomic_bool *busy) {
    while (atomic_exchange_explicit(busy, true, memory_order_acquire)) {
        while (atomic_load_explicit(busy, memory_order_relaxed)) {
        }
    }
}

static void end_turn(atomic_bool *busy) {
    atomic_store_explicit(busy, false, memory_order_release);
}

/* Who may read an endless draw's buffer. One thread alone reads it with no lock. */
typedef struct readers {
    _Atomic uint64_t holder; /* the thread whose compiled call has it, or one of these two */
    atomic_bool busy;
} readers;

enum { NO_HOLDER, MANY_HOLDERS }; /* the second is for good, and they take turns */

typedef struct guarded_endless {
    readers readers;
    tie tie;
    sdraw_endless values;
} guarded_endless;

static uint64_t holder_of(const readers *r) {
    return atomic_load_explicit(&r->holder, memory_order_relaxed);
}

static void set_holder(readers *r, uint64_t holder) {
    atomic_store_explicit(&r->holder, holder, memory_order_relaxed);
}

static bool check_not_held(const readers *r) {
    const uint64_t holder = holder_of(r);
    return holder <= MANY_HOLDERS || holder == PyThread_get_thread_ident() ||
           fail(PyExc_RuntimeError,
                "a compiled function on another thread is reading this endless draw. Give each "
                "thread its own, from a state made by derive or split");
}

/* For Python, which then ends the turn. */
static bool begin_reading(readers *r) {
    if (!check_not_held(r)) {
        return false;
    }
    take_turn(&r->busy);
    return true;
}
