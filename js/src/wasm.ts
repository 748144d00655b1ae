/** The WebAssembly module, and its memory. Users get only copies, so nothing of theirs lives there. */
import binary from "./binary.ascii";
import { CODES, SamedrawError, wrongType } from "./errors.js";
import type { Exports, Pointer } from "./exports.js";

/** From the text that build.js writes. */
function decoded(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  let count = 0;
  for (let at = 0; at < text.length; at++) {
    const digit = text.charCodeAt(at) - 38;
    bytes[count++] = digit < 86 ? digit : 86 * (digit - 85) + text.charCodeAt(++at) - 38;
  }
  return bytes.subarray(0, count);
}

// Not the asynchronous calls, since top-level await would limit who can import or bundle this.
const compiled = new WebAssembly.Module(decoded(binary));

/** The library needs entropy, and an empty environment. Its C runtime names a few more calls. */
const NOT_SUPPORTED = 52;
const wasi = {
  ...Object.fromEntries(
    WebAssembly.Module.imports(compiled).map(({ name }) => [name, () => NOT_SUPPORTED]),
  ),
  random_get(out: Pointer, size: number): number {
    crypto.getRandomValues(bytesAt(out, size));
    return 0;
  },
  environ_sizes_get(count: Pointer, size: Pointer): number {
    view().setUint32(count, 0);
    view().setUint32(size, 0);
    return 0;
  },
};

export const c = new WebAssembly.Instance(compiled, { wasi_snapshot_preview1: wasi })
  .exports as unknown as Exports;

let wholeView = new DataView(c.memory.buffer);
let wholeBytes = new Uint8Array(c.memory.buffer);

c._initialize();

/** Bytes of each struct. */
export const SIZE = {
  rng: c.size_of(0),
  param: c.size_of(1),
  distribution: c.size_of(2),
  draw: c.size_of(3),
  pieces: c.size_of(4),
  endless: c.size_of(5),
  chains: c.size_of(6),
  slice: c.size_of(7),
  tokenRequest: c.size_of(8),
  text: 64,
};

/** Views last only until the next call of the module, which may move its memory. */
function heap(): Uint8Array {
  if (wholeBytes.length === 0) {
    wholeView = new DataView(c.memory.buffer);
    wholeBytes = new Uint8Array(c.memory.buffer);
  }
  return wholeBytes;
}

export function view(): DataView {
  heap();
  return wholeView;
}

export function bytesAt(pointer: Pointer, size: number): Uint8Array {
  return heap().subarray(pointer >>> 0, (pointer >>> 0) + size);
}

export function bytesOf(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

const decoder = new TextDecoder();
const encoder = new TextEncoder();

export function textAt(pointer: Pointer): string {
  return decoder.decode(bytesAt(pointer, heap().indexOf(0, pointer >>> 0) - (pointer >>> 0)));
}

export function check(status: number): void {
  if (status !== 0) {
    const parameter = c.parameter_at_fault();
    const name = parameter === 0 ? undefined : textAt(parameter);
    throw new SamedrawError(textAt(c.sdraw_last_error()), CODES[status - 1], name);
  }
}

/** Memory of the module that is freed all at once. */
export class Arena {
  readonly #blocks: Pointer[] = [];
  readonly #tables: Pointer[] = [];

  #keep(pointer: Pointer, size: number): Pointer {
    if (pointer === 0) {
      throw new SamedrawError(
        `there is no memory for ${size} bytes; WebAssembly has at most 4 GB`,
        "memory",
      );
    }
    this.#blocks.push(pointer);
    return pointer >>> 0;
  }

  room(size: number): Pointer {
    return this.#keep(size < 2 ** 32 ? c.malloc(size || 1) : 0, size);
  }

  zeros(size: number): Pointer {
    return this.#keep(c.calloc(size || 1, 1), size);
  }

  copy(array: ArrayBufferView): Pointer {
    const pointer = this.room(array.byteLength);
    heap().set(array instanceof Uint8Array ? array : bytesOf(array), pointer);
    return pointer;
  }

  /** As UTF-8, with a terminator that the length leaves out. */
  text(name: string, text: unknown): [pointer: Pointer, length: number] {
    if (typeof text !== "string") {
      throw wrongType(name, "a string", text);
    }
    if (/\p{Surrogate}/u.test(text)) {
      throw new SamedrawError(
        `${name} has half of a surrogate pair, so it is not Unicode`,
        "argument",
      );
    }
    const bytes = encoder.encode(`${text}\0`);
    return [this.copy(bytes), bytes.length - 1];
  }

  /** For a call that reads up to the terminator. */
  word(name: string, text: unknown): Pointer {
    if (typeof text === "string" && text.includes("\0")) {
      throw wrongType(name, "a name", text);
    }
    return this.text(name, text)[0];
  }

  table(kind: number, values: Pointer): Pointer {
    const out = this.room(4);
    check(c.sdraw_table_new(kind, values, out));
    const table = view().getUint32(out, true);
    this.#tables.push(table);
    return table;
  }

  release(): void {
    for (const table of this.#tables) {
      c.sdraw_table_free(table);
    }
    for (const block of this.#blocks) {
      c.free(block);
    }
  }
}

export function withArena<T>(work: (arena: Arena) => T): T {
  const arena = new Arena();
  try {
    return work(arena);
  } finally {
    arena.release();
  }
}

const MOST_RESIDENT = 16;
const residents = new Map<object, { arena: Arena; pointer: Pointer }>();

/**
 * The struct that `build` makes for its owner, which is kept for the latest few owners and else
 * made again. Finalizers could not free these: they never run during a long loop.
 */
export function resident(owner: object, build: (arena: Arena) => Pointer): Pointer {
  let found = residents.get(owner);
  if (!found) {
    const arena = new Arena();
    try {
      found = { arena, pointer: build(arena) };
    } catch (error) {
      arena.release();
      throw error;
    }
  }
  residents.delete(owner);
  residents.set(owner, found);
  if (residents.size > MOST_RESIDENT) {
    const [[oldest, { arena }]] = residents;
    arena.release();
    residents.delete(oldest);
  }
  return found.pointer;
}
