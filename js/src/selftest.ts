import knownAnswers from "../../tests/known_answers.tsv";
import { c, check, textAt, view, withArena } from "./wasm.js";

export interface SelfTest {
  cases: number;
  /** Of every value that was drawn. `samedraw selftest` prints the same on any machine. */
  fingerprint: string;
  isa: string;
}

/** Checks all the known answers here, and throws if one differs. It takes a few seconds. */
export function selfTest(): SelfTest {
  return withArena((arena) => {
    const out = arena.room(16);
    check(c.self_test(...arena.text("the known answers", knownAnswers), out));
    return {
      cases: view().getUint32(out, true),
      fingerprint: view()
        .getBigUint64(out + 8, true)
        .toString(16)
        .padStart(16, "0"),
      isa: textAt(c.instruction_set()),
    };
  });
}
