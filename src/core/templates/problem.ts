import type { MessageKey } from '@shared/locales'

export type ProblemKind =
  | 'syntax'
  | 'unclosed'
  | 'unknownTag'
  | 'unknownFilter'
  | 'unknownField'
  | 'barcode'
  | 'tooSlow'
  | 'tooLarge'
  | 'blank'

/** Why a template cannot be drawn, in a form that the editor can put into words and point at. */
export class TemplateProblem extends Error {
  constructor(
    readonly kind: ProblemKind,
    readonly detail = '',
    readonly line: number | null = null,
  ) {
    super(`The template cannot be drawn: ${kind} ${detail}`)
  }

  toMessage(): ProblemMessage {
    const params = { detail: this.detail, line: this.line ?? 1 }
    return { message_code: `templates.problems.${this.kind}`, params, line: this.line }
  }
}

export interface ProblemMessage {
  message_code: MessageKey
  params: { detail: string; line: number }
  /** Null where no one line is to blame. */
  line: number | null
}
