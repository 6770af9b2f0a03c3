/** Inventory numbers, each with how many pieces. */
export type Amounts = Record<string, number>

export const WAREHOUSES = {
  main: {
    name: 'Hauptlager',
    address: 'Am Kranhafen 12\n28197 Bremen',
    description: 'Halle mit Rampe und Packplatz',
  },
  outer: {
    name: 'Außenlager',
    address: 'Speicherweg 4\n28309 Bremen',
    description: 'Bühne, Traversen und Sperriges',
  },
}

export const CONTAINER_TYPES = {
  shelf: {
    name: 'Regal',
    is_shelf: true,
    packable_to_events: false,
    packable_to_users: false,
  },
  flightCase: {
    name: 'Flightcase',
    weight: 24,
    packable_to_events: true,
    packable_to_users: false,
  },
  trunk: {
    name: 'Kabeltruhe',
    weight: 31,
    packable_to_events: true,
    packable_to_users: false,
  },
  box: {
    name: 'Koffer',
    weight: 2.5,
    packable_to_events: true,
    packable_to_users: true,
  },
}

/** The articles of a group are shared out, in order, over the shelves that name its prefix. */
type Shelf = [code: string, name: string, group: string, x: number, y: number, width: number, height: number]

export const SHELVES: Record<keyof typeof WAREHOUSES, Shelf[]> = {
  main: [
    ['A1', 'Moving Lights und PARs', 'LI', 1, 1, 7, 2],
    ['A2', 'Theaterlicht und Bars', 'LI', 9, 1, 7, 2],
    ['A3', 'Lichtpulte und Effekte', 'LI', 17, 1, 7, 2],
    ['B1', 'Lautsprecher', 'TO', 1, 5, 7, 2],
    ['B2', 'Tonpulte und Zubehör', 'TO', 9, 5, 7, 2],
    ['B3', 'Mikrofone und Funk', 'MI', 17, 5, 7, 2],
    ['C1', 'Projektion und Displays', 'VI', 1, 9, 7, 2],
    ['C2', 'Videoregie', 'VI', 9, 9, 7, 2],
    ['C3', 'Verbrauchsmaterial', 'VM', 17, 9, 7, 2],
    ['D1', 'Verteiler und CEE', 'ST', 1, 13, 7, 2],
    ['D2', 'Schuko', 'ST', 9, 13, 7, 2],
    ['D3', 'Signalkabel', 'KA', 17, 13, 7, 2],
  ],
  outer: [
    ['E1', 'Traversen', 'RI', 1, 1, 10, 3],
    ['E2', 'Anschlagmittel', 'RI', 13, 1, 6, 3],
    ['F1', 'Podeste und Gitter', 'BU', 1, 7, 10, 3],
    ['F2', 'Stoffe und Mobiliar', 'BU', 13, 7, 6, 3],
  ],
}

/** A case stands on a shelf, or in a case that is listed before it. */
type Case = [
  code: string,
  name: string,
  type: keyof typeof CONTAINER_TYPES,
  parent: string,
  contents: Amounts,
]

export const CASES: Case[] = [
  ['CASE-01', 'Spots 1', 'flightCase', 'A1', { 'LI-01': 4 }],
  ['CASE-02', 'Spots 2', 'flightCase', 'A1', { 'LI-01': 4 }],
  ['CASE-03', 'Washes 1', 'flightCase', 'A1', { 'LI-02': 6 }],
  ['CASE-04', 'Washes 2', 'flightCase', 'A1', { 'LI-02': 6 }],
  ['CASE-05', 'Ladecase Uplights 1', 'flightCase', 'A1', { 'LI-07': 6 }],
  ['CASE-06', 'Ladecase Uplights 2', 'flightCase', 'A1', { 'LI-07': 6 }],
  ['CASE-07', 'LED-PARs', 'flightCase', 'A1', { 'LI-05': 8 }],
  ['CASE-08', 'Amprack', 'flightCase', 'B2', { 'TO-11': 2, 'TO-12': 1 }],
  ['CASE-09', 'Funkrack', 'flightCase', 'B3', { 'MI-11': 1 }],
  ['BOX-01', 'Handsender', 'box', 'CASE-09', { 'MI-08': 4 }],
  ['BOX-02', 'Taschensender', 'box', 'CASE-09', { 'MI-09': 4, 'MI-10': 4 }],
  ['CASE-10', 'Bühnentruhe Ton', 'trunk', 'D3', { 'KA-02': 20, 'KA-03': 10 }],
  ['BOX-03', 'Schlagzeugmikrofone', 'box', 'CASE-10', { 'MI-05': 1, 'MI-06': 3, 'MI-04': 2 }],
  ['CASE-11', 'Stromtruhe', 'trunk', 'D2', { 'ST-10': 15, 'ST-11': 15, 'ST-12': 10 }],
  ['BOX-04', 'Funkgeräte', 'box', 'B3', { 'MI-13': 6 }],
  ['CASE-12', 'Leercase', 'flightCase', 'C2', {}],
]
