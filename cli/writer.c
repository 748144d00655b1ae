/* Each worker takes the next piece, draws it, encodes it and writes it while it is still in that
 * core's cache. So one piece is written while others are drawn. */
#include "writer.h"

#include "formats.h"
#include "npy.h"
#include "workers.h"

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
    size_t header_size;
    size_t room;   /* the most values of a piece */
    size_t buffer; /* bytes for those and their text */
    uint64_t total;

    /* Under the workers' lock. */
    uint64_t written;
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
    (void)fprintf(stderr, "\r%.0f million values", (double)j->written / 1e6);
    if (j->total < SDRAW_MAX_LENGTH) {
        (void)fprintf(stderr, ", %d%%", (int)(100 * j->written / j->total));
    }
}

/* Needs the lock. */
static void note_failure(job *j, sdraw_status status) {
    if (status != SDRAW_OK && j->status == SDRAW_OK) {
        j->status = status;
        (void)snprintf(j->message, sizeof j->message, "%s", sdraw_last_error());
    }
}

static sdraw_status write_at_offsets(const job *j, const sdraw_piece *piece, char *items) {
    const values *v = j->values;
    for (size_t i = 0; i < COUNT_OF(piece->runs) && piece->runs[i].count > 0; i++) {
        const sdraw_run run = piece->runs[i];
        swap_byte_order(items, run.count, v->size, true);
        TRY(write_output(items, run.count * v->size,
                         j->header_size + (run.start - v->start) * v->size));
        items += run.count * v->size;
    }
    return SDRAW_OK;
}

static sdraw_status write_in_turn(const job *j, sdraw_run run, char *items) {
    const values *v = j->values;
    char *bytes = items;
    size_t length = run.count * v->size;
    if (text_room(j->format) == 0) {
        swap_byte_order(items, run.count, v->size, true);
    } else if (j->format == FORMAT_STATES) {
        bytes += length;
        TRY(states_to_text(v->rng.engine, items, run.count, bytes, &length));
    } else {
        bytes += length;
        length = values_to_text(v, run, items, bytes);
    }
    lock_workers();
    while (j->written != run.start - v->start && j->status == SDRAW_OK) {
        wait_for_workers();
    }
    const sdraw_status others = j->status;
    unlock_workers();
    return others == SDRAW_OK ? write_output(bytes, length, AT_END) : others;
}

static sdraw_status write_piece(const job *j, const sdraw_piece *piece, char *items) {
    TRY(read_piece(j->values, piece, items));
    return j->at_offsets ? write_at_offsets(j, piece, items)
                         : write_in_turn(j, piece->runs[0], items);
}

static void work(void *argument) {
    job *j = argument;
    char *items = malloc(j->buffer);
    lock_workers();
    note_failure(j, items ? SDRAW_OK : OUT_OF_MEMORY());
    while (items && j->status == SDRAW_OK) {
        sdraw_piece piece;
        note_failure(j, take_piece(j->values, j->room, items, &piece));
        if (j->status != SDRAW_OK || piece.runs[0].count == 0) {
            break;
        }
        unlock_workers();
        const sdraw_status status = write_piece(j, &piece, items);
        lock_workers();
        note_failure(j, status);
        j->written += piece.runs[0].count + piece.runs[1].count;
        show_progress(j);
        wake_workers();
    }
    wake_workers();
    unlock_workers();
    free(items);
}

bool writes_at_offsets(output_format format, output_traits output) {
    return output.seekable && text_room(format) == 0;
}

static job plan_job(const values *v, output_format format, output_traits output) {
    job j = {.format = format,
             .at_offsets = writes_at_offsets(format, output),
             .header_size = format == FORMAT_NPY ? NPY_HEADER_SIZE : 0,
             .total = v->stop - v->start};
    const size_t each = v->size + text_room(format);
    j.room = PIECE_BYTES / each;
    if (v->components > 0) { /* a part of a vector can cost as much as all of it */
        const size_t whole = (size_t)smaller(v->components, LONGEST_WHOLE_VECTOR);
        j.room = (j.room + whole - 1) / whole * whole;
    }
    j.buffer = j.room * each;
    return j;
}

sdraw_status prepare_writing(const values *v, output_format format, output_traits output) {
    const job j = plan_job(v, format, output);
    if (output.terminal && text_room(format) == 0) {
        return REFUSE("binary output would garble the terminal; use -o FILE or a pipe");
    }
    return j.at_offsets ? reserve_output(j.header_size + j.total * v->size) : SDRAW_OK;
}

sdraw_status write_values(values *v, output_format format, output_traits output) {
    job j = plan_job(v, format, output);
    j.values = v;
    j.wants_progress = stderr_is_terminal() && !output.terminal;
    j.next_progress = time(NULL) + 2;
    if (format == FORMAT_NPY) {
        char header[NPY_HEADER_SIZE + 1];
        npy_header(v->type, j.total, v->components, header);
        TRY(write_output(header, NPY_HEADER_SIZE, j.at_offsets ? 0 : AT_END));
    }
    sdraw_settings settings;
    TRY(sdraw_get_settings(&settings));
    const uint64_t useful = smaller(j.total / j.room + 1, ALL_PIECES_BYTES / j.buffer);
    const size_t workers =
        (size_t)smaller(smaller((uint64_t)settings.threads, MAX_WORKERS), useful);
    if (workers > 1) {
        TRY(sdraw_set_threads(1));
    }
    run_workers(work, &j, workers);
    if (j.shows_progress) {
        (void)fprintf(stderr, "\r%40s\r", ""); /* Windows' consoles may not know escapes */
    }
    return j.status == SDRAW_OK ? SDRAW_OK : FAIL(j.status, "%s", j.message);
}
