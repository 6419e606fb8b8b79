export const printing = {}
