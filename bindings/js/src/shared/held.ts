// A module's memory is not garbage collected, and a finalizer runs late or never: not at all
// during a loop. So only the objects that were used last are inside the module. Any other is
// plain JavaScript data, which the collector understands, until it is used again.

interface Inner {
  free(): void;
}

/** The objects of one kind that are inside a module, the longest unused first. */
export class Pool {
  readonly #members = new Set<{ evict(): void }>();
  readonly #capacity: number;

  /** The capacity is at least as many as one call uses. */
  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  touch(member: { evict(): void }): void {
    this.#members.delete(member);
    this.#members.add(member);
    for (const oldest of this.#members) {
      if (this.#members.size <= this.#capacity) break;
      this.#members.delete(oldest);
      oldest.evict();
    }
  }
}

/** An object of a module that nobody has to free. */
export class Held<T extends Inner> {
  readonly #pool: Pool;
  /** Frees the object, and returns how to make it again. */
  readonly #park: (inner: T) => () => T;
  #state: { inner: T } | { revive: () => T };

  private constructor(pool: Pool, inner: T, park: (inner: T) => () => T) {
    this.#pool = pool;
    this.#park = park;
    this.#state = { inner };
    pool.touch(this);
  }

  /** Holds what never changes. `make` runs now and maybe again, so it must own what it reads. */
  static constant<T extends Inner>(pool: Pool, make: () => T): Held<T> {
    return new Held(pool, make(), (inner) => {
      inner.free();
      return make;
    });
  }

  /** Holds what changes. In Rust, `park` takes `self` by value. */
  static changing<T extends Inner & { park(): string }>(
    pool: Pool,
    inner: T,
    unpark: (parked: string) => T,
  ): Held<T> {
    return new Held(pool, inner, (leaving) => {
      const parked = leaving.park();
      return () => unpark(parked);
    });
  }

  /** The object, for one call. Never keep it, least of all over an `await`. */
  get inner(): T {
    if ("revive" in this.#state) this.#state = { inner: this.#state.revive() };
    const { inner } = this.#state;
    this.#pool.touch(this);
    return inner;
  }

  evict(): void {
    if ("inner" in this.#state) this.#state = { revive: this.#park(this.#state.inner) };
  }
}
