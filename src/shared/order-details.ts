export const CARRIAGE_PAYERS = ['shop', 'buyer'] as const
export type CarriagePayer = (typeof CARRIAGE_PAYERS)[number]

/** What the buyer may do with the goods before paying. */
export const INSPECTIONS = ['none', 'look', 'try'] as const
export type Inspection = (typeof INSPECTIONS)[number]

/** Why an order is not yet meant, and so reserves nothing while it is new. */
export const DRAFT_KINDS = ['draft', 'abandoned'] as const
export type DraftKind = (typeof DRAFT_KINDS)[number]

export const ADS_SOURCES = ['TikTok', 'Zalo', 'Google', 'Facebook', 'Instagram'] as const

export const MARKETING_TEXT_FIELDS = [
  'post_id',
  'conversation_id',
  'psid',
  'ad_id',
  'ad_account_id',
  'utm_source',
  'utm_campaign',
  'utm_medium',
  'utm_term',
  'utm_content',
  'utm_sale',
  'utm_affiliate',
  'promotion',
] as const

/** What led to an order. Most orders have little of it, so it is stored as one value. */
export type Marketing = Partial<Record<(typeof MARKETING_TEXT_FIELDS)[number], string>> & {
  is_livestream?: boolean
  ads_source?: (typeof ADS_SOURCES)[number]
}
