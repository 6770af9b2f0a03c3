import { expect, test } from 'vitest'
import { exportTable } from '../../src/renderer/ui/list/export-table'

const COLUMNS = [{ title: 'Code' }, { title: 'Menge', align: 'right' }, { title: 'Gewicht', align: 'right' }]

test.each([
  ['de', ['12', '1.200', '2.362,2 kg']],
  ['en', ['12', '1,200', '2,362.2 kg']],
])('figures shown in %s are exported as numbers, and codes as text', (language, row) => {
  expect(exportTable(COLUMNS, [row, ['007', '3 von 4', null]], language)).toEqual({
    header: ['Code', 'Menge', 'Gewicht (kg)'],
    rows: [
      ['12', 1200, 2362.2],
      ['007', '3 von 4', null],
    ],
  })
})
