import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import writeWorkbook from "write-excel-file/node";
import { spamAssassinFiles } from "../../scripts/lib/spamassassin.mjs";
import { scratchFile, scratchPath, toCsv } from "../support/files.mjs";
import { mail, mailbox } from "../support/mail.mjs";
import { generate } from "../support/messages.mjs";
import { spamlab } from "../support/programs.mjs";
import {
  choose,
  data,
  downloadBy,
  drop,
  expect,
  press,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const dataCard = (page) => page.getByRole("region", { name: "Data" });
const spams = data.labels.filter((label) => label === "spam").length;
const textsOf = (label) => data.texts.filter((_, row) => data.labels[row] === label);

test("unclear labels are asked about, and their meaning can be changed later", async ({ page }) => {
  const labels = data.labels.map((label) => (label === "spam" ? "2" : "1"));
  await choose(
    page,
    scratchFile("coded.csv", `${toCsv({ texts: data.texts, labels })}\r\n,no label`),
  );
  await expect(page.getByRole("heading", { name: "Which labels mean spam?" })).toBeVisible();
  await page.getByRole("checkbox", { name: /^1 .*such as/ }).uncheck();
  await page.getByRole("checkbox", { name: /^2 .*such as/ }).check();
  await press(page, "Train with these labels");
  await expect(dataCard(page)).toContainText(`${spams} spam and ${400 - spams} ham; 1 skipped`);

  await unfold(page, "What was read");
  await expect(dataCard(page)).toContainText("row 402: it has no label");
  await page.getByRole("checkbox", { name: /^1 .*such as/ }).check();
  await page.getByRole("checkbox", { name: /^2 .*such as/ }).uncheck();
  await press(page, "Train with these labels");
  await expect(dataCard(page)).toContainText(`${400 - spams} spam and ${spams} ham`);
});

test("the columns and the encoding can be changed", async ({ page }) => {
  const rows = data.texts.map((text, row) => `${data.labels[row]};café ${text};note ${row}`);
  await trainOn(page, scratchFile("two.csv", `label;text;other\n${rows.join("\n")}`));
  await unfold(page, "What was read");
  await page.getByLabel("Use other as text").click();
  await expect(dataCard(page)).toContainText('text from "text" and "other"');
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await expect(dataCard(page)).toContainText("cafÃ©");
});

test("mail can be dropped as spam and as ham, and a raw e-mail is classified", async ({
  page,
  context,
}) => {
  const requests = [];
  context.on("request", (request) => requests.push(request.url()));
  await unfold(page, "Use your own e-mail");
  for (const label of ["spam", "ham"]) {
    await drop(
      page.getByText(`Drop ${label} here`),
      "export.mbox",
      mailbox(...textsOf(label).map((text) => mail("Hello", text))),
    );
  }
  await expect(dataCard(page)).toContainText(`${spams} spam`);
  await type(page, mail("Hello", `<img src="/pixel.png">${SPAM}`, "Content-Type: text/html"));
  await expect(verdict(page)).toHaveText(/^Spam/);
  await expect(page.getByText("Read as an e-mail")).toBeVisible();
  await drop(page.getByRole("textbox", { name: "Message" }), "one.eml", mail("Dropped", SPAM));
  await expect(page.getByRole("textbox", { name: "Message" })).toHaveValue(`Dropped\n${SPAM}`);
  expect(requests.filter((url) => url.includes("pixel"))).toEqual([]);
});

test("a folder can be chosen", async ({ page }) => {
  for (let row = 0; row < 40; row++)
    scratchFile(`folder/${data.labels[row]}/${row}.eml`, mail("Hi", data.texts[row]));
  await unfold(page, "Use your own e-mail");
  await page.getByLabel("Choose a folder").setInputFiles(scratchPath("folder"));
  await expect(dataCard(page)).toContainText("40 messages");
});

test("real mail in many encodings gives the same text and scores as in Node", async ({ page }) => {
  const isLegacy = (bytes) =>
    bytes.some((byte) => byte > 127) || /charset="?(gb|big5|euc|ks_|iso-2022|koi8)/i.test(bytes);
  const entries = spamAssassinFiles()
    .map(({ path, label }) => [`${label}/${basename(path)}`, readFileSync(path)])
    .filter(([, bytes]) => isLegacy(bytes));
  const zip = scratchFile("mail.zip", zipSync(Object.fromEntries(entries)));
  await trainOn(page, zip);
  spamlab("evaluate", zip, "--predictions", scratchPath("node.csv"));
  expect(String(await downloadBy(page, "Download predictions"))).toBe(
    readFileSync(scratchPath("node.csv"), "utf8"),
  );
});

test.describe("without the offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("the readers for spreadsheets, archives and mail load only when needed", async ({
    page,
    site,
  }) => {
    const loaded = () =>
      site.requests.flatMap(({ url }) => /\/(xlsx|zip|mailbox|parse)-/.exec(url)?.[1] ?? []);
    await trainOn(page);
    expect(loaded()).toEqual([]);
    const rows = data.texts
      .concat(generate(9000).texts)
      .map((text, row) => [data.labels[row % 400], text]);
    await choose(page, scratchFile("sheet.xlsx", await writeWorkbook(rows).toBuffer()));
    await expect(dataCard(page)).toContainText("9,400 messages");
    await expect(report(page)).toBeVisible();
    expect(loaded()).toEqual(["zip", "xlsx"]);
  });
});
