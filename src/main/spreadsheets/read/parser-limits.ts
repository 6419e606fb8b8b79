import { MINUTE_MS } from '@shared/dates'

export const MAX_PARSER_MB = 2048
export const MAX_MS_PER_FILE = 3 * MINUTE_MS
