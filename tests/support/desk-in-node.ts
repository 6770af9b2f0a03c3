// The real desk and station against a real server, with no screen. It speaks German, as the app does.
import { readdirSync, readFileSync } from 'node:fs'
import i18next from 'i18next'
import { createStore } from 'zustand'
import { COMMAND_CODES, DIGIT_CODES } from '@shared/codes/commands'
import { ApiError } from '@renderer/api/transport/api-error'
import { Desk } from '@renderer/desk/core/desk'
import { NEW_DESK } from '@renderer/desk/core/desk-state'
import { enterCodeAt } from '@renderer/desk/handle-code'
import type { Firm } from './firm'
import { openStation, settle, transportTo } from './station'

export const COMMAND = COMMAND_CODES
export const digits = (amount: number) => [...String(amount)].map((digit) => DIGIT_CODES[digit])

const TEXTS = 'src/renderer/locales/de'
await i18next.init({
  lng: 'de',
  resources: {
    de: Object.fromEntries(
      readdirSync(TEXTS).map((file) => [
        file.replace('.json', ''),
        JSON.parse(readFileSync(`${TEXTS}/${file}`, 'utf8')),
      ]),
    ),
  },
  interpolation: { escapeValue: false },
  saveMissing: true,
  missingKeyHandler: (_, namespace, key) => {
    throw new Error(`Missing text ${namespace}:${key}`)
  },
})

let deskCount = 0

export async function openDesk(firm: Firm, warehouseId: number | null = null) {
  const { instance_id, epoch } = await firm.call('GET meta')
  const stationId = `${instance_id.slice(0, 8)}-${++deskCount}`
  const deliver = transportTo(firm, () => firm.admin.token, stationId)
  const line = { isDown: false, canShow: true }
  const transport = (route, options) =>
    line.isDown ? Promise.reject(new ApiError('No network', null, undefined)) : deliver(route, options)
  const isOnline = () => !line.isDown
  const station = await openStation({ stationId, epoch, transport, isOnline, patienceMs: 30_000 })
  await settle(station)
  const vehicles = (await firm.call('GET vehicles')).data
  const sounds: string[] = []
  const desk = new Desk({
    store: createStore(() => NEW_DESK),
    openStation: async () => station,
    transport,
    isOnline,
    userName: () => 'Anna Admin',
    signOut: async () => {},
    warehouseId: () => warehouseId,
    loanDays: () => 14,
    vehicles: () => vehicles,
    dates: () => ({ zone: 'Europe/Berlin', date: (instant) => new Date(instant).toISOString().slice(0, 10) }),
    playSound: (sound) => sounds.push(sound),
    canShowVerdict: async () => line.canShow,
    showJob: async () => true,
  })

  /** What the panel shows, with all its words as `text`. */
  function shown() {
    const { notice } = desk.state
    const choices = notice?.question?.choices?.map(({ label }) => label) ?? []
    return {
      ...notice,
      choices,
      text: [notice?.title, notice?.subject, ...(notice?.details ?? [])].join(' | '),
    }
  }

  /** A number stands for its digits. */
  async function scan(...codes: (string | number)[]) {
    for (const code of codes.flatMap((each) => (typeof each === 'number' ? digits(each) : each)))
      await enterCodeAt(desk, code)
    return shown()
  }

  return {
    desk,
    station,
    line,
    sounds,
    shown,
    scan,
    /** Scans the number of the first of these that is offered, turning the page where it must. */
    async choose(...wanted: string[]) {
      for (const words of wanted) {
        for (const pages = new Set<string>(); !pages.has(String(shown().choices));) {
          const { choices } = shown()
          pages.add(String(choices))
          const index = choices.findIndex((label) => label.includes(words))
          if (index >= 0) return scan(index + 1)
          if (!choices.at(-1)?.startsWith('Weitere')) break
          await scan(choices.length)
        }
      }
      throw new Error(`None of ${wanted.join(', ')} is offered: ${JSON.stringify(shown())}`)
    },
    async goOffline() {
      await settle(station)
      line.isDown = true
    },
    /** Also waits until all is sent and the replica is current. */
    async goOnline() {
      line.isDown = false
      station.resume()
      await settle(station)
    },
  }
}
export type NodeDesk = Awaited<ReturnType<typeof openDesk>>
