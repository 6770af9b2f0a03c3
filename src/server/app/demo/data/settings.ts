import type { FaqEntry } from '@shared/faq'

const FAQ: FaqEntry[] = [
  {
    question: 'Wie buche ich Technik?',
    answer:
      'Legen Sie eine Veranstaltung an, füllen Sie den Warenkorb und senden Sie die Anfrage ab. Wir bestätigen sie in der Regel am selben Werktag.',
  },
  {
    question: 'Kann ich meine Buchung noch ändern?',
    answer: 'Bis zur Bestätigung ändern Sie alles selbst. Danach schreiben Sie bitte an dispo@demo.example.',
  },
  {
    question: 'Wann kann ich abholen und zurückbringen?',
    answer: 'Die Rampe ist montags bis samstags von 8 bis 18 Uhr besetzt. Bringen Sie bitte Spanngurte mit.',
  },
  {
    question: 'Was tue ich, wenn etwas kaputtgeht?',
    answer:
      'Legen Sie das Stück obenauf und sagen Sie es uns bei der Rückgabe. Bitte reparieren Sie nichts selbst.',
  },
]

export const SETTINGS = {
  'layout.brand.name': 'Weserlicht',
  'layout.login.name': 'Weserlicht Veranstaltungstechnik',
  'contact.email': 'dispo@demo.example',
  'contact.security': 'sicherheit@demo.example',
  'company.name': 'Weserlicht Veranstaltungstechnik GmbH',
  'company.address': 'Am Kranhafen 12\n28197 Bremen',
  'company.representative': 'Anna Albers',
  'company.phone': '0421 000000',
  'company.register': 'Amtsgericht Bremen, HRB 00000',
  'company.vatId': 'DE000000000',
  'company.street': 'Am Kranhafen 12',
  'company.postalCode': '28197',
  'company.city': 'Bremen',
  'company.country': 'DE',
  'billing.enabled': '1',
  // Its check digits are right, and no bank has this code.
  'billing.iban': 'DE36000000000000000000',
  'billing.paymentDays': '10',
  'billing.quoteDays': '5',
  'legal.imprint': 'Diese Firma, ihre Kunden und alle Personen sind erfunden.',
  'legal.hireTerms':
    'Das Material bleibt Eigentum der Weserlicht Veranstaltungstechnik GmbH. Wer es übernimmt, prüft es vor dem Einsatz und meldet Mängel sofort. Für Verlust und Schäden bis zur Rückgabe haftet der Mieter. Geräte im Freien sind vor Nässe zu schützen.',
  'faq.entries': JSON.stringify(FAQ),
}
