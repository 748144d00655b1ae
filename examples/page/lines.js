// The code that makes the page's draw in each language. Each leaves the values in `x`.
import { spellings } from "./spellings.js";

/**
 * @typedef {object} Call
 * @property {"ars" | "threefry" | "pcg32"} engine
 * @property {bigint} [seed] Absent for a seed that each language would spell in its own way.
 * @property {string} state The generator as text, which then stands in for that.
 * @property {import("samedraw").SamplerInfo} sampler
 * @property {(number | bigint)[]} params
 * @property {number} count
 * @property {boolean} hasHugeValues Some are whole numbers past 2^53.
 */

/** @param {number | bigint} x */
const isHuge = (x) => typeof x === "bigint" && !Number.isSafeInteger(Number(x));

/**
 * @param {number | bigint} x
 * @param {string} infinity
 * @param {(digits: string) => string} [wide] For an integer past 32 bits.
 */
function literal(x, infinity, wide = String) {
  if (Math.abs(Number(x)) < 2 ** 31) {
    return String(x);
  }
  if (typeof x === "bigint") {
    return wide(String(x));
  }
  return Number.isFinite(x) ? x.toExponential() : (x < 0 ? "-" : "") + infinity;
}

/**
 * R rounds a long decimal twice, so such a number goes in hexadecimal.
 * @param {number | bigint} x
 */
function literalInR(x) {
  if (typeof x === "bigint" || !Number.isFinite(x) || /^-?\d{1,11}(\.\d{1,4})?$/.test(String(x))) {
    return isHuge(x) ? `"${x}"` : literal(x, "Inf");
  }
  const bits = new BigUint64Array(Float64Array.of(Math.abs(x)).buffer)[0];
  const exponent = Number(bits >> 52n);
  const fraction = (bits % 2n ** 52n).toString(16).padStart(13, "0");
  return `${x < 0 ? "-" : ""}0x${Math.min(exponent, 1)}.${fraction}p${Math.max(exponent, 1) - 1023}`;
}

/**
 * @param {Call} call
 * @param {Record<Call["engine"], string>} constructors
 * @param {string} parsed
 * @param {(digits: string) => string} [wide]
 */
const generator = ({ engine, seed }, constructors, parsed, wide) =>
  seed === undefined ? parsed : `${constructors[engine]}(${literal(seed, "", wide)})`;

/**
 * @template T
 * @param {Call} call
 * @param {{ f64: T, i64: T, u32: T, bool: T }} types
 */
const typeOf = ({ sampler }, types) =>
  types[/** @type {keyof typeof types} */ (sampler.defaultDtype ?? "f64")];

/**
 * @param {Call} call
 * @param {(name: string, value: number | bigint) => string} spell
 */
const named = ({ sampler, params }, spell) =>
  sampler.params.map(({ name }, k) => spell(name, params[k]));

/** @param {Call} call */
function inJavaScript(call) {
  const wide = (/** @type {string} */ digits) => `${digits}n`;
  const rng = generator(
    call,
    { ars: "defaultRng", threefry: "threefry", pcg32: "pcg32" },
    `Rng.parse("${call.state}")`,
    wide,
  );
  const options = [
    ...named(call, (name, x) => `${name}: ${literal(x, "Infinity", wide)}`),
    `size: ${call.count}`,
  ];
  return `const x = ${rng}.${call.sampler.name}({ ${options.join(", ")} });`;
}

/** @param {Call} call */
function inPython(call) {
  const rng = generator(
    call,
    { ars: "default_rng", threefry: "State", pcg32: "PCG32" },
    `State.parse("${call.state}")`,
  );
  const options = [
    ...named(call, (name, x) => `${name}=${literal(x, 'float("inf")')}`),
    `size=${call.count}`,
  ];
  return `x = sd.${rng}.${call.sampler.libraryName}(${options.join(", ")})`;
}

/** @param {Call} call */
function inR(call) {
  const constructors = {
    ars: "sdraw_default_rng",
    threefry: "sdraw_rng_state",
    pcg32: "sdraw_pcg32",
  };
  const rng = generator(call, constructors, `sdraw_parse_rng_state("${call.state}")`, (digits) =>
    call.engine === "ars" ? `sdraw_id("${digits}")` : `"${digits}"`,
  );
  const draw = (
    /** @type {string} */ name,
    /** @type {string[]} */ names,
    params = call.params,
  ) => {
    const options = names.map((each, k) => `${each} = ${literalInR(params[k])}`);
    const type = call.hasHugeValues ? ['dtype = "string"'] : [];
    return `x <- ${name}(${[call.count, ...options, ...type, `rng_state = ${rng}`].join(", ")})`;
  };
  const [first, second] = call.params;
  const { r = "", rParams = [] } = spellings[call.sampler.libraryName];
  switch (call.sampler.libraryName) {
    case "integers":
      return draw("sdraw_rdunif", ["min", "max"], [BigInt(first), BigInt(second) - 1n]);
    case "exponential": // R takes a rate, and 1 / scale would round
      return `${draw("sdraw_rexp", [])} * ${literalInR(first)}`;
    case "gamma":
      return draw("sdraw_rgamma", ["shape", "scale"]);
    case "negative_binomial":
      return draw("sdraw_rnbinom", ["size", "prob"]);
    case "geometric":
      return draw(r, rParams) + (call.hasHugeValues ? " # each is 1 less" : " + 1");
    default:
      return draw(r, rParams);
  }
}

/** @param {Call} call */
function inC(call) {
  const { engine, seed, state, sampler, params, count } = call;
  const [type, tag] = typeOf(call, {
    f64: ["double", "F64"],
    i64: ["int64_t", "I64"],
    u32: ["uint32_t", "U32"],
    bool: ["bool", "BOOL"],
  });
  const values = params.map(
    (x) =>
      `sdraw_${typeof x === "bigint" && x < 2n ** 63n ? "signed" : "real"}(${literal(x, "INFINITY", wideInC)})`,
  );
  const fields = [
    `SDRAW_${sampler.libraryName.toUpperCase()}`,
    ...(values.length > 0 ? [`{${values.join(", ")}}`] : []),
  ];
  return [
    `sdraw_rng rng; ${type} x[${count}];`,
    seed === undefined
      ? `sdraw_rng_from_text("${state}", ${state.length}, &rng);`
      : `sdraw_rng_seed(SDRAW_${engine.toUpperCase()}, ${literal(seed, "", (digits) => `${digits}u`)}, &rng);`,
    `sdraw_rng_fill(&rng, &(sdraw_distribution){${fields.join(", ")}}, SDRAW_${tag}, 1, (uint64_t[]){${count}}, x);`,
  ].join("\n");
}

/** @param {string} digits */
function wideInC(digits) {
  return BigInt(digits) === -(2n ** 63n)
    ? "INT64_MIN"
    : digits + (BigInt(digits) < 2n ** 63n ? "" : "u");
}

/** @param {Call} call */
function inCpp(call) {
  const rng = generator(
    call,
    { ars: "default_rng", threefry: "threefry", pcg32: "pcg32" },
    `rng::parse("${call.state}")`,
    wideInC,
  );
  const params = call.params.map((x) => literal(x, "INFINITY", wideInC));
  return `auto x = samedraw::${rng}.values(${call.count}, samedraw::${call.sampler.libraryName}(${params.join(", ")}));`;
}

/** @param {Call} call */
function inRust(call) {
  const constructors = { ars: "default_rng", threefry: "State::new", pcg32: "Pcg32::new" };
  const rng = generator(
    call,
    constructors,
    `"${call.state}".parse::<State>()?`,
    (digits) => `${digits}u64`,
  );
  const params = call.params.map((x) =>
    literal(x, "f64::INFINITY", (digits) => `${digits}${x < 0 ? "i" : "u"}64`),
  );
  const distribution = `distributions::${spellings[call.sampler.libraryName].rust}(${params.join(", ")})`;
  return `let x: Vec<${call.sampler.defaultDtype ?? "f64"}> = ${rng}.values(${call.count}, ${distribution})?;`;
}

/** @param {Call} call */
function inGo(call) {
  const { go, isGeneric } = spellings[call.sampler.libraryName];
  const type = typeOf(call, { f64: "float64", i64: "int64", u32: "uint32", bool: "bool" });
  const wide = (/** @type {string} */ digits) =>
    `${digits.startsWith("-") ? "" : "u"}int64(${digits})`;
  const constructors = {
    ars: "samedraw.DefaultRNG",
    threefry: "samedraw.NewState",
    pcg32: "samedraw.NewPCG32",
  };
  const params = call.params.map((x) => literal(x, "math.Inf(1)", wide));
  return [
    ...(call.seed === undefined ? [`rng, _ := samedraw.ParseState("${call.state}")`] : []),
    `x := make([]${type}, ${call.count})`,
    `err := samedraw.${go}${isGeneric ? `[${type}]` : ""}(${params.join(", ")}).Fill(${generator(call, constructors, "rng", wide)}, x)`,
  ].join("\n");
}

/** @param {Call} call */
function inShell(call) {
  const source =
    call.seed === undefined
      ? `--state ${call.state}`
      : `--engine ${call.engine} --seed ${call.seed}`;
  const options = named(call, (name, x) => `--${name} ${literal(x, "inf")}`);
  return ["samedraw", call.sampler.libraryName, `-n ${call.count}`, ...options, source].join(" ");
}

export const languages = {
  JavaScript: inJavaScript,
  Python: inPython,
  R: inR,
  C: inC,
  "C++": inCpp,
  Rust: inRust,
  Go: inGo,
  Shell: inShell,
};
