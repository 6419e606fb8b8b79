export const paymentAsks = [] as const
