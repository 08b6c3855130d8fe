const REMEMBERED = 10_000;

/**
 * Knows the browsers that have never posted. Each gets a mark in a cookie, which its first post removes.
 * The answer to that post can be lost, so the post is remembered here too, and a mark counts only while
 * that memory lasts. A wrong no costs one call, but a wrong yes would hide someone's games.
 */
class Newcomers {
  readonly #posted = new Set<string>();
  #since = 0;

  mark(): string {
    this.#since ||= Date.now();
    return String(this.#since);
  }

  has(browser: string, mark: string | undefined): boolean {
    return mark === this.mark() && !this.#posted.has(browser);
  }

  remove(browser: string): void {
    if (this.#posted.size >= REMEMBERED) {
      this.#posted.clear();
      this.#since = Date.now();
    }
    this.#posted.add(browser);
  }
}

export const newcomers: Newcomers = new Newcomers();
