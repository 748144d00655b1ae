// Headless Chromium and Firefox, on a folder that is served from this machine.
import { execFileSync } from "node:child_process";
import puppeteer from "puppeteer-core";
import { serve } from "../serve.js";

const which = (command) => execFileSync("which", [command], { encoding: "utf8" }).trim();

export const BROWSERS = {
  Chromium: () => ({
    executablePath: process.env.CHROMIUM ?? which("chromium"),
    args: ["--no-sandbox"], // its sandbox refuses to run as root
  }),
  Firefox: () => ({
    browser: "firefox",
    executablePath: process.env.FIREFOX ?? which("firefox-esr"),
  }),
};

/** Opens `path` of a served folder. What the page fails to catch or to load goes to `problems`. */
export async function open(path, { browser: name = "Chromium", ...serving } = {}) {
  const browser = await puppeteer.launch({ timeout: 120_000, ...BROWSERS[name]() });
  const server = await serve(serving);
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  await page.goto(server.resolvedUrls.local[0] + path);
  return { page, problems, close: () => Promise.all([browser.close(), server.close()]) };
}

export const loaded = (page) => page.waitForSelector("#fields:enabled");

/** Gives the example page a new address, as pasting one does, and waits until it has drawn. */
export const visit = (page, choices) =>
  page.evaluate(
    (hash) =>
      new Promise((resolve) => {
        const { addEventListener, history, location } = globalThis;
        history.replaceState(null, "", "#elsewhere"); // so that even the same address is a change
        addEventListener("hashchange", () => resolve(), { once: true });
        location.replace(`#${hash}`);
      }),
    String(new URLSearchParams(choices)),
  );
