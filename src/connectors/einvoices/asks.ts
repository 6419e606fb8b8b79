export const einvoiceAsks = [] as const
