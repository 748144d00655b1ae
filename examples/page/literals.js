// Numbers and texts, as source code that means exactly them.

/** @param {number | bigint} x */
export const isHuge = (x) => typeof x === "bigint" && !Number.isSafeInteger(Number(x));

/**
 * @param {number | bigint} x
 * @param {string} infinity
 * @param {(digits: string) => string} [wide] For an integer past 32 bits.
 */
export function literal(x, infinity, wide = String) {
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
export function literalInR(x) {
  if (typeof x === "bigint" || !Number.isFinite(x) || /^-?\d{1,11}(\.\d{1,4})?$/.test(String(x))) {
    return isHuge(x) ? `"${x}"` : literal(x, "Inf");
  }
  const bits = new BigUint64Array(Float64Array.of(Math.abs(x)).buffer)[0];
  const exponent = Number(bits >> 52n);
  const fraction = (bits % 2n ** 52n).toString(16).padStart(13, "0");
  return `${x < 0 ? "-" : ""}0x${Math.min(exponent, 1)}.${fraction}p${Math.max(exponent, 1) - 1023}`;
}

/** @param {string} digits */
export function wideInC(digits) {
  return BigInt(digits) === -(2n ** 63n)
    ? "INT64_MIN"
    : digits + (BigInt(digits) < 2n ** 63n ? "" : "u");
}

/**
 * Whether a text can stand in a program. One that is invisible in part, or that a terminal would
 * act on or cut short, cannot.
 * @param {string} text
 */
export const isQuotable = (text) => text.length <= 100 && !/[\p{C}\p{Zl}\p{Zp}]/u.test(text);

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/**
 * A text in ASCII alone, so that no editor or locale can change its bytes.
 * @param {string} text
 * @param {(character: string) => string} escape
 */
const quoted = (text, escape) => `"${text.replace(/["\\]/g, "\\$&").replace(/[^ -~]/gu, escape)}"`;

/** @param {string} character */
const hex = (character) => Number(character.codePointAt(0)).toString(16);

/**
 * For Python, R and Go.
 * @param {string} text
 */
export const quotedWithWidths = (text) =>
  quoted(text, (c) =>
    c.length > 1 ? `\\U${hex(c).padStart(8, "0")}` : `\\u${hex(c).padStart(4, "0")}`,
  );

/**
 * For JavaScript and Rust.
 * @param {string} text
 */
export const quotedWithBraces = (text) => quoted(text, (c) => `\\u{${hex(c)}}`);

/**
 * Octal escapes end after three digits, and two question marks could begin a trigraph.
 * @param {string} text
 */
export const quotedInC = (text) =>
  quoted(text, (c) => Array.from(utf8(c), (byte) => `\\${byte.toString(8)}`).join("")).replace(
    /(?<=\?)\?/g,
    "\\?",
  );

/**
 * The backslash is outside the quotes too, since within them the fish shell would act on it.
 * @param {string} text
 */
export const quotedInShell = (text) => `'${text.replace(/['\\]/g, "'\\$&'")}'`;
