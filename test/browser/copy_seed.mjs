import {launchChromium, newPage} from "./support.mjs";

const browser = await launchChromium();
try {
  const page = await newPage(browser);
  await page.goto(process.argv[2]);
  await page.getByRole("button", {name: "Copy", exact: true}).click();
  await page.getByText("Copied").waitFor();
  console.log(await page.evaluate(() => navigator.clipboard.readText()));
  await page.getByRole("button", {name: "Quit"}).click();
  await page.getByText("annoseed has closed").waitFor();
} finally {
  await browser.close();
}
