// Working at the desk, in a browser or in the desktop app.
import { expect, type Page } from '@playwright/test'
import { COMMAND_CODES, DIGIT_CODES } from '../../src/shared/codes/commands'
import { scan as type } from './scanner'

export { COMMAND_CODES as COMMAND, DIGIT_CODES as DIGIT }

export function deskOn(page: Page, scan = (code: string) => type(page, code)) {
  const verdict = page.getByTestId('verdict')
  return {
    verdict,
    progress: page.getByTestId('progress'),
    connection: page.getByTestId('connection'),
    isReady: () => expect(verdict).toContainText('Bereit zum Scannen', { timeout: 60_000 }),
    /** At a scanner's pace, without waiting for any answer. */
    async scanAll(codes: string[]) {
      for (const code of codes) await scan(code)
    },
    /** Scans, and waits for a verdict that says all of this. */
    async scan(code: string, ...texts: (string | RegExp)[]) {
      await scan(code)
      for (const text of texts) await expect(verdict).toContainText(text)
    },
    hasUnsent: (count: number) =>
      expect(page.getByTestId('connection')).toHaveAttribute('data-unsent', String(count), {
        timeout: 60_000,
      }),
  }
}

export const numbered = (prefix: string, count: number) =>
  Array.from({ length: count }, (_, n) => `${prefix}${n + 1}`)
