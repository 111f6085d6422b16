import { useState } from "preact/hooks";
import { dropped, type PickedFile } from "../picked-files.ts";

type Handlers = Record<"onDragOver" | "onDragLeave" | "onDrop", (event: DragEvent) => void>;

/** Makes an element take dropped files and folders. The innermost such element gets them. */
export function useFileDrop(use: (files: Promise<PickedFile[]>) => void): {
  isOver: boolean;
  handlers: Handlers;
} {
  const [isOver, setIsOver] = useState(false);
  const claim = (event: DragEvent): boolean => {
    if (!event.dataTransfer?.types.includes("Files")) return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  };
  const handlers: Handlers = {
    onDragOver: (event) => setIsOver(claim(event)),
    onDragLeave: () => setIsOver(false),
    onDrop(event) {
      setIsOver(false);
      if (claim(event)) use(dropped(event.dataTransfer as DataTransfer));
    },
  };
  return { isOver, handlers };
}
