/** A cache that forgets its oldest entry when full, so that animated values cannot grow it. */
export class BoundedCache<Value, Key = string> {
  private readonly entries = new Map<Key, Value>();

  constructor(private readonly limit: number) {}

  get(key: Key, make: () => Value): Value {
    let value = this.entries.get(key);
    if (value === undefined) {
      value = make();
      if (this.entries.size >= this.limit)
        this.entries.delete(this.entries.keys().next().value as Key);
      this.entries.set(key, value);
    }
    return value;
  }

  clear(): void {
    this.entries.clear();
  }
}
