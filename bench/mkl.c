/* Repeats calls of Intel's MKL, whose functions are declared here as its mkl_vsl_functions.h has
 * them. Each loop takes the same arguments, and returns MKL's status. */

/* MKL asks these whether the CPU is Intel's, and otherwise loads generic kernels. */
typedef int answer(void);

int mkl_serv_intel_cpu_true(void) {
    return 1;
}

answer *mkl_serv_get_cpu_true(void) {
    return mkl_serv_intel_cpu_true;
}

#define LOOP(function, parameters, ...)                                                            \
    int function parameters;                                                                       \
    int loop_##function(int repeats, int method, void *stream, int count, void *out,               \
                        const double *p) {                                                         \
        int status = 0;                                                                            \
        while (!status && repeats-- > 0) {                                                         \
            status = function(method, stream, count, out, __VA_ARGS__);                            \
        }                                                                                          \
        return status;                                                                             \
    }
#define GIVES(type, ...) (int method, void *stream, int count, type out[], __VA_ARGS__)

LOOP(vsRngUniform, GIVES(float, float, float), (float)p[0], (float)p[1])
LOOP(vdRngUniform, GIVES(double, double, double), p[0], p[1])
LOOP(viRngUniform, GIVES(int, int, int), (int)p[0], (int)p[1])
LOOP(vsRngGaussian, GIVES(float, float, float), (float)p[0], (float)p[1])
LOOP(vdRngGaussian, GIVES(double, double, double), p[0], p[1])
LOOP(vsRngExponential, GIVES(float, float, float), 0, (float)p[0])
LOOP(vdRngExponential, GIVES(double, double, double), 0, p[0])
LOOP(vdRngLognormal, GIVES(double, double, double, double, double), p[0], p[1], 0, 1)
LOOP(vdRngGamma, GIVES(double, double, double, double), p[0], 0, p[1])
LOOP(vdRngBeta, GIVES(double, double, double, double, double), p[0], p[1], 0, 1)
LOOP(viRngBernoulli, GIVES(int, double), p[0])
LOOP(viRngPoisson, GIVES(int, double), p[0])
LOOP(viRngBinomial, GIVES(int, int, double), (int)p[0], p[1])
LOOP(viRngNegbinomial, GIVES(int, double, double), p[0], p[1])
