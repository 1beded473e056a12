import { useSyncExternalStore } from "react";

interface Preference<T> {
  get(): T;
  set(value: T): void;
  use(): T;
}

/** A choice that this browser remembers. */
export function preference<T extends string>(name: string, fallback: T): Preference<T> {
  const key = `rapport.console.${name}`;
  const changes = new EventTarget();
  const get = (): T => (localStorage.getItem(key) as T | null) ?? fallback;
  function subscribe(listener: () => void): () => void {
    changes.addEventListener("change", listener);
    return () => changes.removeEventListener("change", listener);
  }
  return {
    get,
    set(value) {
      localStorage.setItem(key, value);
      changes.dispatchEvent(new Event("change"));
    },
    use: () => useSyncExternalStore(subscribe, get),
  };
}
