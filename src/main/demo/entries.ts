import { Name } from '@core/engine/fields'
import { DEFAULT_LANGUAGE, LANGUAGES } from '@shared/locales'
import { z } from 'zod'
import { task } from '../host/entries'

const DemoInput = z.strictObject({
  name: Name.optional(),
  language: z.enum(LANGUAGES).default(DEFAULT_LANGUAGE),
  orders: z.int().min(0).max(1_000_000).default(700),
  seed: z.int().min(0).default(1),
})

export type DemoOptions = z.output<typeof DemoInput>

const createDemo = task({
  name: 'demo.create',
  needs: 'admin',
  createsShop: true,
  input: DemoInput,
  async run(input, context) {
    const { buildDemo } = await import('./build')
    return buildDemo(input, context, Date.now())
  },
})

export const demoTasks = [createDemo]
