import { cpSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { load } from "spamlab";
import { expect, test } from "vitest";
import { open } from "../../dist/readers/contents.js";
import { countsOf } from "../../dist/readers/plan.js";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { scratchPath } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { spamlab } from "../support/programs.mjs";
import { pairs, planOf, sources } from "./support.ts";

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
    "a Maildir of any name": { "bob/cur/1": LUNCH, "bob/.INBOX.Junk/cur/2": WIN },
    "Apple's folders": {
      "V10/INBOX.mbox/F00D/Data/3/Messages/1.emlx": `${LUNCH.length}\n${LUNCH}<plist/>`,
      "V10/INBOX.mbox/Info.plist": "<plist/>",
      "V10/Junk.mbox/mbox": mailbox(WIN),
    },
    "folders, whatever a mail is called": { "x/ham/Readme": LUNCH, "x/spam/Summary.eml": WIN },
    "folders, once for a mail stored twice": {
      "x/ham/1.txt": LUNCH,
      "x/ham/1.json": JSON.stringify({ id: 1, text: LUNCH }),
      "x/spam/2.txt": WIN,
      "x/spam/2.json": JSON.stringify({ id: 2, text: WIN }),
    },
    "file names inside a folder called spam": { "spam/1.ham.txt": LUNCH, "spam/2.spam.txt": WIN },
    "an English Gmail with its own labels": {
      "takeout.mbox": mailbox(
        mail("Lunch", "at noon", "X-Gmail-Labels: Recipes"),
        mail("Win", "a prize", "X-Gmail-Labels: Spam,Unread,Recipes"),
      ),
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
  expect(countsOf((await planOf(files)).entries).skipped).toBe(0);
});

const askedAbout = async (files, answers) =>
  (await planOf(files, answers)).entries.filter((entry) => entry.question).map(({ name }) => name);

test.each([
  ["an unknown folder of a Maildir", "a/.Ind&AOk-sirables/cur/3", "a/.Indésirables/"],
  ["an unknown folder under the inbox", "a/.INBOX.Reklame/cur/3", "a/.INBOX.Reklame/"],
  ["a Maildir beside another", "Skräp/cur/3", "Skräp/"],
  ["a mail whose subject mentions spam", "saved/About the spam filter.eml", "saved/"],
])("%s is a question, and never ham", async (_, path, name) => {
  const files = { "a/cur/1": LUNCH, "a/.Junk/cur/2": WIN, [path]: WIN };
  expect(await askedAbout(files)).toEqual([name]);
  const answered = await pairs(files, { [name]: { meanings: { "": "spam" } } });
  expect(answered.sort()).toEqual([...BOTH, BOTH[1]]);
});

test("a container of both classes does not label the rest", async () => {
  const rest = { "spam/new ones/1.eml": LUNCH };
  for (const both of [
    { "spam/ham/1.eml": LUNCH, "spam/spam/1.eml": WIN },
    { "spam/all.csv": "label,text\nspam,win now\nham,see you" },
  ])
    expect(await askedAbout({ ...both, ...rest })).toEqual(["spam/new ones/"]);
  expect(await askedAbout(rest)).toEqual([]);
});

test("Gmail labels in another language are asked about, but for the word Spam", async () => {
  const labelled = (labels, one) => one.replace("\n\n", `\nX-Gmail-Labels: ${labels}\n\n`);
  const files = {
    "alla.mbox": mailbox(
      labelled("Inkorgen,Öppnade", LUNCH),
      labelled("Spam,Öppnade", WIN),
      labelled("Papperskorgen,Öppnade", WIN),
    ),
  };
  const [{ groups }] = (await planOf(files)).entries;
  expect(groups.map(({ value, meaning }) => [value, meaning])).toEqual([
    ["Inkorgen", undefined],
    ["Spam", "spam"],
    ["Papperskorgen", undefined],
  ]);
  const meanings = { Inkorgen: "ham", Papperskorgen: "skip" };
  expect(await pairs(files, { "alla.mbox": { meanings } })).toEqual(BOTH);
});

test("a mailbox's name does not label the part of a Takeout that has no label", async () => {
  const tagged = [mail("A", "a", "X-Gmail-Labels: Inbox"), mail("B", "b", "X-Gmail-Labels: Spam")];
  expect((await pairs({ "Spam.mbox": mailbox(...tagged, LUNCH) })).at(-1)).toEqual(BOTH[0]);
  expect(await askedAbout({ "Spam.mbox": mailbox(tagged[0], tagged[0]) })).toEqual(["Spam.mbox"]);
});

test("trash and deleted mail are skipped, and counted in messages", async () => {
  const { entries } = await planOf({
    "me/Inbox": mailbox(LUNCH, mail("Win", "a prize", "X-Mozilla-Status: 0009")),
    "me/Junk": mailbox(WIN),
    "me/Trash": mailbox(WIN, LUNCH, LUNCH),
    "me/Drafts": "",
  });
  expect(countsOf(entries)).toEqual({ spam: 1, ham: 1, skipped: 4 });
});

test("a folder's few long text files may be lists, so they are asked about", async () => {
  const files = { "x/spam/list.txt": "win now\n".repeat(60), "x/ham/1.eml": LUNCH };
  expect(await askedAbout(files)).toEqual(["x/spam/"]);
  expect(await pairs(files, { "x/spam/": { unit: "line" } })).toHaveLength(61);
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
      const [{ mails }] = await open(sources(files, chunkSize));
      expect(mails.map(({ message }) => message.text)).toEqual(texts.map((body) => `S\n${body}`));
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
