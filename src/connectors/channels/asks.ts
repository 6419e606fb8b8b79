export const channelAsks = [] as const
