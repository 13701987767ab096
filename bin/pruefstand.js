#!/usr/bin/env node
import { existsSync } from 'node:fs';

// Only a checkout has the build script. There, an edit must never run as its older self.
const build = new URL('../scripts/build.js', import.meta.url);
if (existsSync(build)) await import(build.href);
await import(new URL('../dist/src/cli/main.js', import.meta.url).href);
