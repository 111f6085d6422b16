import {
  dataFile,
  expect,
  HAM,
  press,
  report,
  SPAM,
  test,
  trainOn,
  type,
  unfold,
  verdict,
} from "./fixtures.ts";

const box = (page) => page.getByRole("textbox", { name: "Message" });

test("the example ends in a verdict, in one click", async ({ page }) => {
  await press(page, "Try the example");
  await expect(verdict(page)).toHaveText(/^(Spam|Ham|Unsure)/);
});

test("a verdict comes with its reasons", async ({ page }) => {
  await trainOn(page, dataFile);
  await expect(verdict(page)).toContainText("as you type");
  await type(page, "cash prize, lunch tomorrow");
  await expect(page.locator(".coloured mark.spam", { hasText: "prize" })).toBeVisible();
  await expect(page.locator(".coloured mark.ham", { hasText: "lunch" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Strongest clues" })).toContainText(/prize\+\d/);
  await page.getByRole("radio", { name: "textbook" }).check();
  await type(page, "?");
  await expect(verdict(page)).toHaveText(/^Unsure 50.0%/);
  await page.locator(".samples button").first().click();
  await expect(box(page)).not.toHaveValue("?");
});

test("a correction can be undone, outlasts new settings, and never changes the report", async ({
  page,
}) => {
  await trainOn(page);
  const before = await report(page).textContent();
  await type(page, `${SPAM} again`);
  await expect(verdict(page)).toHaveText(/^Spam/);
  const uncorrected = await page.getByText("From a start of").textContent();
  await press(page, "This is not spam");
  await expect(verdict(page)).toHaveText(/^Ham because you corrected it/);
  await expect(page.getByText("From a start of")).not.toHaveText(uncorrected);

  await unfold(page, "Settings");
  for (const click of ["check", "uncheck"]) await page.getByLabel("Stratify")[click]();
  await expect(report(page)).toHaveText(before);
  await expect(verdict(page)).toHaveText(/^Ham because/);
  await press(page, "Undo this correction");
  await expect(verdict(page)).toHaveText(/^Spam over|^Spam \d/);
  await expect(page.getByText("From a start of")).toHaveText(uncorrected);
});

test("a message is only ever text, in its own direction", async ({ page }) => {
  await trainOn(page);
  const text = `שלום <img src=x onerror="throw 1"> \u202E${HAM}`;
  await type(page, text);
  await expect(page.locator(".coloured")).toHaveText(text);
  await expect(page.locator(".coloured")).toHaveCSS("direction", "rtl");
  await expect(page.locator("main img")).toHaveCount(0);
});
