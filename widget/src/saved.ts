export interface Saved<T> {
  get(): T | undefined;
  set(value: T | undefined): void;
}

/** A value that outlasts a reload. Where the browser refuses storage, it lasts for the page. */
export function saved<T>(storage: "localStorage" | "sessionStorage", name: string): Saved<T> {
  const key = `rapport.${name}`;
  let unsaved: T | undefined;
  return {
    get() {
      try {
        return JSON.parse(window[storage].getItem(key) ?? "null") ?? unsaved;
      } catch {
        return unsaved;
      }
    },
    set(value) {
      try {
        if (value === undefined) window[storage].removeItem(key);
        else window[storage].setItem(key, JSON.stringify(value));
      } catch {
        unsaved = value;
      }
    },
  };
}
