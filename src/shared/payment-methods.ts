const EVERYWHERE = ['cash', 'transfer_money', 'charged_by_card', 'qrpay', 'kredivo', 'stripe'] as const
const IN_VIETNAM = ['momo', 'vnpay', 'onepay', 'zalopay', 'fundiin'] as const

export const PAYMENT_METHODS = [...EVERYWHERE, ...IN_VIETNAM, 'xendit', 'mercadopago'] as const
export type PaymentMethod = (typeof PAYMENT_METHODS)[number]

export function paymentMethodsFor(dialCodes: readonly string[]): PaymentMethod[] {
  return [
    ...EVERYWHERE,
    ...(dialCodes.includes('84') ? IN_VIETNAM : []),
    ...(dialCodes.includes('63') || dialCodes.includes('62') ? (['xendit'] as const) : []),
  ]
}
