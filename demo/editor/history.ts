const MAX_STEPS = 500;

/** A value, with those that undo and redo lead to. */
export class History<Value> {
  #past: Value[] = [];
  #future: Value[] = [];
  #present: Value;
  #field?: string;

  constructor(first: Value) {
    this.#present = first;
  }

  get present(): Value {
    return this.#present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** A run of values typed into the same `field` is one step. */
  push(value: Value, field?: string): void {
    if (!field || field !== this.#field) {
      this.#past = [...this.#past, this.#present].slice(-MAX_STEPS);
    }
    this.#future = [];
    this.#present = value;
    this.#field = field;
  }

  undo(): void {
    this.#step(this.#past, this.#future);
  }

  redo(): void {
    this.#step(this.#future, this.#past);
  }

  #step(from: Value[], to: Value[]): void {
    const value = from.pop();
    if (value === undefined) return;
    to.push(this.#present);
    this.#present = value;
    this.#field = undefined;
  }
}
