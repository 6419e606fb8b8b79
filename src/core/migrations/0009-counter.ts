import type { Migration } from './migration'

export const counter: Migration = () => []
