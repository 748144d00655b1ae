/* Reads a few pieces of a matrix of 10^12 normals, which is never stored. */
#include "check.h"

int main(void) {
    sdraw_rng rng = sdraw_default_rng(42);
    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    const uint64_t shape[2] = {1000000, 1000000};
    sdraw_draw draw;
    check(sdraw_rng_draw(&rng, &normal, SDRAW_F32, 2, shape, &draw));

    float row[3]; /* row 5, columns 0 to 2 */
    check(sdraw_read(&draw, 5 * shape[1], 3, row));

    float box[2][2]; /* rows 5 and 6, columns 2 and 0 */
    const sdraw_slice slices[2] = {{.start = 5, .count = 2, .step = 1},
                                   {.start = 2, .count = 2, .step = -2}};
    check(sdraw_read_box(&draw, slices, box));

    float corners[2];
    check(sdraw_read_positions(&draw, (uint64_t[]){0, draw.length - 1}, 2, corners));

    printf("%.4f %.4f %.4f\n", row[0], row[1], row[2]);
    printf("%.4f %.4f\n", box[0][0], box[0][1]);
    printf("%.4f %.4f\n", corners[0], corners[1]);
}

/* Prints:
-0.8072 -0.9373 0.8455
0.8455 -0.8072
-1.3008 0.7208
*/
