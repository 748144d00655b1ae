/* Writes one array of normals, byte for byte the same from any number of ranks:
 *
 *     mpiexec -n 3 mpi_array normals.f64
 */
#include "check.h"

#include <mpi.h>

enum { LENGTH = 1000003, PIECE = 1 << 16 };

int main(int argc, char **argv) {
    if (argc != 2) {
        (void)fprintf(stderr, "usage: mpi_array FILE\n");
        return 2;
    }
    int rank;
    int ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);

    MPI_File file;
    MPI_File_set_errhandler(MPI_FILE_NULL, MPI_ERRORS_ARE_FATAL);
    MPI_File_open(MPI_COMM_WORLD, argv[1], MPI_MODE_CREATE | MPI_MODE_WRONLY, MPI_INFO_NULL, &file);
    MPI_File_set_size(file, LENGTH * (MPI_Offset)sizeof(double));

    /* Every rank makes the same draw, so no numbers are sent between them. */
    sdraw_rng rng = sdraw_default_rng(42);
    const sdraw_distribution normal = {.kind = SDRAW_NORMAL};
    sdraw_draw draw;
    check(sdraw_rng_draw(&rng, &normal, SDRAW_F64, 1, (uint64_t[]){LENGTH}, &draw));

    static double values[PIECE];
    for (int start = rank * PIECE; start < LENGTH; start += ranks * PIECE) {
        const int count = LENGTH - start < PIECE ? LENGTH - start : PIECE;
        check(sdraw_read(&draw, (uint64_t)start, (size_t)count, values));
        MPI_File_write_at(file, start * (MPI_Offset)sizeof(double), values, count, MPI_DOUBLE,
                          MPI_STATUS_IGNORE);
    }
    MPI_File_close(&file);
    MPI_Finalize();
}
