export const carrierEntries = []
