import type { Look } from '../pictures/draw'
import type { Amounts } from './places'

export const BUNDLES: { name: string; description: string; look: Look; articles: Amounts }[] = [
  {
    name: 'Sprachbeschallung bis 150 Personen',
    description: 'Zwei Lautsprecher auf Stativen, Mischpult, ein Mikrofon und alle Kabel.',
    look: ['speaker', 'amber'],
    articles: { 'TO-05': 2, 'TO-22': 2, 'TO-15': 1, 'MI-01': 1, 'KA-02': 3, 'ST-10': 2 },
  },
  {
    name: 'DJ-Platz',
    description: 'Zwei Player, Mixer und ein Monitor.',
    look: ['player', 'pink'],
    articles: { 'TO-20': 2, 'TO-21': 1, 'TO-09': 1, 'KA-03': 2, 'ST-12': 1 },
  },
  {
    name: 'Bühnenlicht klein',
    description: 'Acht LED-PARs mit Pult, Haken, Sicherungsseilen und Kabeln.',
    look: ['par', 'green', 7],
    articles: { 'LI-05': 8, 'LI-20': 1, 'RI-13': 8, 'RI-15': 8, 'KA-10': 8 },
  },
  {
    name: 'Projektion für Tagungen',
    description: 'Projektor, Leinwand, Presenter und 30 m HDMI.',
    look: ['screen', 'violet'],
    articles: { 'VI-02': 1, 'VI-05': 1, 'VI-16': 1, 'KA-14': 1 },
  },
  {
    name: 'Bühne 6 × 4 m',
    description: 'Zwölf Podeste mit Treppe und Geländer an der Rückseite.',
    look: ['deck', 'red'],
    articles: { 'BU-01': 12, 'BU-03': 1, 'BU-04': 3 },
  },
  {
    name: 'Traversentor 6 × 3 m',
    description: 'Frei stehend auf zwei Bodenplatten.',
    look: ['trussCorner', 'blue'],
    articles: { 'RI-01': 4, 'RI-05': 2, 'RI-07': 2 },
  },
]
