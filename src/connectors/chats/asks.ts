export const chatAsks = [] as const
