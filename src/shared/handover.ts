export const HandoverStatus = { Waiting: 0, Shipping: 1, Completed: 2, Canceled: 3 } as const
export type HandoverStatus = (typeof HandoverStatus)[keyof typeof HandoverStatus]
