import http from 'node:http';
import https from 'node:https';

const LONGEST_REPLY = 16 * 1024 * 1024;

export type Answer =
  | { status: number; body: string }
  /** `hadConnected` tells a server that broke off from one that is not there. */
  | { failure: string; hadConnected: boolean };

/** One request on a connection of its own. `fetch` would give up after five minutes. */
export function send(
  url: string,
  method: string,
  content: object,
  signal: AbortSignal,
): Promise<Answer> {
  const isSecure = url.startsWith('https:');
  const text = JSON.stringify(content);
  const headers = { 'content-type': 'application/json', 'content-length': Buffer.byteLength(text) };
  return new Promise((resolve) => {
    let hadConnected = false;
    const fail = ({ message, code }: NodeJS.ErrnoException): void =>
      resolve({ failure: message || (code ?? 'no reason'), hadConnected });
    (isSecure ? https : http)
      .request(url, { method, headers, signal, agent: false }, (response) => {
        let body = '';
        response
          .setEncoding('utf8')
          .on('data', (chunk: string) => body.length < LONGEST_REPLY && (body += chunk));
        response
          .on('error', fail)
          .on('end', () => resolve({ status: response.statusCode ?? 0, body }));
      })
      .on('socket', (socket) =>
        socket.once(isSecure ? 'secureConnect' : 'connect', () => (hadConnected = true)),
      )
      .on('error', fail)
      .end(text);
  });
}
