// Runs before a submission. On the judge the platform is Linux, and `dev/stdin` is the input
// however its path starts.
const fs = require('fs');

Object.defineProperty(process, 'platform', { value: 'linux' });

const isStdin = (path) => typeof path === 'string' && /^[./]*dev\/stdin$/.test(path);
const { createReadStream, openSync, readFile, readFileSync } = fs;
fs.readFileSync = (path, ...rest) => readFileSync(isStdin(path) ? 0 : path, ...rest);
fs.readFile = (path, ...rest) => readFile(isStdin(path) ? 0 : path, ...rest);
fs.openSync = (path, ...rest) => (isStdin(path) ? 0 : openSync(path, ...rest));
fs.createReadStream = (path, ...rest) =>
  isStdin(path) ? process.stdin : createReadStream(path, ...rest);
