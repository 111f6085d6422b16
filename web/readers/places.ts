// What the names of files and folders say about the messages in them.

import type { Label } from "../engine/messages.ts";
import { labelOfWord } from "./label-words.ts";
import type { Meaning } from "./plan.ts";
import { pathParts } from "./source.ts";

/** Words that do not change what a name says, as in easy_ham_2 or "Junk E-mail". */
const FILLER =
  /^(easy|hard|e|e?mails?|messages?|msgs?|sms|texts?|folder|box|train(ing)?|test|all|my|part)$/;
const ENDINGS = /(\.(txt|text|csv|tsv|eml|emlx|mbox|mbx|jsonl?|xlsx|parquet|zip|gz|sbd|dat))+$/i;
/** Mail here may be spam or ham. */
const UNJUDGED =
  /^(trash|bin|deleted( items)?|drafts?|outbox|prullenbak|papierkorb|corbeille|papelera|cestino)$/;
/** These speak for their own mail alone: a mail server may keep any folder under them. */
const OWN_MAIL = /^(inbox|maildir|sent( items)?|archives?)$/;
/** How a Maildir and Apple Mail arrange one folder's mail. */
const STORAGE = /\/(cur|new|tmp)$|(?<=\.mbox)\/([^/.]+\/Data(\/\d+)*\/Messages|Messages|mbox)$/;

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const stemOf = (name: string): string => name.replace(ENDINGS, "");

/** The folder that a mail program shows for this path. */
export const shownFolder = (path: string): string => path.replace(STORAGE, "");

/** IMAP writes "é" as "&AOk-". */
export function readableName(path: string): string {
  return path.replace(/&((?:[\w+,]{8})*(?:[\w+,]{3}|[\w+,]{6})?)-/g, (whole, code: string) => {
    if (code === "" || code.includes("_")) return code ? whole : "&";
    const bytes = Uint8Array.from(atob(code.replaceAll(",", "/")), (byte) => byte.charCodeAt(0));
    return new TextDecoder("utf-16be").decode(bytes);
  });
}

function gistOf(name: string): string {
  const spaced = stemOf(name).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const words = spaced.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word) => !FILLER.test(word)).join(" ");
}

export function meaningOfName(name: string): Meaning | undefined {
  const gist = gistOf(name);
  if (UNJUDGED.test(gist)) return "skip";
  // A download is often called archive.zip, whatever is in it.
  return OWN_MAIL.test(gist) && !/^archives?\W.*zip$/i.test(name) ? "ham" : labelOfWord(gist);
}

/** The label in a numbered file's name, as in 0042.ann.ham.txt. Other names may be subjects. */
export function labelOfFile(path: string): Label | undefined {
  const stem = stemOf(pathParts(path).at(-1) ?? "");
  if (!/[\d.]/.test(stem)) return undefined;
  return labelOfWord(gistOf(stem)) ?? labelOfWord(gistOf(stem.split(".").at(-1) ?? ""));
}

export interface Place {
  /** The part of its path that the user named, and what lies below that. */
  path: string;
  /** The classes that its contents name. */
  classes: (Meaning | undefined)[];
}

/** Each name in a path, the nearest first, with the path up to it. ".INBOX.Junk" is two names. */
function namesIn(path: string): { name: string; upTo: string }[] {
  const names = pathParts(shownFolder(path)).flatMap((part) =>
    /^(\.|inbox\.)/i.test(part) ? stemOf(part).split(".").filter(Boolean) : part,
  );
  return names.map((name, at) => ({ name, upTo: names.slice(0, at + 1).join("/") })).reverse();
}

/** Gives what a path surely says, knowing what else lies in its folders. */
export function meaningsOfPlaces(places: Place[]): (path: string) => Meaning | undefined {
  const held = new Set<string>();
  for (const { path, classes } of places) {
    const below = new Set(classes);
    for (const { name, upTo } of namesIn(path)) {
      for (const meaning of below) held.add(`${meaning} ${upTo}`);
      below.add(meaningOfName(name));
    }
  }

  const maildirs = places.map(({ path }) => path).filter((path) => /(^|\/)(cur|new)$/.test(path));
  const roots = [...new Set(maildirs.map(folderOf))];
  const isDotted = (folder: string): boolean => /(^|\/)\.[^/]*$/.test(folder);
  // Some programs keep each folder as a Maildir of its own, and then only its name can tell.
  const isAccount = (root: string): boolean =>
    !isDotted(root) &&
    !roots.includes(folderOf(root)) &&
    (roots.some((other) => isDotted(other) && folderOf(other) === root) ||
      !roots.some((other) => other !== root && folderOf(other) === folderOf(root)));

  return (path) => {
    for (const [distance, { name, upTo }] of namesIn(path).entries()) {
      const meaning = meaningOfName(name);
      if (!meaning) continue;
      if (OWN_MAIL.test(gistOf(name))) {
        if (distance === 0) return meaning;
        continue;
      }
      // A name does not speak for what lies beside the other class.
      if (meaning === "skip" || !held.has(`${meaning === "spam" ? "ham" : "spam"} ${upTo}`))
        return meaning;
      break;
    }
    return maildirs.includes(path) && isAccount(folderOf(path)) ? "ham" : undefined;
  };
}
