// The packs take about 20 ms to load, and `summarize` is synchronous. Only CommonJS can load a module
// late, synchronously, and in a way that a user's bundler follows. So this file ships as it is.
exports.loadPacks = () => require("#packs");
