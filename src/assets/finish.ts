import { InputError, messageOf } from "../errors.js";
import { detectLanguage, escapeHtml } from "../text/index.js";
import { letter, picture } from "./lettering.js";
import type { ImageRequest, Made } from "./types.js";

const LABEL = { en: "AI-generated", zh: "AI生成" };
/** GB 45438-2025 asks for letters at least 5% of the short side high; capitals are 70% of this. */
const LABEL_SIZE = 0.075;

/** Who made a generated picture, and its own id, for its metadata. */
export interface Provenance {
  producer: string;
  id: string;
}

/** Crops a photo or a generated picture to size. Cropping also drops a camera's metadata. */
export async function finishPicture(
  made: Made,
  request: ImageRequest,
  provenance: Provenance,
): Promise<Made> {
  const { width, height } = request.size;
  try {
    const image = (await picture(made.bytes))
      .autoOrient()
      .resize(width, height, { fit: "cover", position: "attention" })
      .flatten({ background: "#ffffff" });
    // Both go on after the crop, which could cut the label, and in the last encoding, which keeps them.
    if (made.kind === "generated")
      image.composite([await labelFor(request)]).withXmp(xmpOf(provenance));
    return {
      ...made,
      bytes: await image.jpeg({ quality: 88 }).toBuffer(),
      mediaType: "image/jpeg",
    };
  } catch (cause) {
    throw new InputError(
      "bad_picture",
      `"${made.alt}" is not a readable picture: ${messageOf(cause)}`,
      { cause },
    );
  }
}

async function labelFor({ size, language, prompt }: ImageRequest) {
  const side = Math.min(size.width, size.height);
  const text = LABEL[language ?? detectLanguage(prompt)];
  const { png } = await letter(text, { pixels: side * LABEL_SIZE, colour: "#ffffff" });
  const pad = Math.ceil(side * 0.015);
  const plate = (await picture(png))
    .flatten({ background: "#202020" })
    .extend({ top: pad, bottom: pad, left: pad, right: pad, background: "#202020" });
  return { input: await plate.png().toBuffer(), gravity: "southeast" };
}

/** China's GB 45438-2025 property, and IPTC's source type, which other readers know. */
function xmpOf({ producer, id }: Provenance): string {
  const aigc = {
    Label: "1",
    ContentProducer: producer,
    ProduceID: id,
    ReservedCode1: "",
    ContentPropagator: producer,
    PropagateID: id,
    ReservedCode2: "",
  };
  return `<x:xmpmeta xmlns:x="adobe:ns:meta/">
<rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:TC260="http://www.tc260.org.cn/ns/AIGC/1.0/" xmlns:Iptc4xmpExt="http://iptc.org/std/Iptc4xmpExt/2008-02-29/">
<TC260:AIGC>${escapeHtml(JSON.stringify(aigc))}</TC260:AIGC>
<Iptc4xmpExt:DigitalSourceType>http://cv.iptc.org/newscodes/digitalsourcetype/trainedAlgorithmicMedia</Iptc4xmpExt:DigitalSourceType>
</rdf:Description>
</rdf:RDF>
</x:xmpmeta>`;
}
