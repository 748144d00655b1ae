// A whole program in each language, which prints the page's draw with one value on each line.
import {
  isHuge,
  isQuotable,
  literal,
  literalInR,
  quotedInC,
  quotedInShell,
  quotedWithBraces,
  quotedWithWidths,
  utf8,
  wideInC,
} from "./literals.js";
import { spellings } from "./spellings.js";

/**
 * @typedef {object} Call
 * @property {"ars" | "threefry" | "pcg32"} engine
 * @property {bigint | string} seed
 * @property {import("samedraw").Rng} rng As it is before the draw.
 * @property {import("samedraw").SamplerInfo} sampler
 * @property {(number | bigint)[]} params
 * @property {(number | bigint)[]} values
 */

/**
 * Spells the generator. A seed that not every language can write gives way to the state's text.
 * @param {Call} call
 * @param {Record<"number" | "text" | "state", (source: string) => string>} spell
 */
function generator({ seed, rng }, spell) {
  if (typeof seed === "string" ? !isQuotable(seed) : seed !== BigInt.asUintN(64, seed)) {
    return spell.state(String(rng));
  }
  return typeof seed === "string" ? spell.text(seed) : spell.number(String(seed));
}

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

/**
 * The line, if a parameter is infinite. Go refuses an import that nothing uses.
 * @param {Call} call
 * @param {string} line
 */
const forInfinity = ({ params }, line) =>
  params.some((x) => !Number.isFinite(Number(x))) ? `${line}\n` : "";

/** @param {Call} call */
function inPython(call) {
  const make = { ars: "default_rng", threefry: "State", pcg32: "PCG32" }[call.engine];
  const rng = generator(call, {
    number: (digits) => `${make}(${digits})`,
    text: (text) => `${make}(${quotedWithWidths(text)})`,
    state: (state) => `State.parse("${state}")`,
  });
  const options = [
    ...named(call, (name, x) => `${name}=${literal(x, 'float("inf")')}`),
    `size=${call.values.length}`,
  ];
  const values = call.sampler.defaultDtype === "bool" ? "x.astype(int)" : "x";
  return `import samedraw as sd

rng = sd.${rng}
x = rng.${call.sampler.libraryName}(${options.join(", ")})
print(*${values}.tolist(), sep="\\n")
`;
}

// R's geometric counts the failures, and so is 1 less than the page's.
const PLUS_ONE_IN_DIGITS = `# R's numbers are exact only to 2^53, so this adds 1 in two parts.
low <- as.numeric(substring(x, nchar(x) - 8)) + 1
high <- as.numeric(paste0("0", substring(x, 1, nchar(x) - 9))) + low %/% 1e9
x <- sub("^0+", "", sprintf("%.0f%09.0f", high, low %% 1e9))`;

/** @param {Call} call */
function drawInR({ sampler, params, values }) {
  const hasDigits = values.some(isHuge);
  const draw = (/** @type {string} */ name, /** @type {string[]} */ names, given = params) => {
    const options = names.map((each, k) => `${each} = ${literalInR(given[k])}`);
    const type = hasDigits ? ['dtype = "string"'] : [];
    return `x <- ${name}(${[values.length, ...options, ...type, "rng_state = rng"].join(", ")})`;
  };
  const [first, second] = params;
  const { r = "", rParams = [] } = spellings[sampler.libraryName];
  switch (sampler.libraryName) {
    case "integers":
      return draw("sdraw_rdunif", ["min", "max"], [BigInt(first), BigInt(second) - 1n]);
    case "exponential": // R takes a rate, and 1 / scale would round
      return [
        draw("sdraw_rexp", []),
        first === 1 ? "" : ` * ${literalInR(first)}`,
        values.includes(Number.MAX_VALUE) ? "\nx <- pmin(x, .Machine$double.xmax)" : "",
      ].join("");
    case "gamma":
      return draw("sdraw_rgamma", ["shape", "scale"]);
    case "negative_binomial":
      return draw("sdraw_rnbinom", ["size", "prob"]);
    case "geometric":
      return draw(r, rParams) + (hasDigits ? `\n${PLUS_ONE_IN_DIGITS}` : " + 1");
    default:
      return draw(r, rParams);
  }
}

/** @param {Call} call */
function inR(call) {
  const make = { ars: "default_rng", threefry: "rng_state", pcg32: "pcg32" }[call.engine];
  const wide = (/** @type {string} */ digits) =>
    call.engine === "ars" ? `sdraw_id("${digits}")` : `"${digits}"`;
  const rng = generator(call, {
    number: (digits) => `${make}(${literal(BigInt(digits), "", wide)})`,
    text: (text) => `${make}(${quotedWithWidths(text)})`,
    state: (state) => `parse_rng_state("${state}")`,
  });
  return `library(samedraw)

rng <- sdraw_${rng}
${drawInR(call)}
writeLines(${call.values.some(isHuge) ? "x" : 'sprintf("%.17g", x)'})
`;
}

/** @param {Call} call */
function inJavaScript(call) {
  const wide = (/** @type {string} */ digits) => `${digits}n`;
  const make = { ars: "defaultRng", threefry: "threefry", pcg32: "pcg32" }[call.engine];
  const rng = generator(call, {
    number: (digits) => `${make}(${literal(BigInt(digits), "", wide)})`,
    text: (text) => `${make}(${quotedWithBraces(text)})`,
    state: (state) => `Rng.parse("${state}")`,
  });
  const options = [
    ...named(call, (name, x) => `${name}: ${literal(x, "Infinity", wide)}`),
    `size: ${call.values.length}`,
  ];
  // Node's prompt has no import statement.
  return `const sd = await import("samedraw");

const rng = sd.${rng};
const x = rng.${call.sampler.name}({ ${options.join(", ")} });
console.log(x.join("\\n"));
`;
}

/** @param {Call} call */
function inC(call) {
  const { engine, sampler, params, values } = call;
  const [type, tag] = typeOf(call, {
    f64: ["double", "F64"],
    i64: ["int64_t", "I64"],
    u32: ["uint32_t", "U32"],
    bool: ["bool", "BOOL"],
  });
  const seeding = generator(call, {
    number: (digits) => `seed(SDRAW_${engine.toUpperCase()}, ${wideInC(digits)}`,
    text: (text) => `seed_name(SDRAW_ARS, ${quotedInC(text)}, ${utf8(text).length}`,
    state: (state) => `from_text("${state}", ${state.length}`,
  });
  const numbers = params.map(
    (x) =>
      `sdraw_${typeof x === "bigint" && x < 2n ** 63n ? "signed" : "real"}(${literal(x, "INFINITY", wideInC)})`,
  );
  const fields = [
    `.kind = SDRAW_${sampler.libraryName.toUpperCase()}`,
    ...(numbers.length > 0 ? [`.params = {${numbers.join(", ")}}`] : []),
  ];
  return `${forInfinity(call, "#include <math.h>")}#include <samedraw/samedraw.h>
#include <stdio.h>

int main(void) {
    const sdraw_distribution law = {${fields.join(", ")}};
    sdraw_rng rng;
    ${type} x[${values.length}];
    if (sdraw_rng_${seeding}, &rng) != SDRAW_OK ||
        sdraw_rng_fill(&rng, &law, SDRAW_${tag}, 1, (uint64_t[]){${values.length}}, x) != SDRAW_OK) {
        fprintf(stderr, "%s\\n", sdraw_last_error());
        return 1;
    }
    for (int i = 0; i < ${values.length}; i++) {
        printf(${type === "double" ? '"%.17g\\n", ' : '"%lld\\n", (long long)'}x[i]);
    }
    return 0;
}
`;
}

/** @param {Call} call */
function inCpp(call) {
  const make = { ars: "default_rng", threefry: "threefry", pcg32: "pcg32" }[call.engine];
  const rng = generator(call, {
    number: (digits) => `${make}(${wideInC(digits)})`,
    text: (text) => `${make}(${quotedInC(text)})`,
    state: (state) => `rng::parse("${state}")`,
  });
  const params = call.params.map((x) => literal(x, "INFINITY", wideInC));
  return `${forInfinity(call, "#include <cmath>")}#include <iostream>
#include <samedraw/samedraw.hpp>

int main() {
    auto rng = samedraw::${rng};
    std::cout.precision(17);
    for (auto x : rng.values(${call.values.length}, samedraw::${call.sampler.libraryName}(${params.join(", ")}))) {
        std::cout << +x << '\\n';
    }
    return 0;
}
`;
}

/** @param {Call} call */
function inRust(call) {
  const wide = (/** @type {string} */ digits) => `${digits}${digits[0] === "-" ? "i" : "u"}64`;
  const make = { ars: "default_rng", threefry: "State::new", pcg32: "Pcg32::new" }[call.engine];
  const rng = generator(call, {
    number: (digits) => `samedraw::${make}(${literal(BigInt(digits), "", wide)})`,
    text: (text) => `samedraw::${make}(${quotedWithBraces(text)})`,
    state: (state) => `"${state}".parse::<samedraw::State>()?`,
  });
  const { rust } = spellings[call.sampler.libraryName];
  const type = typeOf(call, { f64: "f64", i64: "i64", u32: "u32", bool: "u8" });
  const params = call.params.map((x) => literal(x, "f64::INFINITY", wide));
  return `use samedraw::distributions::${rust};

fn main() -> samedraw::Result<()> {
    let mut rng = ${rng};
    let x: Vec<${type}> = rng.values(${call.values.length}, ${rust}(${params.join(", ")}))?;
    for value in x {
        println!("{value:?}");
    }
    Ok(())
}
`;
}

/** @param {Call} call */
function inGo(call) {
  const wide = (/** @type {string} */ digits) => `${digits[0] === "-" ? "" : "u"}int64(${digits})`;
  const make = { ars: "DefaultRNG", threefry: "NewState", pcg32: "NewPCG32" }[call.engine];
  const checked = (/** @type {string} */ source) =>
    `rng, err := samedraw.${source}\n\tif err != nil {\n\t\tpanic(err)\n\t}`;
  const seeding = generator(call, {
    number: (digits) => `rng := samedraw.${make}(${literal(BigInt(digits), "", wide)})`,
    text: (text) => checked(`DefaultRNGFromName(${quotedWithWidths(text)})`),
    state: (state) => checked(`ParseState("${state}")`),
  });
  const { go, isGeneric } = spellings[call.sampler.libraryName];
  const type = typeOf(call, { f64: "float64", i64: "int64", u32: "uint32", bool: "uint8" });
  const params = call.params.map((x) => literal(x, "math.Inf(1)", wide));
  return `package main

import (
\t"fmt"
${forInfinity(call, '\t"math"')}
\t"samedraw"
)

func main() {
\t${seeding}
\tx := make([]${type}, ${call.values.length})
\tif err := samedraw.${go}${isGeneric ? `[${type}]` : ""}(${params.join(", ")}).Fill(rng, x); err != nil {
\t\tpanic(err)
\t}
\tfor _, value := range x {
\t\tfmt.Println(value)
\t}
}
`;
}

/** @param {Call} call */
function inShell(call) {
  const source = generator(call, {
    number: (digits) => `--engine ${call.engine} --seed ${digits}`,
    text: (text) => `--engine ars --seed-text=${quotedInShell(text)}`,
    state: (state) => `--state ${state}`,
  });
  const options = named(call, (name, x) => `--${name} ${literal(x, "inf")}`);
  return `samedraw ${[call.sampler.libraryName, `-n ${call.values.length}`, ...options, source].join(" ")}\n`;
}

export const languages = {
  Python: inPython,
  R: inR,
  JavaScript: inJavaScript,
  C: inC,
  "C++": inCpp,
  Rust: inRust,
  Go: inGo,
  Shell: inShell,
};
