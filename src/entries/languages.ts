export * from "../languages/packs.js";
