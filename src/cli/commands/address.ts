import type { Command } from 'commander'

export function addAddress(_program: Command): void {}
