// What ase-parser takes from Node's zlib, for the browser. vite.config.ts puts this in that module's place.
export { unzlibSync as inflateSync } from 'fflate';
