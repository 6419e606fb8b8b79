import type { Command } from 'commander'

export function addPrint(_program: Command): void {}
