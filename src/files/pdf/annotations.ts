import { type Box, centreOf, overlapAcross, overlapDown } from "../formats/box.js";
import { squeeze } from "../formats/dom.js";
import type { Page } from "./pdfium.js";
import type { Glyph } from "./types.js";

/** What was added on top of a page. Comments in pop-up notes are no part of it. */
export interface Annotations {
  /** The values of form fields, and text that was typed on to the page. */
  typed: (Box & { text: string })[];
  links: (Box & { href: string })[];
  strikes: Box[];
}

const SUBTYPE = { link: 2, freeText: 3, strikeOut: 12, widget: 20 };
const FIELD = { button: 1, checkBox: 2, radio: 3, signature: 7 };
const NOT_SHOWN_FLAGS = 0b100010;
const PASSWORD_FLAG = 1 << 13;
/** In points. */
const TYPED_SIZE = 10;

function valueOfField({ pdf }: Page, widget: number): string {
  const { api, form } = pdf;
  const type = api.FPDFAnnot_GetFormFieldType(form, widget);
  if (type === FIELD.checkBox || type === FIELD.radio) {
    return api.FPDFAnnot_IsChecked(form, widget) ? "[x]" : "[ ]";
  }
  const isSecret = api.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FLAG;
  if (type === FIELD.button || type === FIELD.signature || isSecret) return "";
  // A list stores a code for the choice, and shows its label.
  const chosen = Array.from({ length: api.FPDFAnnot_GetOptionCount(form, widget) }, (_, at) => at)
    .filter((option) => api.FPDFAnnot_IsOptionSelected(form, widget, option))
    .map((option) =>
      pdf.text("utf16le", (at, room) =>
        api.FPDFAnnot_GetOptionLabel(form, widget, option, at, room),
      ),
    );
  return (
    chosen.join(", ") ||
    pdf.text("utf16le", (at, room) => api.FPDFAnnot_GetFormFieldValue(form, widget, at, room))
  );
}

function typedInto(box: Box, value: string): Annotations["typed"] {
  return value.trim() ? [{ ...box, text: squeeze(value) }] : [];
}

/** Puts what was typed on to the line of the label beside it, or else at the top of its box. */
export function withTyped(glyphs: Glyph[], typed: Annotations["typed"]): Glyph[] {
  return typed.reduce((all, box) => {
    const beside = glyphs.filter((glyph) => overlapDown(glyph, box) > glyph.size * 0.3);
    const distance = (glyph: Glyph) => -overlapAcross(glyph, box) + Math.abs(glyph.top - box.top);
    const [label] = beside.sort((a, b) => distance(a) - distance(b));
    const { size = TYPED_SIZE, baseline = box.top + size } = label ?? {};
    const value: Glyph = {
      ...box,
      top: baseline - size * 0.8,
      bottom: baseline + size * 0.2,
      right: Math.min(box.right, box.left + box.text.length * size),
      baseline,
      size,
      space: "typed",
    };
    const at = label ? all.indexOf(label) + Number(label.left < box.left) : all.length;
    return all.toSpliced(at, 0, value);
  }, glyphs);
}

function struckBoxes(page: Page, annotation: number): Box[] {
  const { api } = page.pdf;
  return Array.from({ length: api.FPDFAnnot_CountAttachmentPoints(annotation) }, (_, index) => {
    const [left = 0, top = 0, right = 0, , , bottom = 0] = page.pdf.floats(8, (at) =>
      api.FPDFAnnot_GetAttachmentPoints(annotation, index, at),
    );
    const box = page.place([left, top], [right, bottom]);
    const [, middle] = centreOf(box);
    return { ...box, top: middle, bottom: middle };
  });
}

function addAnnotation(page: Page, annotation: number, found: Annotations): void {
  const { pdf } = page;
  const { api } = pdf;
  const box = page.rectangle((at) => api.FPDFAnnot_GetRect(annotation, at));
  const subtype = api.FPDFAnnot_GetSubtype(annotation);
  if (subtype === SUBTYPE.widget)
    found.typed.push(...typedInto(box, valueOfField(page, annotation)));
  if (subtype === SUBTYPE.strikeOut) found.strikes.push(...struckBoxes(page, annotation));
  if (subtype === SUBTYPE.freeText) {
    const text = pdf.text("utf16le", (at, room) =>
      api.FPDFAnnot_GetStringValue(annotation, "Contents", at, room),
    );
    found.typed.push(...typedInto(box, text));
  }
  if (subtype === SUBTYPE.link) {
    const action = api.FPDFLink_GetAction(api.FPDFAnnot_GetLink(annotation));
    const href = pdf.text("utf8", (at, room) =>
      api.FPDFAction_GetURIPath(pdf.document, action, at, room),
    );
    if (href) found.links.push({ ...box, href });
  }
}

export function readAnnotations(page: Page): Annotations {
  const { api } = page.pdf;
  const found: Annotations = { typed: [], links: [], strikes: [] };
  for (let index = 0, count = api.FPDFPage_GetAnnotCount(page.handle); index < count; index += 1) {
    const annotation = api.FPDFPage_GetAnnot(page.handle, index);
    if (!(api.FPDFAnnot_GetFlags(annotation) & NOT_SHOWN_FLAGS))
      addAnnotation(page, annotation, found);
    api.FPDFPage_CloseAnnot(annotation);
  }
  return found;
}
