/** JAX's stateless keys. */
import { countOf, u64Of } from "./arguments.js";
import { SamedrawError } from "./errors.js";
import { Source } from "./source.js";
import { type State, moving, parsed, seeded, stateAt } from "./state.js";
import type { Integer } from "./types.js";
import { SIZE, c, check } from "./wasm.js";

/** No call moves a key, so split it or draw from it, never both. Like JAX's, its reals are f32. */
export class Key extends Source<"f32"> {
  private constructor(state: State) {
    super(state, "f32");
  }

  /** As `jax.random.key`. */
  static fromSeed(seed: Integer): Key {
    return new Key(seeded("key", seed));
  }

  static parse(text: string): Key {
    const key = new Key(parsed(text));
    if (key.engine !== "key") {
      throw new SamedrawError("this text is a generator's; use Rng.parse", "state");
    }
    return key;
  }

  /** As `jax.random.fold_in`. */
  foldIn(data: Integer): Key {
    const folded = u64Of("data", data);
    const child = this.state.slice();
    moving(child, (key) => c.fold_in(key, folded));
    return new Key(child);
  }

  /** As `jax.random.split`. */
  split(count: Integer = 2): Key[] {
    const length = countOf("count", count);
    return moving(this.state, (key, arena) => {
      const children = arena.room(8 * length);
      const child = arena.room(SIZE.rng);
      check(c.split_key(key, children, length));
      return Array.from({ length }, (_, index) => {
        c.key_at(children, index, child);
        return new Key(stateAt(child));
      });
    });
  }
}
