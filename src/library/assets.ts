import type { Language } from "./common.js";

interface Size {
  width: number;
  height: number;
}

interface ImageRequest {
  type: "image";
  /** What an image model is asked to draw. The brand's visual style is added to it. */
  prompt: string;
  size: Size;
  /** A few words on what it shows, by which the team's photos are found. Default: the prompt. */
  subject?: string;
  /** What a card says, where there is no photo and no image model. Default: the subject. */
  headline?: string;
  /** A smaller line under a card's headline. */
  detail?: string | undefined;
  layout?: "bold" | "split" | "paper" | "frame" | undefined;
  /** Leaves the logo and the brand's name off a card. */
  unsigned?: boolean;
  /** It would be taken for the team's real premises or product, so it is never generated. */
  real?: boolean;
  scope?: string | null;
  language?: Language;
}

interface ChartRequest {
  type: "chart";
  /** The chart's title. */
  prompt: string;
  size: Size;
  mark: "bar" | "line";
  points: { label: string; value: number; series?: string }[];
  unit?: string;
  /** Default `png`. */
  format?: "png" | "svg";
}

export type AssetRequest = ImageRequest | ChartRequest | { type: "speech"; prompt: string };

interface Described {
  kind: "photo" | "generated" | "card" | "chart" | "speech";
  mediaType: string;
  alt: string;
}

export interface Asset extends Described {
  /** What `assets.read` takes. */
  id: string;
  backend: string;
  size?: Size;
  /** Back ends that failed before this one made it. */
  notices: string[];
}

export interface AssetBackend {
  name: string;
  /** Returns nothing to pass the request on. Pictures are cropped, and labelled if `generated`. */
  make(
    request: AssetRequest,
    context: { signal?: AbortSignal },
  ): Promise<(Described & { bytes: Uint8Array }) | undefined>;
}

export interface RapportAssets {
  make(request: AssetRequest, options?: { signal?: AbortSignal }): Promise<Asset>;
  read(id: string): Promise<Uint8Array | undefined>;
}
