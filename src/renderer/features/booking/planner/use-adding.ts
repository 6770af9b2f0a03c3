import { useRef, useState } from 'react'
import type { Section } from '@shared/api/lines'
import { NO_SECTION } from '@shared/events/sections'
import { api } from '@renderer/api/api'
import { useUnsaved } from '@renderer/shell/unsaved'
import type { CartEditor, Offer } from '../lines/use-cart'
import { addLine } from './line-edits'

/** Where new lines go, and the ways to add them. Each resolves to whether the server took it. */
export interface Adding {
  targetId: number | null
  setTarget(sectionId: number | null): void
  /** An offer that is still being looked for keeps its place in the order of typing. */
  addOffer(offer: Promise<Offer | undefined>, amount: number): Promise<Offer | undefined>
  addNamed(kind: 'service' | 'text', name: string, amount: number): Promise<boolean>
  /** Goes to the section of that name, or adds it. */
  enterSection(name: string): Promise<boolean>
}

export function useAdding(cart: CartEditor, sections: Section[]): Adding {
  const [shownId, showTarget] = useState<number | null>(null)
  const [listedId, setListedId] = useState<number | null>(null)
  const work = useRef({ targetId: shownId, last: Promise.resolve<unknown>(undefined) })
  const { eventId } = cart

  function inTurn<Result>(step: () => Promise<Result> | Result): Promise<Result> {
    const turn = work.current.last.then(step)
    work.current.last = turn.catch(() => undefined)
    return turn
  }
  function goTo(sectionId: number | null): void {
    work.current.targetId = sectionId
    showTarget(sectionId)
  }
  useUnsaved(() => inTurn(() => true))

  // A target that has been listed and no longer is has been removed. One that was never listed is just new.
  const isListed = sections.some(({ id }) => id === shownId)
  if (isListed && listedId !== shownId) setListedId(shownId)
  const removedId = isListed ? null : listedId
  const target = (): number | null => (work.current.targetId === removedId ? null : work.current.targetId)

  return {
    targetId: isListed ? shownId : null,
    setTarget: (sectionId) => void inTurn(() => goTo(sectionId)),
    addOffer: (found, amount) =>
      inTurn(async () => {
        const offer = await found
        const isAdded =
          offer && (await cart.change(offer, { action: 'add', amount, section_id: target() ?? NO_SECTION }))
        return isAdded ? offer : undefined
      }),
    addNamed: (kind, name, amount) =>
      inTurn(() => cart.save(addLine(eventId, { kind, name, amount, section_id: target() }, name))),
    enterSection: (name) =>
      inTurn(() =>
        cart.save({
          subject: `new ${name}`,
          name,
          async send(_, call) {
            const body = { groups: [{ name, lines: [] }] }
            const saved = await api('POST events/{id}/lines/batch', {
              ...call,
              params: { id: eventId },
              body,
            })
            goTo(
              saved.sections.find((it) => it.name.toLowerCase() === name.toLowerCase())?.id ??
                saved.sections.at(-1)?.id ??
                null,
            )
          },
        }),
      ),
  }
}
