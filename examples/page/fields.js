// Reads what was typed. Each refusal names its field, in the page's words and not JavaScript's.
import { cited } from "./dom.js";

export class FieldError extends Error {
  /**
   * @param {string} id
   * @param {string} message
   */
  constructor(id, message) {
    super(message);
    this.id = id;
  }
}

/**
 * A number that was copied from a document may have a true minus sign.
 * @param {string} text
 */
const plain = (text) => text.trim().replaceAll("−", "-");

/**
 * Exact, so that 1e18 and 9007199254740993 are what they say.
 * @param {string} text
 */
function wholeNumberIn(text) {
  const match = plain(text).match(/^([+-]?\d+)(?:\.(\d*))?(?:e\+?(\d{1,3}))?$/i);
  if (!match) {
    return undefined;
  }
  const [, whole, fraction = "", exponent = "0"] = match;
  const scaled = BigInt(whole + fraction) * 10n ** BigInt(exponent);
  const unit = 10n ** BigInt(fraction.length);
  return scaled % unit === 0n ? scaled / unit : undefined;
}

/** @param {string} text */
function realNumberIn(text) {
  if (/^[+-]?(inf|infinity|∞)$/i.test(plain(text))) {
    return plain(text).startsWith("-") ? -Infinity : Infinity;
  }
  const number = Number(plain(text) || NaN);
  return Number.isFinite(number) ? number + 0 : undefined; // some languages have no -0
}

/**
 * @param {string} id
 * @param {string} rule
 * @param {string} text
 */
const refusal = (id, rule, text) =>
  new FieldError(id, text.trim() ? `${rule}, not ${cited(text)}.` : `${rule}, but it is empty.`);

/**
 * The library checks the domain.
 * @param {import("samedraw").SamplerInfo["params"][number]} param
 * @param {string} text
 */
export function paramOf({ name, whole, domain }, text) {
  const value = whole ? wholeNumberIn(text) : realNumberIn(text);
  if (value === undefined || (whole && Math.abs(Number(value)) > 2 ** 64)) {
    const wanted = whole ? domain : "a number, such as 0.25 or 1e-3";
    throw refusal(`param-${name}`, `${name} must be ${wanted}`, text);
  }
  return value;
}

/**
 * Only digits make a whole number, as only they do in every language. Anything else is a text.
 * @param {string} text
 * @param {{ title: string, takesText: boolean }} engine
 */
export function seedOf(text, { title, takesText }) {
  if (/^[+-]?\d+$/.test(plain(text))) {
    return BigInt(plain(text));
  }
  if (!takesText) {
    throw refusal("seed", `The seed of ${title} must be a whole number in digits`, text);
  }
  if (text.trim() === "") {
    throw refusal("seed", "The seed must be a whole number or a text", text);
  }
  return text;
}

/**
 * @param {string} text
 * @param {number} length
 */
export function positionOf(text, length) {
  const position = wholeNumberIn(text);
  if (position === undefined || position < 0 || position >= length) {
    const rule = `The position must be a whole number from 0 to ${length - 1}`;
    throw refusal("position", rule, text);
  }
  return Number(position);
}
