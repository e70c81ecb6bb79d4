// Runs before a package is packed, so that each tarball carries the licence and the credits.
import { copyFileSync } from 'node:fs';

for (const name of ['LICENSE', 'NOTICE.md']) copyFileSync(new URL(`../${name}`, import.meta.url), name);
