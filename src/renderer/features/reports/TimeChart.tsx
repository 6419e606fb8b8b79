import { AxisBottom, AxisLeft } from '@visx/axis'
import { GridRows } from '@visx/grid'
import { scaleBand, scaleLinear } from '@visx/scale'
import { Bar } from '@visx/shape'
import type { ReactElement } from 'react'
import { ChartFrame, type ChartProps } from './ChartFrame'
import { shownValue, useFigureFormats } from './figures'

const HEIGHT = 210
const MARGIN = { top: 10, right: 24, bottom: 24, left: 52 }
const LABEL_WIDTH = 84
const MAX_BAR_WIDTH = 56
const MAX_PADDED_COLUMNS = 50
const VALUE_TICKS = 4

/** Its days are the shop's: they are bands named by text, which no computer's time zone can move. */
export function TimeChart(props: ChartProps): ReactElement {
  const { rows, measure } = props
  const { compact } = useFigureFormats(measure)
  const values = rows.map((row) => shownValue(row, measure))
  const y = scaleLinear({
    domain: [Math.min(0, ...values), Math.max(1, ...values)],
    range: [HEIGHT - MARGIN.bottom, MARGIN.top],
  }).nice(VALUE_TICKS)
  const ticks = y.ticks(VALUE_TICKS).filter(Number.isInteger)
  const labels = rows.map((row) => row.label)

  return (
    <ChartFrame {...props} height={HEIGHT}>
      {({ width, pointAt }) => {
        const plotWidth = width - MARGIN.left - MARGIN.right
        const x = scaleBand({ domain: labels, range: [MARGIN.left, MARGIN.left + plotWidth] })
        const barWidth = Math.min(MAX_BAR_WIDTH, x.step() * (rows.length > MAX_PADDED_COLUMNS ? 1 : 0.7))
        const labelEvery = Math.ceil(LABEL_WIDTH / x.step())
        const fits = (label: string): boolean => (x(label) ?? 0) + (x.step() + LABEL_WIDTH) / 2 < width + 8
        return (
          <>
            <GridRows
              scale={y}
              left={MARGIN.left}
              width={plotWidth}
              tickValues={ticks}
              stroke="var(--line)"
            />
            <AxisLeft
              scale={y}
              left={MARGIN.left}
              hideAxisLine
              hideTicks
              tickValues={ticks}
              tickFormat={(tick) => compact(Number(tick))}
            />
            <AxisBottom
              scale={x}
              top={HEIGHT - MARGIN.bottom}
              hideAxisLine
              tickLength={4}
              tickStroke="var(--line)"
              tickValues={labels.filter((label, index) => index % labelEvery === 0 && fits(label))}
            />
            {rows.map((row) => {
              const left = x(row.label) ?? 0
              const end = y(shownValue(row, measure))
              return (
                <g key={row.key} className="chart-mark" {...pointAt(row)}>
                  <Bar
                    className="chart-band"
                    x={left}
                    width={x.step()}
                    y={MARGIN.top}
                    height={HEIGHT - MARGIN.top - MARGIN.bottom}
                  />
                  <Bar
                    className="chart-bar"
                    x={left + (x.step() - barWidth) / 2}
                    width={barWidth}
                    y={Math.min(end, y(0))}
                    height={Math.abs(end - y(0))}
                  />
                </g>
              )
            })}
          </>
        )
      }}
    </ChartFrame>
  )
}
