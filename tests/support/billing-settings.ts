export const BILLING = {
  'billing.enabled': '1',
  'billing.iban': 'DE02 1203 0000 0000 2020 51',
  'company.name': 'Licht & Ton GmbH',
  'company.street': 'Hafenweg 1',
  'company.postalCode': '28197',
  'company.city': 'Bremen',
  'company.country': 'DE',
  'company.vatId': 'DE123456789',
  'company.phone': '0421 1234',
  'contact.email': 'buero@example.org',
}
