/** The states before and after the current one. */
export class UndoHistory<State> {
  #past: State[] = [];
  #future: State[] = [];

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes the state that something new has just replaced. */
  record(before: State): void {
    this.#past.push(before);
    this.#future = [];
  }

  /** Begins afresh, with these states behind the current one. */
  restart(past: readonly State[] = []): void {
    this.#past = [...past];
    this.#future = [];
  }

  undo(current: State): State | undefined {
    if (this.canUndo) this.#future.push(current);
    return this.#past.pop();
  }

  redo(current: State): State | undefined {
    if (this.canRedo) this.#past.push(current);
    return this.#future.pop();
  }
}
