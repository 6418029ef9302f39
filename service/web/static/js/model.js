// @ts-check
// State that views draw. A model changes its own fields and then says so; a view reads them and keeps none.

export class Model {
  /** @type {Set<() => void>} */
  #watchers = new Set();

  /**
   * @param {() => void} watcher called after each change
   * @param {AbortSignal} [signal] ends the watch
   */
  watch(watcher, signal) {
    if (signal?.aborted) return;
    this.#watchers.add(watcher);
    signal?.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  changed() {
    for (const watcher of this.#watchers) watcher();
  }
}

/**
 * Draws a view now, and again whenever one of its models changes.
 * @param {Model[]} models
 * @param {() => void} render
 * @param {AbortSignal} [signal]
 */
export function keepDrawn(models, render, signal) {
  for (const model of models) model.watch(render, signal);
  render();
}
