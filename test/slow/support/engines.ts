import { openChromium, openFirefox } from './puppeteer-driver.ts';
import { openWebKit } from './webkit-driver.ts';

export const ENGINES = [
  { name: 'Chromium', open: openChromium },
  { name: 'Firefox', open: openFirefox },
  { name: 'WebKit', open: openWebKit },
];
