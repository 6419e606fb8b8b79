export const sourceEntries = []
