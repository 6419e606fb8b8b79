export const packingEntries = []
