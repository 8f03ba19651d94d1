export const graphBaselines = {};
export const textBaselines = {};
