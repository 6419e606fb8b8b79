import ExcelJS from 'exceljs'

// Takes a file, a row count and a column count, and streams that many cells of short text and numbers.
const [filename, rows, columns] = process.argv.slice(2)
const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ filename })
const sheet = workbook.addWorksheet('Rows')
for (let row = 0; row < Number(rows); row++) {
  const cell = (_: unknown, column: number): string | number => (column % 2 ? row * column : `Dòng ${row}`)
  sheet.addRow(Array.from({ length: Number(columns) }, cell)).commit()
  // The compressor runs only between turns, and rows would otherwise pile up before it.
  if (row % 1000 === 0) await new Promise(setImmediate)
}
await workbook.commit()
