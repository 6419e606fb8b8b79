import { truncateTitle } from '@shared/display'
import { scaleLinear } from '@visx/scale'
import { Bar } from '@visx/shape'
import type { ReactElement } from 'react'
import { ChartFrame, type ChartProps } from './ChartFrame'
import { shownValue, useFigureFormats } from './figures'

const ROW_HEIGHT = 24
const BAR_HEIGHT = 14
const MIN_ROWS = 5
const TITLE_WIDTH = 150
const VALUE_WIDTH = 64
const GAP = 6

/** A bar for each row, in the order given, with its value at its end. */
export function RankChart(props: ChartProps): ReactElement {
  const { rows, measure } = props
  const { compact } = useFigureFormats(measure)
  const values = rows.map((row) => shownValue(row, measure))
  const domain = [Math.min(0, ...values), Math.max(1, ...values)]

  return (
    <ChartFrame {...props} height={Math.max(MIN_ROWS, rows.length) * ROW_HEIGHT}>
      {({ width, pointAt }) => {
        const x = scaleLinear({ domain, range: [TITLE_WIDTH, width - VALUE_WIDTH] })
        return rows.map((row, index) => {
          const value = shownValue(row, measure)
          return (
            <g
              key={row.key}
              className="chart-mark"
              transform={`translate(0 ${index * ROW_HEIGHT})`}
              {...pointAt(row)}
            >
              <Bar className="chart-band" width={width} height={ROW_HEIGHT} />
              <text className="chart-title" y={ROW_HEIGHT / 2} dominantBaseline="central">
                {truncateTitle(row.label)}
              </text>
              <Bar
                className="chart-bar"
                x={Math.min(x(0), x(value))}
                width={Math.abs(x(value) - x(0))}
                y={(ROW_HEIGHT - BAR_HEIGHT) / 2}
                height={BAR_HEIGHT}
              />
              <text x={Math.max(x(0), x(value)) + GAP} y={ROW_HEIGHT / 2} dominantBaseline="central">
                {compact(value)}
              </text>
            </g>
          )
        })
      }}
    </ChartFrame>
  )
}
