import { mail } from "../support/mail.mjs";
import {
  expect,
  HAM,
  paste,
  press,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const numberIn = async (locator, pattern) =>
  Number(
    pattern
      .exec(await locator.textContent())[1]
      .replace("−", "-")
      .replaceAll(",", ""),
  );

test("an unfamiliar message is said to be so, with no percentage and no reasons", async ({
  page,
}) => {
  await trainOn(page);
  await type(page, "Привет, увидимся завтра на обеде");
  await expect(verdict(page)).toHaveText("Unsure because it is unlike the training messages");
  await expect(page.locator(".reasons")).toHaveCount(0);
  await unfold(page, "Follow the five functions");
  await expect(page.getByText("Of the same message")).toContainText(
    "tuned says unsure (unlike the training messages)",
  );
  await press(page, "This is not spam");
  await expect(verdict(page)).toHaveText(/^Ham because you corrected it/);
});

test("the passage that decided is in view, and its reasons add up", async ({ page }) => {
  await trainOn(page);
  const filler = `${HAM}\n\n\n`.repeat(900);
  const text = `${filler}${`${SPAM} `.repeat(8)}${filler}`;
  await paste(page, text);
  await page.locator(".reasons .scroller").evaluate((box) => box.scrollIntoView());
  await expect(page.locator(".passage mark.spam", { hasText: "prize" }).first()).toBeInViewport();
  await expect(page.locator(".beside mark")).toHaveCount(0);

  // What is drawn and what is said to be left out make up the message.
  const [, before, drawn, after] = /^… ([\d,]+) characters …(.*)… ([\d,]+) characters …$/s.exec(
    await page.locator(".coloured").textContent(),
  );
  const [from, rest] = [before, after].map((count) => Number(count.replaceAll(",", "")));
  expect(drawn).toBe(text.slice(from, -rest));

  const reasons = page.locator(".reasons");
  const [share, base, score] = await Promise.all(
    [/decided \((\S+)\)/, /start of (\S+),/, /score to (\S+)\. /].map((it) =>
      numberIn(reasons, it),
    ),
  );
  expect(base + share).toBeCloseTo(score, 1);
});

test("a passage from another part of a mail is said to be so", async ({ page }) => {
  await trainOn(page);
  const parts = `--b\nContent-Type: text/plain\n\n${SPAM}\n--b\nContent-Type: text/html\n\n<p>${HAM}</p>\n--b--`;
  await type(page, mail("lunch", parts, 'Content-Type: multipart/alternative; boundary="b"'));
  await expect(verdict(page)).toHaveText(/^Spam/);
  await expect(page.locator(".reasons")).toContainText("from another part of the e-mail");
  await expect(page.locator(".passage")).toContainText(SPAM);
  await expect(page.locator(".coloured")).not.toContainText(HAM);
});

test("all of a message that is too long to edit is judged", async ({ page }) => {
  await trainOn(page);
  await paste(page, `${`${HAM} `.repeat(40_000)}${`${SPAM} `.repeat(8)}`);
  await expect(page.getByText("1,040,168 characters is too long to edit")).toBeVisible();
  await expect(page.locator(".passage")).toContainText(SPAM);
});

test("little of a 1 MB message is drawn, whatever it is made of", async ({ page }) => {
  await trainOn(page);
  await unfold(page, "Follow the five functions");
  const box = page.getByRole("textbox", { name: "Message", exact: true });
  for (const [name, start, unit] of [
    ["tuned", "prize", ` ${SPAM}`],
    ["textbook", "lunch ", "x"],
  ]) {
    await page.getByRole("radio", { name }).check();
    await paste(page, start + unit.repeat(1e6 / unit.length));
    await expect(page.locator(".coloured")).toHaveText(new RegExp(`^${start}.* characters …$`));
    await expect(page.locator(".token").first()).toHaveText(start.trim());
    expect((await page.getByRole("main").textContent()).length).toBeLessThan(20_000);
    expect((await box.inputValue()).length).toBeLessThan(2000);
    await expect(box).not.toBeEditable();
  }
  await press(page, "Clear it");
  await page.keyboard.type(HAM);
  await expect(box).toHaveValue(HAM);
});
