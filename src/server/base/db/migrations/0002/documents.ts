import type { Words } from '../migration'

/** A document refers to nothing by a foreign key: the archive brings it back into a backup that lacks its event. */
export const documents = ({ id, key, bytes }: Words): string[] => [
  `create table documents (
    id ${id},
    kind ${key} not null,
    year integer not null,
    sequence integer not null,
    number text not null,
    event_id bigint,
    subject_id bigint,
    customer_id bigint,
    title text not null,
    recipient text not null,
    email text,
    search ${key} not null,
    content text not null,
    has_xml integer not null,
    request_key ${key},
    user_id bigint,
    issued_at bigint not null,
    superseded_at bigint,
    mailed_at bigint,
    is_filed integer not null default 0,
    unique (kind, year, sequence)
  )`,
  `create index documents_event on documents (event_id)`,
  `create index documents_request on documents (request_key) where request_key is not null`,
  `create index documents_unfiled on documents (id) where is_filed = 0`,
  `create table document_files (
    document_id bigint not null references documents (id),
    name ${key} not null,
    bytes ${bytes} not null,
    primary key (document_id, name)
  )`,
  `create table document_numbers (
    kind ${key} not null,
    year integer not null,
    lowest integer not null,
    primary key (kind, year)
  )`,
  `alter table instance add column are_numbers_confirmed integer not null default 1`,
  `alter table event_history add column document_id bigint`,
  `alter table mails add column document_id bigint`,
]
