import type { Choices } from '@shared/automations/choices'
import type { Db } from '../tables'

export async function messageChoices(_db: Db): Promise<Pick<Choices, 'templates' | 'connections'>> {
  return { templates: [], connections: [] }
}
