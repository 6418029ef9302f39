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
 * Draws a view now, and again whenever one of its models changes. A change during a drawing waits for its end, since a
 * view that is half built would be built again.
 * @param {Model[]} models
 * @param {() => void} render
 * @param {AbortSignal} [signal]
 */
export function keepDrawn(models, render, signal) {
  let isDrawing = false;
  function draw() {
    if (isDrawing) return queueMicrotask(() => signal?.aborted || draw());
    isDrawing = true;
    try {
      render();
    } finally {
      isDrawing = false;
    }
  }
  for (const model of models) model.watch(draw, signal);
  draw();
}
