// The least that any server must do for a scan: take a request, and make one insert durable.
import { createServer } from 'node:http'
import Libsql from 'libsql'

const db = new Libsql(process.argv[2])
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL')
db.exec('create table scans (id integer primary key, body text)')
const insert = db.prepare('insert into scans (body) values (?)')

const server = createServer((request, response) => {
  let body = ''
  request.on('data', (chunk) => (body += chunk))
  request.on('end', () => {
    insert.run(body)
    response.setHeader('content-type', 'application/json').end('{"result":"done"}')
  })
})
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`))
