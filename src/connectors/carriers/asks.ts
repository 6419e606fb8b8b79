export const carrierAsks = [] as const
