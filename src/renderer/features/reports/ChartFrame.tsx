import { type Measure, SIDES } from '@shared/reports/measures'
import type { ReportRow } from '@shared/reports/report'
import { TooltipWithBounds } from '@visx/tooltip'
import { Fragment, type PointerEvent, type ReactElement, type ReactNode, useState } from 'react'
import { useTranslator } from '../../app/translator'
import { useElementWidth } from '../../ui/use-element-width'
import { useFigureFormats } from './figures'

export interface ChartProps {
  title: string
  rows: readonly ReportRow[]
  measure: Measure
}

/** What a chart's marks need in order to be drawn and pointed at. */
interface Canvas {
  width: number
  pointAt(row: ReportRow): { onPointerMove(event: PointerEvent): void; onPointerLeave(): void }
}

interface ChartFrameProps extends ChartProps {
  height: number
  children(canvas: Canvas): ReactNode
}

/** Gives a chart its width, its tooltip and its no-data text. */
export function ChartFrame({ title, rows, measure, height, children }: ChartFrameProps): ReactElement {
  const { t } = useTranslator()
  const { full } = useFigureFormats(measure)
  const [frame, width] = useElementWidth<HTMLDivElement>()
  const [pointer, setPointer] = useState<{ key: string; left: number; top: number }>()
  const pointed = rows.find((row) => row.key === pointer?.key)
  const pointAt: Canvas['pointAt'] = ({ key }) => ({
    onPointerMove({ clientX, clientY }) {
      const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {}
      setPointer({ key, left: clientX - left, top: clientY - top })
    },
    onPointerLeave: () => setPointer(undefined),
  })
  return (
    <div ref={frame} className={`chart chart-${measure}`} style={{ height }}>
      {rows.length === 0 && <p className="muted">{t('reports.noData')}</p>}
      {rows.length > 0 && width > 0 && (
        <svg width={width} height={height} role="img" aria-label={title}>
          {children({ width, pointAt })}
        </svg>
      )}
      {pointer && pointed && (
        <TooltipWithBounds
          unstyled
          className="chart-tooltip"
          role="tooltip"
          left={pointer.left}
          top={pointer.top}
        >
          <b>{pointed.label}</b>
          <dl>
            {SIDES.map((side) => (
              <Fragment key={side}>
                <dt>{t(`reports.sides.${side}`)}</dt>
                <dd className="figure">{full(pointed[side][measure] ?? 0)}</dd>
              </Fragment>
            ))}
          </dl>
        </TooltipWithBounds>
      )}
    </div>
  )
}
