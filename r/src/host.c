/* R as the library's host: calls back into the package, errors, and interrupts. */
#include <dlfcn.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdio.h>

#include <R_ext/Utils.h>

#include "binding.h"

static SEXP namespace;

SEXP package_value(SEXP symbol) {
    return Rf_eval(symbol, namespace);
}

SEXP call_package(const char *function, int count, ...) {
    SEXP call = PROTECT(Rf_lang1(package_value(Rf_install(function))));
    va_list arguments;
    va_start(arguments, count);
    for (SEXP last = call; count-- > 0; last = CDR(last)) {
        SETCDR(last, Rf_list1(Rf_lang2(R_QuoteSymbol, va_arg(arguments, SEXP))));
    }
    va_end(arguments);
    SEXP value = Rf_eval(call, R_BaseEnv);
    UNPROTECT(1);
    return value;
}

/* ---- Interrupts ----
 * R answers an interrupt or a time limit with a jump, which must not pass over the library's
 * frames. So the jump is caught, the library is told to stop, and then the jump goes on. */

static SEXP caught_jump;

static SEXP look_for_interrupt(void *unused) {
    (void)unused;
    R_CheckUserInterrupt();
    return R_NilValue;
}

static void catch_jump(void *target, Rboolean is_jumping) {
    if (is_jumping) {
        longjmp(*(jmp_buf *)target, 1);
    }
}

static bool interrupted(void) {
    jmp_buf target;
    if (setjmp(target)) {
        return true;
    }
    R_UnwindProtect(look_for_interrupt, NULL, catch_jump, &target, caught_jump);
    return false;
}

/* R keeps pointers to our finalizers and our generator after it has unloaded the library, and calls
 * them. So the library holds itself open for the life of the process. */
SEXP call_become_host(SEXP package, SEXP library_path) {
    static const sdraw_host host = {.interrupted = interrupted};
    (void)dlopen(string_of(library_path, "the library's path"), RTLD_LAZY);
    R_PreserveObject(namespace = package);
    R_PreserveObject(caught_jump = R_MakeUnwindCont());
    (void)sdraw_set_host(&host);
    return R_NilValue;
}

/* ---- Errors, which R/errors.R makes into conditions ---- */

void refuse(const char *argument, const char *format, ...) {
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    SEXP message = PROTECT(Rf_mkString(text));
    if (argument) {
        call_package("refuse_argument", 2, PROTECT(Rf_mkString(argument)), message);
    }
    call_package("refuse", 1, message);
    Rf_error("%s", text);
}

static const char *name_in_catalog(const sdraw_kind_info *info, int place) {
    return place < info->param_count ? info->params[place].name : info->table;
}

/* Where the parameter comes among the sampler's, from 1. Its table is the last. */
static int place_of(const char *parameter, const sdraw_kind_info *info) {
    for (int k = 0; info && k < info->param_count + (info->table != NULL); k++) {
        if (strcmp(parameter, name_in_catalog(info, k)) == 0) {
            return k + 1;
        }
    }
    return NA_INTEGER;
}

static SEXP list_of_mention(const sdraw_mention *mention, const sdraw_kind_info *info) {
    const char *names[] = {"start", "length", "parameter", "place", "inner_axes", "index", ""};
    SEXP list = PROTECT(Rf_mkNamed(VECSXP, names));
    SET_VECTOR_ELT(list, 0, Rf_ScalarInteger((int)mention->start));
    SET_VECTOR_ELT(list, 1, Rf_ScalarInteger((int)mention->length));
    SET_VECTOR_ELT(list, 2, Rf_mkString(mention->parameter));
    SET_VECTOR_ELT(list, 3, Rf_ScalarInteger(place_of(mention->parameter, info)));
    SET_VECTOR_ELT(list, 4, Rf_ScalarInteger(mention->inner_axes));
    double *index = REAL(SET_VECTOR_ELT(list, 5, Rf_allocVector(REALSXP, mention->rank)));
    for (int axis = 0; axis < mention->rank; axis++) {
        index[axis] = (double)mention->element[axis] + 1;
    }
    UNPROTECT(1);
    return list;
}

void refuse_failure(sdraw_status status, const sdraw_kind_info *info, SEXP request) {
    if (status == SDRAW_ERROR_INTERRUPTED) {
        R_ContinueUnwind(caught_jump);
    }
    if (status == SDRAW_ERROR_INHERITED) {
        refuse(NULL, "%s. In R: sdraw_derive(NULL, epoch, item), or sdraw_set_seed()",
               sdraw_last_error());
    }
    const sdraw_error error = sdraw_last_error_fields();
    SEXP message = PROTECT(Rf_mkString(error.message));
    SEXP prefix = PROTECT(Rf_ScalarInteger(error.sampler ? (int)strlen(error.sampler) + 2 : 0));
    SEXP mentions = PROTECT(Rf_allocVector(VECSXP, error.mention_count));
    for (int i = 0; i < error.mention_count; i++) {
        SET_VECTOR_ELT(mentions, i, list_of_mention(&error.mentions[i], info));
    }
    call_package("refuse_failure", 4, message, prefix, mentions, request);
    Rf_error("%s", error.message);
}

void check(sdraw_status status) {
    if (status != SDRAW_OK) {
        refuse_failure(status, NULL, R_NilValue);
    }
}
