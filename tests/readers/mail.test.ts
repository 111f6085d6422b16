import { cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { load } from "spamlab";
import { expect, test } from "vitest";
import { readLabelled } from "../../dist/readers/labelled.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { scratchPath } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { spamlab } from "../support/programs.mjs";
import { pairs, read, sources } from "./support.ts";

const WIN = mail("Win", "a prize");
const LUNCH = mail("Lunch", "at noon");
const BOTH = [
  ["ham", "Lunch\nat noon"],
  ["spam", "Win\na prize"],
];

test.each(
  Object.entries({
    folders: {
      "mail/ham/1.eml": LUNCH,
      "mail/spam/2": WIN,
      "mail/.DS_Store": "\0\0",
      "mail/spam/cmds": "mv a b",
    },
    "a folder over a subject": {
      "spam-corpus/easy_ham_2/Spam.eml": LUNCH,
      "spam-corpus/Junk E-mail/a.eml": WIN,
    },
    Maildir: {
      "Maildir/cur/1:2,S": LUNCH,
      "Maildir/.Junk/new/2": WIN,
      "Maildir/dovecot-uidlist": "3 V1",
    },
    "file names": { "0001.ann.ham.txt": LUNCH, "spam_002.eml": WIN },
    mailboxes: { Inbox: mailbox(LUNCH), "junk.mbox": mailbox(WIN).replaceAll("\n", "\r\n") },
    zip: {
      "a.zip": zipSync({ "not spam/1.eml": Buffer.from(LUNCH), "spam/2.eml": Buffer.from(WIN) }),
    },
    Gmail: {
      "All mail Including Spam and Trash.mbox": mailbox(
        mail("Lunch", "at noon", "X-Gmail-Labels: Archived,Important"),
        mail("Win", "a prize", "X-Gmail-Labels: Unread,Spam"),
      ),
    },
  }),
)("mail is labelled by %s", async (_, files) => {
  expect((await pairs(files)).sort()).toEqual(BOTH);
  expect((await read(files)).counts.skipped).toBe(0);
});

test("mail with no label is skipped and counted, or named with --spam", async () => {
  const { skips } = await read({
    "Maildir/cur/1": LUNCH,
    "Maildir/.Junk/cur/2": WIN,
    "Maildir/.Trash/cur/3": WIN,
  });
  expect(skips).toMatchObject([{ where: "Maildir/.Trash/cur/3" }]);
  await expect(read({ "a.eml": WIN })).rejects.toThrow(/folder or file named spam or ham/);
  expect(
    (await pairs({ "x/bad/1.eml": WIN, "x/good/2.eml": LUNCH }, { spam: ["bad"] })).sort(),
  ).toEqual(BOTH);
});

test("plain text is a message per line in a class's file, and per file in its folder", async () => {
  const lines = {
    "spam.txt": "Win, win now\nYes, a prize\nNo, cash\nGo, go\n",
    "ham.txt": 'Lunch, or not\n\n"Late" again\n',
  };
  expect((await pairs(lines)).map((pair) => pair[1])).toEqual([
    "Win, win now",
    "Yes, a prize",
    "No, cash",
    "Go, go",
    "Lunch, or not",
    '"Late" again',
  ]);
  const files = {
    "x/ham/1.txt": "Subject: a\nb, c",
    "x/ham/2.txt": "d\ne",
    "x/spam/3.txt": "f\ng",
  };
  expect((await pairs(files)).map((pair) => pair[1])).toEqual(Object.values(files));
});

test("HTML gives its words and link targets, and a filter's tag is dropped", async () => {
  const html =
    '<style>p{}</style><p>V<b>ia</b>gra &amp; <a href="http://pills.example/">more</a><script>x()</script><img src="http://seen.example/">';
  const [[, text]] = await pairs({
    "spam.eml": mail("***SPAM*** =?utf-8?q?Caf=C3=A9?=", html, "Content-Type: text/html"),
  });
  expect(text).toBe("Café\nViagra & more http://pills.example/");
});

test("a mailbox splits the same wherever its chunks end", async () => {
  const line = fc.constantFrom("From here on", ">From there", "text", "", "x".repeat(700));
  const bodies = fc.array(
    fc.array(line, { maxLength: 30 }).map((lines) => `start\n${lines.join("\n")}\nend`),
    { minLength: 1, maxLength: 20, size: "max" },
  );
  await fc.assert(
    fc.asyncProperty(bodies, fc.integer({ min: 1, max: 900 }), async (texts, chunkSize) => {
      const files = { "spam.mbox": mailbox(...texts.map((body) => mail("S", body))) };
      const { messages } = await readLabelled(sources(files, chunkSize));
      expect(messages.map(({ text }) => text)).toEqual(texts.map((body) => `S\n${body}`));
    }),
  );
});

test("SpamAssassin's raw mail: few errors, and a model that also judges typed text", async () => {
  for (const { path, label } of spamAssassinFiles())
    cpSync(path, scratchPath(`mail/${label}/${basename(path)}`));
  const { dataset, confusion } = JSON.parse(
    spamlab("evaluate", scratchPath("mail"), "--folds", 5, "--json").stdout,
  );
  expect(dataset).toEqual({ spam: 1896, ham: 4150, skipped: 0 });
  expect(confusion.hamBlocked + confusion.spamMissed).toBeLessThanOrEqual(35);

  spamlab("train", scratchPath("mail"), "-o", scratchPath("mail.spamlab"));
  const model = await load(readFileSync(scratchPath("mail.spamlab")));
  const typed = [
    "Make money fast! Click here for your FREE mortgage quote",
    "I think the patch fixes the build, but I have not tried it yet",
  ];
  expect(model.predict(typed)).toEqual(["spam", "ham"]);
  const judged = (...headers) =>
    spamlab("classify", "--load", scratchPath("mail.spamlab"), mail("Hi", typed[1], ...headers))
      .stdout;
  expect(judged("X-Spam-Flag: YES", "X-Gmail-Labels: Spam")).toBe(judged());
  expect(judged("X-Mailer: Microsoft Outlook Express")).not.toBe(judged());
});
