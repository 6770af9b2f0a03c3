import type { PEOPLE } from './people'
import type { Amounts } from './places'

/** By inventory number: the accessory, its amount per piece, and whether it is only offered. */
export const ACCESSORIES: Record<string, [code: string, amount: number, isOptional?: true][]> = {
  'LI-03': [
    ['RI-15', 1],
    ['RI-13', 2],
    ['KA-10', 1, true],
  ],
  'LI-06': [
    ['RI-15', 1],
    ['RI-12', 1, true],
  ],
  'LI-18': [['RI-15', 1]],
  'LI-25': [['VM-07', 1, true]],
  'TO-10': [['KA-07', 1]],
  'MI-02': [
    ['KA-03', 1],
    ['MI-16', 1, true],
  ],
}

export const FESTIVAL = {
  name: 'Deichklang-Festival',
  event_type: 'Stadtfest',
  address: 'Festwiese am Deich, Wesermünde',
  contact_name: 'Heike Janßen',
  contact_phone: '0471 555 0142',
  notes: 'Zufahrt über den Deichweg, bis 7,5 t.',
  internal_notes: 'Die Wiese ist weich: Fahrbleche mitnehmen.',
}

/** Its first and last day, counted from today. */
export const FESTIVAL_DAYS = [21, 23] as const

export const STAGES: { name: string; gear: Amounts; services?: Amounts; text?: string }[] = [
  {
    name: 'Hauptbühne',
    gear: {
      'Bühne 6 × 4 m': 2,
      'TO-01': 16,
      'TO-02': 2,
      'TO-03': 6,
      'TO-11': 6,
      'TO-13': 1,
      'TO-10': 4,
      'MI-01': 6,
      'MI-02': 6,
      'LI-03': 8,
      'LI-06': 16,
      'LI-18': 4,
      'LI-19': 1,
      'ST-01': 1,
    },
    services: { 'Tontechnik, Tag': 3, 'Lichttechnik, Tag': 3 },
    text: 'Strom: 125 A am Pumpenhaus, 40 m Kabelweg',
  },
  {
    name: 'Zeltbühne',
    gear: {
      'Bühnenlicht klein': 1,
      'TO-04': 2,
      'TO-05': 4,
      'TO-14': 1,
      'MI-01': 4,
      'MI-02': 2,
      'LI-25': 1,
      'ST-03': 1,
    },
    services: { 'Tontechnik, Tag': 3 },
  },
  { name: 'Strandbar', gear: { 'DJ-Platz': 1, 'LI-06': 8, 'LI-26': 1, 'BU-11': 1, 'ST-13': 2 } },
]

export const CREW: [person: keyof typeof PEOPLE, role: string][] = [
  ['crew', 'Licht'],
  ['technician', 'Ton'],
  ['driver', 'Transport'],
]
