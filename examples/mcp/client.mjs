import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';

const [, email, password] = /as (\S+) with the password "(.+)"/.exec(process.env.PRUEFSTAND_GOAL);
const client = new Client({ name: 'example', version: '1.0.0' });
await client.connect(new StreamableHTTPClientTransport(new URL(process.env.PRUEFSTAND_MCP_URL)));

let page; // Each reply shows the page as it then is.
const call = async (name, input) => (page = await client.callTool({ name, arguments: input }));
const ref = (element) => new RegExp(`${element}.*?\\[ref=(\\w+)`).exec(page.content[0].text)[1];

await call('browser_snapshot', {});
await call('browser_click', { target: ref('link "Sign in"') });
await call('browser_type', { target: ref('textbox "Email"'), text: email });
await call('browser_type', { target: ref('textbox "Password"'), text: password, submit: true });
await client.close();
