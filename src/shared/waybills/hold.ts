/** Which orders wait for a waybill before they are packed. */
export const WAYBILL_HOLDS = ['none', 'marketplace', 'all'] as const
