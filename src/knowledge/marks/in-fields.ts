import { combine } from "../attributes.js";
import type { Attributes } from "./attributes.js";
import {
  dayOf,
  markNamed,
  readMark,
  refuseMisspelt,
  spelling,
  UnclearMark,
  yesOrNo,
} from "./spelling.js";

type Field = [key: string, value: unknown];

// How other tools say the same things.
const GROUP = /^(?:meta(?:data)?|params|extra|attributes|properties|custom|rapport)$/;
const PRIVATE =
  /^(?:is)?(?:staff|employees?|internal|private|confidential)(?:use)?(?:only)?$|^(?:仅限?)?(?:内部|员工|保密|机密)(?:资料|使用)?$/;
const AUDIENCE = /^(?:audience|visibility|access|classification|confidentiality|可见性|密级)$/;
const LAST_DAY = /^(?:validto|validthrough|expires|expiry|expir(?:y|ation)date|有效期至|截止日期)$/;

function fieldsOf(group: object): Field[] {
  return Object.entries(group).flatMap(([key, value]): Field[] => {
    const isGroup = GROUP.test(spelling(key)) && typeof value === "object" && value !== null;
    return isGroup ? fieldsOf(value) : [[key, value]];
  });
}

export function saysPrivate([key, value]: Field): boolean {
  const name = spelling(key);
  if (PRIVATE.test(name)) return yesOrNo(value) === true;
  const labels = [value].flat().filter((label) => typeof label === "string");
  if (AUDIENCE.test(name)) return labels.length > 0 && labels.map(spelling).every(isPrivate);
  return name === "tags" && labels.some((label) => markNamed(label) === "staffOnly");
}

const isPrivate = (label: string): boolean => PRIVATE.test(label);

/** A draft is not for staff either, and a staff-only mark would outlast it. So it waits. */
function refuseUnpublished([key, value]: Field): void {
  const name = spelling(key);
  const isDraft = name === "draft" && yesOrNo(value) === true;
  if (!isDraft && !(/^(?:is)?publi(?:c|shed)$/.test(name) && yesOrNo(value) === false)) return;
  const fix = "Add staffOnly: true, or staffOnly: false to publish it.";
  throw new UnclearMark(key, `${key}: ${value} may mean that it is not for customers. ${fix}`);
}

function markIn([key, value]: Field): Attributes {
  const name = markNamed(key);
  if (name && name !== "staffOnly" && (value ?? "") === "") return {};
  if (name) return readMark(name, key, value);
  refuseMisspelt(key);
  return {};
}

function lastDayIn([key, value]: Field): Attributes {
  return { validUntil: LAST_DAY.test(spelling(key)) ? dayOf(value) : undefined };
}

/** The marks in front matter, a page's `<meta>` tags or a JSON line, among any other keys. */
export function marksInFields(group: object): Attributes {
  const fields = fieldsOf(group);
  const marks = combine(...fields.map(lastDayIn), ...fields.map(markIn));
  if (marks.staffOnly !== undefined) return marks;
  if (fields.some(saysPrivate)) return { ...marks, staffOnly: true };
  for (const field of fields) refuseUnpublished(field);
  return marks;
}
