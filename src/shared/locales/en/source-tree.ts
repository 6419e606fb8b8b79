export const sourceTree = {}
