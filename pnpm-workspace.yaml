packages:
  - packages/*
  - apps/*

engineStrict: true
# An install without a terminal would otherwise abort at the question.
confirmModulesPurge: false
allowBuilds:
  esbuild: false
  msgpackr-extract: false
# tsdown's ranges for these reach releases that need Node 22.
overrides:
  ast-kit: 3.0.0-beta.1
  '@babel/types@8.0.0-rc.3>@babel/helper-string-parser': 8.0.0-rc.3

# The root manifest is what a git install reads, so its tools live in packages/tooling and are hoisted here.
publicHoistPattern:
  - '@eslint/js'
  - '@playwright/test'
  - '@storybook/*'
  - '@testing-library/*'
  - '@types/*'
  - '@vitejs/plugin-react'
  - '@vitest/browser-playwright'
  - '@arethetypeswrong/cli'
  - dependency-cruiser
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
  - tsdown
  - turbo
  - typescript
  - typescript-eslint
  - vite
  - vitest
