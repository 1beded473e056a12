import { z } from "zod";

const colour = z
  .string()
  .regex(/^#[0-9a-fA-F]{6}$/, 'should be a colour in quotes, such as "#16324f"');

export const assetsSettings = z
  .strictObject({
    colour: colour.default("#16324f").describe("The brand's main colour, for cards and charts."),
    accent: colour.default("#e8a33d").describe("Its second colour."),
    style: z
      .string()
      .min(1)
      .optional()
      .describe("The brand's visual style, added to the prompt of every generated picture."),
  })
  .prefault({});

export type AssetsSettings = z.infer<typeof assetsSettings>;
