import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { download } from "../download.ts";
import { type PickedFile, picked } from "../picked-files.ts";

import { showProblem } from "../state/jobs.ts";
import { ask, type Question } from "../state/shown.ts";
import { Scroller } from "./Scroller.tsx";

const CONFIRMATION_MS = 1500;

export function FileButton(props: {
  children: string;
  use: (files: PickedFile[]) => void;
  picks?: "one" | "folder";
}): JSX.Element {
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) props.use(picked(input.files));
    // Otherwise choosing the same file again would not count as a change.
    input.value = "";
  };
  const folder = props.picks === "folder" && { webkitdirectory: true };
  return (
    <label class="button">
      {props.children}
      <input class="unseen" type="file" multiple={!props.picks} onChange={onChange} {...folder} />
    </label>
  );
}

export function DownloadButton(props: {
  children: string;
  name: string;
  contents: Question<Blob>;
}): JSX.Element {
  const save = (): unknown =>
    ask(props.contents).then((blob) => download(props.name, blob), showProblem);
  return (
    <button type="button" onClick={save}>
      {props.children}
    </button>
  );
}

export function CopyButton({ children, text }: { children: string; text: string }): JSX.Element {
  const [isCopied, setIsCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setIsCopied(false), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [isCopied]);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      showProblem(
        new Error("The browser did not allow copying. Select the text and copy it yourself."),
      );
    }
  };
  return (
    <button type="button" onClick={copy}>
      {children}
      <span aria-live="polite">{isCopied && " ✓"}</span>
    </button>
  );
}

export function Code({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <Scroller label={label}>
      <pre>{text}</pre>
    </Scroller>
  );
}

/** Its contents exist, and cost anything, only while it is open. A new `opensFor` opens it. */
export function Fold(props: {
  title: string;
  children: ComponentChildren;
  opensFor?: object;
}): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (props.opensFor && details.current) details.current.open = true;
  }, [props.opensFor]);
  return (
    <details ref={details} class="fold" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>{props.title}</summary>
      {isOpen && <div class="stack">{props.children}</div>}
    </details>
  );
}

export function Head({ names }: { names: string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) =>
          name ? (
            <th key={name} scope="col">
              {name}
            </th>
          ) : (
            <td key={name} />
          ),
        )}
      </tr>
    </thead>
  );
}

export function Search(props: {
  label: string;
  value: string;
  onInput: (value: string) => void;
}): JSX.Element {
  return (
    <label class="field">
      {props.label}
      <input
        type="search"
        dir="auto"
        value={props.value}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}
