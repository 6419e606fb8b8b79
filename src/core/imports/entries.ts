export const importEntries = []
