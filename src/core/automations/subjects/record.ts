import type { SubjectSource } from './subject'

export const recordSource: SubjectSource = {
  fields: async () => [],
  read: async () => [],
  samples: async () => [],
}

export async function recordChoices(
  ..._given: unknown[]
): Promise<{ tables: []; writable: []; watchable: []; assignable: [] }> {
  return { tables: [], writable: [], watchable: [], assignable: [] }
}
