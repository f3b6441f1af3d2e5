// Makes sure that the browser tests have a Chromium.
import { installDebianPackages, runCommand } from './install-packages.ts';
import { findChromium } from './find-chromium.ts';

if (!findChromium()) installDebianPackages(['chromium', 'chromium-headless-shell']);
if (!findChromium()) runCommand('playwright install chromium');
if (!findChromium()) {
  console.error('No Chromium was found. Install Chromium or Chrome, or set CHROMIUM_PATH to one.');
  process.exit(1);
}
