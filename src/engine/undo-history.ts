const MAX_STEPS = 500;

/** The states that undo and redo lead to. Whoever owns it keeps the current state. */
export class UndoHistory<State> {
  #past: State[] = [];
  #future: State[] = [];
  #group?: string;

  /** The oldest first. */
  get past(): readonly State[] {
    return this.#past;
  }

  /** The furthest first. */
  get future(): readonly State[] {
    return this.#future;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /**
   * Notes the state that a change has just replaced. Changes in a row that name the same `group`,
   * such as the keys typed into one field, are undone together.
   */
  record(before: State, group?: string): void {
    if (!group || group !== this.#group) this.#past = [...this.#past, before].slice(-MAX_STEPS);
    this.#future = [];
    this.#group = group;
  }

  /** Begins afresh, with these states behind the current one and ahead of it. */
  restart(past: readonly State[] = [], future: readonly State[] = []): void {
    this.#past = [...past];
    this.#future = [...future];
    this.#group = undefined;
  }

  /** Returns the state to go back to, if there is one. */
  undo(current: State): State | undefined {
    return this.#step(current, this.#past, this.#future);
  }

  redo(current: State): State | undefined {
    return this.#step(current, this.#future, this.#past);
  }

  #step(current: State, from: State[], to: State[]): State | undefined {
    if (from.length) to.push(current);
    this.#group = undefined;
    return from.pop();
  }
}
