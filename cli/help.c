/* --help. What it says of samplers comes from the catalog. */
#include "commands.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Random numbers that are the same bits everywhere.\n"
    "\n"
    "  samedraw SAMPLER -n COUNT [parameters] [state] [output]\n"
    "  samedraw sample_logits --logits L     a language model's tokens\n"
    "  samedraw quantile SAMPLER --u U       the values below which the shares U lie\n"
    "  samedraw state [state]                the state as text\n"
    "  samedraw split -n COUNT [state]       child states, one a line\n"
    "  samedraw stream [state] [--layout L]  endless raw bytes for test batteries\n"
    "  samedraw replay ORIGINAL --seed S ... NumPy's, Python's, R's or PyTorch's numbers\n"
    "  samedraw info                         version, instruction set in use, threads\n"
    "  samedraw selftest                     checks every sampler; ends with a fingerprint\n"
    "  samedraw NAME --help                  a sampler's parameters, and an example\n"
    "\n"
    "Examples:\n"
    "  samedraw normal -n 5 --engine ars --seed 42\n"
    "  samedraw normal -n 1e8 --engine ars --seed 42 -o normal.npy\n"
    "  samedraw integers -n 10 --low 1 --high 7 --engine ars --seed 42\n"
    "  samedraw gamma -n 1e12 --shape 2 --slice 999999999997: --engine ars --seed 42\n"
    "  samedraw state --engine ars --seed 42 -o run.state\n"
    "  samedraw uniform -n 3 --state-file run.state\n"
    "\n"
    "Parameters are --name VALUE. A list is 1,2,3, rows are '1,2;3,4', and @FILE reads either.\n"
    "\n"
    "State (with none, the command seeds itself and prints that state to standard error):\n"
    "  --seed S            a whole number\n"
    "  --seed-text TEXT    any text, with --engine ars\n"
    "  --state TEXT        as `samedraw state` prints it\n"
    "  --state-file FILE   is advanced under a lock, so no two runs print the same numbers\n"
    "  --derive STEP       the child at this name or number; may be repeated\n"
    "  --names FILE        in place of -n: a value from the child at each line's text\n"
    "  --ids FILE          the same, for lines of whole numbers\n"
    "  --engine E          one of those below; ars is default_rng's, and the fastest\n"
    "  --seq Q             pcg32's sequence (54)\n"
    "  --purpose NAME      pcg32's stream: init, dropout, shuffle, sample, mutation or a number\n"
    "\n"
    "Output:\n"
    "  --dtype T           f32, u32, i64 and so on; reals are f64 by default\n"
    "  --method NAME       for a sampler that has several\n"
    "  --slice START:STOP  only this part of the draw\n"
    "  --format F          text (the default), raw (little-endian) or npy\n"
    "  -o FILE             is replaced only if the run succeeds\n"
    "  --threads T         never changes the numbers\n"
    "\n"
    "Engines:";

static const char *const command_help[] = {
    [COMMAND_STATE] =
        "samedraw state [state] [-o FILE]\n\n"
        "Prints the state as text. A state file is not advanced.\n\n"
        "Example:\n  samedraw state --engine ars --seed 42 --derive dropout --derive 3\n",
    [COMMAND_SPLIT] = "samedraw split -n COUNT [state] [--slice START:STOP] [-o FILE]\n\n"
                      "Prints independent child states, one a line.\n\n"
                      "Example:\n  samedraw split -n 4 --engine ars --seed 42\n",
    [COMMAND_STREAM] =
        "samedraw stream [state] [--layout L] [--dtype u32|u64] [-n COUNT] [output]\n\n"
        "Writes raw bits until the reader stops, in one of these orders:\n"
        "  draw      one long draw (the default)\n"
        "  calls     many calls of one value each\n"
        "  seeds     the first value of each of the seeds S, S+1, ...\n"
        "  split     a long draw from each of 64 split children, interleaved\n"
        "  derive    the same from the children derive(0) to derive(63)\n"
        "  forks     one value, then a fork, whose child does the same\n"
        "  normals   one long draw of normals, mapped back to uniform u32\n"
        "  purposes  pcg32's five named streams, interleaved\n\n"
        "Example:\n  samedraw stream --layout split -n 4 --format text --engine ars --seed 42\n",
    [COMMAND_INFO] =
        "samedraw info [--threads T]\n\n"
        "Prints the version, the instruction set in use and the number of threads.\n"
        "SAMEDRAW_ISA (portable, avx2, avx512, neon) and SAMEDRAW_THREADS set them.\n\n"
        "Example:\n  samedraw info\n",
    [COMMAND_SELFTEST] = "samedraw selftest [--threads T]\n\n"
                         "Checks every sampler against known answers. The last line is one\n"
                         "fingerprint of all outputs, the same on every machine.\n\n"
                         "Example:\n  samedraw selftest\n",
    [COMMAND_PERMUTATION] = "samedraw permutation -n COUNT [state] [output]\n\n"
                            "0 to COUNT-1, shuffled in memory; permuted_index needs none.\n"
                            "The type is i64, or any integer type that holds them.\n\n"
                            "Example:\n  samedraw permutation -n 10 --engine ars --seed 42\n",
    [COMMAND_TOKENS] =
        "samedraw sample_logits --logits L [-n COUNT] [settings] [state] [output]\n\n"
        "A token's id for each row of logits, drawn one after another as in one request.\n"
        "A single row is used COUNT times. Each setting is one number, or one for each row.\n"
        "  --logits        a list, rows, or @FILE; -inf masks a token\n"
        "  --temperature   finite and at least 0; 0 gives the top token (default 1)\n"
        "  --top-k         keeps this many of the top tokens (default 0; 0 and -1 keep all)\n"
        "  --top-p         keeps top tokens until their probabilities reach this (default 1)\n"
        "  --min-p         keeps tokens with this share of the top one's odds (default 0)\n"
        "  --logprobs      true gives two f64 a row: the id and its log-probability\n\n"
        "Example:\n  samedraw sample_logits --logits 1,3,2,3,-1 --top-k 3 -n 5 --engine ars --seed "
        "42\n",
    [COMMAND_QUANTILE] =
        "samedraw quantile SAMPLER --u U [parameters] [--format F] [-o FILE]\n\n"
        "The value below which each share U of the distribution lies: f64, or i64 for counts.\n"
        "U is from 0 to 1. It and each parameter is one number, a list, or @FILE.\n\n"
        "Example:\n  samedraw quantile gamma --u 0.05,0.5,0.95 --shape 2\n",
};

/* For the samplers that cannot run on their defaults. One that is not here gets 1 for each,
 * or where that is outside the domain, the domain's middle. */
static const char *const example_parameters[SDRAW_KIND_COUNT] = {
    [SDRAW_INTEGERS] = " --low 1 --high 7",
    [SDRAW_GAMMA] = " --shape 2",
    [SDRAW_LOGGAMMA] = " --shape 0.01",
    [SDRAW_BETA] = " --a 2 --b 5",
    [SDRAW_CHISQUARE] = " --df 3",
    [SDRAW_STANDARD_T] = " --df 3",
    [SDRAW_F] = " --dfnum 5 --dfden 20",
    [SDRAW_TRUNCATED_NORMAL] = " --lower -2 --upper 2",
    [SDRAW_WEIBULL] = " --a 1.5",
    [SDRAW_PARETO] = " --a 3",
    [SDRAW_TRIANGULAR] = " --left 0 --mode 1 --right 4",
    [SDRAW_WALD] = " --mean 1 --scale 3",
    [SDRAW_VONMISES] = " --mu 0 --kappa 4",
    [SDRAW_BINOMIAL] = " --n 20 --p 0.3",
    [SDRAW_GEOMETRIC] = " --p 0.1",
    [SDRAW_NEGATIVE_BINOMIAL] = " --n 3 --p 0.5",
    [SDRAW_HYPERGEOMETRIC] = " --ngood 6 --nbad 43 --nsample 6",
    [SDRAW_ZIPF] = " --a 2",
    [SDRAW_CHOICE] = " --a 49 --replace false",
    [SDRAW_CATEGORICAL] = " --logits 0,1.5,-inf,2",
    [SDRAW_PERMUTED_INDEX] = " --n 1e10",
    [SDRAW_MULTIVARIATE_NORMAL] = " --mean 0,10 --cov '1,0.5;0.5,2'",
    [SDRAW_DIRICHLET] = " --alpha 1,2,3",
    [SDRAW_MULTINOMIAL] = " --n 10 --pvals 0.2,0.3,0.5",
    [SDRAW_SPHERE] = " --dim 3",
    [SDRAW_MULTIVARIATE_HYPERGEOMETRIC] = " --colors 16,8,4 --nsample 6",
};

static void print_engine_names(void) {
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        const char *name = engine_name((sdraw_engine)engine);
        if (name) {
            printf(" %s%s", name, engine == DEFAULT_ENGINE ? " (the default)" : "");
        }
    }
}

static void print_sampler_names(bool with_quantiles) {
    puts(with_quantiles ? "\nSamplers:" : "\n\nSamplers:");
    int column = printf(with_quantiles ? " " : "  permutation");
    for (int kind = 0; kind < SDRAW_KIND_COUNT; kind++) {
        const sdraw_kind_info *info = sdraw_describe((sdraw_kind)kind);
        if (with_quantiles ? sdraw_quantile_type((sdraw_kind)kind) != SDRAW_DEFAULT_TYPE
                           : info->default_method) {
            const bool fits = (size_t)column + strlen(info->name) < 80;
            column = fits ? column + printf(" %s", info->name) : printf("\n  %s", info->name);
        }
    }
    putchar('\n');
}

static void print_parameters(sdraw_kind kind) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    for (int k = 0; k < info->param_count; k++) {
        const sdraw_param_info *param = &info->params[k];
        printf("  --%-9s %s", param->name, param->domain);
        if (kind == SDRAW_PERMUTED_INDEX) {
            puts(" (default COUNT)");
        } else if (isnan(param->fallback)) {
            puts(" (required)");
        } else {
            printf(" (default %g)\n", param->fallback);
        }
    }
    if (info->table) {
        printf("  --%-9s %s, or @FILE (required)\n", info->table,
               info->table_axes == 2 ? "rows, as in '1,0;0,1'" : "a list, as in 1,2,3");
    }
    if (kind == SDRAW_CHOICE || kind == SDRAW_WEIGHTED_CHOICE) {
        puts("  --replace   true (the default) or false");
    }
    if (info->vector) {
        puts("  --dim       the number of components, if no list shows it; COUNT counts vectors");
    }
}

static void print_kind(sdraw_kind kind) {
    const sdraw_kind_info *info = sdraw_describe(kind);
    printf("\n%s%s%s: %s\n", info->name, info->method ? " --method " : "",
           info->method ? info->method : "", info->summary);
    print_parameters(kind);
    printf("  --dtype    ");
    for (int type = 0; type < SDRAW_TYPE_COUNT; type++) {
        if (info->types >> type & 1) {
            printf(" %s", sdraw_type_name((sdraw_type)type));
        }
    }
    printf("\n  --engine   ");
    for (int engine = 0; engine < SDRAW_ENGINE_COUNT; engine++) {
        sdraw_rng rng;
        if (info->engines >> engine & 1 && engine_name((sdraw_engine)engine) &&
            sdraw_rng_seed((sdraw_engine)engine, 0, &rng) == SDRAW_OK) {
            rng.real_type = DEFAULT_REAL_TYPE;
            printf(" %s (gives %s)", engine_name(rng.engine),
                   sdraw_type_name(sdraw_rng_default_type(&rng, kind)));
        }
    }
    putchar('\n');
}

static void print_sampler(sdraw_kind first) {
    const char *name = sdraw_describe(first)->name;
    printf("samedraw %s -n COUNT [parameters] [state] [output]\n", name);
    for (int kind = (int)first; kind < SDRAW_KIND_COUNT; kind++) {
        if (strcmp(name, sdraw_describe((sdraw_kind)kind)->name) == 0) {
            print_kind((sdraw_kind)kind);
        }
    }
    printf("\nExample:\n  samedraw %s -n 5%s", name,
           example_parameters[first] ? example_parameters[first] : "");
    const sdraw_kind_info *info = sdraw_describe(first);
    for (int k = 0; !example_parameters[first] && k < info->param_count; k++) {
        const sdraw_param_info *param = &info->params[k];
        if (isnan(param->fallback)) {
            const bool takes_one = param->min <= 1 && param->max >= 1;
            printf(" --%s %g", param->name, takes_one ? 1 : (param->min + param->max) / 2);
        }
    }
    puts(" --engine ars --seed 42");
}

void print_help(const request *r) {
    if (r->command == COMMAND_HELP) {
        (void)fputs(usage, stdout);
        print_engine_names();
        print_sampler_names(false);
        return;
    }
    if (r->command == COMMAND_SAMPLER) {
        print_sampler(r->kind);
    } else {
        (void)fputs(command_help[r->command], stdout);
    }
    if (r->command == COMMAND_QUANTILE) {
        print_sampler_names(true);
    }
    puts("\nsamedraw --help lists the options for state and output.");
}
