import type { Meter } from "../models/types.js";
import type { Customer } from "../store/types.js";
import type { Language } from "../text/index.js";

export interface Size {
  width: number;
  height: number;
}

export const CARD_LAYOUTS = ["bold", "split", "paper", "frame"] as const;
export type CardLayout = (typeof CARD_LAYOUTS)[number];

export interface Logo extends Size {
  png: Buffer;
  /** The first of these colours that it can be seen on, or else white or near black. */
  groundAmong(colours: string[]): string;
}

export interface ImageRequest {
  type: "image";
  /** What an image model is asked to draw. The brand's visual style is added to it. */
  prompt: string;
  size: Size;
  /** A few words on what it shows, by which the team's photos are found. Default: the prompt. */
  subject?: string;
  /** What a card says, where there is no photo and no image model. Default: the subject. */
  headline?: string;
  /** A smaller line under a card's headline. It is left off where it would be too small to read. */
  detail?: string | undefined;
  /** Of a card. Default: the first of the settings' layouts. */
  layout?: CardLayout | undefined;
  /** Leaves the logo and the brand's name off a card. */
  unsigned?: boolean;
  /** It would be taken for the team's real premises or product, so it is never generated. */
  real?: boolean;
  /** Leaves out the photos of other hotels, shops or products. */
  scope?: string | null;
  language?: Language;
}

export interface ChartPoint {
  label: string;
  value: number;
  series?: string;
}

export interface ChartRequest {
  type: "chart";
  /** The chart's title. */
  prompt: string;
  size: Size;
  mark: "bar" | "line";
  points: ChartPoint[];
  /** What the values measure. */
  unit?: string;
  /** Default `png`. */
  format?: "png" | "svg";
}

export interface SpeechRequest {
  type: "speech";
  /** The words to speak. */
  prompt: string;
}

/** All that a writer may ask for. It names no service. */
export type AssetRequest = ImageRequest | ChartRequest | SpeechRequest;

export interface AssetContext {
  /** With a customer, the file is sealed with their key and erased with them. */
  customer?: Customer;
  meter?: Meter;
  signal?: AbortSignal;
}

/** `card` is a designed piece of text. It is never called a picture of anything. */
export type AssetKind = "photo" | "generated" | "card" | "chart" | "speech";

export interface Made {
  kind: AssetKind;
  bytes: Uint8Array;
  mediaType: string;
  alt: string;
}

export interface AssetBackend {
  name: string;
  /** Returns nothing to pass the request on. Pictures are cropped, and labelled if `generated`. */
  make(request: AssetRequest, context: AssetContext): Promise<Made | undefined>;
}

export interface Asset extends Omit<Made, "bytes"> {
  /** Of its file among the blobs. */
  id: string;
  backend: string;
  size?: Size;
  /** Back ends that failed before this one made it. */
  notices: string[];
}

export interface Assets {
  /** Throws an `InputError` if the content filter refuses the request or nothing can make it. */
  make(request: AssetRequest, context?: AssetContext): Promise<Asset>;
  /** The brand's logo, if one is set. Throws an `InputError` if it cannot be read. */
  logo(): Promise<Logo | undefined>;
  /** Tried after the team's photos, and before the built-in back ends. */
  register(backend: AssetBackend): void;
}
