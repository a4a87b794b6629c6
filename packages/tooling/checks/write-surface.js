// @ts-check
import { writeFileSync } from 'node:fs';
import { describeSurface, SURFACE_FILE } from './surface.js';

writeFileSync(SURFACE_FILE, describeSurface());
console.log(`Wrote ${SURFACE_FILE}. Read its diff before you commit it.`);
