/* `samedraw quantile`. It has no state, and its lists are in memory, so its values are too. */
#include "quantiles.h"

sdraw_status plan_quantiles(const request *r, parameters *p, values *v) {
    if (!r->given[OPTION_U]) {
        return REFUSE("quantile needs --u");
    }
    TRY(load_parameters(r, p));
    TRY(load_list(r, (list_syntax){.name = "u"}, r->given[OPTION_U], &p->shares));
    if (p->shares.shape[0] > 1) {
        return REFUSE("--u has %" PRIu64 " rows of %" PRIu64
                      " numbers, but must be one row or one column",
                      p->shares.shape[0], p->shares.shape[1]);
    }
    const uint64_t *given = &p->shares.shape[1];
    v->stop = *given == 1 && p->shape[1] > 1 ? p->shape[1] : *given;
    if (!hold_in_memory(sdraw_quantile_type(r->kind), v->stop, v)) {
        return OUT_OF_MEMORY();
    }
    const sdraw_param u = sdraw_array(p->shares.type, p->shares.items, 1, given);
    return sdraw_quantiles(&p->distribution, &u, 1, &v->stop, v->memory);
}
