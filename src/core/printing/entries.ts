export const printingEntries = []
