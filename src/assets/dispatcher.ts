import { InputError, type RapportError, ServiceError } from "../errors.js";
import type { Models } from "../models/types.js";
import type { Runtime } from "../runtime.js";
import type { Safety } from "../safety/index.js";
import type { Blobs, Store } from "../store/index.js";
import { cardBackend } from "./card.js";
import { chartBackend } from "./chart.js";
import { finishPicture } from "./finish.js";
import { imageModelBackend, speechModelBackend } from "./generated.js";
import { readLogo } from "./logo.js";
import { photoBackend } from "./photos.js";
import type { AssetsSettings } from "./settings.js";
import type { AssetBackend, AssetContext, AssetRequest, Assets, Made } from "./types.js";

const SIDE = { least: 100, most: 4096 };

interface AssetsDeps {
  dir: string;
  runtime: Runtime;
  store: Store;
  blobs: Blobs;
  models: Pick<Models, "embedder" | "image" | "speech">;
  safety: Pick<Safety, "filter">;
  settings: () => AssetsSettings;
  brandName: () => string | undefined;
}

export function createAssets(deps: AssetsDeps): Assets {
  const { runtime, store, blobs, models, settings, brandName } = deps;
  const photos = photoBackend(deps.dir, models);
  const logo = () => readLogo(deps.dir, settings().logo);
  const registered: AssetBackend[] = [];
  const builtIn = [
    imageModelBackend(models, settings),
    cardBackend(() => ({ ...settings(), brandName: brandName() }), logo),
    chartBackend(settings),
    speechModelBackend(models),
  ];

  async function makeWith(
    backend: AssetBackend,
    request: AssetRequest,
    context: AssetContext,
  ): Promise<Made | undefined> {
    const made = await backend.make(request, context);
    if (!made || request.type !== "image" || made.kind === "card") return made;
    if (made.kind === "generated" && request.real) return undefined;
    return finishPicture(made, request, {
      producer: brandName() ?? "Rapport",
      id: runtime.id("aigc"),
    });
  }

  return {
    logo,
    register: (backend) => void registered.push(backend),

    async make(request, context = {}) {
      await checkRequest(request, deps.safety);
      const failures: { backend: string; error: RapportError }[] = [];
      for (const backend of [photos, ...registered, ...builtIn]) {
        const made = await makeWith(backend, request, context).catch((error) => {
          // A service that is down or a broken photo costs the picture, not the message.
          if (!(error instanceof ServiceError || error instanceof InputError)) throw error;
          failures.push({ backend: backend.name, error });
        });
        if (!made) continue;
        const { bytes, ...about } = made;
        const blob = { bytes, mediaType: made.mediaType, customer: context.customer };
        return {
          ...about,
          id: await store.write((tx) => blobs.put(tx, blob)),
          backend: backend.name,
          ...("size" in request && { size: request.size }),
          notices: failures.map(({ backend, error }) => `${backend}: ${error.message}`),
        };
      }
      throw failures.at(-1)?.error ?? noSpeechModel();
    },
  };
}

async function checkRequest(request: AssetRequest, safety: AssetsDeps["safety"]): Promise<void> {
  const sides = "size" in request ? [request.size.width, request.size.height] : [];
  if (sides.some((side) => !Number.isInteger(side) || side < SIDE.least || side > SIDE.most)) {
    const limit = `${SIDE.least} to ${SIDE.most} pixels`;
    throw new InputError("bad_size", `Each side must be ${limit}, not ${sides.join(" by ")}.`);
  }
  const shown = request.type === "image" ? [request.subject, request.headline, request.detail] : [];
  const { blocked, topic } = await safety.filter([request.prompt, ...shown].join("\n"));
  if (blocked) {
    throw new InputError(
      "asset_blocked",
      `The content filter refused this ${request.type}: ${topic}.`,
    );
  }
}

/** Pictures and charts always have a back end. */
function noSpeechModel(): InputError {
  return new InputError("no_speech_model", "Nothing here can make speech.", {
    fix: "Set models.speech in rapport.yaml.",
  });
}
