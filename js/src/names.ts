/** A column of names, as the library reads it. */
import { SamedrawError, wrongType } from "./errors.js";

export interface Names {
  readonly offsets: Int32Array;
  readonly text: Uint8Array;
}

export function isListOfNames(step: unknown): step is readonly unknown[] {
  return Array.isArray(step) && typeof step[0] === "string";
}

function utf8Length(name: string, row: number): number {
  let length = 0;
  for (const character of name) {
    const point = character.codePointAt(0) as number;
    if (point >= 0xd800 && point <= 0xdfff) {
      throw new SamedrawError(
        `a step[${row}] has half of a surrogate pair, so it is not Unicode`,
        "argument",
      );
    }
    length += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
  }
  return length;
}

/** One call encodes them all, and where they are ASCII their lengths are known. */
export function namesOf(names: readonly unknown[]): Names {
  const stray = names.findIndex((name) => typeof name !== "string");
  if (stray >= 0) {
    throw wrongType(`a step[${stray}]`, "a string, as the first is", names[stray]);
  }
  const joined = names.join("");
  const text = new TextEncoder().encode(joined);
  const isAscii = text.length === joined.length;
  const offsets = new Int32Array(names.length + 1);
  (names as readonly string[]).forEach((name, row) => {
    offsets[row + 1] = offsets[row] + (isAscii ? name.length : utf8Length(name, row));
  });
  return { offsets, text };
}
