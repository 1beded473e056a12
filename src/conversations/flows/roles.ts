import { everyWording, fold, phraseMatcher, terms, UNITS } from "../../text/index.js";
import type { Flow, Slot } from "./settings.js";
import { type Job, jobOfTitle } from "./starting/purpose.js";

/** What a slot is for, as its own name, label and words show, so that a team need declare no more. */
const ROLES = {
  arrival: "arrive|arriving|arrival|check in|checking in|checkin|入住|到店|抵达|住进",
  leaving:
    "leave|leaving|depart|departing|departure|check out|checking out|checkout|退房|离店|离开|出发|走",
  pickUp: "pick up|picking up|pick it up|pickup|collection|取车|提车",
  return:
    "return|returning|back on|drop off|dropping off|drop it off|dropoff|还车|归还|返程|回程|回来",
  start: "start|starting|begin|from|earliest|first day|开始|起始|最早",
  end: "end|ending|finish|until|till|latest|last day|结束|截止|最晚|住到|租到|用到|待到",
  adults: "adult|adults|grown-ups|成人|大人|大",
  children: "child|children|kid|kids|儿童|小孩|孩子|小朋友|小",
  people: "people|guests|party|persons|passengers|diners|attendees|人数",
  place: "city|address|location|destination|城市|地址|地点|目的地",
  name: "name|姓名|名字|称呼|联系人",
};
export type Role = keyof typeof ROLES;

const STARTS: Role[] = ["arrival", "pickUp", "start"];
const ENDS: Role[] = ["leaving", "return", "end"];
const PEOPLE: Role[] = ["adults", "children", "people"];
const JOBS_OF_WHOLE_DAYS: Job[] = ["time_off", "book_tour"];
const LENGTHS = { date: ["night", "day", "week"], time: ["hour", "minute"] };

const wordsOfRole = (role: Role): string[] => ROLES[role].split("|");
const MATCHERS = (Object.keys(ROLES) as Role[]).map((role) => ({
  role,
  // One Han character is too little to know a label by.
  match: phraseMatcher(wordsOfRole(role).filter((word) => word.length > 1)),
}));

export function rolesOf(name: string, { label }: Slot): Role[] {
  const names = [name.replaceAll("_", " "), ...everyWording(label)].join("\n");
  return MATCHERS.filter(({ match }) => match(names).length > 0).map(({ role }) => role);
}

/** Its `unit`, or else the one that its label names: "number of nights", 人数. */
export function unitOf(name: string, slot: Slot): string | undefined {
  if (slot.unit || slot.type !== "number") return slot.unit;
  if (rolesOf(name, slot).some((role) => PEOPLE.includes(role))) return "person";
  const labels = everyWording(slot.label).map(fold);
  const counted = labels.flatMap((label) => label.match(/.(?=数)/) ?? []);
  return [...terms([name, ...labels].join(" ")), ...counted].find((word) => UNITS.has(word));
}

/** The slots that hold a range: where it starts, and where it ends or how long it lasts. */
export interface Period {
  type: "date" | "time";
  start: string;
  end?: string;
  length?: string;
  /** Leave from Monday to Wednesday is three days, where such a stay or a rental is two. */
  countsLastDay: boolean;
}

export function periodsOf(flow: Flow): Period[] {
  const entries = Object.entries(flow.slots);
  const isWholeDays = JOBS_OF_WHOLE_DAYS.includes(jobOfTitle(flow));
  return (["date", "time"] as const).flatMap((type): Period[] => {
    const ofType = entries.filter(([, slot]) => slot.type === type);
    const has = (roles: Role[]) => (entry: [string, Slot]) =>
      rolesOf(...entry).some((role) => roles.includes(role));
    // A flight's "departure" comes first, and starts what a hotel's ends.
    const endAt = ofType.findIndex((entry, at) => at > 0 && has(ENDS)(entry));
    const [start] = ofType[endAt - 1] ?? ofType.find(has(STARTS)) ?? ofType.at(-1) ?? [];
    const [end] = ofType[endAt] ?? [];
    const [length] =
      entries.find((entry) => LENGTHS[type].includes(unitNamed(unitOf(...entry)))) ?? [];
    // Two dates that are no start and end, such as an old and a new one, hold no range.
    const isRange = end !== undefined || length !== undefined || ofType.length === 1;
    return start && isRange
      ? [{ type, start, end, length, countsLastDay: type === "date" && isWholeDays }]
      : [];
  });
}

export function unitNamed(spelling: string | undefined): string {
  return UNITS.get(fold(spelling ?? ""))?.name ?? "";
}

/** The words by which a customer may name a slot. `others` are the slots that it must be told from. */
export function namesOfSlot(
  name: string,
  slot: Slot,
  side?: "start" | "end",
  others: Role[] = [],
): string[] {
  const sideRoles = side ? { start: STARTS, end: ENDS }[side] : [];
  const roles = [...rolesOf(name, slot), ...sideRoles.filter((role) => !others.includes(role))];
  const labels = everyWording(slot.label);
  const shortened = labels.map((label) => label.replace(/^number of | (?:date|time|number)$/, ""));
  return [...labels, ...shortened, ...slot.words, ...roles.flatMap(wordsOfRole)];
}
