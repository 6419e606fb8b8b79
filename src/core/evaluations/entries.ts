import { evaluationCommands } from './commands'
import { previewEvaluations, recordEvaluations } from './importing'
import { evaluationDetail, evaluationPage } from './list'

export const evaluationEntries = [
  ...evaluationCommands,
  evaluationPage,
  evaluationDetail,
  previewEvaluations,
  recordEvaluations,
] as const
