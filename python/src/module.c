/* samedraw._core: the library's calls, for the Python package. Like the library it is one unit,
 * and each part uses only those above it. python/samedraw/_core.pyi describes what it exports.
 *
 * A state changes only while the GIL is held, which is what keeps threads off each other's
 * counters. host.c lets the library do the long work in between without it. */
#include <Python.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* One build must run on every Python from 3.11 on. Later headers make these macros take no
 * reference, which 3.11 needs; and no argument format may have a #, which they also change. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED
#undef Py_RETURN_RICHCOMPARE

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/arrayobject.h>
#include <numpy/random/bitgen.h>

#include <samedraw/replay.h>
#include <samedraw/samedraw.h>
#ifdef SAMEDRAW_CUDA
#include <samedraw/cuda.h>
#endif
#ifdef SAMEDRAW_JAX
#include <inttypes.h>
#include <stdio.h>
#include <xla/ffi/api/c_api.h>
#endif

#ifdef _MSC_VER
#define THREAD_LOCAL __declspec(thread)
#else
#define THREAD_LOCAL _Thread_local
#endif

/* Python's type slots and NumPy's table hold functions as void pointers. */
#pragma GCC diagnostic ignored "-Wpedantic"

/* What the package hands over: see configure() and set_hook(). */
static struct {
    PyObject *kinds;          /* name -> sdraw_kind */
    PyObject *types;          /* a common spelling of a dtype -> its name's sdraw_type */
    PyObject *general_sample; /* for the calls that sample.c does not take */
    PyObject *current_scope;
    PyObject *hook; /* or NULL */
} package;

// clang-format off
// NOLINTBEGIN(bugprone-suspicious-include)
#include "errors.c"
#include "values.c"
#include "guards.c"
#include "sharing.c"
#include "source.c"
#include "journal.c"
#include "host.c"
#include "request.c"
#include "operands.c"
#include "sequences.c"
#include "tracing.c"
#include "one_value.c"
#include "sample.c"
#include "reader.c"
#include "cuda.c"
#include "endless.c"
#include "seeds.c"
#include "arrow.c"
#include "columns.c"
#include "children.c"
#include "shuffle.c"
#include "plain_shuffles.c"
#include "tokens.c"
#include "bit_generator.c"
#include "covariance.c"
#include "elementary.c"
#include "quantiles.c"
#include "replay.c"
#include "dlpack.c"
#include "settings.c"
#include "numba.c"
#ifdef SAMEDRAW_JAX
#include "xla_operations.c"
#include "xla_handler.c"
#include "xla_keys.c"
#endif
// NOLINTEND(bugprone-suspicious-include)
// clang-format on

#define FAST_CALL(function) (PyCFunction)(void (*)(void))(function), METH_FASTCALL

static PyMethodDef source_methods[] = {
    {"_sample", FAST_CALL(source_sample), NULL},
    {"_fill", source_fill, METH_VARARGS, NULL},
    {"_check", source_check, METH_VARARGS, NULL},
    {"_draw", source_draw, METH_VARARGS, NULL},
    {"_plan", source_plan, METH_VARARGS, NULL},
    {"_default_type", source_default_type, METH_O, NULL},
    {"_calls", source_calls, METH_O, NULL},
    {"_resolve", source_resolve, METH_NOARGS, NULL},
    {"_as_placeholder", source_make_placeholder, METH_NOARGS, NULL},
    {"_get", source_get, METH_NOARGS, NULL},
    {"_seed", source_seed, METH_VARARGS, NULL},
    {"_assign", source_assign, METH_VARARGS, NULL},
    {"_text", source_text, METH_NOARGS, NULL},
    {"_parse", source_parse, METH_O, NULL},
    {"_advance", source_advance, METH_O, NULL},
    {"_reserve", source_reserve, METH_O, NULL},
    {"_split", source_split, METH_O, NULL},
    {"_fork", source_fork, METH_O, NULL},
    {"_derive", source_derive, METH_VARARGS, NULL},
    {"_shuffle", source_shuffle, METH_O, NULL},
    {"_shuffle_rows", source_shuffle_rows, METH_O, NULL},
    {"_permutation", source_permutation, METH_VARARGS, NULL},
    {"_try_shuffle", FAST_CALL(source_try_shuffle), NULL},
    {"_try_permutation", FAST_CALL(source_try_permutation), NULL},
    {"_try_permuted", FAST_CALL(source_try_permuted), NULL},
    {"_distinct", source_distinct, METH_VARARGS, NULL},
    {NULL, NULL, 0, NULL}};

static PyType_Slot source_slots[] = {{Py_tp_new, source_new},
                                     {Py_tp_dealloc, source_dealloc},
                                     {Py_tp_methods, source_methods},
                                     {Py_tp_getset, source_attributes},
                                     {0, NULL}};

static PyType_Spec source_spec = {"samedraw._core.Source", sizeof(source), 0,
                                  Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, source_slots};

static PyMethodDef functions[] = {{"configure", configure, METH_VARARGS, NULL},
                                  {"set_hook", set_hook, METH_O, NULL},
                                  {"watch", watch, METH_VARARGS, NULL},
                                  {"unwatch", unwatch, METH_NOARGS, NULL},
                                  {"tracer_for", tracer_for, METH_O, NULL},
                                  {"catalog", catalog, METH_NOARGS, NULL},
                                  {"find", find, METH_VARARGS, NULL},
                                  {"settings", settings, METH_NOARGS, NULL},
                                  {"set_threads", set_threads, METH_VARARGS, NULL},
                                  {"engines", engines, METH_NOARGS, NULL},
                                  {"whole", whole, METH_VARARGS, NULL},
                                  {"commit", commit, METH_NOARGS, NULL},
                                  {"aside", aside, METH_VARARGS, NULL},
                                  {"parse_chains", parse_chains, METH_O, NULL},
                                  {"seed_chains", seed_chains, METH_VARARGS, NULL},
                                  {"arrow_schema", arrow_schema, METH_O, NULL},
                                  {"arrow_array", arrow_array, METH_O, NULL},
                                  {"arrow_next", arrow_next, METH_O, NULL},
                                  {"pack_ids", pack_ids, METH_O, NULL},
                                  {"pack_names", pack_names, METH_O, NULL},
                                  {"pack_padded_names", pack_padded_names, METH_O, NULL},
                                  {"key_fold_in", key_fold_in, METH_VARARGS, NULL},
                                  {"key_split", key_split, METH_VARARGS, NULL},
                                  {"pcg32_seed", pcg32_seed, METH_VARARGS, NULL},
                                  {"pcg32_stream", pcg32_stream, METH_VARARGS, NULL},
                                  {"pcg32_child_seed", pcg32_child_seed, METH_VARARGS, NULL},
                                  {"pcg32_purpose", pcg32_purpose, METH_VARARGS, NULL},
                                  {"elementary", elementary, METH_VARARGS, NULL},
                                  {"apply", FAST_CALL(apply), NULL},
                                  {"apply_power", FAST_CALL(apply_power), NULL},
                                  {"array_of_numbers", array_of_numbers, METH_O, NULL},
                                  {"array_of_items", array_of_items, METH_O, NULL},
                                  {"powers", powers, METH_VARARGS, NULL},
                                  {"quantiles", quantiles, METH_VARARGS, NULL},
                                  {"one_quantile", one_quantile, METH_VARARGS, NULL},
                                  {"quantiles_on_device", quantiles_on_device, METH_VARARGS, NULL},
                                  {"cholesky", cholesky, METH_O, NULL},
                                  {"semidefinite_part", semidefinite_part, METH_VARARGS, NULL},
                                  {"sample_logits", sample_logits, METH_VARARGS, NULL},
                                  {"row_status_message", row_status_message, METH_O, NULL},
                                  {"replay_seed", replay_seed, METH_VARARGS, NULL},
                                  {"replay_load", replay_load, METH_VARARGS, NULL},
                                  {"replay_parse", replay_parse, METH_O, NULL},
                                  {"replay_text", replay_text, METH_O, NULL},
                                  {"replay_card", replay_card, METH_VARARGS, NULL},
                                  {"replay_reals", replay_reals, METH_VARARGS, NULL},
                                  {"replay_integers", replay_integers, METH_VARARGS, NULL},
                                  {"replay_permutation", replay_permutation, METH_VARARGS, NULL},
                                  {"replay_choice", replay_choice, METH_VARARGS, NULL},
                                  {"view_of_capsule", view_of_capsule, METH_O, NULL},
                                  {"check_pvals", check_pvals, METH_VARARGS, NULL},
                                  {"numba_enter", numba_enter, METH_O, NULL},
                                  {"numba_error", numba_error, METH_VARARGS, NULL},
                                  {"numba_interface", numba_interface, METH_NOARGS, NULL},
#ifdef SAMEDRAW_JAX
                                  {"xla_handler", xla_handler, METH_NOARGS, NULL},
                                  {"xla_key_handler", xla_key_handler, METH_NOARGS, NULL},
                                  {"raise_report", raise_report, METH_O, NULL},
#endif
                                  {NULL, NULL, 0, NULL}};

static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "samedraw._core", .m_size = -1,
                                 .m_methods = functions};

/* The reference that this returns is never given up. */
static PyTypeObject *add_type(PyObject *module, PyType_Spec *spec) {
    PyTypeObject *type = (PyTypeObject *)PyType_FromSpec(spec);
    return type && PyModule_AddType(module, type) == 0 ? type : NULL;
}

PyMODINIT_FUNC PyInit__core(void) {
    import_array();
    PyObject *module = PyModule_Create(&definition);
    source_type = module ? add_type(module, &source_spec) : NULL;
    reader_type = source_type ? add_type(module, &reader_spec) : NULL;
    bits_type = reader_type ? add_type(module, &bits_spec) : NULL;
    if (!bits_type || !add_type(module, &endless_spec) ||
        PyModule_AddStringConstant(module, "version", sdraw_version()) < 0 ||
        PyModule_AddIntConstant(module, "HAS_CUDA", HAS_CUDA) < 0 ||
        PyModule_AddIntMacro(module, TRUSTED_DIGITS_OF_F64) < 0 ||
        PyModule_AddIntConstant(module, "MAX_THREADS", SDRAW_MAX_THREADS) < 0) {
        Py_CLEAR(module);
    }
    return module;
}
