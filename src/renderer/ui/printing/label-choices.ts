import { create } from 'zustand'
import { persist } from 'zustand/middleware'

interface LabelChoices {
  /** The id of one of the firm's templates, or the name of a ready-made one. */
  template?: number | string
  /** A network printer's id, this station's printer, or a file. */
  output?: number | 'station' | 'file'
}

/** A desk keeps the same roll in the same printer, so the last choice is offered again. */
export const useLabelChoices = create<LabelChoices>()(persist(() => ({}), { name: 'label_choices' }))
