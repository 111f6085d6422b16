import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { discardLabelling } from "../../state/labellings.ts";

export function Discard({ id }: { id: string }): JSX.Element {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      {/* One button asks and backs out, so that pressing it twice discards nothing. */}
      <button type="button" onClick={() => setIsAsking(!isAsking)}>
        {isAsking ? "Keep them" : "Discard"}
      </button>
      {isAsking && (
        <button type="button" onClick={() => discardLabelling(id)}>
          Discard its messages and answers
        </button>
      )}
    </>
  );
}
