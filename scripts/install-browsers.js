// Installs Chromium and Firefox, unless they are here.
import { ensureChromium } from './chromium.js';
import { ensureFirefox } from './firefox.js';

ensureChromium();
await ensureFirefox();
