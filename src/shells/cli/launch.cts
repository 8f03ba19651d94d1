#!/usr/bin/env node
// Runs the command from the bytecode that the build saved, which halves its start-up. V8 passes over
// bytecode from another version of itself, and compiles the source instead.
const { readFileSync } = require("node:fs") as typeof import("node:fs");
const { Script } = require("node:vm") as typeof import("node:vm");

const filename = `${__dirname}/command.cjs`;
const cachedData = readFileSync(`${__dirname}/command.bytecode`);
const command = new Script(readFileSync(filename, "utf8"), { filename, cachedData }).runInThisContext();
command(require, filename, (specifier: string) => import(specifier));
