export const messageAsks = [] as const
