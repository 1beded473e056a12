import { type ReactNode, useSyncExternalStore } from "react";
import { Dialog } from "../kit/index.js";

const roomy = matchMedia("(min-width: 1181px)");

function onResize(listener: () => void): () => void {
  roomy.addEventListener("change", listener);
  return () => roomy.removeEventListener("change", listener);
}

interface SidePanelProps {
  title: string;
  /** Where there is no room beside the conversation, it is a dialog that opens on request. */
  requested: boolean;
  onClose(): void;
  children: ReactNode;
}

export function SidePanel({ title, requested, onClose, children }: SidePanelProps): ReactNode {
  const hasRoom = useSyncExternalStore(onResize, () => roomy.matches);
  if (!hasRoom)
    return (
      requested && (
        <Dialog title={title} onClose={onClose}>
          {children}
        </Dialog>
      )
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="side-panel stack" aria-label={title} tabIndex={0}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
