import { TextDecoder } from "@exodus/bytes/encoding.js";
import { describe, expect, test } from "vitest";
import { mailIn } from "../../web/readers/mail/mailbox.ts";
import { parseMail } from "../../web/readers/mail/parse.ts";
import { mailFormatOf } from "../../web/readers/mail/recognise.ts";
import { messageFrom } from "../../web/readers/pasted.ts";

// As in the command.
globalThis.TextDecoder = TextDecoder;

const mail = (subject, body, ...headers) =>
  [...headers, "From: kim@example.org", `Subject: ${subject}`, "", body, ""].join("\n");
const multipart = (subject, parts, ...headers) =>
  mail(
    subject,
    `${parts.map((part) => `--cut\n${part}\n`).join("")}--cut--`,
    ...headers,
    'Content-Type: multipart/mixed; boundary="cut"',
  );
const emlx = (message, flags) =>
  `${Buffer.byteLength(message)}   \n${message}<?xml version="1.0"?>\n<plist><dict><key>flags</key>\n<integer>${flags}</integer></dict></plist>`;
const parse = (text) => parseMail(new TextEncoder().encode(text));
const DATED = "From - Tue Mar 03 10:15:00 2026\n";

async function read(name, text, chunkSize = 1 << 16) {
  const bytes = Buffer.from(text);
  async function* chunks() {
    for (let at = 0; at < bytes.length; at += chunkSize)
      yield new Uint8Array(bytes.subarray(at, at + chunkSize));
  }
  const format = mailFormatOf(name, bytes.toString("latin1", 0, 4096));
  expect(format).toBeDefined();
  const mails = [];
  for await (const one of mailIn({ name, size: bytes.length, chunks }, format === "mailbox"))
    mails.push(one);
  return mails;
}

describe("stores", () => {
  const body = `Hello\n\nFrom 10:30 we row.\nNote: oars\n\nFrom \nWhere: the pier\n${"splash ".repeat(400)}end`;

  test.each([DATED, "From \n", `From kim@example.org Tue Mar  3 10:15:00 2026\n>${DATED}`])(
    "a mailbox splits at %j and not in a body",
    async (separator) => {
      const box = ["A", "B", "C"].map((name) => `${separator}${mail(name, body)}\n`).join("");
      for (const text of [box, box.replaceAll("\n", "\r\n"), `\uFEFF${box}`])
        for (const chunkSize of [7, 1 << 16])
          expect((await read("Inbox", text, chunkSize)).map(({ message }) => message)).toEqual(
            ["A", "B", "C"].map((name) => ({
              text: `${name}\n${body}`,
              headers: `from: kim@example.org\nsubject: ${name}`,
            })),
          );
    },
  );

  test.each([
    ["7.emlx", emlx(mail("Oars", "Déjà vu"), 1)],
    ["7.partial.emlx", emlx(mail("Oars", "Déjà vu"), 8589934593)],
    ["7.eml", `\uFEFF${mail("Oars", "Déjà vu")}`],
  ])("%s holds only its message", async (name, text) => {
    expect(await read(name, text)).toMatchObject([
      { message: { text: "Oars\nDéjà vu" }, from: "kim@example.org", isDeleted: false },
    ]);
  });

  test.each([
    "From address,label\nhttp://a.example,spam\n",
    "From here on\nNote: we row\n",
    "From 1999 on\nDate: unknown\n",
    "Subject: oars\nBring two.\n",
    "12\n13\n",
  ])("%j is not mail", (text) => expect(mailFormatOf("a.txt", text)).toBeUndefined());

  test.each([
    ["a", mail("A", "b", "X-Mozilla-Status: 0009"), true],
    ["a", mail("A", "b", "X-Mozilla-Status: 0011"), false],
    ["a", mail("A", "b", "X-Mozilla-Status2: 00200000"), true],
    ["a", mail("A", "b", "X-Status: AD"), true],
    ["a", mail("A", "b", "X-Status: DELIVERED"), false],
    [
      "a",
      DATED + mail("DON'T DELETE THIS MESSAGE -- FOLDER INTERNAL DATA", "b", "X-IMAP: 1 2"),
      true,
    ],
    ["a", DATED + mail("A", "b", "X-IMAPbase: 1 2"), false],
    ["a.emlx", emlx(mail("A", "b"), 8589934595), true],
    ["cur/1.host:2,ST", mail("A", "b"), true],
    ["cur/1.host;2,T", mail("A", "b"), true],
    ["cur/1.host!2,Ta", mail("A", "b"), true],
    ["cur/1.T:2,DSt", mail("A", "b"), false],
  ])("deleted mail is marked (%#)", async (name, text, isDeleted) => {
    expect(await read(name, text)).toMatchObject([{ isDeleted }]);
  });
});

describe("other filters", () => {
  const original = mail("Gold", "Buy gold", "To: lee@example.org");

  test.each([
    `Content-Type: message/rfc822; x-spam-type=original\nContent-Disposition: inline\n\n${original}`,
    `Content-Type: text/plain;\n x-spam-type=original\n\n${original}`,
    `Content-Type: message/rfc822\nContent-Description: Original message\n\n${original}`,
    `Content-Type: text/plain; x-spam-type=original\nContent-Transfer-Encoding: base64\n\n${btoa(original)}`,
  ])("a report gives way to the original (%#)", async (part) => {
    const report = multipart(
      "Report",
      ["\nNine points", part],
      "X-Gmail-Labels: Spam",
      "X-Status: D",
    );
    for (const text of [report, report.replaceAll("\n", "\r\n")])
      expect(await parse(text)).toEqual({
        ...(await parse(original)),
        gmailLabels: "Spam",
        isDeleted: true,
      });
  });

  test("a forward stays whole", async () => {
    const parts = ["\nLook at this", `Content-Type: message/rfc822\n\n${original}`];
    expect((await parse(multipart("Hm", parts))).message.text).toMatch(
      /^Hm\nLook at this.*Buy gold/s,
    );
  });

  test.each([
    "****SPAM(7.1)****",
    "*** SPAM ***",
    "SPAM:",
    "SPAM-HIGH:",
    "[!! SPAM]",
    "[Bulk]",
    "{Spam?}",
    "[SUSPECTED SPAM]",
    "[JUNK]",
    "[SPAM 5.2/5.0]",
    "Possible Spam:",
    "[Bulk] **SPAM** SPAM:",
  ])("the tag %s goes", async (tag) => {
    for (const prefix of ["", "Re: ", "Fwd: RE: [rowing] "])
      expect((await parse(mail(`${prefix}${tag} Gold`, "b"))).message).toEqual(
        (await parse(mail(`${prefix}Gold`, "b"))).message,
      );
  });

  test.each([
    "Spam filters compared",
    "[spamassassin-talk] Rules",
    "[spam-l] Hi",
    "Bulk order",
    "Spam: a history",
    "(junk in the attic)",
  ])("the subject %s stays", async (subject) => {
    expect((await parse(mail(subject, "b"))).message.text).toBe(`${subject}\nb`);
  });
});

describe("pasted mail", () => {
  const type = "Content-Type: text/plain; charset=iso-8859-1";

  test("reads as the file that it came from", async () => {
    const text = mail("A", "café", type);
    const { message } = await parseMail(new Uint8Array(Buffer.from(text, "latin1")));
    expect(message.text).toBe("A\ncafé");
    expect(await messageFrom(text)).toEqual(message);
  });

  test("keeps the charset of parts that are still encoded", async () => {
    const parts = [
      `${type}\n\ncafé`,
      `Content-Transfer-Encoding: base64\n${type}\n\n${btoa("thé")}`,
      `${type}\nContent-Transfer-Encoding: quoted-printable\n\ncr=E8me`,
      'Content-Type: text/html\n\n<meta charset="koi8-r">pâté',
    ];
    expect((await messageFrom(multipart("A", parts))).text).toBe("A\ncafé\nthé\ncrème\npâté");
  });
});

describe("hostile mail", { timeout: 30_000 }, () => {
  const many = (text) => text.repeat(400_000);

  test.each([
    ["unclosed tags", many("<div><b>")],
    ["stray closing tags", many("<b>") + many("</i>")],
    ["unclosed foreign tags", many("<svg>")],
    ["spaces", many("        ")],
  ])("HTML with %s is read", async (_, html) => {
    const text = mail("A", `${html}<style>hidden</style>end`, "Content-Type: text/html");
    expect((await parse(text)).message.text).toBe("A\nend");
  });

  test("no word is lost or repeated among unclosed tags", async () => {
    const text = mail("A", "<div>x<br>".repeat(2000), "Content-Type: text/html");
    expect((await parse(text)).message.text).toBe(`A${"\nx".repeat(2000)}`);
  });

  test("a subject of tags is read", async () => {
    expect((await parse(mail(`${"[SPAM]".repeat(200_000)}A`, "b"))).message.text).toBe("A\nb");
  });

  test("too many parts are refused by the limit", async () => {
    await expect(parse(multipart("A", Array(20_000).fill("\nx")))).rejects.toThrow(/10000/);
  });
});
