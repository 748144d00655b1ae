/** In the order of `sdraw_status`, from 1. */
export const CODES = [
  "argument",
  "parameter",
  "type",
  "size",
  "state",
  "inherited",
  "memory",
  "system",
] as const;

export type ErrorCode = (typeof CODES)[number];

/** A call that the library refused. The generator and any `out` are as they were. */
export class SamedrawError extends Error {
  override name = "SamedrawError";

  constructor(
    message: string,
    readonly code: ErrorCode,
    /** The parameter at fault, if there is one. */
    readonly parameter?: string,
  ) {
    super(message);
  }
}

function shown(given: unknown): string {
  if (typeof given === "function") {
    return "a function";
  }
  if (typeof given === "string") {
    return JSON.stringify(given.slice(0, 40));
  }
  if (typeof given === "object" && given !== null) {
    return `an object of the type ${Object.prototype.toString.call(given).slice(8, -1)}`;
  }
  return String(given);
}

export function wrongType(name: string, wanted: string, given: unknown): TypeError {
  return new TypeError(`${name} must be ${wanted}, not ${shown(given)}`);
}
