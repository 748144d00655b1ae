/* Each worker takes the next piece, draws it, encodes it and writes it while it is still in that
 * core's cache. So one piece is written while others are drawn. */
#include "writer.h"

#include "formats.h"
#include "npy.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define PIECE_BYTES ((size_t)1 << 19)
#define ALL_PIECES_BYTES ((size_t)1 << 24)
#define LONGEST_WHOLE_VECTOR ((uint64_t)1 << 22)

typedef struct job {
    values *values;
    output_format format;
    bool at_offsets; /* else pieces are written in turn */
    bool by_halves;
    size_t size, header_size;
    size_t piece;   /* values, or pairs if by halves */
    size_t buffer;  /* bytes for a piece's values and text */
    uint64_t total; /* likewise values or pairs */

    /* Under the workers' lock. */
    uint64_t taken, written;
    sdraw_status status;
    char message[512]; /* the library's is private to the thread that failed */
    bool wants_progress, shows_progress;
    time_t next_progress;
} job;

static void show_progress(job *j) {
    if (!j->wants_progress || time(NULL) < j->next_progress) {
        return;
    }
    j->shows_progress = true;
    j->next_progress = time(NULL) + 1;
    const double done = (double)j->written / (double)j->total;
    (void)fprintf(stderr, "\r\033[K%.0f million values",
                  done * (double)(j->values->stop - j->values->start) / 1e6);
    if (j->total < SDRAW_MAX_LENGTH) {
        (void)fprintf(stderr, ", %d%%", (int)(100 * done));
    }
}

/* Needs the lock. */
static void note_failure(job *j, sdraw_status status) {
    if (status != SDRAW_OK && j->status == SDRAW_OK) {
        j->status = status;
        (void)snprintf(j->message, sizeof j->message, "%s", sdraw_last_error());
    }
}

static sdraw_status write_at(const job *j, uint64_t first, size_t count, char *items) {
    swap_byte_order(items, count, j->size, true);
    return write_output(items, count * j->size, j->header_size + first * j->size);
}

static sdraw_status write_halves(const job *j, uint64_t first, size_t count, char *items) {
    char *second = items + count * j->size;
    const uint64_t second_first = j->total + first;
    TRY(sdraw_read_halves(&j->values->draw, first, count, items, second));
    TRY(write_at(j, first, count, items));
    return write_at(j, second_first, (size_t)smaller(count, j->values->stop - second_first),
                    second);
}

static sdraw_status write_in_turn(const job *j, uint64_t first, size_t count, char *items) {
    char *bytes = items;
    size_t length = count * j->size;
    if (text_room(j->format) > 0) {
        bytes += length;
        length = to_text(j->values, j->format, first, items, count, bytes);
    } else {
        swap_byte_order(items, count, j->size, true);
    }
    lock_workers();
    while (j->written != first && j->status == SDRAW_OK) {
        wait_for_workers();
    }
    const sdraw_status others = j->status;
    unlock_workers();
    return others == SDRAW_OK ? write_output(bytes, length, AT_END) : others;
}

static sdraw_status write_piece(const job *j, uint64_t first, size_t count, char *items) {
    values *v = j->values;
    if (j->by_halves) {
        return write_halves(j, first, count, items);
    }
    if (!v->in_order) {
        TRY(v->read(v, v->start + first, count, items));
    }
    return j->at_offsets ? write_at(j, first, count, items) : write_in_turn(j, first, count, items);
}

static void *work(void *argument) {
    job *j = argument;
    values *v = j->values;
    char *items = malloc(j->buffer);
    lock_workers();
    note_failure(j, items ? SDRAW_OK : OUT_OF_MEMORY());
    while (items && j->status == SDRAW_OK && j->taken < j->total) {
        const uint64_t first = j->taken;
        const size_t count = (size_t)smaller(j->piece, j->total - first);
        j->taken += count;
        sdraw_status status = v->in_order ? v->read(v, v->start + first, count, items) : SDRAW_OK;
        unlock_workers();
        status = status == SDRAW_OK ? write_piece(j, first, count, items) : status;
        lock_workers();
        note_failure(j, status);
        j->written += count;
        show_progress(j);
        wake_workers();
    }
    wake_workers();
    unlock_workers();
    free(items);
    return NULL;
}

static job plan_job(const values *v, output_format format, output_traits output) {
    job j = {.format = format,
             .at_offsets = output.seekable && text_room(format) == 0,
             .size = sdraw_type_size(v->type),
             .header_size = format == FORMAT_NPY ? NPY_HEADER_SIZE : 0,
             .total = v->stop - v->start};
    j.by_halves = j.at_offsets && v->by_halves;
    j.total = j.by_halves ? (j.total + 1) / 2 : j.total;
    const size_t each = j.size * (j.by_halves ? 2 : 1) + text_room(format);
    j.piece = PIECE_BYTES / each;
    if (v->components > 0) { /* a part of a vector can cost as much as all of it */
        const size_t whole = (size_t)smaller(v->components, LONGEST_WHOLE_VECTOR);
        j.piece = (j.piece + whole - 1) / whole * whole;
    }
    j.buffer = j.piece * each;
    return j;
}

sdraw_status prepare_writing(const values *v, output_format format, output_traits output) {
    const job j = plan_job(v, format, output);
    if (output.terminal && text_room(format) == 0) {
        return REFUSE("binary output would garble the terminal; use -o FILE or a pipe");
    }
    return j.at_offsets ? reserve_output(j.header_size + (v->stop - v->start) * j.size) : SDRAW_OK;
}

sdraw_status write_values(values *v, output_format format, output_traits output) {
    job j = plan_job(v, format, output);
    j.values = v;
    j.wants_progress = stderr_is_terminal() && !output.terminal;
    j.next_progress = time(NULL) + 2;
    if (format == FORMAT_NPY) {
        char header[NPY_HEADER_SIZE + 1];
        npy_header(v->type, v->stop - v->start, v->components, header);
        TRY(write_output(header, NPY_HEADER_SIZE, j.at_offsets ? 0 : AT_END));
    }
    sdraw_settings settings;
    TRY(sdraw_get_settings(&settings));
    const uint64_t useful = smaller(j.total / j.piece + 1, ALL_PIECES_BYTES / j.buffer);
    const size_t workers =
        (size_t)smaller(smaller((uint64_t)settings.threads, MAX_WORKERS), useful);
    if (workers > 1) {
        TRY(sdraw_set_threads(1));
    }
    run_workers(work, &j, workers);
    if (j.shows_progress) {
        (void)fputs("\r\033[K", stderr);
    }
    return j.status == SDRAW_OK ? SDRAW_OK : FAIL(j.status, "%s", j.message);
}
