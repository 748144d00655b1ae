/** The functions of the WebAssembly module. build.js exports each `sdraw_` one that is named here. */

export type Pointer = number;
type Status = number;

/** The draw that a call asks for: its distribution, type, rank and shape. */
export type Wanted = [distribution: Pointer, type: number, rank: number, shape: Pointer];

/** An `sdraw_rng`, in pieces of 32 bits. */
type Words = [number, number, number, number, number, number, number, number];

type Elementary = (x: Pointer, count: number, out: Pointer) => Status;

export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  calloc(count: number, size: number): Pointer;
  free(memory: Pointer): void;

  // bridge.c
  size_of(struct: number): number;
  set_real(param: Pointer, value: number): void;
  set_integer(param: Pointer, bits: bigint, isSigned: boolean): void;
  set_array(param: Pointer, type: number, data: Pointer, rank: number, shape: Pointer): void;
  set_kind(distribution: Pointer, kind: number, table: Pointer): void;
  distribution_param(distribution: Pointer, k: number): Pointer;
  request_param(request: Pointer, k: number): Pointer;
  set_slice(slice: Pointer, start: number, count: number, step: number): void;
  set_chains(chains: Pointer, engine: number, count: number, words: Pointer, rows: Pointer): void;
  engine_of_rng(rng: Pointer): number;
  engine_of_chains(chains: Pointer): number;
  count_of_chains(chains: Pointer): number;
  words_of_engine(engine: number): number;
  name_of_engine(engine: number): Pointer;
  parameter_at_fault(): Pointer;
  instruction_set(): Pointer;
  seed_pcg32(seed: bigint, selector: bigint, isPurpose: boolean, out: Pointer): void;
  fold_in(key: Pointer, data: bigint): void;
  split_key(key: Pointer, children: Pointer, count: number): Status;
  key_at(keys: Pointer, index: number, out: Pointer): void;
  sample_logits(
    rng: Pointer,
    chains: Pointer,
    request: Pointer,
    ids: Pointer,
    logprobs: Pointer,
  ): Status;
  one_value(...call: [...Words, kind: number, type: number, ...params: number[]]): number;
  one_index(...call: [...Words, kind: number, count: number]): number;
  look_ahead(...call: [...Words, kind: number, shape: number, step: number]): Pointer;
  state_after_one(): Pointer;
  odds_of_one(): Pointer;
  next_piece(pieces: Pointer, room: number, buffer: Pointer, runs: Pointer): Status;
  self_test(text: Pointer, length: number, out: Pointer): Status;

  sdraw_version(): Pointer;
  sdraw_last_error(): Pointer;
  sdraw_find_engine(name: Pointer, out: Pointer): Status;
  sdraw_table_new(kind: number, values: Pointer, out: Pointer): Status;
  sdraw_cholesky(cov: Pointer, out: Pointer): Status;
  sdraw_table_free(table: Pointer): void;

  sdraw_rng_seed_digits(engine: number, digits: Pointer, out: Pointer): Status;
  sdraw_rng_seed_name(engine: number, text: Pointer, length: number, out: Pointer): Status;
  sdraw_rng_seed_from_entropy(engine: number, out: Pointer): Status;
  sdraw_pcg32_find_purpose(name: Pointer, out: Pointer): Status;
  sdraw_rng_to_text(rng: Pointer, text: Pointer): Status;
  sdraw_rng_from_text(text: Pointer, length: number, out: Pointer): Status;
  sdraw_rng_advance(rng: Pointer, steps: bigint): Status;
  sdraw_rng_fork(rng: Pointer, child: Pointer): Status;
  sdraw_rng_split(rng: Pointer, children: Pointer): Status;
  sdraw_rng_derive(parent: Pointer, id: bigint, child: Pointer): Status;
  sdraw_rng_derive_name(parent: Pointer, name: Pointer, length: number, child: Pointer): Status;
  sdraw_rng_fill(rng: Pointer, ...rest: [...Wanted, out: Pointer]): Status;
  sdraw_rng_draw(rng: Pointer, ...rest: [...Wanted, out: Pointer]): Status;
  sdraw_rng_permutation(rng: Pointer, type: number, out: Pointer, count: number): Status;
  sdraw_rng_choose_distinct(
    rng: Pointer,
    out: Pointer,
    count: number,
    population: bigint,
    weights: Pointer,
  ): Status;
  sdraw_rng_endless(
    rng: Pointer,
    distribution: Pointer,
    type: number,
    components: bigint,
    out: Pointer,
  ): Status;

  sdraw_pieces_open(rng: Pointer, ...rest: [...Wanted, out: Pointer]): Status;
  sdraw_pieces_select(pieces: Pointer, start: bigint, count: bigint, anyOrder: boolean): Status;
  sdraw_pieces_end_state(pieces: Pointer, out: Pointer): Status;
  sdraw_read(draw: Pointer, start: bigint, count: number, out: Pointer): Status;
  sdraw_read_box(draw: Pointer, box: Pointer, out: Pointer): Status;
  sdraw_read_positions(draw: Pointer, positions: Pointer, count: number, out: Pointer): Status;
  sdraw_endless_seek(values: Pointer, position: bigint): void;
  sdraw_next_many(values: Pointer, count: number, out: Pointer): Status;

  sdraw_chains_get(chains: Pointer, index: number, out: Pointer): Status;
  sdraw_chains_set(chains: Pointer, index: number, rng: Pointer): Status;
  sdraw_chains_copy(chains: Pointer, out: Pointer): Status;
  sdraw_chains_fork(parents: Pointer, children: Pointer): Status;
  sdraw_chains_derive(parents: Pointer, ids: Pointer, count: number, children: Pointer): Status;
  derive_names(
    parents: Pointer,
    offsets: Pointer,
    count: number,
    text: Pointer,
    children: Pointer,
  ): Status;
  sdraw_chains_derive_name(
    parents: Pointer,
    name: Pointer,
    length: number,
    children: Pointer,
  ): Status;
  sdraw_chains_advance(chains: Pointer, calls: Pointer, count: number): Status;
  sdraw_chains_fill(chains: Pointer, ...rest: [...Wanted, out: Pointer]): Status;
  sdraw_chains_to_text(chains: Pointer, text: Pointer, room: number, length: Pointer): Status;
  sdraw_chains_from_text(text: Pointer, length: number, out: Pointer): Status;

  sdraw_exp(...call: Parameters<Elementary>): Status;
  sdraw_expm1(...call: Parameters<Elementary>): Status;
  sdraw_log(...call: Parameters<Elementary>): Status;
  sdraw_log1p(...call: Parameters<Elementary>): Status;
  sdraw_sin(...call: Parameters<Elementary>): Status;
  sdraw_cos(...call: Parameters<Elementary>): Status;
  sdraw_lgamma(...call: Parameters<Elementary>): Status;
  sdraw_pow(x: Pointer, xCount: number, y: Pointer, yCount: number, out: Pointer): Status;
  sdraw_exp_f64(x: number): number;
  sdraw_expm1_f64(x: number): number;
  sdraw_log_f64(x: number): number;
  sdraw_log1p_f64(x: number): number;
  sdraw_sin_f64(x: number): number;
  sdraw_cos_f64(x: number): number;
  sdraw_lgamma_f64(x: number): number;
  sdraw_pow_f64(x: number, y: number): number;

  sdraw_quantiles(
    distribution: Pointer,
    u: Pointer,
    rank: number,
    shape: Pointer,
    out: Pointer,
  ): Status;
}
