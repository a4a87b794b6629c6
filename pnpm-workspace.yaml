packages:
  - packages/*
  - apps/*

engineStrict: true
# An install without a terminal would otherwise abort at the question.
confirmModulesPurge: false
allowBuilds:
  esbuild: false

# The root manifest is what a git install reads, so its tools live in packages/tooling and are hoisted here.
publicHoistPattern:
  - '@axe-core/playwright'
  - '@eslint/js'
  - '@playwright/test'
  - '@storybook/*'
  - '@testing-library/*'
  - '@types/*'
  - '@vitejs/plugin-react'
  - '@vitest/browser-playwright'
  - '@arethetypeswrong/cli'
  - esbuild
  - eslint
  - eslint-plugin-react-hooks
  - fake-indexeddb
  - fast-check
  - globals
  - jsdom
  - playwright
  - playwright-core
  - prettier
  - publint
  - react-dom
  - storybook
  - turbo
  - typescript
  - typescript-eslint
  - vite
  - vitest
