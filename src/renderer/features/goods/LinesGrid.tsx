import { LIST_OVERSCAN_ROWS } from '@shared/display'
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'

const ROW_HEIGHT = 38
const ROWS_PER_STEP = 5

export interface LineColumn<Line> {
  id: string
  title: string
  /** In pixels. A column without one takes the room that the others leave. */
  width?: number
  isFigure?: boolean
  render(line: Line, index: number): ReactNode
}

/** A new object each time, so that the same line can be brought into sight again. */
export interface Spotlight {
  key: string
  /** The column whose input gets the cursor. */
  focus?: string
}

interface LinesGridProps<Line> {
  label: string
  columns: readonly LineColumn<Line>[]
  lines: readonly Line[]
  spotlight?: Spotlight
  empty?: ReactNode
}

/** ↑ ↓ and Enter go to the same column's input on the neighbouring line. */
function moveCursor(event: KeyboardEvent<HTMLTableSectionElement>): void {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: 1 }[event.key]
  const cell = event.target instanceof HTMLInputElement && event.target.closest('td')
  if (!step || !cell || event.ctrlKey) return
  const row = step < 0 ? cell.parentElement?.previousElementSibling : cell.parentElement?.nextElementSibling
  row?.children[cell.cellIndex]?.querySelector('input')?.focus()
  event.preventDefault()
}

/** A document's lines, with inputs among them. Only those near the screen exist, so thousands stay quick. */
export function LinesGrid<Line extends { key: string }>(props: LinesGridProps<Line>): ReactElement {
  const { label, columns, lines, spotlight, empty } = props
  const scroller = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  const shown = useRef<Spotlight>(undefined)
  const first = Math.max(0, Math.min(top, lines.length) - LIST_OVERSCAN_ROWS)
  const end = Math.min(lines.length, top + Math.ceil(innerHeight / ROW_HEIGHT) + LIST_OVERSCAN_ROWS)

  // After every render, because a far line exists only once scrolling has brought it near.
  useEffect(() => {
    const index = lines.findIndex((line) => line.key === spotlight?.key)
    if (!scroller.current || index < 0 || shown.current === spotlight) return
    const row = scroller.current.querySelector('tr.is-lit')
    if (!row) {
      scroller.current.scrollTop = index * ROW_HEIGHT
      return
    }
    shown.current = spotlight
    row.scrollIntoView({ block: 'nearest' })
    row.querySelector<HTMLElement>(`[data-column="${spotlight?.focus}"] input`)?.focus()
  })

  return (
    <div
      className="lines-grid"
      ref={scroller}
      onScroll={({ currentTarget }) =>
        setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT / ROWS_PER_STEP) * ROWS_PER_STEP)
      }
    >
      <table aria-label={label} aria-rowcount={lines.length + 1}>
        <thead>
          <tr>
            {columns.map(({ id, title, width, isFigure }) => (
              <th key={id} className={isFigure ? 'figure' : undefined} style={{ width }}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody onKeyDown={moveCursor}>
          <tr style={{ height: first * ROW_HEIGHT }} />
          {lines.slice(first, end).map((line, place) => (
            <tr
              key={line.key}
              className={line.key === spotlight?.key ? 'is-lit' : undefined}
              style={{ height: ROW_HEIGHT }}
            >
              {columns.map(({ id, isFigure, render }) => (
                <td key={id} data-column={id} className={isFigure ? 'figure' : undefined}>
                  {render(line, first + place)}
                </td>
              ))}
            </tr>
          ))}
          <tr style={{ height: (lines.length - end) * ROW_HEIGHT }} />
        </tbody>
      </table>
      {lines.length === 0 && empty}
    </div>
  )
}
