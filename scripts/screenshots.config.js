import config from '../playwright.config.js';

export default {
  ...config,
  testDir: '.',
  testMatch: 'screenshots.js',
  globalSetup: '../tests/browser/serve.js',
};
