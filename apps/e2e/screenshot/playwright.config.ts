import { defineConfig } from '@playwright/test';
import config from '../playwright.config.ts';

export default defineConfig({ ...config, testDir: '.', projects: config.projects?.slice(0, 1) });
