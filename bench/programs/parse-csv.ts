import { readFileSync } from 'node:fs'
import { parse } from 'csv-parse/sync'

// Parses CSV files, keeps nothing, and prints how many lines they have below their headers.
let lines = 0
for (const file of process.argv.slice(2)) lines += parse(readFileSync(file), { from: 2 }).length
console.log(lines)
