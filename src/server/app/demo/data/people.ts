import type { Role } from '@shared/roles'

export const CUSTOMERS = {
  theatre: {
    name: 'Kulturwerk Neustadt e. V.',
    unique_id: 'K-1001',
    address: 'Werftstraße 8\n28199 Bremen',
    contact: 'Katrin Kruse, kunde@demo.example',
    event_types: ['Konzert', 'Theater', 'Lesung'],
  },
  agency: {
    name: 'Agentur Blaupause GmbH',
    unique_id: 'K-1002',
    address: 'Kontorgasse 21\n20457 Hamburg',
    contact: 'Deniz Aydın, aydin@blaupause.example',
    event_types: ['Gala', 'Messe', 'Tagung'],
  },
  town: {
    name: 'Stadtmarketing Wesermünde',
    unique_id: 'K-1003',
    address: 'Rathausplatz 1\n27570 Wesermünde',
    contact: 'Heike Janßen, janssen@wesermuende.example',
    event_types: ['Stadtfest', 'Empfang'],
  },
  college: {
    name: 'Hochschule am Deich',
    unique_id: 'K-1004',
    address: 'Campusallee 3\n26129 Oldenburg',
    contact: 'Veranstaltungsbüro, events@hs-deich.example',
    event_types: ['Tagung', 'Feier'],
  },
  hotel: {
    name: 'Hotel Gut Möwenhof',
    unique_id: 'K-1005',
    address: 'Möwenhof 1\n27726 Worpswede',
    contact: 'Bankett, bankett@moewenhof.example',
    event_types: ['Hochzeit', 'Feier'],
  },
}

interface Person {
  firstname: string
  lastname: string
  role: Role
  code: string
  customer?: keyof typeof CUSTOMERS
  /** Left out for those who sign in with their role's demo account. */
  email?: string
}

export const PEOPLE = {
  admin: { firstname: 'Anna', lastname: 'Albers', role: 'admin', code: 'P-01' },
  crew: { firstname: 'Carl', lastname: 'Cordes', role: 'staff', code: 'P-02' },
  customer: { firstname: 'Katrin', lastname: 'Kruse', role: 'user', code: 'P-03', customer: 'theatre' },
  technician: {
    firstname: 'Mirja',
    lastname: 'Özdemir',
    role: 'staff',
    code: 'P-04',
    email: 'oezdemir@demo.example',
  },
  driver: {
    firstname: 'Tomasz',
    lastname: 'Wiśniewski',
    role: 'staff',
    code: 'P-05',
    email: 'wisniewski@demo.example',
  },
  planner: {
    firstname: 'Deniz',
    lastname: 'Aydın',
    role: 'user',
    code: 'P-06',
    customer: 'agency',
    email: 'aydin@blaupause.example',
  },
} satisfies Record<string, Person> as Record<
  'admin' | 'crew' | 'customer' | 'technician' | 'driver' | 'planner',
  Person
>
