import { defineConfig } from '@playwright/test'
import { canStartDisplays } from './tests/e2e/display'

/** The walks through whole jobs. On two cores, the other tests of the real app do not fit into CI beside them. */
const MAIN_JOBS = [
  'accountant',
  'connectors',
  'crm',
  'goods',
  'packing-day',
  'security',
  'selling',
  'spreadsheets',
  'staff',
  'statistics',
  'two-stations',
].map((name) => `**/${name}.spec.ts`)

export default defineConfig({
  testDir: 'tests/e2e',
  projects: [
    { name: 'jobs', testMatch: MAIN_JOBS },
    { name: 'screens', testIgnore: MAIN_JOBS },
  ],
  workers: canStartDisplays ? 2 : 1,
  // A test that passes only at its second try is listed as flaky.
  retries: process.env.CI ? 1 : 0,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: true,
})
