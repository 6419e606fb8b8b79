export const counterEntries = []
