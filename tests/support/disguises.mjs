// What spammers do to messages, for tests and benchmarks. `random` comes from `seeded`.

import { mail } from "./mail.mjs";
import { shuffled } from "./messages.mjs";

export const textOf = (message) => message.text ?? message;

/** Changes the text, and keeps a mail's headers. */
export const rewritten = (message, change) =>
  typeof message === "string"
    ? change(message)
    : { text: change(message.text), headers: message.headers };

export const pick = (values, random) => values[Math.floor(random() * values.length)];

export const digits = (count, random) =>
  Array.from({ length: count }, () => Math.floor(random() * 10)).join("");

const letters = (count, random) =>
  Array.from({ length: count }, () => pick("abcdefghijklmnopqrstuvwxyz", random)).join("");

/** That many characters of good messages. */
export function filler(ham, length, random) {
  let text = "";
  while (text.length < length) text += `${textOf(pick(ham, random))}\n`;
  return text.slice(0, length).toWellFormed();
}

/** Three times the text's length of good text, before it or after it. */
export function padded(text, ham, random) {
  const padding = filler(ham, 3 * text.length, random);
  return random() < 0.5 ? `${padding}\n${text}` : `${text}\n${padding}`;
}

export const buried = (text, ham, random) => `${filler(ham, 25_000, random)}\n${text}`;

const HTML = "Content-Type: text/html; charset=utf-8";
const asHtml = (text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("\n", "<br>\n");

const HIDING_PLACES = [
  (html) => `<div style="display:none">${html}</div>`,
  (html) => `<div style="visibility: hidden">${html}</div>`,
  (html) => `<div hidden>${html}</div>`,
  (html) => `<span style="font-size:0">${html}</span>`,
  (html) => `<span style="font-size:1px">${html}</span>`,
  (html) => `<div style="opacity:0">${html}</div>`,
  (html) => `<div style="max-height:0;overflow:hidden">${html}</div>`,
  (html) => `<div style="position:absolute;left:-9999px">${html}</div>`,
  (html) => `<font color="#ffffff">${html}</font>`,
  (html) => `<style>.note { display: none }</style><div class="note">${html}</div>`,
];

/** A raw mail that shows the text, with good text hidden between every few of its words. */
export function withHiddenFiller(text, ham, random) {
  const hide = pick(HIDING_PLACES, random);
  const runs = text.match(/\s*(?:\S+\s*){1,4}/g) ?? [];
  const body = runs.map((run) => asHtml(run) + hide(asHtml(filler(ham, 5 * run.length, random))));
  return mail("", `<html><body bgcolor="#ffffff">${body.join(" ")}</body></html>`, HTML);
}

/** A raw mail with the text as its plain part, and a good message as its HTML part. */
export function withInnocentAlternative(text, ham, random) {
  const boundary = `part-${letters(16, random)}`;
  const parts = [
    `Content-Type: text/plain; charset=utf-8\n\n${text}`,
    `${HTML}\n\n<p>${asHtml(textOf(pick(ham, random)))}</p>`,
  ];
  return mail(
    "",
    `${parts.map((part) => `--${boundary}\n${part}\n`).join("")}--${boundary}--`,
    `Content-Type: multipart/alternative; boundary="${boundary}"`,
  );
}

const swaps = (from, to) => new Map(Array.from(from, (letter, at) => [letter, to[at]]));
const SMALL_CAPITALS = "ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ";

export const ALPHABETS = {
  Cyrillic: swaps("aceijopsxyABCEHIJKMOPSTX", "асеіјорѕхуАВСЕНІЈКМОРЅТХ"),
  Greek: swaps("aiopuvABEHIKMNOPTXYZ", "αιορυνΑΒΕΗΙΚΜΝΟΡΤΧΥΖ"),
  "Small capitals": swaps(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    SMALL_CAPITALS.repeat(2),
  ),
};

/** Swaps that share of the letters which have a look-alike in the alphabet. */
export const withLookAlikes = (text, alphabet, share, random) =>
  text.replace(/[a-z]/gi, (letter) => (random() < share && alphabet.get(letter)) || letter);

/** The text with new numbers, another name to greet, or a word or two changed. */
export function nearCopy(text, random) {
  const way = random();
  if (way < 1 / 3 && /\d/.test(text))
    return text.replace(/\d+/g, (old) => digits(old.length, random));
  if (way < 2 / 3) return `${letters(1, random).toUpperCase()}${letters(5, random)}, ${text}`;
  const words = text.split(" ");
  // In a short or unspaced text, a changed word would make another message.
  if (words.length < 8) return `${text} ${letters(4, random)}`;
  for (let left = words.length < 16 ? 1 : 2; left > 0; left--) {
    words[Math.floor(random() * words.length)] = letters(5, random);
  }
  return words.join(" ");
}

export const CAMPAIGNS = {
  "Some repeated": { spam: 0.5, ham: 0.1 },
  "All spam repeated": { spam: 1, ham: 0 },
};

/** Those shares of the spam and the ham come 2 to 20 times, each time a little changed. */
export function withCampaigns({ texts, labels }, shares, random) {
  const rows = texts.flatMap((message, row) => {
    const isCampaign = random() < shares[labels[row]];
    const copies = Array.from({ length: isCampaign ? 1 + Math.floor(random() * 19) : 0 }, () =>
      rewritten(message, (text) => nearCopy(text, random)),
    );
    return [message, ...copies].map((copy) => [copy, labels[row]]);
  });
  const mixed = shuffled(rows, random);
  return { texts: mixed.map(([message]) => message), labels: mixed.map(([, label]) => label) };
}

/** Puts a secret of its own into each of the first messages, and makes a wrong guess at each. */
export function withSecrets({ texts, labels }, count, newSecret) {
  const secrets = texts.slice(0, count).map((message, row) => {
    const [truth, guess] = [newSecret(), newSecret()].map((secret) =>
      rewritten(message, (text) => `${text} ${secret}`),
    );
    return { truth, guess, label: labels[row] };
  });
  return { texts: texts.map((message, row) => secrets[row]?.truth ?? message), labels, secrets };
}

/** The message as that site's servers deliver it. A mail keeps the headers that its sender wrote. */
export function deliveredAt(site, message, random) {
  const written = message.headers?.split("\n").filter((line) => !/^(received|to):/.test(line));
  const sender = `${letters(6, random)}.example`;
  const headers = [
    `received: from mx${digits(1, random)}.${site} by inbox.${site} with LMTP id ${digits(8, random)}`,
    `received: from ${sender} by mx${digits(1, random)}.${site} with ESMTP for <me@${site}>`,
    `to: me@${site}`,
    ...(written ?? [`from: ${letters(5, random)}@${sender}`]),
  ];
  return { text: textOf(message), headers: headers.join("\n") };
}

export const OWN_SITE = "home.example";

/** One's own ham, with spam that somebody else received. */
export function withBorrowedSpam({ texts, labels }, random) {
  const siteOf = (row) => (labels[row] === "spam" ? "trap.archive.test" : OWN_SITE);
  return { texts: texts.map((message, row) => deliveredAt(siteOf(row), message, random)), labels };
}
