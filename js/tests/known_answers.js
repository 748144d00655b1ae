// Runs tests/known_answers.tsv through the package's own calls. It needs nothing of Node, so a
// browser can run it too. tests/README.md describes the file.
import { Key, Rng, cholesky, defaultRng, pcg32, samplers, threefry } from "../dist/samedraw.js";

const product = (shape) => shape.reduce((length, count) => length * count, 1);
const list = (field) => (field === "-" ? [] : field.split(","));
const utf8 = ({ data }) =>
  new TextDecoder("utf-8", { ignoreBOM: true }).decode(Uint8Array.from(data, Number));
const hex = (value, digits) => value.toString(16).padStart(digits, "0");

function parseParam(text) {
  const [name, type, shape, items] = text.split(":");
  const words = BigUint64Array.from(list(items), (item) =>
    BigInt(type === "f64" ? `0x${item}` : item),
  );
  const data = new { f64: Float64Array, i64: BigInt64Array, u64: BigUint64Array }[type](
    words.buffer,
  );
  return [name, shape === "-" ? data[0] : { data, shape: list(shape).map(Number) }];
}

function parseSource(text) {
  return text.startsWith("key:") ? Key.parse(`threefry2x32-${text}`) : Rng.parse(text);
}

function keysOf(children) {
  const digits = Array.from(children, (child) => String(child).split(":")[1].match(/.{16}/g));
  return BigUint64Array.from(digits.flat(), (word) => BigInt(`0x${word}`));
}

function seeded({ method, params: { seed, digits, name, seq, purpose } }) {
  if (method === "ars") {
    return defaultRng(name ? utf8(name) : digits ? BigInt(utf8(digits)) : seed);
  }
  return method === "threefry"
    ? threefry(seed)
    : pcg32(seed, method === "stream" ? { purpose } : { seq });
}

function sampleTokens(
  rng,
  { method, shape, params: { logits, temperature, top_k, top_p, min_p } },
) {
  const options = { temperature, topK: top_k, topP: top_p, minP: min_p, logprobs: true };
  const tokens = Array.from({ length: product(shape) }, () => rng.sampleLogits(logits, options));
  return method
    ? Float64Array.from(tokens, (token) => token.logprob)
    : BigInt64Array.from(tokens, ({ id }) => BigInt(id));
}

const OPERATIONS = {
  seed: () => [],
  advance: (rng, { params }) => (rng.advance(params.n), []),
  split: (rng, { shape }) => keysOf(rng.split(shape[0])),
  fork: (rng) => keysOf([rng.fork()]),
  fold_in: (key, { params }) => keysOf([key.foldIn(params.data)]),
  derive(rng, { params: { id, name, names } }) {
    const column = names ? utf8(names).split("\n") : id?.data;
    return keysOf(column ? rng.derive(column) : [rng.derive(id ?? utf8(name))]);
  },
  cholesky: (rng, { params }) => cholesky(params.cov).data,
  permutation(rng, { type, shape }) {
    const order = rng.permutation(shape[0]);
    const array = defaultRng(0).integers({ high: 1, size: 0, dtype: type }).constructor;
    return array.from(order, type.endsWith("64") ? BigInt : Number);
  },
  choose_distinct: (rng, { shape, params }) =>
    rng.chooseDistinct({ a: params.population, p: params.weights, size: shape[0] }),
  sample_logits: sampleTokens,
};

function sample(rng, { name, method, type, shape, params, start, stop }) {
  const sampler = samplers.find(
    (each) => each.libraryName === name && (method ? each.method === method : each.isDefault),
  );
  const options = { ...params, dtype: type, size: sampler.isVector ? shape.slice(0, -1) : shape };
  if (method) {
    options.method = method;
  }
  if (name === "sphere") {
    options.dim = shape.at(-1);
  }
  for (const { name: param, whole } of sampler.params) {
    const { data, shape: axes } = params[param] ?? {};
    if (whole && Number.isInteger(params[param])) {
      options[param] = BigInt(params[param]);
    } else if (data && sampler.perVector) {
      options[param] = { data, shape: axes.slice(0, -1) };
    } else if (name === "dirichlet" && (axes?.at(-1) ?? 1) === 1) {
      // The package takes a vector's length from its parameter.
      const rows = Array.from(data ?? [params[param]], (item) =>
        new Array(shape.at(-1)).fill(Number(item)),
      );
      options[param] = {
        data: Float64Array.from(rows.flat()),
        shape: [...(axes ?? []).slice(0, -1), shape.at(-1)],
      };
    }
  }
  const inOrder = rng.engine === "pcg32" && name === "integers";
  return inOrder || stop - start === product(shape)
    ? rng[sampler.name](options).slice(start, stop)
    : rng.lazy[sampler.name](options).slice(start, stop);
}

function crc32(bytes) {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) {
      crc = (crc >>> 1) ^ (0xedb88320 & -(crc & 1));
    }
  }
  return ~crc >>> 0;
}

function describe(values, step) {
  const size = values.BYTES_PER_ELEMENT;
  const checked = [];
  for (let i = 0; i < values.length; i += step) {
    checked.push([...new Uint8Array(values.buffer, values.byteOffset + i * size, size)]);
  }
  if (checked.length > 8) {
    return `crc32:${hex(crc32(checked.flat()), 8)}`;
  }
  return (
    checked.map((bytes) => bytes.reduce((digits, byte) => hex(byte, 2) + digits, "")).join(",") ||
    "-"
  );
}

/** `bit_source` is for other libraries' samplers, and the package does not have it. */
export function checkKnownAnswers(text) {
  const lines = text
    .split("\n")
    .filter((line) => line && !line.startsWith("#") && !line.includes("\tbit_source\t"));
  const failures = [];
  for (const line of lines) {
    const [source, name, method, type, shape, params, start, stop, step, after, values] =
      line.split("\t");
    const known = {
      name,
      method: method === "-" ? undefined : method,
      type,
      shape: list(shape).map(Number),
      params: Object.fromEntries(params === "-" ? [] : params.split(" ").map(parseParam)),
      start: Number(start),
      stop: Number(stop),
    };
    let got;
    try {
      const rng = name === "seed" ? seeded(known) : parseSource(source);
      const drawn = describe((OPERATIONS[name] ?? sample)(rng, known), Number(step));
      got = `${String(rng).replace("threefry2x32-key", "key")} ${drawn}`;
    } catch (error) {
      got = String(error);
    }
    if (got !== `${after} ${values}`) {
      failures.push(`${line.slice(0, 200)}\ngave ${got}`);
    }
  }
  return { cases: lines.length, failures };
}
