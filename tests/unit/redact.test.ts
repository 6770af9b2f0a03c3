import { expect, test } from 'vitest'
import { redact } from '../../src/main/base/redact'

test.each([
  ['authorization: Bearer abc.DEF-123', 'authorization: Bearer [hidden]'],
  ['{"email":"a@example.org","password":"geheim"}', '{"email":"a@example.org","password":"[hidden]"}'],
  ['app://rampe/reset-password?token=abc&email=a', 'app://rampe/reset-password?token=[hidden]&email=a'],
  ['postgres://rampe:geheim@db/rampe', 'postgres://rampe:[hidden]@db/rampe'],
  ['scanned BDG0123456789ABCDEFGHJK', 'scanned BDG[hidden]'],
  ['Listening on http://127.0.0.1:4680', 'Listening on http://127.0.0.1:4680'],
])('the log gets %s as %s', (line, logged) => {
  expect(redact(line)).toBe(logged)
})
