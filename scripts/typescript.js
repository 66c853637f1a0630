// `node --import ./scripts/typescript.js` runs the source unbuilt.
// Plain `--import tsx` would leave worker threads out on Node 20.
import { register } from 'tsx/esm/api';

register();
