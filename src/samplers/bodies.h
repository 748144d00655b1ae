/* Every sampler's body. The CPU and the GPU both compile these, and rows.inc lists them. */
#ifndef SDRAW_SAMPLERS_BODIES_H
#define SDRAW_SAMPLERS_BODIES_H

#include "basic.h"
#include "binomial.h"
#include "choosing.h"
#include "closed_forms.h"
#include "gamma.h"
#include "gamma_family.h"
#include "geometric.h"
#include "hypergeometric.h"
#include "logseries.h"
#include "noncentral.h"
#include "permuted_index.h"
#include "poisson.h"
#include "truncated_normal.h"
#include "vonmises.h"
#include "weighted.h"

#endif
