import "./knowledge.css";
import { type ReactNode, useState } from "react";
import { useApi } from "../../api/index.js";
import { Dialog, Loaded } from "../../kit/index.js";
import { DocumentView } from "./document-view.js";

interface Place {
  document: string;
  title: string;
  /** The passages under it are marked, and the first is brought into view. */
  heading?: string;
}

export function SourceButton({
  source,
  children,
}: {
  source: Place;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="link source"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {children}
      </button>
      {isOpen && (
        <Dialog wide title={source.title} onClose={() => setOpen(false)}>
          <Passages {...source} />
        </Dialog>
      )}
    </>
  );
}

function Passages({ document: id, heading }: Place): ReactNode {
  const query = useApi("GET /api/v1/knowledge/documents/{id}", { params: { id } });
  return (
    <Loaded query={query}>
      {(document) => <DocumentView document={document} cited={heading} />}
    </Loaded>
  );
}
