/** Of any number of items, keeps the newest `size` and an even sample of as many of the rest. */
export class Pool<Item> {
  readonly #size: number;
  readonly #newest: Item[] = [];
  #older: Item[] = [];
  #passed = 0;
  #stride = 1;

  constructor(size: number) {
    this.#size = size;
  }

  add(item: Item): void {
    if (this.#newest.push(item) <= this.#size) return;
    const oldest = this.#newest.shift() as Item;
    if (this.#passed++ % this.#stride === 0) this.#older.push(oldest);
    if (this.#older.length <= this.#size) return;
    this.#older = this.#older.filter((_, at) => at % 2 === 0);
    this.#stride *= 2;
  }

  get items(): Item[] {
    return [...this.#older, ...this.#newest];
  }

  get holdsAll(): boolean {
    return this.#stride === 1;
  }
}
