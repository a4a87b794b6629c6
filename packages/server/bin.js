#!/usr/bin/env node
// A package manager links the command when it installs, and in a fresh clone `dist` is not built yet.
import './dist/bin.js';
