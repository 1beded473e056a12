import { z } from "zod";
import { CARD_LAYOUTS } from "./types.js";

const colour = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'should be a colour in quotes, such as "#16324f"');

export const assetsSettings = z
  .strictObject({
    colour: colour
      .default("#16324f")
      .describe("The brand's main colour, for cards, emails and charts."),
    accent: colour.default("#e8a33d").describe("Its second colour."),
    logo: z
      .string()
      .regex(/\.(png|jpe?g|webp|svg)$/i, "should be a PNG, JPEG, WebP or SVG file")
      .optional()
      .describe("Its logo, for cards and emails, as a path from the workspace."),
    layouts: z
      .array(z.enum(CARD_LAYOUTS))
      .min(1)
      .default([...CARD_LAYOUTS])
      .describe("The layouts of cards, which a campaign's pieces take by turns."),
    style: z
      .string()
      .min(1)
      .optional()
      .describe("The brand's visual style, added to the prompt of every generated picture."),
  })
  .prefault({});

export type AssetsSettings = z.infer<typeof assetsSettings>;
