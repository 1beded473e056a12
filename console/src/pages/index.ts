import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Language } from "../i18n.js";

interface PageEntry {
  /** The page also gets every path beneath this one. */
  path: string;
  title: Record<Language, string>;
  icon: LucideIcon;
  view: ComponentType;
  /** Shown in the navigation, and so alive on every page. */
  badge?: ComponentType;
}

/** In the order of the navigation. */
export const pages: PageEntry[] = [];
