import type { Models } from "../models/types.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend } from "./types.js";

export function imageModelBackend(
  models: Pick<Models, "image">,
  settings: () => AssetsSettings,
): AssetBackend {
  return {
    name: "image model",
    async make(request, { customer, meter, signal }) {
      const model = models.image();
      if (request.type !== "image" || request.real || !model) return undefined;
      const prompt = [request.prompt, settings().style].filter(Boolean).join("\n");
      const call = { purpose: "assets.image", customerId: customer?.id, meter, signal };
      const { bytes, mediaType } = await model.generate({ ...call, prompt, ...request.size });
      return { kind: "generated", bytes, mediaType, alt: request.subject ?? request.prompt };
    },
  };
}

export function speechModelBackend(models: Pick<Models, "speech">): AssetBackend {
  return {
    name: "speech model",
    async make(request, { customer, meter, signal }) {
      const model = models.speech();
      if (request.type !== "speech" || !model) return undefined;
      const call = { purpose: "assets.speech", customerId: customer?.id, meter, signal };
      const { bytes, mediaType } = await model.speak({ ...call, text: request.prompt });
      return { kind: "speech", bytes, mediaType, alt: request.prompt };
    },
  };
}
