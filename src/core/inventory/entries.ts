export const inventoryEntries = []
