/** A key for settings, made from a title that may be in any script. */
export function freeKey(title: string, otherwise: string, taken: string[]): string {
  const words = title.toLowerCase().match(/[a-z][a-z\d]*/g);
  return freeName(words?.join("_").slice(0, 40) ?? otherwise, taken);
}

export function freeName(wanted: string, taken: string[]): string {
  let name = wanted;
  for (let count = 2; taken.includes(name); count++) name = `${wanted}_${count}`;
  return name;
}

/** `orders__refund_order` reads "refund order", and `checkIn` reads "check in". */
export function inWords(key: string): string {
  return key
    .replace(/^.+?__/, "")
    .replace(/(?<=[a-z])(?=[A-Z])|[_-]+/g, " ")
    .toLowerCase();
}
