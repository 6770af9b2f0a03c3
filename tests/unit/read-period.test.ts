import { expect, test } from 'vitest'
import { readPeriod } from '@renderer/features/search/read-period'

test.each([
  ['sm58 12.6.', 'sm58 2027-06-12 2027-06-12'],
  ['sm58 am 1.3.', 'sm58 2028-03-01 2028-03-01'],
  ['sm58 12.6.27', 'sm58 2027-06-12 2027-06-12'],
  ['xlr 10 m 12.-14.6.', 'xlr 10 m 2027-06-12 2027-06-14'],
  ['xlr vom 30.5. bis 2.6.', 'xlr 2027-05-30 2027-06-02'],
  ['xlr 30.12. – 2.1.', 'xlr 2027-12-30 2028-01-02'],
  ['xlr 12/6-14/6/2029', 'xlr 2029-06-12 2029-06-14'],
  ['xlr 1.5', 'xlr 1.5'],
  ['xlr 31.6.', 'xlr 31.6.'],
  ['xlr 14.-12.6.', 'xlr 14.-12.6.'],
  ['profiler 25-50', 'profiler 25-50'],
])('%s', (typed, read) => expect(Object.values(readPeriod(typed, '2027-06-01')).join(' ')).toBe(read))
