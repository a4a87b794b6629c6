import { libraryConfig } from '../tooling/library-config.js';

export default libraryConfig(import.meta.dirname);
