/** The props that make a `PopoverNext` a plain menu under its button. */
export const DROPDOWN = { placement: 'bottom-start', arrow: false, animation: 'minimal' } as const
