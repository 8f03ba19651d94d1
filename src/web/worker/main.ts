import { summarize } from "../../index.js";

self.onmessage = ({ data }) => self.postMessage(summarize(data).text);
