export const partnerAsks = [] as const
